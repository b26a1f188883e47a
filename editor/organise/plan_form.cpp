#include "editor/organise/plan_form.hpp"

#include <QDateTime>
#include <QRegularExpression>

#include "sim/formats/json_reader.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "sim/league/tournament.hpp"

namespace cuelock::editor {
namespace {

int whole_number(const QString& typed, const std::string& label) {
  bool read = false;
  const int number = typed.trimmed().toInt(&read);
  if (!read) throw InputError(label + " needs a whole number, not " + in_quotes(typed.left(20).toStdString()));
  return number;
}

std::optional<int> number_or_blank(const QString& typed, const std::string& label) {
  return typed.isEmpty() ? std::nullopt : std::optional(whole_number(typed, label));
}

std::optional<std::int64_t> start_ms(const QString& typed) {
  if (typed.isEmpty()) return std::nullopt;
  const QDateTime time = QDateTime::fromString(typed, "yyyy-M-d H:mm");
  if (!time.isValid()) throw InputError("write the start with its year first, as 2027-01-31 18:30");
  return std::max<qint64>(0, time.toMSecsSinceEpoch());
}

Format format_at(int index) {
  return static_cast<Format>(std::min<std::size_t>(index, format_names.size() - 1));
}

}  // namespace

bool PlanForm::knockout() const {
  return is_knockout(format_at(format));
}

bool PlanForm::swiss() const {
  return format_at(format) == Format::swiss;
}

TournamentPlan plan_from(const PlanFields& fields) {
  TournamentPlan plan;
  plan.name = fields.name.simplified().toStdString();
  if (const auto fault = reason_fault(plan.name)) throw InputError("the name will not do: " + *fault);
  plan.game = games()[std::min<std::size_t>(fields.game, games().size() - 1)]->name();
  plan.format = format_at(fields.format);
  plan.races.clear();
  static const QRegularExpression separators("[,; ]");
  for (const QString& race : fields.races.simplified().split(separators, Qt::SkipEmptyParts))
    plan.races.push_back(whole_number(race, "each race"));
  if (is_knockout(plan.format)) plan.final_race = number_or_blank(fields.final_race.simplified(), "the final's race");
  if (plan.format == Format::swiss) plan.rounds = number_or_blank(fields.rounds.simplified(), "the number of rounds");
  plan.shot_clock_s = whole_number(fields.shot_clock.simplified(), "the shot clock");
  plan.grace_s = whole_number(fields.grace.simplified(), "the grace period");
  plan.sign_up = fields.sign_up;
  plan.lag = fields.lag;
  plan.starts_ms = start_ms(fields.starts.simplified());
  if (const auto fault = plan_fault(plan)) throw InputError(*fault);
  if (const std::string table = fields.table.toStdString(); !table.empty()) {
    const TableDesign design = load_design(table);
    plan.table = table_values(load_table(table).spec());
    plan.table_style = {design.name, design.look};
  }
  return plan;
}

}  // namespace cuelock::editor

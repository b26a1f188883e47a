#include "editor/organise/plan_fields.hpp"

#include <QFileInfo>
#include <QRegularExpression>

#include "editor/organise/typed_values.hpp"
#include "editor/shell/text.hpp"
#include "os/time_zones.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "sim/match/option_list.hpp"
#include "wording/game_words.hpp"

namespace cuelock::editor {
namespace {

QStringList typed_races(const PlanFields& fields) {
  static const QRegularExpression separators("[,; ]");
  return fields.races.simplified().split(separators, Qt::SkipEmptyParts);
}

QString blank_if_zero(int number) {
  return number == 0 ? QString() : QString::number(number);
}

EventShape shape_of(const TournamentPlan& plan) {
  if (plan.season) return EventShape::league;
  if (plan.groups > 1) return EventShape::groups;
  return std::array{EventShape::single_elimination, EventShape::double_elimination, EventShape::round_robin,
                    EventShape::swiss}
      .at(static_cast<std::size_t>(plan.format));
}

void read_stages(TournamentPlan& plan, const PlanFields& fields) {
  plan.format = std::array{Format::single_elimination,
                           Format::double_elimination,
                           Format::round_robin,
                           Format::round_robin,
                           Format::swiss,
                           Format::round_robin}
                    .at(static_cast<std::size_t>(fields.shape));
  if (fields.shape == EventShape::groups) {
    plan.groups = typed_number(fields.groups, "the number of groups");
    plan.knockout_of = typed_number(fields.qualifiers, "the size of the knockout");
  } else if (fields.shape == EventShape::league) {
    plan.groups = typed_number(fields.divisions, "the number of divisions");
    plan.season = {typed_number(fields.round_days, "the length of a round"),
                   plan.groups > 1 ? typed_number_or_blank(fields.promoted, "promotion").value_or(0) : 0,
                   typed_number_or_blank(fields.team_size, "the size of a team").value_or(0)};
  } else if (fields.has_knockout_stage()) {
    plan.knockout_of = typed_number(fields.knockout, "the size of the knockout");
  }
  if (plan.format == Format::swiss) plan.rounds = typed_number_or_blank(fields.rounds, "the number of rounds");
  plan.legs = plan.format == Format::round_robin && fields.two_legs ? 2 : 1;
  plan.third_place = fields.third_place && fields.offers_third_place();
}

void read_matches(TournamentPlan& plan, const PlanFields& fields) {
  const Game& game = fields.played();
  plan.races.clear();
  for (const QString& race : typed_races(fields)) plan.races.push_back(typed_number(race, "each race"));
  if (fields.has_final()) plan.final_race = typed_number_or_blank(fields.final_race, "the final's race");
  set_match_options(plan, fields.options_in_force());
  plan.shot_clock_s = typed_number(fields.shot_clock, "the shot clock");
  for (const auto& [round, options] : fields.round_options) {
    if (round > 0 || fields.has_final()) plan.round_options.push_back({round, fitted_to(game, options)});
  }
  plan.rated = fields.rated;
  plan.handicaps_in_points = fields.handicaps_in_points && game.scoring().points;
}

void read_entries(TournamentPlan& plan, const PlanFields& fields) {
  plan.sign_up = fields.sign_up;
  plan.capacity = typed_number_or_blank(fields.capacity, "the number of places").value_or(0);
  plan.seeding = fields.seeding;
  plan.grace_s = typed_number(fields.grace, "the grace period");
  const bool same_start = fields.exact_start_ms && local_time(*fields.exact_start_ms) == fields.starts;
  plan.starts_ms = same_start ? fields.exact_start_ms : typed_time_or_blank(fields.starts, "the start");
  plan.repeat_days = typed_number_or_blank(fields.repeat_days, "the number of days between repeats").value_or(0);
  plan.time_zone = fields.time_zone.trimmed().toStdString();
  if (plan.repeat_days > 0 && plan.time_zone.empty()) plan.time_zone = os::local_time_zone();
}

}  // namespace

bool PlanFields::has_knockout_stage() const {
  if (shape == EventShape::single_elimination || shape == EventShape::league) return false;
  return shape == EventShape::groups || (!knockout.trimmed().isEmpty() && knockout.trimmed() != "0");
}

bool PlanFields::has_final() const {
  return shape <= EventShape::double_elimination || has_knockout_stage();
}

const Game& PlanFields::played() const {
  const Game* found = find_game(game);
  if (found == nullptr) throw InputError("this program does not have the rules of " + game);
  return *found;
}

MatchOptions PlanFields::options_in_force() const {
  MatchOptions in_force = options;
  in_force.race_to = std::max(has_final() ? final_race.toInt() : 0, 1);
  for (const QString& race : typed_races(*this)) in_force.race_to = std::max(in_force.race_to, race.toInt());
  in_force.shot_clock_s = shot_clock.toInt();
  in_force.lag = lag;
  return fitted_to(played(), in_force);
}

PlanFields fields_of(const TournamentPlan& plan) {
  QStringList races;
  for (const int race : plan.races) races.push_back(QString::number(race));
  PlanFields fields{.name = text(plan.name),
                    .game = plan.game,
                    .uses_own_table = plan.table.has_value(),
                    .shape = shape_of(plan),
                    .rounds = blank_if_zero(plan.rounds.value_or(0)),
                    .team_size = blank_if_zero(plan.team_size()),
                    .two_legs = plan.legs == 2,
                    .third_place = plan.third_place,
                    .races = races.join(", "),
                    .final_race = blank_if_zero(plan.final_race.value_or(0)),
                    .shot_clock = QString::number(plan.shot_clock_s),
                    .lag = plan.lag,
                    .options = plan.options.value_or(MatchOptions()),
                    .round_options = plan.round_options,
                    .rated = plan.rated,
                    .handicaps_in_points = plan.handicaps_in_points,
                    .sign_up = plan.sign_up,
                    .capacity = blank_if_zero(plan.capacity),
                    .seeding = plan.seeding,
                    .grace = QString::number(plan.grace_s),
                    .starts = plan.starts_ms ? local_time(*plan.starts_ms) : "",
                    .exact_start_ms = plan.starts_ms,
                    .repeat_days = blank_if_zero(plan.repeat_days),
                    .time_zone = text(plan.time_zone)};
  if (plan.table) {
    const bool named = plan.table_style && !plan.table_style->name.empty();
    fields.own_table = {named ? "As now: " + text(plan.table_style->name) : "As now", *plan.table, plan.table_style};
  }
  (fields.shape == EventShape::groups ? fields.qualifiers : fields.knockout) = blank_if_zero(plan.knockout_of);
  if (fields.shape == EventShape::groups) fields.groups = QString::number(plan.groups);
  if (plan.season) {
    fields.divisions = QString::number(plan.groups);
    fields.promoted = QString::number(plan.season->promoted);
    fields.round_days = QString::number(plan.season->round_days);
  }
  return fields;
}

TournamentPlan plan_from(const PlanFields& fields) {
  TournamentPlan plan{.name = fields.name.simplified().toStdString(), .game = fields.game};
  if (const auto fault = reason_fault(plan.name)) throw InputError("the name will not do: " + *fault);
  read_stages(plan, fields);
  read_matches(plan, fields);
  read_entries(plan, fields);
  if (const auto fault = plan_fault(plan)) throw InputError(*fault);
  std::optional<OwnTable> table = fields.uses_own_table ? fields.own_table : std::nullopt;
  if (!table && !fields.preset.empty()) table = load_own_table(fields.preset);
  if (!table) return plan;
  if (const auto fault = own_table_fault(fields.played(), *table)) throw InputError(*fault);
  plan.table = table->values;
  plan.table_style = table->style;
  return plan;
}

std::vector<std::string> presets_for(const Game& game) {
  static const auto presets = [] {
    std::vector<std::pair<std::string, Table>> all;
    for (const std::string& name : preset_names()) all.emplace_back(name, preset_table(name));
    return all;
  }();
  std::vector<std::string> names;
  for (const auto& [name, table] : presets) {
    if (!game.table_fault(table)) names.push_back(name);
  }
  return names;
}

std::optional<std::string> own_table_fault(const Game& game, const OwnTable& table) {
  const auto start = start_under_todays_revisions(Header{.game = std::string(game.name()), .table = table.values});
  if (start) return std::nullopt;
  return "that table does not suit " + wording::game_title(game) + ": " + start.error();
}

OwnTable load_own_table(const std::string& preset_or_path) {
  const auto [table, design] = load_table_and_design(preset_or_path);
  return {"From " + QFileInfo(text(preset_or_path)).fileName(), table_values(table.spec()),
          TableStyle{design.name, design.look}};
}

}  // namespace cuelock::editor

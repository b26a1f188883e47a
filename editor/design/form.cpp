#include "editor/design/form.hpp"

#include "editor/shell/file_dialogs.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/formats/usual_game.hpp"
#include "sim/math/hex.hpp"
#include "sim/table/regulations.hpp"

namespace cuelock::editor {
namespace {

QStringList texts(std::span<const std::string_view> words) {
  QStringList list;
  for (const std::string_view word : words) list.push_back(text(word));
  return list;
}

QString help_of(const Parameter& parameter, LengthUnit unit) {
  if (parameter.quantity == Quantity::word) return text(parameter.help);
  std::string range = "From " + format_value(parameter.low, parameter.quantity, unit) + " to " +
                      format_value(parameter.high, parameter.quantity, unit);
  for (const std::string_view word : parameter.words) range += ", or " + std::string(word);
  return text(parameter.help) + " " + text(range) + ".";
}

}  // namespace

Form::Form(Document& document) : document_(document) {
  connect(&document, &Document::changed, this, &Form::refresh);
  connect(&document, &Document::replaced, this, &Form::choose_regulation);
  connect(this, &Form::regulationChanged, this, &Form::check);
}

void Form::refresh() {
  refused_key_.clear();
  list_fields();
  check();
}

QStringList Form::regulationTitles() {
  QStringList titles;
  for (const Regulation& regulation : regulations()) titles.push_back(text(regulation.title));
  return titles;
}

std::optional<std::string> Form::apply_text(const std::string& key, const std::string& typed) {
  if (const std::optional<Parameter> parameter = find_parameter(key)) {
    const auto value = parse_parameter(*parameter, typed, document_.unit());
    if (!value) return value.error();
    document_.set(key, *value);
    return std::nullopt;
  }
  TableDesign design = document_.design();
  if (key == "name") {
    if (auto fault = table_name_fault(typed)) return fault;
    design.name = typed;
  } else if (key == "look.markings") {
    design.look.markings = static_cast<Markings>(std::max<qsizetype>(0, texts(markings_names).indexOf(text(typed))));
  } else {
    const std::optional<std::uint32_t> colour = read_colour(typed);
    if (!colour) return "write a colour as #1f74a8";
    (key == "look.cloth" ? design.look.cloth : design.look.wood) = *colour;
  }
  document_.edit(design, key == "name" ? "the name" : "the look");
  return std::nullopt;
}

void Form::enter(const QString& key, const QString& typed) {
  const std::optional<std::string> fault = apply_text(key.toStdString(), typed.trimmed().toStdString());
  refused_key_ = fault ? key : "";
  refusal_ = fault ? "“" + typed.left(40) + "” will not do: " + text(*fault) + "." : "";
  list_fields();
}

void Form::nudge(const QString& key, int direction) {
  const std::optional<Parameter> parameter = find_parameter(key.toStdString());
  if (!parameter) return;
  const ParameterValue held = parameter_value(document_.design().spec, parameter->key);
  const auto* number = std::get_if<double>(&held);
  if (number == nullptr) return;
  // A round step, in the unit that is shown.
  const double unit = parameter->quantity == Quantity::length && document_.inches() ? 0.0254 : 1;
  const double size = std::max(std::abs(*number), parameter->high / 1000) / unit;
  const double step =
      parameter->quantity == Quantity::count ? 1 : unit * std::pow(10, std::round(std::log10(size)) - 2);
  const double value = std::round((std::round(*number / step) + direction) * step * 1e12) / 1e12;
  if (nudging_.first != key) nudging_ = {key, document_.new_gesture()};
  document_.set(parameter->key, std::clamp(value, parameter->low, parameter->high), nudging_.second);
}

void Form::pickColour(const QString& key) {
  const TableLook& look = document_.design().look;
  choose_colour(text(colour_text(key == "look.cloth" ? look.cloth : look.wood)),
                [this, key](const QString& colour) { enter(key, colour); });
}

bool Form::applies(std::string_view key) const {
  const std::optional<Parameter> parameter = find_parameter(key);
  return parameter && parameter->applies(document_.design().spec);
}

void Form::list_fields() {
  const TableDesign& design = document_.design();
  const TableDesign& baseline = document_.baseline();
  std::vector<FieldRow> rows;
  QString last_group;
  const auto add = [&](const QString& key, const QString& group, const QString& label, const std::string& value,
                       const QStringList& choices, const QString& help, bool altered) {
    rows.push_back({.key = key,
                    .group = std::exchange(last_group, group) == group ? "" : group,
                    .label = label,
                    .value = text(value),
                    .choices = choices,
                    .help = help,
                    .refusal = key == refused_key_ ? refusal_ : "",
                    .altered = altered,
                    .colour = key.startsWith("look.") && choices.isEmpty(),
                    .wide = key == "name"});
  };
  add("name", "", "Name", design.name, {}, "What players see the table called.", design.name != baseline.name);
  for (const Parameter& parameter : parameters()) {
    if (!parameter.applies(design.spec)) continue;
    const ParameterValue value = parameter_value(design.spec, parameter.key);
    add(text(parameter.key), text(parameter.group), text(parameter.label),
        format_value(value, parameter.quantity, document_.unit()),
        parameter.quantity == Quantity::word ? texts(parameter.words) : QStringList(),
        help_of(parameter, document_.unit()), value != parameter_value(baseline.spec, parameter.key));
  }
  const QString help = "The look has no bearing on how the table plays, or on its hash.";
  const TableLook& look = design.look;
  add("look.cloth", "Look", "Cloth", colour_text(look.cloth), {}, help, look.cloth != baseline.look.cloth);
  add("look.wood", "Look", "Wood", colour_text(look.wood), {}, help, look.wood != baseline.look.wood);
  add("look.markings", "Look", "Markings", std::string(markings_names[static_cast<std::size_t>(look.markings)]),
      texts(markings_names), help, look.markings != baseline.look.markings);
  fields_.assign(rows);
}

void Form::check() {
  std::vector<RegulationCheckRow> rows;
  int failures = 0;
  const auto shown = [&](double value, Quantity quantity) {
    return text(format_value(value, quantity, document_.unit()));
  };
  const auto measured = check_regulation(document_.table(), regulations().at(regulation_).name);
  if (measured && !document_.fault()) {
    for (const RegulationRow& row : *measured) {
      failures += row.passes ? 0 : 1;
      const QString high = row.high > row.low ? " to " + shown(row.high, row.quantity) : "";
      rows.push_back({text(row.what), shown(row.value, row.quantity), shown(row.low, row.quantity) + high, row.passes});
    }
    QStringList listed;
    for (const Pocket& pocket : document_.table().pockets()) {
      const QString label = pocket.corner ? "Corner's narrowest gap" : "Side's narrowest gap";
      if (!listed.contains(label)) rows.push_back({label, shown(pocket.narrowest, Quantity::length), "", true});
      listed.push_back(label);
    }
  }
  checks_.assign(rows);
  const std::optional<std::string> unfit = usual_game(document_.table()).table_fault(document_.table());
  misfit_ = unfit && !document_.fault() ? as_sentence(*unfit) : "";
  conforms_ = measured && !document_.fault() && !unfit && failures == 0;
  verdict_ = conforms_ ? "Conforms" : QString("%1 out of range").arg(failures);
  if (unfit) verdict_ = "Not for its game";
  if (document_.fault()) verdict_ = "Unplayable";
  hash_ = text(hex(table_hash(document_.design().spec)));
  Q_EMIT checked();
}

void Form::choose_regulation() {
  const auto failures = [&](const Regulation& regulation) {
    const auto rows = check_regulation(document_.table(), regulation.name);
    return rows ? static_cast<double>(std::ranges::count(*rows, false, &RegulationRow::passes)) /
                      static_cast<double>(rows->size())
                : 1;
  };
  const std::vector<Regulation> all = regulations();
  regulation_ = static_cast<int>(std::ranges::min_element(all, {}, failures) - all.begin());
  Q_EMIT regulationChanged();
}

}  // namespace cuelock::editor

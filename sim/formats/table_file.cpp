#include "sim/formats/table_file.hpp"

#include <algorithm>
#include <fstream>
#include <span>

#include "sim/formats/plain_text.hpp"
#include "sim/formats/presets.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/formats/toml_settings.hpp"
#include "sim/formats/units.hpp"
#include "sim/input_error.hpp"
#include "sim/table/table_values.hpp"

namespace cuelock {
namespace {

/// What a file leaves out of its look follows from its pockets.
struct StatedLook {
  std::optional<std::uint32_t> cloth;
  std::optional<std::uint32_t> wood;
  std::optional<Markings> markings;
};

/// A table file whose every setting is known, in range and in SI units.
struct TableFile {
  std::string title;
  TableValues base;
  std::vector<Setting> settings;
  StatedLook look;
};

const Preset* find_preset(std::string_view name) {
  const std::string wanted = folded(name);
  for (const Preset& preset : presets()) {
    if (preset.name == wanted) return &preset;
  }
  return nullptr;
}

std::string nearest_preset(std::string_view name) {
  return "the nearest preset is " + nearest_word(name, preset_names());
}

const Preset& require_preset(std::string_view name) {
  if (const Preset* preset = find_preset(name)) return *preset;
  throw InputError("there is no table preset \"" + std::string(name) + "\"; " + nearest_preset(name));
}

Parameter require_parameter(const Setting& setting, const std::string& file) {
  std::vector<std::string> known{"format", "name", "base", "look.cloth", "look.wood", "look.markings"};
  for (const Parameter& parameter : parameters()) {
    if (parameter.key == setting.key) return parameter;
    known.emplace_back(parameter.key);
  }
  throw InputError(file, setting.line,
                   "unknown key " + setting.key + "; the nearest known one is " + nearest_word(setting.key, known));
}

/// Turns a string into one of the parameter's words or into a number, and checks the range.
Setting checked(Setting setting, const std::string& file) {
  const Parameter parameter = require_parameter(setting, file);
  const bool bare = std::holds_alternative<double>(setting.value);
  if (const auto* text = std::get_if<std::string>(&setting.value)) {
    const std::string word = folded(*text);
    if (parameter.quantity == Quantity::word || std::count(parameter.words.begin(), parameter.words.end(), word) > 0) {
      setting.value = word;
    } else if (const auto number = read_measure(*text, parameter.quantity)) {
      setting.value = *number;
    } else {
      throw InputError(
          file, setting.line,
          setting.key + " \"" + *text + "\" " + number.error() + "; it takes " + allowed_values(parameter));
    }
  }
  TableSpec trial;
  if (const auto fault = set_parameter(trial, setting.key, setting.value)) {
    const bool lacks_unit = bare && (parameter.quantity == Quantity::length || parameter.quantity == Quantity::mass);
    const std::string hint = lacks_unit ? R"(; for another unit, write a string such as "4.5 in" or "170 g")" : "";
    throw InputError(file, setting.line, *fault + hint);
  }
  return setting;
}

TableValues overlay(const TableValues& base, std::span<const Setting> settings) {
  TableValues values;
  for (const Setting& setting : settings) values[setting.key] = setting.value;
  for (const auto& [own, cue] : {std::pair("balls.diameter", "balls.cue_diameter"), {"balls.mass", "balls.cue_mass"}}) {
    const bool cue_follows = base.empty() || base.at(own) == base.at(cue);
    if (cue_follows && values.contains(own)) values.emplace(cue, values.at(own));
  }
  values.insert(base.begin(), base.end());
  return values;
}

const std::string& text_of(const Setting& setting, const std::string& file) {
  if (const auto* text = std::get_if<std::string>(&setting.value)) return *text;
  throw InputError(file, setting.line, setting.key + " must be a quoted string");
}

std::uint32_t colour_in(const Setting& setting, const std::string& file) {
  if (const auto colour = read_colour(folded(text_of(setting, file)))) return *colour;
  throw InputError(file, setting.line, setting.key + R"( must be a colour as "#rrggbb", such as "#1f7a3f")");
}

Markings markings_in(const Setting& setting, const std::string& file) {
  const auto* found = std::ranges::find(markings_names, folded(text_of(setting, file)));
  if (found != markings_names.end()) return static_cast<Markings>(found - markings_names.begin());
  throw InputError(file, setting.line,
                   setting.key + R"( must be "none", "pool", "snooker", "carom" or "bar-billiards")");
}

TableFile read_file(std::string_view text, const std::string& file) {
  TableFile table;
  for (const Setting& setting : read_toml_settings(text, file)) {
    if (setting.key == "format") {
      if (setting.value == ParameterValue(1.0)) continue;
      throw InputError(file, setting.line, "format must be the number 1, the only format that this version reads");
    }
    if (setting.key == "name") {
      table.title = text_of(setting, file);
      if (const auto fault = table_name_fault(table.title)) throw InputError(file, setting.line, "name: " + *fault);
    } else if (setting.key == "look.cloth") {
      table.look.cloth = colour_in(setting, file);
    } else if (setting.key == "look.wood") {
      table.look.wood = colour_in(setting, file);
    } else if (setting.key == "look.markings") {
      table.look.markings = markings_in(setting, file);
    } else if (setting.key == "base") {
      const std::string& name = text_of(setting, file);
      const Preset* preset = find_preset(name);
      if (!preset) throw InputError(file, setting.line, "base \"" + name + "\" is unknown; " + nearest_preset(name));
      const TableFile base = read_file(preset->text, name);
      table.base = overlay(base.base, base.settings);
      if (!table.look.cloth) table.look.cloth = base.look.cloth;
      if (!table.look.wood) table.look.wood = base.look.wood;
      if (!table.look.markings) table.look.markings = base.look.markings;
    } else {
      table.settings.push_back(checked(setting, file));
    }
  }
  return table;
}

Result<TableSpec, std::string> resolved(const TableValues& values) {
  auto spec = table_spec(values);
  if (!spec) return spec.error() + "; give every key, or start from a preset with a line such as base = \"pool-9ft\"";
  return spec;
}

Result<Table, std::string> build(const TableValues& values) {
  const auto spec = resolved(values);
  if (!spec) return spec.error();
  return Table::build(*spec);
}

/// Geometry fails through several values together. Blame the line from which the table stays unplayable.
std::size_t line_at_fault(const TableFile& table) {
  std::span<const Setting> settings = table.settings;
  for (; !settings.empty(); settings = settings.first(settings.size() - 1)) {
    if (build(overlay(table.base, settings.first(settings.size() - 1)))) return settings.back().line;
  }
  return 1;
}

std::string table_text(const std::string& preset_or_path) {
  if (const Preset* preset = find_preset(preset_or_path)) return std::string(preset->text);
  std::ifstream file(preset_or_path, std::ios::binary);
  std::string text(max_table_file_bytes + 1, '\0');
  file.read(text.data(), std::ssize(text));
  if (!file.is_open() || file.bad()) {
    throw InputError(preset_or_path + ": not a preset, and not a file that can be read; " +
                     nearest_preset(preset_or_path));
  }
  text.resize(file.gcount());
  return text;
}

/// A control character becomes a space, so that the file can always be read.
std::string toml_string(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') out += '\\';
    out += static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? ' ' : letter;
  }
  return out + '"';
}

/// Every parameter under its section. `spell` gives the text of a number.
template <class Spell>
std::string parameter_lines(const TableSpec& spec, Spell spell) {
  const TableValues values = table_values(spec);
  std::string text;
  std::string section;
  for (const Parameter& parameter : parameters()) {
    const std::string key(parameter.key);
    if (!values.contains(key)) continue;
    const std::size_t dot = key.find('.');
    if (dot != std::string::npos && key.substr(0, dot) != section) {
      section = key.substr(0, dot);
      text += "\n[" + section + "]\n";
    }
    const auto* number = std::get_if<double>(&values.at(key));
    text += key.substr(dot + 1) + " = ";
    text += number ? spell(*number, parameter.quantity) : toml_string(std::get<std::string>(values.at(key)));
    text += '\n';
  }
  return text;
}

}  // namespace

std::vector<std::string> preset_names() {
  std::vector<std::string> names;
  for (const Preset& preset : presets()) names.emplace_back(preset.name);
  std::sort(names.begin(), names.end());
  return names;
}

std::string preset_title(std::string_view name) {
  return read_file(require_preset(name).text, std::string(name)).title;
}

Table read_table(std::string_view text, const std::string& file) {
  const TableFile table = read_file(text, file);
  auto built = build(overlay(table.base, table.settings));
  if (!built) throw InputError(file, line_at_fault(table), built.error());
  return *std::move(built);
}

std::string write_table(const TableSpec& spec) {
  return "format = 1\n" + parameter_lines(spec, [](double number, Quantity quantity) {
           const std::string unit(unit_symbol(quantity));
           return shortest_text(number) + (unit.empty() ? "" : "  # " + unit);
         });
}

Table preset_table(std::string_view name) {
  return read_table(require_preset(name).text, std::string(name));
}

Table load_table(const std::string& preset_or_path) {
  return read_table(table_text(preset_or_path), preset_or_path);
}

TableDesign read_design(std::string_view text, const std::string& file) {
  const TableFile table = read_file(text, file);
  const auto spec = resolved(overlay(table.base, table.settings));
  if (!spec) throw InputError(file, 1, spec.error());
  const TableLook usual = usual_look(*spec);
  return {table.title,
          *spec,
          {table.look.cloth.value_or(usual.cloth), table.look.wood.value_or(usual.wood),
           table.look.markings.value_or(usual.markings)}};
}

TableDesign preset_design(std::string_view name) {
  return read_design(require_preset(name).text, std::string(name));
}

TableDesign load_design(const std::string& preset_or_path) {
  return read_design(table_text(preset_or_path), preset_or_path);
}

TableAndDesign load_table_and_design(const std::string& preset_or_path) {
  const std::string text = table_text(preset_or_path);
  return {read_table(text, preset_or_path), read_design(text, preset_or_path)};
}

std::string write_design(const TableDesign& design, LengthUnit unit) {
  const auto spell = [&](double number, Quantity quantity) {
    const bool measured = quantity == Quantity::length || quantity == Quantity::mass;
    const std::optional<std::string> text = measured ? exact_measure(number, quantity, unit) : std::nullopt;
    return text ? toml_string(*text) : shortest_text(number);
  };
  const TableLook& look = design.look;
  return "format = 1\nname = " + toml_string(design.name) + "\n" + parameter_lines(design.spec, spell) +
         "\n[look]\ncloth = " + toml_string(colour_text(look.cloth)) +
         "\nwood = " + toml_string(colour_text(look.wood)) +
         "\nmarkings = " + toml_string(markings_names[static_cast<std::size_t>(look.markings)]) + "\n";
}

std::optional<std::string> table_name_fault(const std::string& name) {
  if (!is_utf8(name)) return "expected UTF-8";
  return plain_text_fault(name, max_table_name_characters);
}

}  // namespace cuelock

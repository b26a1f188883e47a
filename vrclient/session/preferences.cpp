#include "vrclient/session/preferences.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>

#include <fmt/core.h>

#include "os/durable_file.hpp"
#include "sim/bot/bot.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/presets.hpp"
#include "sim/input_error.hpp"

namespace cuelock::vrclient {
namespace {

using Fault = std::optional<std::string>;

constexpr std::string_view last_line = "end\n";

template <class Items, class Name>
Fault unless_among(const Items& items, Name name_of, const std::string& value) {
  return std::ranges::count(items, value, name_of) > 0 ? Fault() : "there is none of that name";
}

/// The one list of what is stored.
template <class Values, class Visitor>
void each_preference(Values& all, Visitor& visit) {
  visit.text("name", all.name, name_fault);
  visit.flag("welcomed", all.welcomed);
  visit.flag("left_handed", all.cue.left_handed);
  visit.mode("real_cue", all.cue.mode);
  visit.number(table_height_range, all.table_height_cm);
  visit.number(snap_range, all.snap_deg);
  visit.number(mouse_range, all.mouse_power);
  visit.flag("passthrough", all.passthrough);
  visit.flag("sound", all.sound);
  visit.flag("guide", all.guide);
  visit.text("game", all.game, [](const std::string& game) { return unless_among(games(), &Game::name, game); });
  visit.text("table", all.table, [](const std::string& name) { return unless_among(presets(), &Preset::name, name); });
  visit.flag("referee", all.referee);
  visit.text("opponent", all.opponent,
             [](const std::string& name) { return unless_among(characters(), &Character::name, name); });
  visit.flag("lag", all.lag);
  visit.number(race_range, all.race_to);
  visit.text("server", all.server, [](const std::string& server) { return plain_text_fault(server, 300); });
  visit.flag("same_input", all.same_input);
  visit.flag("ranked", all.ranked);
  visit.flag("seated_online", all.seated_online);
  visit.number(tip_radius_range, all.cue.tip_radius);
  visit.number(smoothing_range, all.cue.smoothing_ms);
  visit.number(grip_range, all.cue.grip_to_tip);
  for (const FeelSetting& setting : feel_settings) visit.number(setting.range, all.cue.feel.*setting.value);
  const auto point = [&](const std::string& key, auto& vector, double most) {
    visit.number({key + "_x", -most, most, "m"}, vector.x);
    visit.number({key + "_y", -most, most, "m"}, vector.y);
    visit.number({key + "_z", -most, most, "m"}, vector.z);
  };
  point("bridge", all.cue.bridge_offset, bridge_range.high);
  point("mount_tip", all.cue.mount.tip, mount_range.high);
  point("mount_axis", all.cue.mount.axis, 1.01);
}

struct Writer {
  std::string lines;

  template <class Check>
  void text(std::string_view key, const std::string& value, Check /*check*/) {
    lines += fmt::format("{} = {}\n", key, value);
  }
  void flag(std::string_view key, bool value) { lines += fmt::format("{} = {}\n", key, value); }
  void mode(std::string_view key, CueMode value) { flag(key, value == CueMode::real_cue); }
  void number(const SettingRange& range, double value) { lines += fmt::format("{} = {}\n", range.key, value); }
};

struct Reader {
  std::map<std::string, std::string, std::less<>> found;
  std::vector<std::string> faults;

  template <class Check>
  void text(std::string_view key, std::string& value, Check check) {
    const auto line = found.find(key);
    if (line == found.end()) return;
    if (const Fault fault = check(line->second)) {
      faults.push_back(fmt::format("{}: {}", key, *fault));
    } else {
      value = line->second;
    }
  }

  void flag(std::string_view key, bool& value) {
    std::string word = value ? "true" : "false";
    text(key, word, [](const std::string& given) {
      return given == "true" || given == "false" ? Fault() : "expected true or false";
    });
    value = word == "true";
  }

  void mode(std::string_view key, CueMode& value) {
    bool real = false;
    flag(key, real);
    value = real ? CueMode::real_cue : CueMode::two_controllers;
  }

  void number(const SettingRange& range, double& value) {
    const auto line = found.find(range.key);
    if (line == found.end()) return;
    double given = 0;
    const char* end = line->second.data() + line->second.size();
    const auto [stop, error] = std::from_chars(line->second.data(), end, given);
    if (error != std::errc() || stop != end) {
      faults.push_back(fmt::format("{}: expected a number", range.key));
    } else if (Fault fault = range.fault(given)) {
      faults.push_back(*std::move(fault));
    } else {
      value = given;
    }
  }
};

}  // namespace

std::string preferences_text(const Preferences& preferences) {
  Writer writer;
  each_preference(preferences, writer);
  return writer.lines.append(last_line);
}

LoadedPreferences read_preferences(const std::string& text) {
  Reader reader;
  if (!text.ends_with(last_line)) reader.faults.emplace_back("the file is cut short");
  // A line with no end may have lost digits.
  std::istringstream lines(text.substr(0, text.rfind('\n') + 1));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t equals = line.find(" = ");
    if (equals != std::string::npos) reader.found[line.substr(0, equals)] = line.substr(equals + 3);
  }
  Preferences preferences;
  each_preference(preferences, reader);
  if (Fault fault = settings_fault(preferences.cue)) {
    reader.faults.push_back(*std::move(fault));
    preferences.cue.bridge_offset = CueSettings().bridge_offset;
    preferences.cue.mount = CueSettings().mount;
  }
  return {std::move(preferences), std::move(reader.faults)};
}

LoadedPreferences load_preferences(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) return {};
  try {
    return read_preferences(os::read_file(file, std::size_t{64} << 10U));
  } catch (const InputError& error) {
    return {.faults = {error.what()}};
  }
}

}  // namespace cuelock::vrclient

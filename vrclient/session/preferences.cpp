#include "vrclient/session/preferences.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "os/durable_file.hpp"
#include "os/unicode.hpp"
#include "sim/bot/bot.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/presets.hpp"
#include "sim/formats/setting_keys.hpp"
#include "sim/input_error.hpp"
#include "vrclient/session/binding_lines.hpp"

namespace cuelock::vrclient {
namespace {

constexpr std::string_view last_line = "end\n";

bool has_last_line(const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines >> std::ws, line) && !lines.eof();) {
    if (line.substr(0, line.find_last_not_of(" \t\r") + 1) + "\n" == last_line) return true;
  }
  return false;
}

template <class Items, class Name>
SettingFault unless_among(const Items& items, Name name_of, const std::string& value) {
  return std::ranges::count(items, value, name_of) > 0 ? SettingFault() : "there is none of that name";
}

void add_vector_keys(SettingKeys& keys, const std::string& name, Vec3& vector, double most) {
  keys.push_back(number_key({name + "_x", -most, most, "m"}, vector.x));
  keys.push_back(number_key({name + "_y", -most, most, "m"}, vector.y));
  keys.push_back(number_key({name + "_z", -most, most, "m"}, vector.z));
}

SettingKey choices_key(std::string name, OptionChoices& choices) {
  const auto read = [&choices](const Setting& setting) -> SettingFault {
    choices = OptionChoices::from_text(std::get<PlainValue>(setting.value).text);
    return std::nullopt;
  };
  return {std::move(name), read, [&choices] { return choices.text(); }};
}

/// With spaces between them.
SettingKey words_key(std::string name, std::vector<std::string>& words) {
  const auto read = [&words](const Setting& setting) -> SettingFault {
    const std::string& text = std::get<PlainValue>(setting.value).text;
    if (SettingFault fault = plain_text_fault(text, 4000)) return fault;
    std::istringstream stream(text);
    words.assign(std::istream_iterator<std::string>(stream), {});
    return std::nullopt;
  };
  return {std::move(name), read, [&words] { return fmt::format("{}", fmt::join(words, " ")); }};
}

template <class Choice>
SettingKey choice_key(std::string name, Choice& choice, std::span<const std::string_view> names) {
  const auto read = [&choice, names, name](const Setting& setting) -> SettingFault {
    const auto found =
        std::ranges::find(names, os::case_folded(std::get<PlainValue>(setting.value).text), os::case_folded);
    if (found == names.end()) return fmt::format("{} must be one of: {}", name, fmt::join(names, ", "));
    choice = static_cast<Choice>(found - names.begin());
    return std::nullopt;
  };
  return {std::move(name), read, [&choice, names] { return std::string(names[static_cast<std::size_t>(choice)]); }};
}

/// In the order of the file, which has the cue's mode as the flag `real_cue`.
SettingKeys preference_keys(Preferences& all, bool& real_cue) {
  SettingKeys keys{
      plain_text_key("name", all.name, name_fault),
      flag_key("welcomed", all.welcomed),
      flag_key("left_handed", all.cue.left_handed),
      flag_key("real_cue", real_cue),
      number_key(table_height_range, all.table_height_cm),
      number_key(snap_range, all.snap_deg),
      number_key(mouse_range, all.mouse_power),
      number_key(stick_range, all.stick_power),
      number_key(aim_speed_range, all.aim_speed),
      number_key(dead_zone_range, all.dead_zone),
      flag_key("rumble", all.rumble),
      flag_key("passthrough", all.passthrough),
      flag_key("sound", all.sound),
      number_key(volume_range, all.volume),
      flag_key("alerts", all.alerts),
      flag_key("spoken_referee", all.spoken_referee),
      number_key(voice_volume_range, all.voice_volume),
      choice_key("room", all.appearance.venue, scene::venue_names),
      flag_key("arena_for_tournaments", all.arena_for_tournaments),
      choice_key("cloth", all.appearance.cloth, scene::cloth_names),
      choice_key("cue", all.appearance.cue, scene::cue_names),
      choice_key("quality", all.appearance.quality, scene::quality_names),
      flag_key("ball_marks", all.appearance.ball_marks),
      number_key(render_scale_range, all.render_scale),
      flag_key("full_screen", all.full_screen),
      choice_key("camera", all.camera, camera_names),
      number_key(text_size_range, all.text_size),
      flag_key("reduced_motion", all.reduced_motion),
      flag_key("seated", all.seated),
      flag_key("guide", all.guide),
      plain_text_key("game", all.game,
                     [](const std::string& name) { return unless_among(games(), &Game::name, name); }),
      plain_text_key("table", all.table,
                     [](const std::string& name) { return unless_among(presets(), &Preset::name, name); }),
      flag_key("referee", all.referee),
      plain_text_key("opponent", all.opponent,
                     [](const std::string& name) { return unless_among(characters(), &Character::name, name); }),
      flag_key("lag", all.lag),
      number_key(race_range, all.race_to),
      choices_key("offline_options", all.offline_options),
      choices_key("friendly_options", all.friendly_options),
      plain_text_key("server", all.server, [](const std::string& server) { return plain_text_fault(server, 300); }),
      flag_key("same_input", all.same_input),
      flag_key("meet_bots", all.meet_bots),
      flag_key("ranked", all.ranked),
      flag_key("seated_online", all.seated_online),
      words_key("used_servers", all.used_servers),
      flag_key("list_room", all.list_room),
      flag_key("host_own_table", all.host_own_table),
      choice_key("chat", all.chat, chat_shown_names),
      number_key(tip_radius_range, all.cue.tip_radius),
      number_key(smoothing_range, all.cue.smoothing_ms),
      number_key(grip_range, all.cue.grip_to_tip)};
  for (const FeelSetting& setting : feel_settings)
    keys.push_back(number_key(setting.range, all.cue.feel.*setting.value));
  add_vector_keys(keys, "bridge", all.cue.bridge_offset, bridge_range.high);
  add_vector_keys(keys, "mount_tip", all.cue.mount.tip, mount_range.high);
  add_vector_keys(keys, "mount_axis", all.cue.mount.axis, 1.01);
  return keys;
}

}  // namespace

std::string preferences_text(const Preferences& preferences) {
  Preferences copy = preferences;
  bool real_cue = preferences.cue.mode == CueMode::real_cue;
  return plain_settings_text(preference_keys(copy, real_cue)).append(binding_lines(copy.bindings)).append(last_line);
}

LoadedPreferences read_preferences(const std::string& text) {
  Preferences preferences;
  bool real_cue = false;
  const bool whole = has_last_line(text);
  // Someone who adds a line to a whole file may leave it with no line end.
  const std::vector<Setting> settings = plain_settings(whole ? text + "\n" : text);
  std::vector<std::string> faults = read_valid_settings(settings, preference_keys(preferences, real_cue));
  read_binding_lines(settings, preferences.bindings, faults);
  preferences.cue.mode = real_cue ? CueMode::real_cue : CueMode::two_controllers;
  if (!whole) faults.emplace(faults.begin(), "the file is cut short");
  if (SettingFault fault = settings_fault(preferences.cue)) {
    faults.push_back(*std::move(fault));
    preferences.cue.bridge_offset = CueSettings().bridge_offset;
    preferences.cue.mount = CueSettings().mount;
  }
  return {std::move(preferences), std::move(faults)};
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

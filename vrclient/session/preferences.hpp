#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "scene/model/appearance.hpp"
#include "sim/stroke/settings.hpp"
#include "vrclient/session/bindings.hpp"
#include "vrclient/session/option_choices.hpp"

namespace cuelock::vrclient {

constexpr SettingRange table_height_range{"table_height_cm", 40, 120, "cm"};
constexpr SettingRange snap_range{"snap_deg", 15, 90, "degrees"};
constexpr SettingRange mouse_range{"mouse_power", 0.25, 4, "times"};
constexpr SettingRange stick_range{"stick_power", 0.25, 4, "times"};
constexpr SettingRange aim_speed_range{"aim_speed", 0.25, 3, "times"};
constexpr SettingRange dead_zone_range{"dead_zone", 0.05, 0.45, "times"};
constexpr SettingRange race_range{"race_to", 1, 9, "racks"};
constexpr SettingRange render_scale_range{"render_scale", 0.5, 2, "times"};
constexpr SettingRange text_size_range{"text_size", 0.8, 1.6, "times"};
constexpr SettingRange voice_volume_range{"voice_volume", 0.25, 3, "times"};
constexpr SettingRange volume_range{"volume", 0.1, 1, "times"};

/// Where the desk's camera is.
enum class CameraMode { cue, standing, overhead, broadcast };
constexpr std::array<std::string_view, 4> camera_names{"Behind the cue", "Standing", "Overhead", "Broadcast"};

/// What the player is shown of an opponent's chat.
enum class ChatShown { all, phrases, none };
constexpr std::array<std::string_view, 3> chat_shown_names{"Everything", "Quick phrases only", "Nothing"};

/// All that the client remembers of a player.
struct Preferences {
  std::string name = "Player";
  bool welcomed = false;  ///< The first start's questions have been answered.
  CueSettings cue;
  double table_height_cm = 78;  ///< From the real floor to the cloth.
  double snap_deg = 30;
  double mouse_power = 1;
  bool passthrough = false;
  bool guide = false;

  Bindings bindings;
  double stick_power = 1;
  double aim_speed = 1;     ///< Of the keys and the sticks.
  double dead_zone = 0.15;  ///< The share of a stick's travel that does nothing.
  bool rumble = true;

  bool sound = true;
  double volume = 0.8;
  bool alerts = true;  ///< For the player's turn, a match found and the last ten seconds.
  bool spoken_referee = false;
  double voice_volume = 1;  ///< Of an opponent's voice.

  scene::Appearance appearance;
  bool arena_for_tournaments = true;
  double render_scale = 1;  ///< Of the window's pixels, or of those that the runtime recommends, along each side.
  bool full_screen = false;
  CameraMode camera = CameraMode::cue;
  double text_size = 1;
  bool reduced_motion = false;
  bool seated = false;  ///< In a headset.

  std::string game = "8-ball";
  std::string table = "pool-9ft";
  bool referee = false;  ///< In practice.
  std::string opponent = "novice";
  double race_to = 1;
  bool lag = true;                 ///< Against a bot.
  OptionChoices offline_options;   ///< In practice, and against a bot.
  OptionChoices friendly_options;  ///< Of a room or a challenge.

  std::string server = "localhost";
  bool same_input = false;
  bool meet_bots = false;                 ///< In the queue, unrated.
  bool ranked = false;                    ///< Of a room or a challenge.
  bool seated_online = false;             ///< A match on `server` was live when the program last ran.
  std::vector<std::string> used_servers;  ///< The latest first.
  bool list_room = false;                 ///< In the lobby.
  bool host_own_table = true;             ///< For a friendly, if the player has a table of their own.
  ChatShown chat = ChatShown::all;

  bool operator==(const Preferences&) const = default;
};

/// A line of `key = value` for each.
std::string preferences_text(const Preferences& preferences);

struct LoadedPreferences {
  Preferences preferences;
  std::vector<std::string> faults;  ///< Each has been replaced by its default.
};

LoadedPreferences read_preferences(const std::string& text);
/// A missing file is no fault.
LoadedPreferences load_preferences(const std::filesystem::path& file);

}  // namespace cuelock::vrclient

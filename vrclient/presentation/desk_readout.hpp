#pragma once

#include "vrclient/controls/desk_controls.hpp"
#include "vrclient/presentation/player_avatar.hpp"

// What a window or a page shows of the controls at a desk.
namespace cuelock::vrclient {

struct CueReadout {
  bool aiming = false;
  bool stroking = false;
  bool armed = false;  ///< Letting go would shoot.
  Vec2 tip;
  double elevation_deg = 0;
  double power = 0;
  double advised_power = 0;  ///< Zero with no hint.
  double chosen_power = 0;   ///< Zero while a mouse or a finger is in use.
  bool operator==(const CueReadout&) const = default;

  /// For under the power bar.
  std::string power_words() const;
};

CueReadout cue_readout(const DeskControls& controls);
PlayerAvatar desk_avatar(const DeskControls& controls);
/// A head that is down over the cue, for the opponent to see.
netcode::Presence desk_presence(const DeskControls& controls);
/// How hard the gamepad is to rumble, from 0 to 1, for a shot that has been played since the last call.
std::optional<double> take_rumble(DeskControls& controls);

}  // namespace cuelock::vrclient

#pragma once

#include "netcode/protocol/presence.hpp"
#include "scene/model/meshes/table_mesh.hpp"
#include "scene/model/playback.hpp"

namespace cuelock::vrclient {

/// What is to be drawn of the player.
struct PlayerAvatar {
  std::optional<scene::CuePose> cue;
  std::vector<scene::Placement> handles;
  std::vector<scene::Placement> beams;
  std::vector<scene::Placement> rests;
  netcode::HeadPose eyes;  ///< Where the player sees and hears from.
  /// At a desk: the ball that the cue addresses, behind which a bridge hand is drawn.
  std::optional<Vec2> bridged_ball;
  double bed_height = scene::usual_bed_height;  ///< In a headset, from the real floor.
};

/// A tracked cue as it is drawn, from the front of its tip.
inline scene::CuePose pose_of(const CueLine& line, double tip_radius) {
  return {line.tip + tip_radius * line.axis, line.axis};
}

}  // namespace cuelock::vrclient

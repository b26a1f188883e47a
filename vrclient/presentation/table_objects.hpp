#pragma once

#include "scene/model/people/people.hpp"
#include "scene/model/table_stage.hpp"
#include "vrclient/controls/aim_overlay.hpp"
#include "vrclient/presentation/player_avatar.hpp"
#include "vrclient/session/game_session.hpp"

namespace cuelock::vrclient {

/// The client adds props to a stage: one for each `BodyPart`, and then these.
enum Prop : std::size_t { other_cue_prop = scene::body_part_count, handle_prop, beam_prop, rest_prop, prop_count };

scene::Mesh prop_mesh(std::size_t prop);
/// Those of people fade, and so let things show through.
constexpr bool prop_fades(std::size_t prop) {
  return prop <= other_cue_prop;
}

/// Everything in the room that is seen. It sets the stage, and keeps the rest for the renderer to take.
class TableObjects {
 public:
  /// Call it in each frame, with the same stage.
  void show(scene::TableStage& stage, const GameSession& session, const Shooter& shooter, const PlayerAvatar& avatar,
            double seconds);

  const std::vector<scene::Placement>& copies(std::size_t prop) const { return copies_.at(prop); }
  /// The shade over the cloth where the ball in hand may not go, once each time that it changes. It may be empty.
  std::optional<scene::Mesh> take_forbidden() { return std::exchange(forbidden_, std::nullopt); }
  /// As it is drawn: eased from one message to the next.
  const netcode::Presence& opponent() const { return opponent_; }

 private:
  void show_table(scene::TableStage& stage, const GameSession& session, double bed_height);
  void show_balls(scene::TableStage& stage, const GameSession& session, const Shooter& shooter);
  scene::PeopleSeen people_seen(const GameSession& session, const PlayerAvatar& avatar) const;
  void show_people(scene::TableStage& stage, const GameSession& session, const PlayerAvatar& avatar, double seconds);

  scene::People people_;
  std::array<std::vector<scene::Placement>, prop_count> copies_;
  std::optional<scene::Mesh> forbidden_;

  std::shared_ptr<const MatchSetup> setup_;
  scene::Appearance appearance_;
  double bed_height_ = 0;
  std::optional<std::uint64_t> state_version_;
  std::optional<Vec2> carried_;
  std::vector<scene::BallPose> poses_;
  std::optional<scene::CuePose> cue_;
  AimOverlay overlay_;
  netcode::Presence opponent_;
};

}  // namespace cuelock::vrclient

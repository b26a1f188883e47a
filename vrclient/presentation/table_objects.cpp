#include "vrclient/presentation/table_objects.hpp"

#include <algorithm>

#include "scene/model/blended_turn.hpp"
#include "scene/model/meshes/cue_mesh.hpp"
#include "vrclient/presentation/avatar_meshes.hpp"
#include "vrclient/session/shown_appearance.hpp"

namespace cuelock::vrclient {
namespace {

/// About the time between two of the opponent's poses.
constexpr double easing_s = 0.06;

bool same_cue(const std::optional<scene::CuePose>& a, const std::optional<scene::CuePose>& b) {
  return a && b ? a->tip == b->tip && a->axis == b->axis : !a && !b;
}

Vec3 eased(Vec3 from, Vec3 to, double share) {
  return length(to - from) < 1e-4 ? to : from + share * (to - from);
}

Attitude eased(Attitude from, Attitude to, double share) {
  if (std::abs(scene::alignment(from, to)) > 0.99999) return to;
  return scene::blended(from, to, share);
}

netcode::Presence eased(const netcode::Presence& from, netcode::Presence to, double share) {
  if (from.cue && to.cue && dot(from.cue->axis, to.cue->axis) > 0) {
    to.cue = {eased(from.cue->tip, to.cue->tip, share), unit(eased(from.cue->axis, to.cue->axis, share))};
  }
  if (from.head && to.head) {
    to.head = {eased(from.head->position, to.head->position, share),
               eased(from.head->attitude, to.head->attitude, share)};
  }
  return to;
}

}  // namespace

scene::Mesh prop_mesh(std::size_t prop) {
  switch (prop) {
    case other_cue_prop:
      return scene::cue_mesh(scene::CueStyle::rosewood);
    case handle_prop:
      return handle_mesh();
    case beam_prop:
      return beam_mesh();
    case rest_prop:
      return rest_mesh();
    default:
      return scene::body_mesh(static_cast<scene::BodyPart>(prop));
  }
}

void TableObjects::show(scene::TableStage& stage, const GameSession& session, const Shooter& shooter,
                        const PlayerAvatar& avatar, double seconds) {
  show_table(stage, session, avatar.bed_height);
  show_balls(stage, session, shooter);
  show_people(stage, session, avatar, seconds);
  if (AimOverlay overlay = aim_overlay(session.current, shooter, session.hints.hint()); overlay != overlay_) {
    if (overlay.bounds != overlay_.bounds) {
      forbidden_ =
          overlay.bounds ? forbidden_mesh(session.current.match().state().table(), *overlay.bounds) : scene::Mesh();
    }
    overlay_ = std::move(overlay);
    stage.set_lines(overlay_mesh(overlay_));
  }
}

void TableObjects::show_table(scene::TableStage& stage, const GameSession& session, double bed_height) {
  const MatchState& state = session.current.playback().state();
  const scene::Appearance appearance = shown_appearance(session);
  if (state.setup == setup_ && appearance == appearance_ && bed_height == bed_height_) return;
  setup_ = state.setup;
  appearance_ = appearance;
  bed_height_ = bed_height;
  state_version_.reset();
  stage.set_table(state.table(), session.current.look(), appearance, bed_height);
  const Game& game = state.game();
  stage.set_ball_marks(appearance.ball_marks ? std::optional(game.info().family) : std::nullopt);
  if (!game.table_fault(state.table())) stage.set_markings(state.table(), game.markings(state.table()));
  if (overlay_.bounds) forbidden_ = forbidden_mesh(state.table(), *overlay_.bounds);
}

void TableObjects::show_balls(scene::TableStage& stage, const GameSession& session, const Shooter& shooter) {
  const MatchPlayback& playback = session.current.playback();
  const std::optional<CarriedBall>& carried = shooter.carried();
  const std::optional<Vec2> at = carried ? std::optional(carried->at) : std::nullopt;
  const scene::Playback* shot = playback.rolling();
  if (shot == nullptr && state_version_ == playback.state_version() && at == carried_) return;
  state_version_ = playback.state_version();
  carried_ = at;
  playback.pose_balls(poses_, carried ? std::optional(carried->ball) : std::nullopt);
  std::vector<scene::BallPose> ghosts;
  if (carried) (carried->fault ? ghosts : poses_).push_back(playback.resting(carried->ball, carried->at));
  stage.set_balls(poses_);
  stage.set_ghosts(ghosts);
  const MatchPlayback::Span& span = playback.span();
  if (shot != nullptr) {
    stage.set_fixtures(*shot, span.to);
  } else {
    stage.set_fixtures(playback.state().table(), playback.potted());
  }
}

scene::PeopleSeen TableObjects::people_seen(const GameSession& session, const PlayerAvatar& avatar) const {
  const Match& match = session.current.match();
  const MatchPlayback& playback = session.current.playback();
  const PlayedAction* shot = playback.rolling_action();
  const bool own_shot = shot != nullptr && match.plays(shot->action.seat);
  scene::PeopleSeen seen{.eye = avatar.eyes.position,
                         .own_cue = own_shot && !avatar.cue ? playback.cue() : avatar.cue,
                         .left_handed = session.preferences().cue.left_handed,
                         .own_turn = shot != nullptr ? own_shot : match.my_turn(),
                         .has_opponent = session.current.in_match()};
  if (avatar.bridged_ball) {
    seen.bridged_ball = at_height(*avatar.bridged_ball, playback.state().table().radius(BallRole::cue));
  } else if (const scene::Playback* rolling = playback.rolling(); own_shot && !avatar.cue) {
    seen.bridged_ball = rolling->ball(rolling->struck(), -1).position;
  }
  // While a shot plays, the opponent's live pose would be out of step with the balls.
  if (shot != nullptr && !own_shot) {
    seen.other_cue = playback.cue();
    if (seen.other_cue) return seen;
  } else if (opponent_.cue) {
    seen.other_cue = pose_of(*opponent_.cue, usual_tip_radius);
  }
  // A head comes looking along -z, with y up.
  constexpr Attitude from_forwards{-0.5, 0.5, 0.5, 0.5};
  if (opponent_.head) seen.other_head = {opponent_.head->position, opponent_.head->attitude * from_forwards};
  return seen;
}

void TableObjects::show_people(scene::TableStage& stage, const GameSession& session, const PlayerAvatar& avatar,
                               double seconds) {
  const bool present = session.current.in_match() && session.server.status().online;
  opponent_ =
      eased(opponent_, present ? session.online.opponent() : netcode::Presence(), 1 - std::exp(-seconds / easing_s));
  const scene::PeopleSeen seen = people_seen(session, avatar);
  if (!same_cue(seen.own_cue, cue_)) {
    cue_ = seen.own_cue;
    stage.set_cues(std::span(&cue_, 1));
  }
  people_.follow(session.current.playback().state().table(), -bed_height_, poses_, seen, seconds);
  std::ranges::copy(people_.bodies().parts, copies_.begin());
  copies_[other_cue_prop] = people_.other_cues();
  stage.set_shadow_rods(people_.shadow_rods());
  copies_[handle_prop] = avatar.handles;
  copies_[beam_prop] = avatar.beams;
  copies_[rest_prop] = avatar.rests;
}

}  // namespace cuelock::vrclient

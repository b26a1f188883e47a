#include "vrclient/matches/hint.hpp"

#include <algorithm>

#include "sim/match/apply.hpp"
#include "wording/prompt_words.hpp"

namespace cuelock::vrclient {
namespace {

/// If more balls than this move, as on a break, only the struck ball's path is drawn.
constexpr std::size_t most_paths = 5;
constexpr double sample_s = 0.05;

std::vector<Hint::Path> paths_of(const MatchState& before, const Timeline& shot, BallId struck) {
  const std::vector<BallId> ids = balls_in_play(before).ids;
  std::vector<Hint::Path> paths;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    std::vector<double> times;
    double end = shot.duration();
    for (const Event& event : shot.events()) {
      if (event.ball != index && (event.kind != EventKind::ball || event.other != index)) continue;
      times.push_back(event.time);
      if (event.kind == EventKind::pocket) end = event.time;
    }
    for (int sample = 0; sample * sample_s < end; ++sample) times.push_back(sample * sample_s);
    std::ranges::sort(times);
    Hint::Path path{ids[index]};
    for (const double time : times) {
      const Vec3 point = at_height(plan(shot.sample(index, std::min(time, end)).position), 0);
      if (path.points.empty() || length(point - path.points.back()) > 0.004) path.points.push_back(point);
    }
    if (path.points.size() > 1) paths.push_back(std::move(path));
  }
  if (paths.size() > most_paths) std::erase_if(paths, [&](const Hint::Path& path) { return path.ball != struck; });
  return paths;
}

}  // namespace

std::optional<std::string> hint_fault(const MatchState& state) {
  if (state.game().table_fault(state.table())) return "There are no hints on a table that does not suit the game.";
  const BallSet others = state.game().balls_on(state.now).reset(state.game().own_ball(state.now));
  if (others.none()) return "There is no ball to play at.";
  return std::nullopt;
}

Hint hint_from(const MatchState& state, const Advice& advice) {
  Hint hint{.words = wording::hint_words(advice), .positions = {state.now}};
  MatchState now = state;
  for (const Action& action : advice.actions) {
    const auto step = apply(now, action);
    if (!step) break;
    if (const auto* placing = std::get_if<act::PlaceBall>(&action.body)) hint.place = placing->place;
    const auto* shoot = std::get_if<act::Shoot>(&action.body);
    if (const std::optional<Timeline>& timeline = step->timeline; timeline && shoot != nullptr) {
      hint.shoot = *shoot;
      hint.paths = paths_of(now, *timeline, find_ball(now.game(), shoot->ball).value_or(cue_ball));
      break;
    }
    now = step->state;
    hint.positions.push_back(now.now);
  }
  return hint;
}

}  // namespace cuelock::vrclient

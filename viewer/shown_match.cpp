#include "viewer/shown_match.hpp"

#include <algorithm>
#include <utility>

#include "sim/input_error.hpp"

namespace cuelock::viewer {
namespace {

Replay with_an_action(Replay replay) {
  if (replay.actions.empty()) throw InputError("the match has no actions, so there is nothing to show");
  return replay;
}

}  // namespace

ShownMatch::ShownMatch(Replay replay, bool lost)
    : review_(with_an_action(std::move(replay))),
      outline_(review_),
      summary_(summary_of(review_.replay(), lost)),
      lost_(lost) {}

ShownMatch ShownMatch::grown_by(Replay more) const {
  const Replay& known = replay();
  more.actions.insert(more.actions.begin(), known.actions.begin(), known.actions.end());
  more.notes.insert(more.notes.begin(), known.notes.begin(), known.notes.end());
  if (more.seal.header_digest != known.seal.header_digest || std::ssize(more.actions) != more.seal.actions ||
      std::ssize(more.notes) != more.seal.notes)
    throw InputError("what the server has sent does not follow on from the match so far");
  return ShownMatch(std::move(more), lost_);
}

std::size_t ShownMatch::opening_action(std::optional<std::int64_t> shot, std::optional<std::int64_t> action) const {
  const std::int64_t last = std::ssize(replay().actions) - 1;
  if (shot) return outline_.action_of_shot(*shot);
  if (action || summary_.status == MatchStatus::live || outline_.shots() == 0)
    return static_cast<std::size_t>(std::clamp<std::int64_t>(action.value_or(last), 0, last));
  return outline_.action_of_shot(1);
}

}  // namespace cuelock::viewer

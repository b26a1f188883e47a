#include "vrclient/session/hint_finder.hpp"

#include <algorithm>

#include "vrclient/matches/bot_thinking.hpp"

namespace cuelock::vrclient {

void HintFinder::ask() {
  const Match& match = current_.match();
  if (!match.allows_hints() || !current_.may_act() || searching()) return;
  const MatchState& state = match.state();
  if (const std::optional<std::string> fault = match.refereed() ? std::nullopt : hint_fault(state)) {
    return notices_.show(*fault);
  }
  hint_.reset();
  valid_in_ = {state.now};
  asked_in_ = state;
  search_.start([&](const std::stop_token& stop) { return search_for_advice(worker_, state, stop); });
}

void HintFinder::show(Hint hint) {
  valid_in_ = hint_.emplace(std::move(hint)).positions;
}

void HintFinder::update() {
  if (search_.done()) show(hint_from(asked_in_, search_.take()));
  // Only the balls are compared: without a referee, placing a ball leaves a rules state that the hint did not predict.
  if (std::ranges::count(valid_in_, current_.match().state().now.balls, &Situation::balls) == 0) clear();
}

void HintFinder::clear() {
  valid_in_.clear();
  search_.cancel();
  hint_.reset();
}

}  // namespace cuelock::vrclient

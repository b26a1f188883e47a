#include "vrclient/matches/bot_thinking.hpp"

#include "wording/language.hpp"

namespace cuelock::vrclient {

std::future<Action> search_for_action(os::WorkerPool& worker, const MatchState& state, const Character& character,
                                      std::uint64_t seed, const std::stop_token& stop) {
  return worker.submit([state, &character, seed, stop] {
    Random random(seed);
    return bot_action(state, character, random, Effort::full, [&stop] { return stop.stop_requested(); });
  });
}

std::future<Advice> search_for_advice(os::WorkerPool& worker, const MatchState& state, const std::stop_token& stop) {
  return worker.submit([state, stop] {
    return advise(state, Effort::full, [&stop] { return stop.stop_requested(); }, wording::catalogue());
  });
}

}  // namespace cuelock::vrclient

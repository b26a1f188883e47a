#pragma once

#include <future>
#include <stop_token>

#include "os/worker_pool.hpp"
#include "sim/bot/bot.hpp"

// A bot's full search, away from the frames: on `worker`, or in a browser's Worker. After a stop its answer is of no
// use.
namespace cuelock::vrclient {

std::future<Action> search_for_action(os::WorkerPool& worker, const MatchState& state, const Character& character,
                                      std::uint64_t seed, const std::stop_token& stop);
std::future<Advice> search_for_advice(os::WorkerPool& worker, const MatchState& state, const std::stop_token& stop);

}  // namespace cuelock::vrclient

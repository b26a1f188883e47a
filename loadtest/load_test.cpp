#include "loadtest/load_test.hpp"

#include <chrono>
#include <ctime>
#include <stdexcept>

#include <fmt/core.h>

#include "loadtest/simulated_players.hpp"

namespace cuelock::loadtest {
namespace {

using namespace std::chrono_literals;

/// How long there may be no progress, while the players connect and while their last actions are answered.
constexpr auto stall_timeout = 15s;
constexpr auto progress_check_interval = 20ms;

/// Works until `left` gives 0, or has not fallen for a long time. Returns what is left.
template <class Left>
std::size_t work_until_none(SimulatedPlayers& players, Left left) {
  std::size_t least = left();
  for (auto give_up = Clock::now() + stall_timeout; least > 0 && Clock::now() < give_up;) {
    for (const auto check = Clock::now() + progress_check_interval; Clock::now() < check;) players.work(check);
    if (const std::size_t now_left = left(); now_left < least) {
      least = now_left;
      give_up = Clock::now() + stall_timeout;
    }
  }
  return least;
}

void wait_for_matches(SimulatedPlayers& players, const netcode::Address& server, std::size_t count) {
  const auto unseated = [&] { return players.pool().interrupted() ? 0 : count - players.seated(); };
  const std::size_t left = work_until_none(players, unseated);
  if (players.pool().interrupted()) throw std::runtime_error("interrupted");
  if (left == 0) return;
  const std::string& failure = players.pool().last_failure();
  throw std::runtime_error(fmt::format("only {} of {} players got a match at {}{}", count - left, count, server.url(),
                                       failure.empty() ? "" : ": " + failure));
}

}  // namespace

Report run_load_test(const netcode::Address& server, const Plan& plan, const netcode::PrintLine& say) {
  SimulatedPlayers players(server, plan);
  const auto began = Clock::now();
  wait_for_matches(players, server, plan.players());
  const auto start = Clock::now();
  const double connect_s = std::chrono::duration<double>(start - began).count();
  say(fmt::format("{} matches are live after {:.1f} s; measuring", plan.matches, connect_s));

  const std::clock_t cpu_before = std::clock();
  const auto end = start + duration_of(plan.duration_s);
  players.measure(start, end);
  while (Clock::now() < end && !players.pool().interrupted()) players.work(end);
  players.stop_measuring();
  const double cpu_s = static_cast<double>(std::clock() - cpu_before) / CLOCKS_PER_SEC;
  say("measured; waiting for the last answers");

  const std::size_t unanswered = work_until_none(players, [&] { return players.waiting(); });
  Report report{connect_s, cpu_s, players.shots(), players.counts()};
  if (unanswered > 0) report.counts.errors["unanswered"] = static_cast<std::int64_t>(unanswered);
  return report;
}

}  // namespace cuelock::loadtest

#include "cli/load.hpp"

#include <ctime>
#include <iostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/load_crowd.hpp"
#include "cli/load_echo.hpp"
#include "netcode/transport/admission.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::cli {
namespace {

using namespace std::chrono_literals;

/// For any progress at all, while the players gather and while their last actions are answered.
constexpr auto patience = 15s;
constexpr int max_echo_lines = 500;
constexpr double longest_echo_s = 10;

/// Works until `left` gives 0, or has not fallen for a long time. Returns what is left.
template <class Left>
std::size_t work_off(Crowd& crowd, Left left) {
  std::size_t least = left();
  for (auto give_up = LoadClock::now() + patience; least > 0 && LoadClock::now() < give_up;) {
    for (const auto glance = LoadClock::now() + 20ms; LoadClock::now() < glance;) crowd.work(glance);
    if (const std::size_t now_left = left(); now_left < least) {
      least = now_left;
      give_up = LoadClock::now() + patience;
    }
  }
  return least;
}

void gather(Crowd& crowd, const netcode::Address& server, std::size_t players) {
  const auto unseated = [&] { return crowd.lines().interrupted() ? 0 : players - crowd.seated(); };
  const std::size_t left = work_off(crowd, unseated);
  if (crowd.lines().interrupted()) throw std::runtime_error("interrupted");
  if (left == 0) return;
  const std::string& failure = crowd.lines().last_failure();
  throw std::runtime_error(fmt::format("only {} of {} players got a match at {}{}", players - left, players,
                                       server.url(), failure.empty() ? "" : ": " + failure));
}

double rounded(double figure) {
  return std::round(figure * 100) / 100;
}

Json play(const netcode::Address& server, const LoadOptions& options) {
  Crowd crowd(server, options);
  const auto dialled = LoadClock::now();
  gather(crowd, server, std::size_t{2} * options.matches);
  const auto start = LoadClock::now();
  const double gathering_s = std::chrono::duration<double>(start - dialled).count();
  say(fmt::format("{} matches are live after {:.1f} s; measuring", options.matches, gathering_s));

  Tally& shots = crowd.shots();
  const std::clock_t cpu_before = std::clock();
  crowd.measure(start, start + span_of(options.duration_s));
  while (LoadClock::now() < shots.end && !crowd.lines().interrupted()) crowd.work(shots.end);
  crowd.stop_measuring();
  const double cpu_s = static_cast<double>(std::clock() - cpu_before) / CLOCKS_PER_SEC;
  say("measured; waiting for the last answers");

  Crowd::Counts& counts = crowd.counts();
  const std::size_t unanswered = work_off(crowd, [&] { return crowd.waiting(); });
  if (unanswered > 0) counts.errors["unanswered"] = static_cast<std::int64_t>(unanswered);
  if (!counts.last_refusal.empty()) say("the last refusal: " + counts.last_refusal);
  std::int64_t errors = 0;
  for (const auto& [cause, count] : counts.errors) errors += count;

  Json report{{"matches", options.matches},
              {"connect_s", rounded(gathering_s)},
              {"duration_s", rounded(shots.seconds())},
              {"shots", shots.delivered},
              {"shots_per_second", rounded(shots.per_second(shots.delivered))},
              {"p50_ms", rounded(shots.percentile_ms(0.5))},
              {"p99_ms", rounded(shots.percentile_ms(0.99))},
              {"max_ms", rounded(shots.percentile_ms(1))},
              {"actions_confirmed", counts.actions},
              {"matches_ended", counts.matches_ended},
              {"generator_cpu_s", rounded(cpu_s)},
              {"errors", errors},
              {"errors_by_cause", counts.errors},
              {"lost", counts.errors.contains("lost") ? counts.errors.at("lost") : 0}};
  if (options.poses) {
    report["poses_sent_per_second"] = rounded(shots.per_second(counts.poses_sent));
    report["poses_received_per_second"] = rounded(shots.per_second(counts.poses_received));
  }
  return report;
}

}  // namespace

int run_load(const LoadOptions& options) {
  const netcode::Address server = netcode::parse_address(options.url);
  game_named(options.game);
  if (std::isnan(options.pace_s + options.duration_s))
    throw InputError("--pace and --duration take numbers of seconds");
  if (const std::int64_t files = netcode::raise_file_limit(); files < std::int64_t{2} * options.matches + 32) {
    throw InputError(fmt::format("--matches: each needs two connections, and this process may open {} files", files));
  }

  Json echoed = Json::object();
  if (options.echo) {
    say("measuring a bare echo");
    Tally echo = measure_echo(std::min(options.matches, max_echo_lines), std::min(options.duration_s, longest_echo_s));
    echoed = {{"echo_per_second", rounded(echo.per_second(echo.delivered))},
              {"echo_p99_ms", rounded(echo.percentile_ms(0.99))}};
  }
  Json report = play(server, options);
  report.update(echoed);
  if (options.json) {
    std::cout << report.dump() << std::endl;
  } else {
    for (const auto& [name, value] : report.items()) std::cout << fmt::format("{:<26}{}\n", name, value.dump());
  }
  return report["errors"] == 0 ? 0 : 1;
}

}  // namespace cuelock::cli

#include "cli/load.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "loadtest/echo.hpp"
#include "loadtest/load_test.hpp"
#include "netcode/transport/admission.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::cli {
namespace {

constexpr int max_echo_connections = 500;
constexpr double longest_echo_s = 10;

double rounded(double figure) {
  return std::round(figure * 100) / 100;
}

Json report_json(const loadtest::Plan& plan, loadtest::Report measured) {
  loadtest::Measurement& shots = measured.shots;
  const loadtest::Counts& counts = measured.counts;
  std::int64_t errors = 0;
  for (const auto& [cause, count] : counts.errors) errors += count;

  Json report{{"matches", plan.matches},
              {"connect_s", rounded(measured.connect_s)},
              {"duration_s", rounded(shots.seconds())},
              {"shots", shots.delivered},
              {"shots_per_second", rounded(shots.per_second(shots.delivered))},
              {"p50_ms", rounded(shots.percentile_ms(0.5))},
              {"p99_ms", rounded(shots.percentile_ms(0.99))},
              {"max_ms", rounded(shots.percentile_ms(1))},
              {"actions_confirmed", counts.actions},
              {"matches_ended", counts.matches_ended},
              {"generator_cpu_s", rounded(measured.generator_cpu_s)},
              {"errors", errors},
              {"errors_by_cause", counts.errors},
              {"lost", counts.errors.contains("lost") ? counts.errors.at("lost") : 0}};
  if (plan.poses) {
    report["poses_sent_per_second"] = rounded(shots.per_second(counts.poses_sent));
    report["poses_received_per_second"] = rounded(shots.per_second(counts.poses_received));
  }
  return report;
}

}  // namespace

int run_load(const LoadOptions& options) {
  const loadtest::Plan& plan = options.plan;
  const netcode::Address server = netcode::parse_address(options.url);
  game_named(plan.game);
  if (std::isnan(plan.pace_s + plan.duration_s)) throw InputError("--pace and --duration take numbers of seconds");
  if (const std::int64_t files = netcode::raise_file_limit(); files < std::int64_t{2} * plan.matches + 32) {
    throw InputError(fmt::format("--matches: each needs two connections, and this process may open {} files", files));
  }

  Json echoed = Json::object();
  if (options.echo) {
    say("measuring a bare echo");
    loadtest::Measurement echo =
        loadtest::measure_echo(std::min(plan.matches, max_echo_connections), std::min(plan.duration_s, longest_echo_s));
    echoed = {{"echo_per_second", rounded(echo.per_second(echo.delivered))},
              {"echo_p99_ms", rounded(echo.percentile_ms(0.99))}};
  }
  loadtest::Report measured = loadtest::run_load_test(server, plan, say);
  if (!measured.counts.last_refusal.empty()) say("the last refusal: " + measured.counts.last_refusal);
  Json report = report_json(plan, std::move(measured));
  report.update(echoed);
  if (options.json) {
    std::cout << report.dump() << std::endl;
  } else {
    for (const auto& [name, value] : report.items()) std::cout << fmt::format("{:<26}{}\n", name, value.dump());
  }
  return report["errors"] == 0 ? 0 : 1;
}

}  // namespace cuelock::cli

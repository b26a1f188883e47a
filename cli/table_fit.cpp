#include "cli/table_fit.hpp"

#include <filesystem>
#include <iostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/fit/table_fit.hpp"
#include "cli/progress.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"

namespace cuelock::cli {
namespace {

using Json = nlohmann::ordered_json;

Json errors_json(const analysis::FitErrors& errors) {
  if (errors.shots == 0) return nullptr;
  return {{"shots", errors.shots}, {"cue", errors.cue}, {"others", errors.others}};
}

Json shot_json(const analysis::FittedShot& shot) {
  if (!shot.fault.empty()) return {{"name", shot.name}, {"fault", shot.fault}};
  Json errors = Json::object();
  for (const analysis::FittedBall& ball : shot.balls) errors[ball.name] = ball.rms_error;
  const Json strike{{"direction_deg", shot.strike.direction_deg},
                    {"speed", shot.strike.speed},
                    {"side", shot.strike.side},
                    {"vertical", shot.strike.vertical},
                    {"elevation_deg", shot.strike.elevation_deg},
                    {"squirt_deg", shot.strike.squirt_deg}};
  return {{"name", shot.name},
          {"left_out", shot.left_out},
          {"start_time", shot.start_time},
          {"shot", strike},
          {"rms_error", errors}};
}

void print_json(const analysis::TableFit& fit) {
  Json all{{"constants", Json::object()}, {"fitted", errors_json(fit.fitted)}, {"left_out", errors_json(fit.left_out)}};
  for (const auto& [key, value] : fit.constants) all["constants"][key] = value;
  for (const analysis::FittedShot& shot : fit.shots) all["shots"].push_back(shot_json(shot));
  std::cout << all << std::endl;
}

void print_errors(const char* which, const analysis::FitErrors& errors) {
  if (errors.shots == 0) return;
  std::cout << fmt::format("{} {}: median RMS error {:.1f} mm for the cue ball, {:.1f} mm for others that move",
                           errors.shots, which, 1000 * errors.cue, 1000 * errors.others)
            << std::endl;
}

void print_text(const analysis::TableFit& fit) {
  for (const analysis::FittedShot& shot : fit.shots) {
    std::string line = "shot " + shot.name + ":";
    if (shot.fault.empty()) {
      line += fmt::format(" {:.2f} m/s at {:.1f} deg, side {:+.2f}, vertical {:+.2f}; RMS error in mm",
                          shot.strike.speed, shot.strike.direction_deg, shot.strike.side, shot.strike.vertical);
    } else {
      line += " not fitted: " + shot.fault;
    }
    for (const analysis::FittedBall& ball : shot.balls)
      line += fmt::format("  {}: {:.1f}", ball.name, 1000 * ball.rms_error);
    std::cout << line << (shot.left_out ? "  (left out)" : "") << std::endl;
  }
  for (const auto& [key, value] : fit.constants) std::cout << fmt::format("{} = {}", key, value) << std::endl;
  print_errors("fitted", fit.fitted);
  print_errors("left out", fit.left_out);
}

/// Checked first, because a fit can take a minute.
void check_output(const std::filesystem::path& output, const std::string& tracks) {
  std::error_code unknown;
  if (std::filesystem::equivalent(output, tracks, unknown)) throw InputError("--output would replace the tracks");
  if (output.empty() || std::filesystem::is_directory(output) ||
      !std::filesystem::is_directory(std::filesystem::absolute(output).parent_path())) {
    throw InputError("--output: " + output.string() + " must name a file in a folder that exists");
  }
}

}  // namespace

int run_table_fit(const TableFitOptions& options) {
  auto [table, fitted] = load_table_and_design(options.table);
  const std::vector<analysis::TrackedShot> shots = analysis::load_tracks(options.tracks);
  if (options.output) check_output(*options.output, options.tracks);
  const std::optional<analysis::TableFit> fit =
      analysis::fit_table(table, shots, {options.leave_out, options.keep_constants}, reported_job("fitting"));
  if (!fit) return 1;
  if (options.json) {
    print_json(*fit);
  } else {
    print_text(*fit);
  }
  fitted.spec = fit->spec;
  if (options.output) os::write_private_file(*options.output, write_design(fitted, LengthUnit::millimetres));
  return 0;
}

}  // namespace cuelock::cli

#pragma once

#include "analysis/fit/tracks.hpp"
#include "os/job.hpp"
#include "sim/physics/strike.hpp"

namespace cuelock::analysis {

struct FittedBall {
  std::string name;
  std::vector<TrackPoint> measured;
  std::vector<TrackPoint> simulated;  ///< At the same times, so that each pair gives an error.
  std::vector<Vec2> path;             ///< The whole simulated path with its corners, for drawing.
  double rms_error = 0;               ///< Over the fixes, m.
  bool moved = false;                 ///< By more than 2 cm, as measured or as simulated.
};

struct FittedShot {
  std::string name;
  std::string fault;      ///< Why it could not be fitted. It then has no balls, and counts in no error.
  bool left_out = false;  ///< Its strike was fitted only after the constants were settled without it.
  Strike strike;          ///< With a level cue and no squirt.
  double start_time = 0;  ///< Of the strike, on the tracks' clock.
  std::vector<FittedBall> balls;
};

/// Medians of `rms_error`, m.
struct FitErrors {
  std::size_t shots = 0;
  double cue = 0;
  double others = 0;  ///< Over the other balls that moved: one that is never hit would flatter the fit.
};

struct FittedConstant {
  std::string key;  ///< For `set_parameter`.
  double value = 0;
};

struct TableFit {
  /// To four figures. Those of the cushions or the balls are missing if no shot met one.
  std::vector<FittedConstant> constants;
  TableSpec spec;  ///< The given table with those constants.
  std::vector<FittedShot> shots;
  FitErrors fitted;
  FitErrors left_out;
};

struct FitOptions {
  /// With N of 2 or more, every Nth shot takes no part in fitting the constants.
  std::size_t leave_out_every = 0;
  /// Fits the strikes alone, to show how well the table already matches.
  bool keep_constants = false;
};

/// `table` gives the geometry, and the constants to start from. The result does not depend on the number of threads.
/// Throws InputError if no shot can be fitted.
std::optional<TableFit> fit_table(const Table& table, const std::vector<TrackedShot>& shots,
                                  const FitOptions& options = {}, const os::Job& job = {});

}  // namespace cuelock::analysis

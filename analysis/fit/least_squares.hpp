#pragma once

#include <functional>
#include <span>
#include <vector>

#include "os/job.hpp"

// Levenberg-Marquardt, by Eigen. Derivatives are small differences, so unknowns should be of about unit scale.
namespace cuelock::analysis {

using Numbers = std::vector<double>;

/// Gives the same count of residuals, and no fewer than there are unknowns, for any unknowns.
using Residuals = std::function<Numbers(std::span<const double> unknowns)>;

double sum_of_squares(std::span<const double> residuals);

/// Moves `unknowns` downhill, trying about `steps` points. Returns the sum of squares there.
double minimise(const Residuals& residuals, Numbers& unknowns, int steps);

/// Groups of residuals that each have unknowns of their own, and all depend on some shared ones.
struct SharedProblem {
  std::function<std::vector<Residuals>(std::span<const double> shared)> groups_at;
  Numbers shared;
  std::vector<Numbers> own;
  double anchor = 0;  ///< The residual for moving a shared unknown by 1, which holds one that the data do not decide.
};

/// By variable projection (Golub and Pereyra, with Kaufman's Jacobian): every group's own unknowns follow the shared
/// ones. Taking turns between the two would crawl, because each can make up for much of an error in the other.
void minimise(SharedProblem& problem, int steps, const os::Job& job);

}  // namespace cuelock::analysis

#pragma once

#include <string>

#include "loadtest/plan.hpp"

namespace cuelock::cli {

struct LoadOptions {
  std::string url;
  loadtest::Plan plan;
  bool echo = false;
  bool json = false;
};

/// Plays many matches at once on a server, and reports how it coped. The status is 1 if there was any error.
int run_load(const LoadOptions& options);

}  // namespace cuelock::cli

#pragma once

#include "loadtest/measurement.hpp"
#include "loadtest/plan.hpp"
#include "netcode/client/home.hpp"
#include "netcode/transport/address.hpp"

namespace cuelock::loadtest {

struct Report {
  double connect_s = 0;  ///< Until every player was in a match.
  double generator_cpu_s = 0;
  Measurement shots;  ///< From a shot's sending to its arrival at the opponent.
  Counts counts;
};

/// Keeps the plan's matches live on a server, and measures how it copes. `say` gets a line as each stage begins.
/// Throws if the players cannot all get a match, or the server breaks the protocol.
Report run_load_test(const netcode::Address& server, const Plan& plan, const netcode::PrintLine& say);

}  // namespace cuelock::loadtest

#pragma once

#include <vector>

#include "netcode/client/visit.hpp"

// Requests that name many players, each with their details: enter, check_in, withdraw and assign.
namespace cuelock::netcode {

/// The same request in as few parts as fit the server's limit on a message. Each is a step of the trail.
std::vector<msg::Arrange> in_batches(const msg::Arrange& request);

/// What the parts would change, each by itself. It throws if the server would refuse any of them.
msg::Preview preview_in_batches(Visit& visit, const msg::Arrange& request);

/// Returns the tournament as the last part has left it. It sends nothing if the server would refuse any part by itself.
/// If a later part is refused all the same, the ServerFault says how many players were done.
Tournament arrange_in_batches(Visit& visit, const msg::Arrange& request);

}  // namespace cuelock::netcode

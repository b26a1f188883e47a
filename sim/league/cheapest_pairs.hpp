#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace cuelock {

/// Pairs off the numbers below `count`, which is even, at the least total cost, and returns each one's partner. `cost`
/// is asked with the lower number first. The total must stay under 2^56.
std::vector<int> cheapest_pairs(int count, const std::function<std::int64_t(int, int)>& cost);

}  // namespace cuelock

#include "matchserver/sessions/rate_limits.hpp"

#include <algorithm>

namespace cuelock::matchserver {

bool MessageRate::allow(bool is_pose, Now now) {
  if (is_pose && poses_full_at_ms_ - now.steady_ms < pose_burst * pose_cost_ms) {
    poses_full_at_ms_ = std::max(poses_full_at_ms_, now.steady_ms) + pose_cost_ms;
    return true;
  }
  full_at_us_ = std::max(full_at_us_, now.steady_ms * 1000);
  add(1);
  return full_at_us_ - now.steady_ms * 1000 <= 2 * second_us;
}

bool NewAccountRate::allow(const std::string& origin, Now now) {
  constexpr std::int64_t hour_ms = 3'600'000;
  if (origin.empty()) return true;
  std::int64_t& full_at_ms = full_at_ms_[origin];
  const std::int64_t with_this_one_ms = std::max(full_at_ms, now.steady_ms) + hour_ms / per_hour_;
  if (with_this_one_ms - now.steady_ms > hour_ms) return false;
  full_at_ms = with_this_one_ms;
  return true;
}

void NewAccountRate::expire(Now now) {
  std::erase_if(full_at_ms_, [&](const auto& origin) { return origin.second < now.steady_ms; });
}

}  // namespace cuelock::matchserver

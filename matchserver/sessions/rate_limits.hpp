#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "matchserver/now.hpp"

namespace cuelock::matchserver {

/// How many ordinary messages a costly request counts as.
enum class RequestCost {
  database_read = 10,
  heavy = 50,  ///< Reopening an old match, trying a code, or sending something to another player.
};

/// One connection's allowance of messages. It refills steadily, and holds two seconds' worth.
class MessageRate {
 public:
  /// Poses and voice have a separate allowance, big enough for all that a stalled connection can deliver at once. Only
  /// those beyond it count as messages.
  static constexpr std::int64_t pose_burst = 2000;
  static constexpr std::int64_t pose_cost_ms = 10;

  explicit MessageRate(int messages_per_second) : per_second_(messages_per_second) {}

  /// Counts one message. False if the connection is now over its limit.
  bool allow(bool is_pose, Now now);
  /// Raises the cost of the message that was last counted.
  void charge(RequestCost cost) { add(static_cast<std::int64_t>(cost) - 1); }

 private:
  static constexpr std::int64_t second_us = 1'000'000;

  void add(std::int64_t messages) { full_at_us_ += messages * second_us / per_second_; }

  int per_second_;
  /// The steady times at which the two allowances will have refilled.
  std::int64_t full_at_us_ = 0;
  std::int64_t poses_full_at_ms_ = 0;
};

/// Limits how many accounts each origin may make in an hour.
class NewAccountRate {
 public:
  explicit NewAccountRate(int accounts_per_hour) : per_hour_(accounts_per_hour) {}

  /// Counts one account, if it is allowed. An empty origin has no limit.
  bool allow(const std::string& origin, Now now);
  /// Forgets the origins whose allowance has refilled.
  void expire(Now now);

 private:
  int per_hour_;
  std::map<std::string, std::int64_t> full_at_ms_;  ///< By origin.
};

}  // namespace cuelock::matchserver

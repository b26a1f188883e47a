#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "matchserver/now.hpp"
#include "matchserver/random_source.hpp"
#include "sim/match/record.hpp"

namespace cuelock::matchserver {

/// Capitals and digits, with none that looks like another. Each is worth five bits.
std::string random_code(std::size_t length, const RandomSource& random);

/// The one-time codes that let a new key into an account. They end with the server's process.
class AccountCodes {
 public:
  struct Grant {
    AccountId account{};
    bool recovery = false;  ///< The new key replaces all the others.
    std::int64_t until_ms = 0;
  };

  explicit AccountCodes(const RandomSource& random) : random_(random) {}

  /// An account has one of each kind at a time, so that whoever holds a stolen key cannot cancel its recovery.
  std::string issue(const Grant& grant);
  std::optional<Grant> find(std::string_view typed, Now now) const;
  void withdraw(const AccountId& account, bool recovery);
  void expire(Now now);

 private:
  const RandomSource& random_;
  std::map<std::string, Grant> grants_;
  std::map<std::pair<AccountId, bool>, std::string> by_account_;
};

}  // namespace cuelock::matchserver

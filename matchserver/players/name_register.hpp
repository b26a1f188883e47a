#pragma once

#include <set>
#include <string>
#include <utility>

#include "sim/match/record.hpp"

namespace cuelock::matchserver {

/// Which accounts hold which names, so that no two players can be taken for each other.
class NameRegister {
 public:
  static constexpr const char* anonymous = "Anonymous";

  void hold(const std::string& name, const AccountId& account);
  void release(const std::string& name, const AccountId& account);

  /// `wanted`, unless it looks like a name that another account holds. Then it gets some digits of the account's id:
  /// "Red #3fa2".
  std::string distinct(const std::string& wanted, const AccountId& account) const;
  /// Those that hold this very name, in any letter case.
  std::set<AccountId> holders(const std::string& name) const;

 private:
  bool is_free(const std::string& name, const AccountId& account) const;

  /// An account may hold several names with one key.
  using Index = std::multiset<std::pair<std::string, AccountId>>;
  Index by_skeleton_;
  Index by_folded_name_;
};

}  // namespace cuelock::matchserver

#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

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
  /// Those that hold the name, however it is typed. If none does, "Fox, Red" also finds "Red Fox" and "Fox Red".
  std::set<AccountId> holders(const std::string& name) const;
  /// The `os::name_key` of each name that `holders` may find: the name's own first.
  static std::vector<std::string> keys_meant_by(const std::string& name);
  /// Up to `count` accounts that hold a name with a word that starts with `text`, however it is typed.
  std::vector<AccountId> search(const std::string& text, std::size_t count) const;

 private:
  bool is_free(const std::string& name, const AccountId& account) const;

  /// An account may hold several names with one key.
  using Index = std::multiset<std::pair<std::string, AccountId>>;
  Index by_skeleton_;
  Index by_key_;
  Index by_later_word_;  ///< Each key from its second word on, from its third, and so forth.
};

}  // namespace cuelock::matchserver

#include "matchserver/players/name_register.hpp"

#include <algorithm>

#include "os/unicode.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver {
namespace {

/// Cut to that many characters, with no space at its end.
std::string shortened_name(std::string name, std::size_t most) {
  const auto continues_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; };
  while (plain_text_fault(name, most) || name.ends_with(' ')) {
    while (continues_character(name.back())) name.pop_back();
    name.pop_back();
  }
  return name;
}

std::vector<std::string> from_each_later_word(const std::string& key) {
  constexpr std::string_view breaks = " -_.";
  std::vector<std::string> endings;
  for (std::size_t at = key.find_first_of(breaks); at != std::string::npos; at = key.find_first_of(breaks, at + 1))
    endings.push_back(key.substr(at + 1));
  return endings;
}

}  // namespace

void NameRegister::hold(const std::string& name, const AccountId& account) {
  for (const std::string& skeleton : os::name_skeletons(name)) by_skeleton_.emplace(skeleton, account);
  const std::string key = os::name_key(name);
  by_key_.emplace(key, account);
  for (const std::string& ending : from_each_later_word(key)) by_later_word_.emplace(ending, account);
}

void NameRegister::release(const std::string& name, const AccountId& account) {
  for (const std::string& skeleton : os::name_skeletons(name)) by_skeleton_.extract({skeleton, account});
  const std::string key = os::name_key(name);
  by_key_.extract({key, account});
  for (const std::string& ending : from_each_later_word(key)) by_later_word_.extract({ending, account});
}

std::vector<AccountId> NameRegister::search(const std::string& text, std::size_t count) const {
  const std::string start = os::name_key(text);
  std::vector<AccountId> found;
  if (start.empty()) return found;
  for (const Index* index : {&by_key_, &by_later_word_}) {
    for (auto at = index->lower_bound({start, {}});
         at != index->end() && at->first.starts_with(start) && found.size() < count; ++at) {
      if (std::ranges::count(found, at->second) == 0) found.push_back(at->second);
    }
  }
  return found;
}

bool NameRegister::is_free(const std::string& name, const AccountId& account) const {
  static const std::string reserved = os::name_skeletons(anonymous).back();
  for (const std::string& skeleton : os::name_skeletons(name)) {
    if (skeleton.empty() || skeleton == reserved) return false;
    for (auto at = by_skeleton_.lower_bound({skeleton, {}}); at != by_skeleton_.end() && at->first == skeleton; ++at) {
      if (at->second != account) return false;
    }
  }
  return true;
}

std::string NameRegister::distinct(const std::string& wanted, const AccountId& account) const {
  if (is_free(wanted, account)) return wanted;
  const std::string base = os::name_skeletons(wanted).front().empty() ? "Player" : wanted;
  std::string id = hex(account);
  for (std::size_t digits = 4; digits < max_name_characters - 2; ++digits) {
    std::string marked = shortened_name(base, max_name_characters - 2 - digits) + " #" + id.substr(0, digits);
    if (is_free(marked, account)) return marked;
  }
  return id;
}

std::set<AccountId> NameRegister::holders(const std::string& name) const {
  const std::vector<std::string> keys = keys_meant_by(name);
  std::set<AccountId> accounts;
  for (const std::string& key : keys) {
    for (auto at = by_key_.lower_bound({key, {}}); at != by_key_.end() && at->first == key; ++at)
      accounts.insert(at->second);
    if (key == keys.front() && !accounts.empty()) break;
  }
  return accounts;
}

std::vector<std::string> NameRegister::keys_meant_by(const std::string& name) {
  const std::string key = os::name_key(name);
  const std::size_t comma = key.find(',');
  if (comma == std::string::npos || comma != key.rfind(',')) return {key};
  const std::string before = key.substr(0, comma);
  const std::string after = key.substr(comma + 1);
  return {key, os::name_key(after + " " + before), os::name_key(before + " " + after)};
}

}  // namespace cuelock::matchserver

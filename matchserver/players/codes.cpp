#include "matchserver/players/codes.hpp"

#include <vector>

#include "netcode/protocol/typed_code.hpp"

namespace cuelock::matchserver {

std::string random_code(std::size_t length, const RandomSource& random) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::vector<std::uint8_t> bytes(length);
  random(bytes);
  std::string code;
  for (const std::uint8_t byte : bytes) code += alphabet[byte % alphabet.size()];
  return code;
}

std::string AccountCodes::issue(const Grant& grant) {
  withdraw(grant.account, grant.recovery);
  const std::string code = random_code(12, random_);
  grants_[code] = grant;
  by_account_[{grant.account, grant.recovery}] = code;
  return code.substr(0, 4) + "-" + code.substr(4, 4) + "-" + code.substr(8);
}

std::optional<AccountCodes::Grant> AccountCodes::find(std::string_view typed, Now now) const {
  const auto found = grants_.find(netcode::normalised_code(typed));
  return found == grants_.end() || found->second.until_ms < now.steady_ms ? std::nullopt : std::optional(found->second);
}

void AccountCodes::withdraw(const AccountId& account, bool recovery) {
  if (const auto held = by_account_.extract({account, recovery})) grants_.erase(held.mapped());
}

void AccountCodes::expire(Now now) {
  std::erase_if(grants_, [&](const auto& held) {
    return held.second.until_ms < now.steady_ms && by_account_.erase({held.second.account, held.second.recovery}) > 0;
  });
}

}  // namespace cuelock::matchserver

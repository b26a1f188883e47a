#include "matchserver/archive/name_matches.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_set>

#include "database/names.hpp"
#include "database/players.hpp"
#include "matchserver/players/name_likeness.hpp"
#include "matchserver/players/name_register.hpp"
#include "os/unicode.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::size_t most_near_misses = 5;
/// No name is nearly as long. It bounds the work that a request can ask for.
constexpr std::size_t longest_compared_bytes = 256;

std::optional<PlayerTag> by_id_or_key(database::Database& database, const std::string& text) {
  const std::string digits = os::case_folded(text);
  std::optional<AccountId> id;
  if (AccountId given{}; read_hex(digits, given)) id = given;
  if (PublicKey key{}; read_hex(digits, key)) id = database::read_key_owner(database, key);
  const std::optional<database::Account> account = id ? database::read_account(database, *id) : std::nullopt;
  return account ? std::optional(account->tag()) : std::nullopt;
}

/// For each name, the accounts that the server's own register would give.
std::vector<std::vector<PlayerTag>> holders_of_each(const std::vector<std::string>& names,
                                                    const std::vector<database::HeldName>& held) {
  std::unordered_set<std::string> wanted;
  for (const std::string& name : names) {
    for (std::string& key : NameRegister::keys_meant_by(name)) wanted.insert(std::move(key));
  }
  NameRegister named;
  std::map<AccountId, PlayerTag> players;
  for (const database::HeldName& row : held) {
    const std::string& name = row.former.empty() ? row.player.name : row.former;
    if (!wanted.contains(os::name_key(name))) continue;
    named.hold(name, row.player.account);
    players[row.player.account] = row.player;
  }
  std::vector<std::vector<PlayerTag>> holders;
  for (const std::string& name : names) {
    holders.emplace_back();
    for (const AccountId& account : named.holders(name)) holders.back().push_back(players[account]);
  }
  return holders;
}

/// The likeliest accounts for one name, among those that it has been shown.
class NearMisses {
 public:
  NearMisses(const std::string& name, netcode::msg::NameMatch& match)
      : spelling_(std::string_view(name).substr(0, longest_compared_bytes)), match_(match) {}

  void consider(const PlayerTag& player, const NameSpelling& spelling) {
    if (match_.player && !spelling.is_twin()) return;
    const std::optional<NameLikeness> likeness = spelling_.likeness_to(spelling);
    if (!likeness || player == match_.player || std::ranges::count(match_.similar, player) > 0) return;
    if (match_.player && (likeness != NameLikeness::same_letters || spelling_.is_twin())) return;
    best_.emplace(std::tuple(*likeness, player.bot, player.name), player);
    if (best_.size() > most_near_misses) best_.erase(std::prev(best_.end()));
  }

  void hand_over() {
    for (const auto& [order, player] : best_) match_.similar.push_back(player);
    match_.similar.resize(std::min(match_.similar.size(), most_near_misses));
  }

 private:
  NameSpelling spelling_;
  netcode::msg::NameMatch& match_;
  std::map<std::tuple<NameLikeness, bool, std::string>, PlayerTag> best_;
};

}  // namespace

netcode::msg::NameMatches match_names(database::Database& database, const std::vector<std::string>& names) {
  const std::vector<database::HeldName> held = database::read_held_names(database);
  const std::vector<std::vector<PlayerTag>> holders = holders_of_each(names, held);
  std::vector<netcode::msg::NameMatch> matches(names.size());
  std::vector<NearMisses> searches;
  for (std::size_t row = 0; row < names.size(); ++row) {
    netcode::msg::NameMatch& match = matches[row];
    match.player = by_id_or_key(database, names[row]);
    if (match.player) continue;
    if (holders[row].size() == 1) {
      match.player = holders[row].front();
    } else {
      match.similar = holders[row];
    }
    searches.emplace_back(names[row], match);
  }
  for (const database::HeldName& row : held) {
    if (row.banned || !row.former.empty()) continue;
    const NameSpelling spelling(row.player.name);
    for (NearMisses& search : searches) search.consider(row.player, spelling);
  }
  for (NearMisses& search : searches) search.hand_over();
  return {matches};
}

}  // namespace cuelock::matchserver

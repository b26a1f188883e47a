#include "matchserver/web/player_search.hpp"

#include <algorithm>
#include <sstream>
#include <tuple>

#include "database/names.hpp"
#include "database/players.hpp"
#include "matchserver/players/name_likeness.hpp"
#include "os/unicode.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver::web {
namespace {

struct Candidate {
  int closeness = 0;  ///< The least is the best.
  PlayerTag player;
};

std::u32string bare_letters(const std::string& name) {
  std::u32string letters;
  for (const std::u32string& word : os::bare_words(name)) letters += word;
  return letters;
}

template <class Closeness>
std::vector<Candidate> candidates_among(const std::vector<database::HeldName>& names, Closeness closeness_of) {
  std::vector<Candidate> found;
  for (const database::HeldName& held : names) {
    if (!held.former.empty()) continue;
    if (const std::optional<int> closeness = closeness_of(held.player.name)) found.push_back({*closeness, held.player});
  }
  std::ranges::sort(found, {},
                    [](const Candidate& one) { return std::tie(one.closeness, one.player.bot, one.player.name); });
  return found;
}

}  // namespace

std::optional<PlayerTag> open_account(database::Database& database, const std::string& id) {
  AccountId account{};
  const std::optional<database::Account> found =
      read_hex(id, account) ? database::read_account(database, account) : std::nullopt;
  return found && found->status != AccountStatus::anonymised ? std::optional(found->tag()) : std::nullopt;
}

FoundPlayers find_players(database::Database& database, const std::string& text, std::size_t most) {
  if (const std::optional<PlayerTag> player = open_account(database, text))
    return {.players = {*player}, .meant = player};
  const std::string wanted = os::name_key(text);
  if (wanted.empty()) return {};
  const std::u32string wanted_letters = bare_letters(text);
  const std::vector<database::HeldName> names = database::read_held_names(database);
  std::vector<Candidate> candidates = candidates_among(names, [&](const std::string& name) -> std::optional<int> {
    const std::string key = os::name_key(name);
    if (key.starts_with(wanted)) return key == wanted ? 0 : 1;
    if (key.find(wanted) != std::string::npos) return 2;
    return wanted_letters.empty() || bare_letters(name).find(wanted_letters) == std::u32string::npos ? std::nullopt
                                                                                                     : std::optional(3);
  });

  FoundPlayers found{.guessed = candidates.empty()};
  if (candidates.size() == 1 || std::ranges::count(candidates, 0, &Candidate::closeness) == 1)
    found.meant = candidates.front().player;
  if (found.guessed) {
    const NameSpelling spelling(text);
    candidates = candidates_among(names, [&](const std::string& name) {
      std::optional<NameLikeness> likeness = spelling.likeness_to(NameSpelling(name));
      std::istringstream words(name);
      for (std::string word; !likeness && words >> word;) {
        if (spelling.likeness_to(NameSpelling(word))) likeness = NameLikeness::one_word;
      }
      return likeness ? std::optional(static_cast<int>(*likeness)) : std::nullopt;
    });
  }
  found.more = candidates.size() > most;
  candidates.resize(std::min(candidates.size(), most));
  for (Candidate& candidate : candidates) found.players.push_back(std::move(candidate.player));
  return found;
}

}  // namespace cuelock::matchserver::web

#include "matchserver/archive/public_lookups.hpp"

#include <algorithm>

#include "database/players.hpp"
#include "database/queries.hpp"
#include "database/ratings.hpp"
#include "database/tournaments.hpp"
#include "matchserver/refusals.hpp"
#include "record/ratings/glicko.hpp"
#include "record/ratings/rank.hpp"

namespace cuelock::matchserver {
namespace {

constexpr int most_listed = 50;

std::vector<LadderEntry> whole_ladder(database::Database& database, const std::string& game, bool bots,
                                      std::int64_t unix_ms) {
  std::vector<LadderEntry> ranked;
  std::vector<LadderEntry> provisional;
  for (const database::LadderRow& row : database::read_ladder(database, game, bots)) {
    const Rating rating = record::after_idle_ms(row.rating, unix_ms - row.time_ms);
    if (!record::earns_a_rank(rating, row.counts)) {
      provisional.push_back({row.player, game, rating, true, std::nullopt, row.counts.matches});
    } else {
      ranked.push_back({row.player, game, rating, false, static_cast<int>(ranked.size()) + 1, row.counts.matches});
    }
  }
  ranked.insert(ranked.end(), provisional.begin(), provisional.end());
  return ranked;
}

Ladder ladder_from(database::Database& database, const msg::Look& look, std::int64_t unix_ms) {
  const std::vector<LadderEntry> all = whole_ladder(database, look.game, look.bots, unix_ms);
  const std::int64_t first = std::min<std::int64_t>(look.from, std::ssize(all));
  const std::int64_t last = std::min<std::int64_t>(first + ladder_page, std::ssize(all));
  return {look.game,
          static_cast<int>(first),
          static_cast<int>(all.size()),
          {all.begin() + first, all.begin() + last},
          look.bots};
}

PlayerCard card_of(database::Database& database, const database::Account& account, bool own, MatchId before,
                   std::int64_t unix_ms) {
  PlayerCard card{account.tag(), account.status, account.created_ms};
  // An anonymised player's matches are still found from their opponents.
  if (account.status == AccountStatus::anonymised) return card;
  for (const std::string& game : database::games_of(database, account.id)) {
    for (const LadderEntry& rung : whole_ladder(database, game, account.bot, unix_ms)) {
      if (rung.player.account == account.id) card.ratings.push_back(rung);
    }
  }
  std::vector<MatchId> ids = database::matches_of(database, account.id, !own, before, history_page + 1);
  if (std::ssize(ids) > history_page) {
    ids.pop_back();
    card.older = ids.back();
  }
  card.matches = summaries_of(database, ids);
  return card;
}

}  // namespace

std::vector<Summary> summaries_of(database::Database& database, const std::vector<MatchId>& ids) {
  std::vector<Summary> matches;
  for (const MatchId id : ids) {
    try {
      if (std::optional<Summary> summary = database::read_summary(database, id)) matches.push_back(*std::move(summary));
    } catch (const database::BadRow&) {
      continue;
    }
  }
  return matches;
}

msg::TournamentList tournament_list(database::Database& database, std::int64_t from, bool only_leagues) {
  msg::TournamentList list{database::list_tournaments(database, most_listed + 1, from, only_leagues)};
  if (std::ssize(list.tournaments) > most_listed) {
    list.tournaments.pop_back();
    list.older = from + most_listed;
  }
  for (TournamentHead& head : list.tournaments) {
    head.plan.table.reset();
    head.plan.table_style.reset();
  }
  return list;
}

Result<netcode::Announcement, Refusal> look_up(database::Database& database, const msg::Look& look,
                                               const std::optional<AccountId>& viewer, std::int64_t unix_ms) {
  switch (look.topic) {
    case netcode::Topic::ladder:
      if (find_game(look.game) == nullptr) return unknown_game(look.game);
      return netcode::Announcement(msg::LadderPage{ladder_from(database, look, unix_ms)});
    case netcode::Topic::player: {
      const std::optional<AccountId> id = look.account ? look.account : viewer;
      const std::optional<database::Account> account = id ? database::read_account(database, *id) : std::nullopt;
      if (!account) return Refusal{RefusalCode::unknown_player, "There is no such player."};
      return netcode::Announcement(msg::PlayerPage{card_of(database, *account, id == viewer, look.from, unix_ms)});
    }
    case netcode::Topic::live:
      return netcode::Announcement(
          msg::LiveMatches{summaries_of(database, database::newest_live_ranked(database, most_listed))});
    case netcode::Topic::tournaments:
      return netcode::Announcement(tournament_list(database, look.from, false));
    case netcode::Topic::lobby:
    case netcode::Topic::search:
      return Refusal{RefusalCode::not_logged_in, "Only a player can look at the lobby. Log in with a name."};
    case netcode::Topic::tournament:
      break;
  }
  std::optional<Tournament> tournament = database::read_tournament(database, look.tournament, look.from);
  if (!tournament)
    return Refusal{RefusalCode::unknown_tournament, "There is no tournament " + std::to_string(look.tournament) + "."};
  return netcode::Announcement(msg::TournamentPage{*std::move(tournament)});
}

}  // namespace cuelock::matchserver

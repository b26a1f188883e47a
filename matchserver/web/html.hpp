#pragma once

#include <string>
#include <vector>

#include "netcode/protocol/community.hpp"

// The pages, and the pieces that they share. All of users' text goes through `escaped`.
namespace cuelock::matchserver::web {

struct Document {
  std::string title;  ///< As plain text.
  std::string body;
  bool live = false;  ///< The browser loads it again every ten seconds.
};

std::string html_of(const Document& document, const std::string& site_name);

std::string link(const std::string& path, const std::string& text);
std::string player_link(const PlayerTag& player);
/// "2027-01-31 18:30 UTC".
std::string when(std::int64_t unix_ms);
/// With a `player`, each result is theirs.
std::string match_table(const std::vector<Summary>& matches, const std::optional<AccountId>& player = std::nullopt);
std::string tournament_table(const std::vector<TournamentHead>& tournaments);

Document home_page(const std::vector<Ladder>& ladders, const std::vector<Summary>& live,
                   const std::vector<TournamentHead>& tournaments);
Document ladder_page_of(const Ladder& ladder);
Document player_page(const PlayerCard& card);
Document tournament_page(const Tournament& tournament);
/// With the diagrams of a dozen shots, from the one with that number, or else the first or, while it is live, the last.
Document match_page(Replay replay, std::optional<std::int64_t> first_shot);

}  // namespace cuelock::matchserver::web

#pragma once

#include <optional>
#include <span>
#include <string>

#include "matchserver/web/page_request.hpp"

// Values for the templates that several pages include.
namespace cuelock::matchserver::web {

/// "2027-01-31 18:30 UTC".
std::string time_text(std::int64_t unix_ms);
/// For time.html. times.js puts it into the reader's own zone.
Values time_values(std::int64_t unix_ms);
std::string rounded(double number);

/// For player_link.html.
Values player_values(const PlayerTag& player);
/// The `matches` of match_table.html. With a `player`, each result says whether that player won.
Values match_rows(std::span<const Summary> matches, const std::optional<AccountId>& player = std::nullopt);
/// When it started or is to start, for time.html. Null if no time is set.
Values start_values(const TournamentHead& head);
/// The `tournaments` of tournament_table.html.
Values tournament_rows(std::span<const TournamentHead> tournaments);

/// A table's values: its `rows`, each made by `row_of`. Null if there are none, so that a template can say so instead.
template <class Items, class RowOf>
Values table_of(const Items& items, RowOf row_of) {
  Values table;
  for (const auto& item : items) table["rows"].push_back(row_of(item));
  return table;
}

}  // namespace cuelock::matchserver::web

#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "matchserver/web/page_request.hpp"

// Values for the templates that several pages include.
namespace cuelock::matchserver::web {

/// For time.html. The page's script puts it into the reader's own zone.
Values time_values(std::int64_t unix_ms);
std::string rounded(double number);

/// "HOST:PORT", with the port that a browser leaves out.
std::string server_address(const PageRequest& request);
/// In quotes if a shell would take an IPv6 address's brackets for a pattern.
std::string for_a_shell(const std::string& address);

/// For player_link.html.
Values player_values(const PlayerTag& player);
/// The `matches` of match_list.html. With a `player`, each result says whether that player won.
Values match_rows(std::span<const Summary> matches, const std::optional<AccountId>& player = std::nullopt);
/// When it started or is to start, for time.html. Null if no time is set.
Values start_values(const TournamentHead& head);
/// The `tournaments` of tournament_table.html.
Values tournament_rows(std::span<const TournamentHead> tournaments);

template <class Row>
std::span<const Row> first_of(const std::vector<Row>& rows, std::size_t count) {
  return std::span(rows).first(std::min(rows.size(), count));
}

/// A table's values: its `rows`, each made by `row_of`. Null if there are none, so that a template can say so instead.
template <class Items, class RowOf>
Values table_of(const Items& items, RowOf row_of) {
  Values table;
  for (const auto& item : items) table["rows"].push_back(row_of(item));
  return table;
}

}  // namespace cuelock::matchserver::web

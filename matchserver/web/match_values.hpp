#pragma once

#include <optional>
#include <span>

#include "matchserver/web/page_request.hpp"
#include "viewer/shown_match.hpp"

// The values of the parts that show a match's table.
namespace cuelock::matchserver::web {

/// A ranked match's record as anyone may see it: with no traces, and without the words of its flags.
std::optional<Replay> public_record(const PageRequest& request, MatchId id);
std::optional<viewer::ShownMatch> public_match(const PageRequest& request, MatchId id);

/// For viewer.html, at that action. With no match, the viewer is empty until its script is given one.
Values viewer_values(const PageRequest& request, const viewer::ShownMatch* match, std::size_t action = 0);

/// A scoreboard and a table with nothing behind them, at the match's latest action.
PageContent overlay_content(const PageRequest& request, const std::optional<viewer::ShownMatch>& match);

/// The `tables` of table_cards.html: each match with its balls as they lie.
Values table_cards(const PageRequest& request, std::span<const Summary> matches);

}  // namespace cuelock::matchserver::web

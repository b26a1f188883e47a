#pragma once

#include "analysis/coach/coached_match.hpp"
#include "viewer/shown_match.hpp"

namespace cuelock::viewer {

/// The graph, the players and their mistakes, and what the coach says of that action.
std::string coach_panel(const ShownMatch& match, const analysis::CoachedMatch& coached, std::size_t action);

}  // namespace cuelock::viewer

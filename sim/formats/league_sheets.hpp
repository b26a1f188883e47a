#pragma once

#include <string>

#include "sim/league/tournament.hpp"

// CSV in UTF-8, with a byte-order mark so that spreadsheets know it.
namespace cuelock {

/// In quotes. Text that a spreadsheet would take for a formula starts with an apostrophe.
std::string csv_cell(const std::string& text);

std::string standings_csv(const Tournament& tournament);
/// Without the byes.
std::string fixtures_csv(const Tournament& tournament);
/// The tables of a league of teams.
std::string teams_csv(const Tournament& tournament);

}  // namespace cuelock

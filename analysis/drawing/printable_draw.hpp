#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "sim/league/tournament.hpp"

namespace cuelock::analysis {

struct PrintSetting {
  std::int64_t now_ms = 0;  ///< The page says that it shows the draw as it stood then.
  /// By default, times are in this machine's zone.
  std::function<std::string(std::int64_t time_ms)> time_text;
  std::string script;  ///< The address of a script for the page to load. With none, it needs no other file.
};

/// An HTML page that prints on A4 or Letter: the trees, cross-tables and fixture lists, with the results so far and
/// boxes for the rest. Before the start, it is the list of entries.
std::string printable_draw(const Tournament& tournament, const PrintSetting& setting);

}  // namespace cuelock::analysis

#pragma once

#include <string>
#include <string_view>

#include "analysis/coach/match_log.hpp"
#include "analysis/coach/report.hpp"

namespace cuelock::analysis {

/// As docs/reference/coach.md describes it.
std::string report_text(const CoachReport& report);
/// Throws InputError.
CoachReport read_report(std::string_view text);

// For a browser's Worker, which shares no memory with its page.
std::string log_text(const MatchLog& log);
MatchLog read_log(std::string_view text);

}  // namespace cuelock::analysis

#pragma once

#include "analysis/review/review.hpp"

namespace cuelock::analysis {

/// A row for each shot, in UTF-8 with a byte-order mark so that spreadsheets know it. Text that one would take for a
/// formula starts with an apostrophe.
std::string shots_csv(const Review& review);

/// One HTML file with no script and nothing to fetch: the result, `verification`, every flag and ruling, and the
/// evidence on each action that was flagged or restored, and on `also`.
std::string dispute_report(const Review& review, const std::string& verification, std::optional<std::size_t> also);

}  // namespace cuelock::analysis

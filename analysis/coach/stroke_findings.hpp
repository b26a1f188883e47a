#pragma once

#include "analysis/coach/report.hpp"
#include "sim/stroke/contact.hpp"

namespace cuelock::analysis {

/// Empty if the trace holds no sound contact, or too little of the way to it.
std::optional<StrokeFindings> stroke_findings(const StrokeTrace& trace, Body ball);

}  // namespace cuelock::analysis

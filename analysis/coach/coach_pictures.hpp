#pragma once

#include "analysis/coach/coached_match.hpp"
#include "analysis/review/diagram.hpp"

namespace cuelock::analysis {

/// An SVG document that suits a light page or a dark one. `top` is the seat whose chance rises up it, and `marked` a
/// shot to draw a line at.
std::string chance_graph_svg(const CoachedMatch& match, Seat top, const CoachedShot* marked = nullptr);
/// The shot at that share of the graph's width, or the nearest. Null if there is none.
const CoachedShot* shot_on_graph(const CoachReport& report, double share);

/// The shot as it was played, and beside it any that was better.
std::string coached_shot_svg(const CoachedMatch& match, const CoachedShot& shot, DiagramRun run = DiagramRun::across);

}  // namespace cuelock::analysis

#pragma once

#include <span>

#include "analysis/review/review.hpp"

namespace cuelock::analysis {

/// A dashed circle on the cloth.
struct DiagramRing {
  Vec2 centre;
  double radius = 0;
};

/// An SVG element: the table from above with its head on the left, the balls as they start, their paths, and a ring
/// where each stops.
std::string shot_diagram(const Table& table, const TableLook& table_look, const ReplayedShot& shot,
                         std::span<const DiagramRing> rings = {});

struct TitledShot {
  std::string title;
  ReplayedShot shot;
};
enum class DiagramRun { across, down };

/// Several such diagrams in one, each under its title.
std::string shots_diagram(const Table& table, const TableLook& table_look, std::span<const TitledShot> shots,
                          DiagramRun run);

/// An SVG element: the cue ball as the shooter sees it, with the tip.
std::string tip_diagram(const Strike& strike);

}  // namespace cuelock::analysis

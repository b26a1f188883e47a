#pragma once

#include "sim/formats/layout.hpp"
#include "sim/table/parameters.hpp"

namespace cuelock::analysis {

enum class LabEngine { events, stepped_2khz, stepped_480hz };

/// A stretch of a shot on one table. Its timeline starts at zero and runs to rest, but holds only until the next part
/// starts.
struct LabPart {
  double start = 0;  ///< On the shot's clock, s.
  Table table;
  Timeline timeline;
  /// The layout's index for each ball of the timeline. Balls that have left play are in no later part.
  std::vector<std::size_t> balls;

  /// Whether a ball of the timeline has left play by a time on the shot's clock, and how.
  Fate fate(std::size_t ball, double time) const;
};

/// A shot whose table may change while the balls move.
struct LabShot {
  Layout layout;
  LabEngine engine = LabEngine::events;
  std::vector<LabPart> parts;  ///< At least one, in time order.

  double duration() const { return parts.back().start + parts.back().timeline.duration(); }
  /// The index of the part that holds at a time.
  std::size_t part_at(double time) const;
  /// When a part stops holding, on the shot's clock.
  double end_of(std::size_t part) const { return part + 1 < parts.size() ? parts[part + 1].start : duration(); }
};

/// The same layout for balls of another size: those on the bed stay on it, and others keep their height above it.
Layout moved_layout(Layout layout, const Table& from, const Table& to);

/// The error says why the layout cannot start on that table.
Result<LabShot, std::string> play_lab_shot(const Table& table, const Layout& layout,
                                           LabEngine engine = LabEngine::events);

/// The shot goes on from `time` on another table, with each ball's velocity and spin as they were. Later changes are
/// dropped. The error says why the balls do not fit.
Result<LabShot, std::string> change_table(const LabShot& shot, double time, const Table& table);

/// The same start and the same changes on another engine, for an overlay.
Result<LabShot, std::string> on_engine(const LabShot& shot, LabEngine engine);

}  // namespace cuelock::analysis

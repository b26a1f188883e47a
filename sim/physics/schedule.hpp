#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/math/index_set.hpp"
#include "sim/physics/table_forecast.hpp"

namespace cuelock {

/// The next thing to happen in a shot.
struct NextEvent {
  std::size_t ball = 0;
  Forecast alone;                    ///< Its time is the time of either kind of event.
  std::optional<std::size_t> other;  ///< The ball that it meets, if that comes first.
};

/// Keeps each ball's next event. A pair is watched by whichever of the two was last forecast, so an event costs one
/// pass over the balls for each ball that it changes.
class Schedule {
 public:
  /// `legs` has each ball's present leg, and must outlive the schedule.
  Schedule(std::span<const Leg> legs, bool ball_contacts);

  /// Takes the ball's new leg into account. Call it for every ball that an event changed, and then `find_meetings`.
  void set_leg(std::size_t ball, double radius, Forecast alone);
  void find_meetings(IndexSet changed, double now);

  /// Its time is `never` when all is still. Equal times go by kind and then by ball.
  NextEvent next();

  /// The balls that may come within `reach` of a point before their next events.
  IndexSet around(Vec2 point, double reach) const;

  /// How many pairs of paths have been compared, as a measure of the cost.
  std::size_t comparisons() const { return comparisons_; }

 private:
  struct Entry {
    Box swept;  ///< Holds the whole ball until `alone.time`.
    double radius = 0;
    Forecast alone;
    double due = never;  ///< The earlier of `alone.time` and the meeting.
    bool meets = false;
    std::uint8_t other = 0;
    std::uint32_t other_legs = 0;  ///< The meeting is stale if the other ball's count has moved on.
    std::uint32_t legs = 0;

    ForecastKind rank() const { return meets ? ForecastKind::cushion : alone.kind; }
  };

  IndexSet overlapping(IndexSet balls, Box box) const;
  void find_meeting(std::size_t ball, IndexSet others, double now);

  std::span<const Leg> legs_;
  std::vector<Entry> entries_;
  IndexSet in_play_;
  IndexSet travelling_;
  IndexSet waiting_;  ///< Those with an event due.
  bool ball_contacts_;
  std::size_t comparisons_ = 0;
};

}  // namespace cuelock

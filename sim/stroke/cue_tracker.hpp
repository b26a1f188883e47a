#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/stroke/contact.hpp"
#include "sim/stroke/cue_hold.hpp"

namespace cuelock {

struct PlayedStroke {
  /// Its shot clears the rails and balls, so a match accepts it as it is.
  TipContact contact;
  StrokeTrace trace;
  HapticPulse pulse;
};

struct DrawnCue {
  CueLine line;  ///< Smoothed, and raised over whatever is in the way: the cue that plays.
  Vec3 bridge;   ///< For two controllers.
  bool tracked = false;
  bool armed = false;
};

/// A player's cue: it is fed every sample of the hands, and says what to draw and when a shot is played.
class CueTracker {
 public:
  /// Settings that have a fault are replaced by the defaults. To change them, make a new tracker.
  explicit CueTracker(const CueSettings& settings);

  /// With the grip where it has been slid to, for saving.
  const CueSettings& settings() const { return hold_.settings(); }
  /// Fixes the bridge at a point, such as `drawn().bridge`, so that one hand plays; or gives it back to the other hand.
  void set_rest(std::optional<Vec3> rest) { hold_.set_rest(rest); }

  /// Lets the cue strike `balls[struck]`. Call it when the turn starts or a ball is moved, and not every frame: a
  /// trigger that is already down must be pressed again, and a real cue must be clear of the ball.
  void address(const Table& table, std::span<const Ball> balls, std::size_t struck = 0);
  /// The cue strikes nothing until the next `address`.
  void disarm();

  /// Takes the samples in order. It has an answer only when an armed tip meets the ball, and allocates only then.
  std::optional<Result<PlayedStroke, NoShot>> feed(const Controllers& hands);

  DrawnCue drawn() const;

 private:
  struct Target {
    Table table;
    std::vector<Ball> balls;
    std::size_t struck = 0;
    Vec3 centre;  ///< This and the reach are as a packed trace would give them.
    double reach = 0;
  };

  bool armed() const;
  void record_sample();
  Result<PlayedStroke, NoShot> strike(const Target& target) const;

  CueHold hold_;
  std::optional<Target> target_;
  bool in_play_ = false;
  bool needs_rearming_ = true;  ///< Until the trigger is let go, or a real cue is drawn back.
  std::optional<double> last_t_;
  /// Since the cue was armed. Glitches are looked for before smoothing, which would hide them.
  std::vector<TipSample> raw_;
  std::vector<TipSample> played_;
};

}  // namespace cuelock

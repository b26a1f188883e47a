#pragma once

#include <optional>
#include <utility>

#include "vrclient/session/current_match.hpp"

namespace cuelock::vrclient {

/// Drags a replay through its bar. The replay stands still while the bar is held.
class ReplayScrubber {
 public:
  explicit ReplayScrubber(CurrentMatch& current) : current_(current) {}

  void hold(double at_s) {
    ReplayPlayer* replay = current_.playback().replay();
    if (replay == nullptr) return;
    if (!paused_before_hold_) paused_before_hold_ = replay->paused();
    replay->set_paused(true);
    replay->seek(at_s);
  }

  void let_go() {
    const bool was_playing = std::exchange(paused_before_hold_, std::nullopt) == false;
    ReplayPlayer* replay = current_.playback().replay();
    if (replay != nullptr && was_playing && replay->position() < replay->length()) replay->set_paused(false);
  }

 private:
  CurrentMatch& current_;
  std::optional<bool> paused_before_hold_;
};

}  // namespace cuelock::vrclient

#pragma once

#include <string>

namespace cuelock::vrclient {

/// The short message that the player is shown, which disappears after a while.
class Notices {
 public:
  /// Replaces the current notice, or adds to it if no frame has shown that yet.
  void show(const std::string& text) {
    text_ = seen_ || text_ == text ? text : text_ + " " + text;
    seen_ = false;
    remaining_s_ = 5 + static_cast<double>(text_.size()) / 10;
  }

  /// Call it at the start of each frame.
  void advance(double seconds) {
    seen_ = true;
    remaining_s_ -= seconds;
    if (remaining_s_ < 0) text_.clear();
  }

  void clear_if_seen() {
    if (seen_) text_.clear();
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  bool seen_ = true;
  double remaining_s_ = 0;
};

}  // namespace cuelock::vrclient

#include "vrclient/view/replay_model.hpp"

#include <utility>

namespace cuelock::vrclient {

void ReplayModel::refresh() {
  const ReplayPlayer* replay = current_.playback().replay();
  const double length_s = replay != nullptr ? replay->length() : 0;
  if (std::exchange(length_s_, length_s) != length_s) {
    // The marks go first, so that the bar reads each of them again.
    marks_.clear();
    Q_EMIT changed();
    if (replay != nullptr) marks_ = replay->marks();
    Q_EMIT changed();
  }
  const double position_s = replay != nullptr ? replay->position() : 0;
  if (std::exchange(position_s_, position_s) != position_s) Q_EMIT moved();
}

}  // namespace cuelock::vrclient

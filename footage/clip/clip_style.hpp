#pragma once

#include <array>
#include <string_view>

namespace cuelock::footage {

/// Where the camera stands. Each view holds the whole table.
enum class ClipView { side, overhead, behind };
constexpr std::array<std::string_view, 3> clip_view_names{"side", "overhead", "behind"};

struct ClipStyle {
  ClipView view = ClipView::side;
  int slowness = 1;   ///< The shot takes this many times as long as it did.
  int height = 1080;  ///< In pixels, and a multiple of 18. The frame is 16:9.
};

}  // namespace cuelock::footage

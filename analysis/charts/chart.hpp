#pragma once

#include <string>
#include <vector>

#include "sim/math/vector.hpp"

namespace cuelock::analysis {

struct Axis {
  std::string label;
  double low = 0;
  double high = 1;
  double tick = 1;  ///< Between grid lines, from `low`.
};

enum class Mark { line, dashes, dots };

struct Series {
  std::string label;
  Mark mark = Mark::line;
  std::size_t colour = 0;  ///< Series that belong together share one.
  std::vector<Vec2> points;
};

struct Chart {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series;
};

}  // namespace cuelock::analysis

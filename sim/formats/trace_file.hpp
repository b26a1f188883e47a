#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sim/stroke/trace.hpp"

namespace cuelock {

constexpr std::size_t max_trace_bytes = std::size_t{4} << 20U;
constexpr std::size_t max_trace_samples = 10'000;

/// A trace with no fault. A ball with no z rests on the bed, at `ball_radius`. Throws InputError, with `file` and the
/// line.
StrokeTrace read_trace(std::string_view text, const std::string& file, double ball_radius);

/// One line of JSON: a layout's `shot`.
std::string strike_text(const Strike& strike);

}  // namespace cuelock

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "sim/match/record.hpp"
#include "sim/stroke/trace.hpp"

// The form in which a trace is signed, sent and stored: whole millionths, laid out as docs/reference/formats.md says.
namespace cuelock {

/// A packed trace starts with it. It must rise whenever the same bytes would give another shot.
constexpr std::uint8_t stroke_revision = 1;

/// As hex digits, this many fit in one message.
constexpr std::size_t max_packed_samples = 160;
constexpr std::size_t packed_head_bytes = 37;
constexpr std::size_t packed_sample_bytes = 41;
constexpr std::size_t max_packed_bytes = packed_head_bytes + max_packed_samples * packed_sample_bytes;

/// Keeps the last `max_packed_samples`, and counts time from the first of those. A trace that `unpack` or a CueTracker
/// gave comes back from this unchanged.
PackedTrace pack(const StrokeTrace& trace);

/// The error says why these bytes are no trace.
Result<StrokeTrace, std::string> unpack(const PackedTrace& packed);

/// The stroke of the shot with that `seq`, if the replay holds one that can be read.
std::optional<StrokeTrace> trace_of(const Replay& replay, std::int64_t seq);

}  // namespace cuelock

#pragma once

#include <optional>
#include <string>

#include "sim/match/record.hpp"
#include "sim/stroke/packed_trace.hpp"

// The client asks these before it signs a trace, the server before it stores one, and `verify` asks again.
namespace cuelock::record {

/// What a shot says of the trace that is to follow it.
struct TracePromise {
  Digest digest{};
  Place ball;
  Shot shot;
  int revision = stroke_revision;  ///< Of the stroke, when the shot was played.
};

/// Empty for any action but a shot with a trace.
std::optional<Digest> promised_trace(const Action& action);
std::optional<TracePromise> trace_promise_of(const Action& action, const Game& game, const Situation& before);
/// The same from a record alone, for a shot that was played under that stroke revision.
std::optional<TracePromise> trace_promise_of(const Action& action, const Snapshot& before, int revision);

/// All that can be checked of a match that cannot be simulated.
std::optional<std::string> trace_digest_fault(const std::optional<Digest>& promised, const PackedTrace& packed);

/// Why this is not the trace that was promised: it has another digest, starts from another ball or gives another shot.
/// Of a trace of another stroke revision, only the digest and the revision can be checked.
std::optional<std::string> trace_mismatch(const TracePromise& promise, const Table& table, const PackedTrace& packed);

}  // namespace cuelock::record

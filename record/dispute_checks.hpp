#pragma once

#include <optional>
#include <string>

#include "record/chain.hpp"
#include "sim/match/dispute_state.hpp"

namespace cuelock::record {

/// Whether a flag or a ruling is what its author signed, and may follow those before it. The server asks this before
/// it records one, and `verify` asks again. Other notes pass.
std::optional<Refusal> dispute_fault(const Chain& chain, const DisputeState& earlier, const Note& note);

/// Where a replay's flags and rulings are at fault, or a ruling in its log is not one that a referee signed.
std::optional<std::string> disputes_fault(const Chain& chain, const Replay& replay);

}  // namespace cuelock::record

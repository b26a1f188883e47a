#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/match/record.hpp"

namespace cuelock::record {

struct Verdict {
  enum class Kind {
    verified,
    other_revision,  ///< Every signature holds, but this program cannot simulate it.
    failed,
  };
  Kind kind = Kind::failed;
  /// For a failure, the first place and field that are wrong: "action 7: hash: ...". Otherwise which revision it is.
  std::string detail;
  std::int64_t sound_actions = 0;  ///< How many, from the first, passed every check that could be made.
  /// The shots that promise a trace which the record lacks. That is no failure: a player can vanish before uploading.
  std::vector<std::int64_t> missing_traces;
};

/// Checks the seal, every signature and digest, and every trace, and simulates every action again. `visit` sees the
/// state after each.
Verdict verify(const Replay& replay, const std::optional<PublicKey>& server_key,
               const std::function<void(const Entry&, const Step&)>& visit = {});

}  // namespace cuelock::record

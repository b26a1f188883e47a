#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/match/record.hpp"

namespace cuelock::record {

/// How much of an action this program could check, given the revisions under which it was played.
enum class Checked {
  signatures,  ///< Its signature and digest, but not what came of it.
  physics,     ///< Also where a shot left the balls, but not the ruling.
  everything,
};

/// Of the things that a record has, how many were checked.
struct Coverage {
  std::int64_t checked = 0;
  std::int64_t total = 0;

  void count(bool is_checked) {
    ++total;
    if (is_checked) ++checked;
  }
  bool operator==(const Coverage&) const = default;
};

struct Verdict {
  enum class Kind {
    verified,
    other_revision,  ///< All that can be checked holds, but some of it was played under revisions that are not today's.
    failed,
  };
  Kind kind = Kind::failed;
  /// For a failure, the first place and field that are wrong: "action 7: hash: ...". Otherwise which revision it is.
  std::string detail;
  std::vector<Checked> sound_actions;         ///< Those, from the first, that passed every check that could be made.
  std::optional<std::int64_t> faulty_action;  ///< If the failure is in an action.
  /// Every signature is always checked. These count shots, actions and traces.
  Coverage physics;
  Coverage rules;
  Coverage strokes;
  /// The shots that promise a trace which the record lacks. That is no failure: a player can vanish before uploading.
  std::vector<std::int64_t> missing_traces;
};

using StepVisitor = std::function<void(const Entry&, const Step&)>;

/// Checks the seal and every signature and digest, and then as much as today's revisions allow of the physics, the
/// rules and the strokes. `visit` sees each action that is applied again in full.
Verdict verify(const Replay& replay, const std::optional<PublicKey>& server_key, const StepVisitor& visit = {});

/// "signatures, physics (12 of 20 shots) and strokes", and the same for what was not checked, which may be empty.
struct CoverageWords {
  std::string checked;
  std::string unchecked;
};
CoverageWords coverage_words(const Verdict& verdict);

}  // namespace cuelock::record

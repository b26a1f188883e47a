#pragma once

#include <optional>

#include "netcode/protocol/messages.hpp"

namespace cuelock::netcode {

/// Puts a match's record together from the pages of `fetch`, as it stood when the first was read.
class RecordPages {
 public:
  explicit RecordPages(MatchId match, bool public_copy = false)
      : next_{.match = match, .traces_from = 0, .public_copy = public_copy} {}

  const msg::Fetch& next() const { return next_; }
  /// Gives the whole with its last page. One that does not answer `next` is ignored. Throws ServerFault.
  std::optional<Replay> add(const msg::Record& record);

 private:
  msg::Fetch next_;
  std::optional<Replay> whole_;
};

}  // namespace cuelock::netcode

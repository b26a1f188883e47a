#pragma once

#include "matchserver/archive/archive_requests.hpp"
#include "matchserver/random_source.hpp"

namespace cuelock::matchserver {

class PuzzleRequests {
 public:
  PuzzleRequests(database::Database& /*database*/, const Accounts& /*accounts*/, ArchiveRequests& /*archive*/,
                 Outbox& /*outbox*/, const RandomSource& /*random*/ = {}) {}

  std::optional<Refusal> answer(Session& /*session*/, const netcode::PuzzleRequest& /*request*/, Now /*now*/) {
    return std::nullopt;
  }
};

}  // namespace cuelock::matchserver

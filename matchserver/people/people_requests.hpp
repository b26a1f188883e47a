#pragma once

#include "matchserver/sessions/sessions.hpp"

namespace cuelock::matchserver {

class PeopleRequests {
 public:
  static std::optional<Refusal> answer(Session& /*session*/, const AccountId& /*account*/,
                                       const netcode::PeopleRequest& /*request*/, Now /*now*/) {
    return Refusal{RefusalCode::unavailable, "This server does not offer that."};
  }
};

}  // namespace cuelock::matchserver

#pragma once

#include <string>

#include "record/keys.hpp"
#include "sim/match/record.hpp"

namespace cuelock::netcode {

/// Who a client logs in as.
struct Profile {
  record::SigningKey key;
  std::string name;
  InputKind input = InputKind::desktop;
  bool ready_check = false;  ///< A person is at this client, and answers `msg::ReadyCheck` before each match.
  bool people = false;       ///< It shows friends, chat and a host's own table.
};

}  // namespace cuelock::netcode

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
};

}  // namespace cuelock::netcode

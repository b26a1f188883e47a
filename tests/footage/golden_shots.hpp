#pragma once

#include "footage/checked_match.hpp"
#include "sim/formats/record_json.hpp"
#include "tests/support/data_files.hpp"

namespace cuelock::test {

inline Replay golden_replay(const std::string& name) {
  return read_replay(contents(data_file("matches/" + name + ".json")), name);
}

inline std::size_t first_shot(const analysis::Review& review) {
  std::size_t action = 0;
  while (review.shoot(action) == nullptr) ++action;
  return action;
}

}  // namespace cuelock::test

#include "sim/match/closed_rack.hpp"

#include <bit>

#include "sim/rules/rack.hpp"

namespace cuelock {

Situation with_gaps(const Table& table, Situation shown, const Action& action) {
  if (action.gaps) {
    Random random(std::bit_cast<std::uint64_t>(*action.gaps));
    open_rack(table, shown, random);
  }
  return shown;
}

}  // namespace cuelock

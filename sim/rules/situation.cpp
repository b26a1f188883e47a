#include "sim/rules/situation.hpp"

#include <utility>

namespace cuelock {

Memory::Memory(Entries recorded) : entries_(std::move(recorded)) {
  std::erase_if(entries_, [](const auto& entry) { return entry.second == 0; });
}

int Memory::number(std::string_view name) const {
  const auto found = entries_.find(name);
  return found == entries_.end() ? 0 : found->second;
}

void Memory::set_number(std::string_view name, int value) {
  if (value != 0) {
    entries_.insert_or_assign(std::string(name), value);
  } else if (const auto found = entries_.find(name); found != entries_.end()) {
    entries_.erase(found);
  }
}

std::vector<BallId> each_of(BallSet balls) {
  std::vector<BallId> ids;
  ids.reserve(balls.count());
  for (; balls.any(); balls.reset(ids.back())) ids.push_back(lowest(balls));
  return ids;
}

}  // namespace cuelock

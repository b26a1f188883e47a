#pragma once

#include "database/writes.hpp"

namespace cuelock::matchserver {

/// The rows to write, so that what was stored as `before` becomes `after`.
database::TournamentChange changes_between(const Tournament& before, const Tournament& after);

}  // namespace cuelock::matchserver

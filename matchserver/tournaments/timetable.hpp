#pragma once

#include "matchserver/tournaments/tournaments.hpp"

namespace cuelock::matchserver {

/// Does what is due by the clock to one of the tournaments: starts it, cancels it, puts its start back after an outage,
/// or, if it `may_repeat`, opens its next edition.
void keep_timetable(Tournaments& tournaments, const Tournament& tournament, bool may_repeat, bool after_outage,
                    Now now);

}  // namespace cuelock::matchserver

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/league/tournament.hpp"

// A league's appointments and deadlines, and the step from one season or edition to the next.
namespace cuelock {

/// A player offers a time, or agrees to the one that the opponent has offered. With no time, it is now. Returns why it
/// cannot be done, or nothing.
std::optional<std::string> offer_time(const Tournament& tournament, Fixture& fixture, Seat seat,
                                      std::optional<std::int64_t> at_ms, std::int64_t now_ms);
/// An organiser fixes the time. It may be outside the window, which then stays open until a day after it.
std::optional<std::string> fix_time(const Tournament& tournament, Fixture& fixture, std::int64_t at_ms,
                                    std::int64_t now_ms);

/// Moves one of a league's waiting fixtures on to `now_ms`: calls it at its time, ends an offer that has run out, and
/// gives the walkover as its window closes. `watched_ms` is the last time that it was looked at with the server up. A
/// window that closed unwatched is opened again, since its players could not have played.
void keep_appointment(const Tournament& tournament, Fixture& fixture, std::int64_t watched_ms, std::int64_t now_ms);

/// The same plan and organisers, open for entries. A league's players stay, in the divisions that they have earned.
Tournament next_edition(const Tournament& tournament);

}  // namespace cuelock

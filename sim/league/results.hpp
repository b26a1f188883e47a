#pragma once

#include <array>
#include <compare>
#include <optional>
#include <vector>

#include "sim/league/tournament.hpp"

// A tournament's results, apart from where the draw has them.
namespace cuelock {

/// What a result belongs to. It is not a fixture's number, so a result outlasts any change to the shape of the draw.
struct Meeting {
  Section section = Section::main;
  int occasion = 0;  ///< Tells apart the times that one pair can meet in a section.
  int better_seed = 0;
  int other = 0;
  auto operator<=>(const Meeting&) const = default;
};
/// Empty unless the fixture has two players.
std::optional<Meeting> meeting_of(const TournamentPlan& plan, const Fixture& fixture);

/// Whether it has begun, or has a result that the draw cannot work out for itself.
bool has_begun(const Fixture& fixture);
/// Forgets the fixture's match, its result and any agreed time. It keeps its players and its place in the draw.
void reset_fixture(Fixture& fixture);
/// Settles a fixture with no match. If nobody is `there`, the better seed goes on to an elimination's next round.
void walk_over(const Tournament& tournament, Fixture& fixture, std::array<bool, 2> there);

/// Keeps what the fixture has that could come back, and what must be remembered so that it cannot count twice.
void set_aside(Tournament& tournament, const Fixture& fixture, bool annulled);
/// Makes this the result of its meeting, or with none leaves that to be played. It annuls whatever was there.
void put_result(Tournament& tournament, Fixture result);
/// What now stands for the same meeting as `fixture`, in the draw or set aside; or null.
Fixture* find_result(Tournament& tournament, const Fixture& fixture);

/// Replaces the entrants, and gives every result their new numbers. With `same`, the first account's results go to the
/// second. The results of anyone who is no longer there are annulled.
void set_entrants(Tournament& tournament, std::vector<Entrant> entrants,
                  const std::optional<std::array<AccountId, 2>>& same = {});
/// Takes the fixtures from that one on out of the draw, and sets their results aside.
void drop_fixtures(Tournament& tournament, std::size_t first);

/// How a match stands, after any ruling.
struct MatchResult {
  MatchId match = 0;
  MatchStatus status = MatchStatus::live;
  std::optional<Seat> winner;
  PerSeat score{};
  bool disputed = false;
  bool ruled = false;            ///< A ruling has awarded or voided it.
  std::optional<Seat> deserter;  ///< Who aborted it.
};

/// Whether the match may have a result: it is in the draw, or could take the place of the one that replays it.
bool may_count(const Tournament& tournament, MatchId match);
/// Copies that to the match's fixture. Deserting gives a walkover, and a void match is to be played again. A void match
/// that is awarded comes back, in place of its replay. Call `redraw` next.
void take_result(Tournament& tournament, const MatchResult& result);

}  // namespace cuelock

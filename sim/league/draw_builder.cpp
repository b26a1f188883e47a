#include "sim/league/draw_builder.hpp"

#include <algorithm>
#include <utility>

#include "sim/league/rounds.hpp"

namespace cuelock {

DrawBuilder::DrawBuilder(Tournament& tournament)
    : tournament_(tournament), previous_(std::exchange(tournament.fixtures, {})) {
  const auto keep = [this](const Fixture& fixture) {
    if (const std::optional<Meeting> meeting = meeting_of(tournament_.head.plan, fixture)) {
      const auto [kept, is_first] = unplaced_.emplace(*meeting, fixture);
      if (!is_first)
        set_aside(tournament_, has_begun(kept->second) ? fixture : std::exchange(kept->second, fixture), true);
    }
  };
  for (const Fixture& fixture : previous_) keep(fixture);
  for (const SetAside& aside : std::exchange(tournament.set_aside, {})) {
    aside.annulled ? tournament.set_aside.push_back(aside) : keep(aside.fixture);
  }
  tournament.fixtures.reserve(previous_.size());
}

const Fixture& DrawBuilder::add(Fixture place, const DrawSlot& first, const DrawSlot& second) {
  place.number = static_cast<int>(tournament_.fixtures.size());
  place.entrants = {first.entrant, second.entrant};
  place.race_to = round_options_of(tournament_, place).race_to;
  const std::optional<Meeting> meeting = meeting_of(tournament_.head.plan, place);
  if (!meeting) {
    if (first.known && second.known) place.state = FixtureState::bye;
    if (place.settled() && (first.entrant || second.entrant)) place.winner = first.entrant ? 0 : 1;
    return tournament_.fixtures.emplace_back(place);
  }

  const auto found = unplaced_.extract(*meeting);
  Fixture fixture = found ? found.mapped() : place;
  fixture.number = place.number;
  fixture.round = place.round;
  fixture.group = place.group;
  fixture.held = false;
  if (has_begun(fixture)) return tournament_.fixtures.emplace_back(fixture);

  fixture.race_to = place.race_to;
  // An appointment is by seat.
  if (fixture.appointment == Appointment() && fixture.entrants != place.entrants) fixture = place;
  const auto stays = [&](Seat side) { return !tournament_.entrants[fixture.entrants[side].value_or(0)].withdrawn; };
  const bool walkover = !stays(0) || !stays(1);
  if (walkover || fixture.settled()) {
    const Appointment appointment = fixture.appointment;
    reset_fixture(fixture);
    fixture.appointment = appointment;
  }
  if (walkover) {
    fixture.state = FixtureState::walkover;
    fixture.decided_by = DecidedBy::withdrawal;
    if (stays(0) || stays(1)) fixture.winner = stays(0) ? 0 : 1;
  }
  return tournament_.fixtures.emplace_back(fixture);
}

void DrawBuilder::finish() {
  for (const auto& [meeting, fixture] : unplaced_) set_aside(tournament_, fixture, false);
}

}  // namespace cuelock

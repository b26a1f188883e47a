#include "netcode/client/bot_entry.hpp"

#include <algorithm>
#include <utility>

#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::netcode {
namespace {

/// In the draw or on the waiting list. Null if in neither.
const Entrant* listed_entry(const Tournament& tournament, const AccountId& account) {
  for (const std::vector<Entrant>* list : {&tournament.entrants, &tournament.waiting_list}) {
    const auto found = std::ranges::find(*list, account, [](const Entrant& one) { return one.player.account; });
    if (found != list->end()) return &*found;
  }
  return nullptr;
}

std::optional<msg::Arrange> entering(const Tournament& tournament, const AccountId& account, std::int64_t unix_ms) {
  const TournamentHead& head = tournament.head;
  const Entrant* entry = listed_entry(tournament, account);
  // Half the time is left for a clock that is ahead of the server's.
  const bool early = unix_ms < head.plan.starts_ms.value_or(0) - check_in_ms / 2;
  if (entry != nullptr ? entry->checked_in || early : !head.plan.sign_up) return std::nullopt;
  return msg::Arrange{early ? Arrangement::enter : Arrangement::check_in, head.id};
}

}  // namespace

Request BotEntry::next_request(const std::optional<Tournament>& seen, const AccountId& account, std::int64_t unix_ms) {
  std::optional<msg::Arrange> arrange;
  if (!std::exchange(must_look_, false) && seen) {
    const std::optional<int> entrant = seen->entrant_of(account);
    if (seen->head.status == TournamentStatus::open) arrange = entering(*seen, account, unix_ms);
    if (seen->head.status == TournamentStatus::running && entrant) arrange = appointment(*seen, *entrant, unix_ms);
  }
  if (!arrange) return msg::Look{.topic = Topic::tournament, .tournament = id_};
  // A refusal does not say how the tournament has changed.
  look_again();
  return *std::move(arrange);
}

std::optional<msg::Arrange> BotEntry::appointment(const Tournament& league, int entrant, std::int64_t unix_ms) {
  std::optional<msg::Arrange> offer;
  for (const Fixture& fixture : league.fixtures) {
    const std::optional<PlayingWindow> window = window_of(league, fixture);
    const Seat seat = fixture.entrants[0] == entrant ? 0 : 1;
    const std::optional<int> other = fixture.entrants[opponent(seat)];
    if (!window || fixture.entrants[seat] != entrant || !other) continue;
    if (fixture.state != FixtureState::waiting || fixture.held) continue;
    const PlayerTag& rival = league.entrants[*other].player;
    const Appointment& made = fixture.appointment;
    msg::Arrange request{.what = Arrangement::schedule,
                         .tournament = id_,
                         .players = {hex(rival.account)},
                         .fixture = fixture.number,
                         .at_ms = made.at_ms};
    if (made.offered_by == opponent(seat)) return request;
    if (made.offered_by == seat) offered_.insert(fixture.number);
    // A person is asked once. Whatever time they offer afterwards is accepted.
    const bool may_ask = !made.at_ms && (rival.bot || !offered_.contains(fixture.number));
    if (!offer && may_ask && unix_ms >= window->opens_ms && unix_ms < window->closes_ms) offer = std::move(request);
  }
  return offer;
}

bool is_over_for(const Tournament& tournament, const AccountId& account) {
  if (tournament.head.status != TournamentStatus::finished)
    return tournament.head.status == TournamentStatus::cancelled;
  return !is_disputed(tournament) || !tournament.entrant_of(account);
}

std::string wait_words(const Tournament& tournament, const AccountId& account) {
  const TournamentHead& head = tournament.head;
  if (head.status == TournamentStatus::finished)
    return "the result awaits a referee, whose ruling may bring more matches";
  if (tournament.entrant_of(account)) return "";
  if (head.status == TournamentStatus::running)
    return "the tournament has started without this bot; waiting for a late entry, or to be a substitute";
  if (listed_entry(tournament, account) != nullptr) return "the tournament is full; this bot is on its waiting list";
  return head.plan.sign_up ? "" : "sign-up is off; waiting for the organiser to enter this bot";
}

}  // namespace cuelock::netcode

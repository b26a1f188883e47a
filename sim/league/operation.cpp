#include "sim/league/operation.hpp"

#include <algorithm>
#include <set>

#include "sim/league/draw.hpp"
#include "sim/league/entries.hpp"
#include "sim/league/plan_changes.hpp"
#include "sim/league/results.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/season.hpp"

namespace cuelock {
namespace {

/// Carries out one operation on a copy of a tournament.
class Operator {
 public:
  Operator(const Tournament& before, const Operation& operation)
      : before_(before), asked_(operation), tournament_(before), head_(tournament_.head) {}

  Result<Operated, std::string> run() {
    if (Fault fault = timing_fault()) return *fault;
    if (Fault fault = dispatch()) return *fault;
    if (head_.status != before_.head.status) head_.since_ms = asked_.now_ms;
    carry_through(tournament_, asked_.now_ms);
    UndoRecord undo = undo_record(before_, tournament_, results_);
    if (asked_.what == Arrangement::substitute) undo.substitution = {account(1), account(0)};
    return Operated{std::move(tournament_), std::move(undo), detail_};
  }

 private:
  using Fault = std::optional<std::string>;

  const AccountId& account(std::size_t player) const { return asked_.players[player].player.account; }
  bool is_open() const { return head_.status == TournamentStatus::open; }
  bool is_one_of(std::initializer_list<Arrangement> kinds) const { return std::ranges::count(kinds, asked_.what) > 0; }

  Fault timing_fault() const {
    using enum Arrangement;
    if (head_.status == TournamentStatus::cancelled) return "The tournament is over.";
    // An organiser can still put a finished tournament right.
    if (head_.status == TournamentStatus::finished && !is_one_of({result, replay, edit, withdraw, enter}))
      return "The tournament is over.";
    if (is_open() && is_one_of({walkover, result, replay, schedule})) return "The tournament has not started.";
    if (!is_open() && asked_.what == start) return "The tournament has started.";
    if (!is_open() && !asked_.by_organiser && is_one_of({enter, check_in}))
      return "The tournament has started. Its organiser can still give you a late entry.";
    if (!asked_.by_organiser && asked_.what == check_in &&
        asked_.now_ms < head_.plan.starts_ms.value_or(0) - check_in_ms)
      return "Check-in opens an hour before the start.";
    return std::nullopt;
  }

  Fault dispatch() {
    if (!asked_.details.empty() && asked_.details.size() != asked_.players.size())
      return "Give details for each of the players, or for none.";
    switch (asked_.what) {
      case Arrangement::enter:
      case Arrangement::check_in:
      case Arrangement::withdraw:
      case Arrangement::assign:
      case Arrangement::walkover:
        return for_each_player();
      case Arrangement::start:
        return start();
      case Arrangement::cancel:
        head_.status = TournamentStatus::cancelled;
        return std::nullopt;
      case Arrangement::edit:
        return edit();
      case Arrangement::seed:
        return seed();
      case Arrangement::substitute:
        if (asked_.players.size() != 2) return "Name the player who leaves, and then the substitute.";
        return substitute_player(tournament_, asked_.players[0].player, asked_.players[1]);
      case Arrangement::result:
      case Arrangement::replay:
      case Arrangement::schedule:
        return for_fixture();
      case Arrangement::hold:
      case Arrangement::release:
        return hold_or_release();
      default:
        return "That is not something that can be asked for.";
    }
  }

  Fault for_each_player() {
    if (asked_.players.empty()) return "Name the players.";
    for (std::size_t index = 0; index < asked_.players.size(); ++index) {
      const EntryDetails details = asked_.details.empty() ? EntryDetails() : asked_.details[index];
      if (Fault fault = for_player(asked_.players[index], details)) return fault;
    }
    return std::nullopt;
  }

  Fault for_player(const Entrant& player, const EntryDetails& details) {
    const AccountId& id = player.player.account;
    const bool over = head_.status == TournamentStatus::finished;
    if (is_one_of({Arrangement::enter, Arrangement::check_in})) {
      if (over && !tournament_.entrant_of(id)) return "The tournament is over.";
      if (Fault fault = enter_player(tournament_, player, details)) return fault;
      if (asked_.what == Arrangement::check_in) find_entry(tournament_, id)->checked_in = true;
      // The next latecomer needs a draw that has this one.
      if (!is_open()) redraw(tournament_);
      return std::nullopt;
    }
    if (find_entry(tournament_, id) == nullptr) return player.player.name + " has not entered.";
    if (asked_.what == Arrangement::assign) return set_details(tournament_, id, details);
    if (asked_.what == Arrangement::walkover) return give_walkover(tournament_.entrant_of(id));
    if (over && !was_left_alone(tournament_.entrant_of(id))) return "The tournament is over.";
    keep_walkovers_of(tournament_.entrant_of(id));
    return withdraw_player(tournament_, player.player);
  }

  /// What a player has won because opponents withdrew first stays won, and so does all that has followed from it. A
  /// final does not, so that nobody is champion if both finalists withdraw.
  void keep_walkovers_of(std::optional<int> entrant) {
    for (const Fixture& fixture : before_.fixtures) {
      const bool won =
          fixture.decided_by == DecidedBy::withdrawal && fixture.entrants[fixture.winner.value_or(0)] == entrant;
      if (!won || !fixture.winner || is_deciding(before_, fixture)) continue;
      Fixture kept = fixture;
      kept.decided_by = DecidedBy::play;
      change(fixture, kept);
    }
  }

  /// Whether the tournament ended because this player's last opponent withdrew. They may then withdraw too.
  bool was_left_alone(std::optional<int> entrant) const {
    const auto has_player = [&](const Fixture& fixture) {
      return entrant && std::ranges::count(fixture.entrants, entrant) > 0;
    };
    const auto last = std::find_if(before_.fixtures.rbegin(), before_.fixtures.rend(), has_player);
    return last != before_.fixtures.rend() && last->decided_by == DecidedBy::withdrawal && is_deciding(before_, *last);
  }

  Fault give_walkover(std::optional<int> entrant) {
    for (const Fixture& fixture : tournament_.fixtures) {
      const std::array present{fixture.entrants[0] == entrant, fixture.entrants[1] == entrant};
      if (!entrant || fixture.state != FixtureState::called || present[0] == present[1]) continue;
      detail_ = round_title(tournament_, fixture);
      Fixture given = fixture;
      walk_over(tournament_, given, present);
      given.decided_by = DecidedBy::organiser;
      return change(fixture, given);
    }
    return "That player has no match that is called and not begun. Enter a result for any other.";
  }

  Fault change(const Fixture& fixture, const Fixture& changed) {
    results_.push_back({fixture, changed});
    put_result(tournament_, changed);
    return std::nullopt;
  }

  Fault for_fixture() {
    if (asked_.players.size() != 2) return "Name both players of the match.";
    const auto number = fixture_with(tournament_, asked_.players, asked_.fixture);
    if (!number) return number.error();
    const Fixture& fixture = tournament_.fixtures[*number];
    const Seat first = fixture.entrants[0] == tournament_.entrant_of(account(0)) ? 0 : 1;
    detail_ = round_title(tournament_, fixture);
    Fixture changed = fixture;
    Fault fault;
    if (asked_.what == Arrangement::result) {
      fault = set_result(changed, first);
    } else if (asked_.what == Arrangement::replay) {
      if (fixture.decided_by == DecidedBy::withdrawal) return "One of them has withdrawn. Enter that player again.";
      if (!has_begun(fixture)) return "That match is still to be played.";
      reset_fixture(changed);
    } else if (asked_.by_organiser) {
      fault = fix_time(tournament_, changed, asked_.at_ms.value_or(asked_.now_ms), asked_.now_ms);
    } else {
      fault = offer_time(tournament_, changed, first, asked_.at_ms, asked_.now_ms);
    }
    return fault ? fault : change(fixture, changed);
  }

  Fault set_result(Fixture& fixture, Seat winner) {
    // A match that has the same winner still counts, with its ratings. Any other is void.
    const bool match_stands = asked_.score && fixture.state == FixtureState::played && fixture.winner == winner;
    if (!match_stands) walk_over(tournament_, fixture, {winner == 0, winner == 1});
    fixture.decided_by = DecidedBy::organiser;
    if (!asked_.score) {
      detail_ += ", by a walkover";
      return std::nullopt;
    }
    const auto [won, lost] = *asked_.score;
    const int goal = winning_score(tournament_, fixture);
    if (won <= lost || lost < 0) return "The winner's score comes first, and must be the higher.";
    if (won > goal) return "That match is won with " + std::to_string(goal) + ".";
    fixture.state = FixtureState::played;
    fixture.score = winner == 0 ? PerSeat{won, lost} : PerSeat{lost, won};
    detail_ += ", " + std::to_string(won) + "–" + std::to_string(lost);
    return std::nullopt;
  }

  Fault start() {
    head_.plan = asked_.plan.value_or(head_.plan);
    for (const Entrant& player : asked_.players) {
      if (Entrant* entry = find_entry(tournament_, player.player.account)) entry->rating = player.rating;
    }
    if (Fault fault = close_entries(tournament_, asked_.lot)) return fault;
    head_.status = TournamentStatus::running;
    head_.started_ms = asked_.now_ms;
    detail_ = "seeded by " + std::string(seeding_names[static_cast<std::size_t>(head_.plan.seeding)]);
    return std::nullopt;
  }

  Fault edit() {
    if (!asked_.plan) return "An edit needs the whole plan.";
    if (Fault fault = plan_change_fault(tournament_, *asked_.plan)) return fault;
    detail_ = plan_changes(head_.plan, *asked_.plan);
    if (detail_.empty()) return "That is the plan as it stands.";
    head_.plan = *asked_.plan;
    return std::nullopt;
  }

  Fault seed() {
    const bool begun = std::ranges::any_of(tournament_.fixtures, has_begun);
    head_.plan.seeding = asked_.seeding.value_or(head_.plan.seeding);
    if (begun && head_.plan.seeding == Seeding::lot) return "Lots cannot be drawn once a match has begun.";
    for (std::vector<Entrant>* list : {&tournament_.entrants, &tournament_.waiting_list}) {
      for (Entrant& entrant : *list) entrant.seed.reset();
    }
    for (int seed = 0; const Entrant& player : asked_.players) {
      Entrant* entry = find_entry(tournament_, player.player.account);
      if (entry == nullptr) return player.player.name + " has not entered.";
      if (entry->seed) return player.player.name + " is named twice.";
      entry->seed = ++seed;
    }
    detail_ = "by " + std::string(seeding_names[static_cast<std::size_t>(head_.plan.seeding)]);
    if (is_open()) return std::nullopt;
    if (!begun && head_.plan.format == Format::swiss) drop_fixtures(tournament_, 0);
    for (Entrant& entrant : tournament_.entrants) entrant.group = head_.plan.season ? entrant.group : 0;
    seed_entrants(tournament_, asked_.lot);
    return std::nullopt;
  }

  Fault hold_or_release() {
    const RoundId round = asked_.round.round == 0 ? RoundId() : asked_.round;
    std::vector<RoundId>& held = head_.held;
    const bool is_held_now = std::ranges::count(held, round) > 0;
    detail_ = round_title(tournament_, round);
    if (asked_.what == Arrangement::release) {
      if (round.round == 0 ? held.empty() : !is_held_now) return "That is not being held.";
      std::erase_if(held, [&](RoundId one) { return round.round == 0 || one == round; });
      return std::nullopt;
    }
    if (round.round != 0 && std::ranges::count(rounds_of(tournament_), round) == 0)
      return "The draw has no such round.";
    if (is_held_now) return "That is being held already.";
    held.push_back(round);
    return std::nullopt;
  }

  const Tournament& before_;
  const Operation& asked_;
  Tournament tournament_;
  TournamentHead& head_;
  std::vector<std::array<Fixture, 2>> results_;
  std::string detail_;
};

}  // namespace

Result<Operated, std::string> operate(const Tournament& tournament, const Operation& operation) {
  return Operator(tournament, operation).run();
}

Result<int, std::string> fixture_with(const Tournament& tournament, const std::vector<Entrant>& players,
                                      std::optional<int> number) {
  std::set<std::optional<int>> wanted;
  for (const Entrant& player : players) {
    const std::optional<int> entrant = tournament.entrant_of(player.player.account);
    if (!entrant) return player.player.name + " is not in the draw.";
    if (!wanted.insert(entrant).second) return player.player.name + " is named twice.";
  }
  if (wanted.empty() || wanted.size() > 2) return std::string("Name one player of the match, or both.");
  std::optional<int> found;
  for (const Fixture& fixture : tournament.fixtures) {
    const auto [first, second] = fixture.entrants;
    if (!first || !second || wanted.count(first) + wanted.count(second) < wanted.size()) continue;
    if (number && fixture.number != number) continue;
    found = fixture.number;
    if (!fixture.settled()) break;
  }
  if (found) return *found;
  if (number) return "They do not meet in fixture " + std::to_string(*number) + ". The draw may have changed.";
  return std::string("The draw has no such match.");
}

}  // namespace cuelock

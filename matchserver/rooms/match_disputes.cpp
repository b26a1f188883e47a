// The part of a room that takes flags and referees' rulings.
#include <algorithm>
#include <tuple>

#include "database/queries.hpp"
#include "matchserver/rooms/room.hpp"
#include "record/dispute_checks.hpp"

namespace cuelock::matchserver {
namespace {

constexpr int max_flags = 10;  ///< For each player in a match.

Refusal illegal(std::string reason) {
  return {RefusalCode::illegal_ruling, std::move(reason)};
}

}  // namespace

Note Room::enter(const Note& note) {
  disputes_.add(note);
  return recorder_.note(note);
}

Result<msg::Noted, Refusal> Room::flag(Seat seat, const msg::Raise& raise, Now now) {
  const Note note{raise.seq, now.unix_ms, Flag{seat, raise.reason, raise.signature}};
  if (auto fault = record::dispute_fault(recorder_.chain(), disputes_, note)) return *fault;
  if (std::ranges::count(disputes_.flags, seat, &std::pair<std::int64_t, Seat>::second) == max_flags) {
    return Refusal{RefusalCode::illegal_flag,
                   "A player may raise " + std::to_string(max_flags) + " flags in a match at most."};
  }
  const msg::Noted noted{header().id, enter(note)};
  save({.notes = {noted.note}}, now);
  house_.surroundings.log({"flag", {{"match", header().id}, {"seq", raise.seq}, {"seat", seat}}});
  return noted;
}

Result<msg::Noted, Refusal> Room::rule(const RefereeRuling& ruling, Now now) {
  if (auto fault = record::dispute_fault(recorder_.chain(), disputes_, {.body = ruling})) return *fault;
  const auto words = [](const RefereeRuling& of) { return std::tie(of.decision, of.shot, of.winner, of.reason); };
  if (disputes_.latest && words(*disputes_.latest) == words(ruling)) {
    return illegal("That very ruling has just been recorded. To give it twice, give another reason.");
  }
  auto noted = live() ? rule_on_play(ruling, now) : rule_on_result(ruling, now);
  if (noted) {
    house_.surroundings.log(
        {"ruling",
         {{"match", header().id}, {"referee", hex(ruling.referee)}, {"decision", std::string(name(ruling.decision))}}});
  }
  return noted;
}

Result<msg::Noted, Refusal> Room::annul(const std::string& reason, Now now) {
  if (standing().status == MatchStatus::aborted) return illegal("The match has no result.");
  RefereeRuling ruling{.decision = Decision::void_match,
                       .reason = reason,
                       .follows = disputes_.items,
                       .referee = house_.key.public_key()};
  ruling.signature = house_.key.sign(record::ruling_bytes(recorder_.chain().root(), ruling));
  return rule(ruling, now);
}

Result<msg::Noted, Refusal> Room::rule_on_play(const RefereeRuling& ruling, Now now) {
  if (ruling.decision == Decision::resume && !paused(now)) return illegal("The match is not paused.");
  if (ruling.decision == Decision::pause && paused(now)) return illegal("The match is paused already.");
  // A referee can know only of actions that are committed, so the database has the shot.
  const std::optional<Replay> start =
      database::read_part(house_.archive, header().id, {.actions = ruling.shot.value_or(-1) + 1});
  const auto action = action_of(ruling, start ? start->actions : std::vector<Entry>());
  if (!action) return illegal(action.error());

  database::Addition addition;
  if (const std::optional<Action>& overrule = *action) {
    add(addition, recorder_.record(*overrule, now.steady_ms - epoch_ms_), now);
  } else if (ruling.decision == Decision::pause) {
    clock_start_ms_ = now.steady_ms + longest_pause_ms;
  } else if (paused(now)) {
    clock_start_ms_ = now.steady_ms;
  }
  const msg::Noted noted{header().id, enter({length() - 1, now.unix_ms, ruling})};
  addition.notes = {noted.note};
  finish(std::move(addition), now);
  return noted;
}

Result<msg::Noted, Refusal> Room::rule_on_result(const RefereeRuling& ruling, Now now) {
  const bool overturns = ends_match(ruling.decision);
  if (!overturns && ruling.decision != Decision::uphold) {
    return illegal("The match is over. It can only be upheld, awarded whole or voided.");
  }
  if (overturns && recorder_.status() != MatchStatus::finished) return illegal("The match ended with no result.");

  const std::optional<Seat> winner =
      disputes_.last_word ? disputes_.last_word->winner : recorder_.state().now.rules.winner;
  msg::Noted noted{header().id, enter({length() - 1, now.unix_ms, ruling})};
  save({.notes = {noted.note}}, now);
  if (overturns && rated_from_ && ruling.winner != winner) {
    noted.ratings =
        house_.ledger.correct(header(), {*rated_from_, winner, ruling.winner, disputes_.items}, now.unix_ms);
  }
  return noted;
}

}  // namespace cuelock::matchserver

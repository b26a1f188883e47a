#include "sim/match/dispute_state.hpp"

#include <utility>

namespace cuelock {

void DisputeState::add(const Note& note) {
  if (const auto* flag = std::get_if<Flag>(&note.body)) {
    ++items;
    flags.emplace(note.seq, flag->seat);
    open.push_back(note);
    latest.reset();
  } else if (const auto* ruling = std::get_if<RefereeRuling>(&note.body)) {
    ++items;
    const Decision decision = ruling->decision;
    pause = decision == Decision::pause ? std::optional(note) : std::nullopt;
    latest = *ruling;
    if (settles_flags(decision)) open.clear();
    if (ends_match(decision)) result_ruling = *ruling;
  }
}

DisputeState dispute_state_of(const std::vector<Note>& notes) {
  DisputeState disputes;
  for (const Note& note : notes) disputes.add(note);
  return disputes;
}

std::optional<std::string> form_fault(const RefereeRuling& ruling) {
  const bool awards = ruling.decision == Decision::award_frame || ruling.decision == Decision::award_match;
  if (awards != ruling.winner.has_value()) return awards ? "An award needs a winner." : "Only an award has a winner.";
  if ((ruling.decision == Decision::restore) != ruling.shot.has_value()) {
    return ruling.shot ? "Only restoring has a shot." : "Restoring needs a shot.";
  }
  return std::nullopt;
}

Result<RefereeRuling, std::string> reversal_of(const Replay& replay) {
  const std::string none = "The match has no ruling that changed anything.";
  if (replay.actions.empty()) return none;
  const Entry& last = replay.actions.back();
  const bool live = replay.seal.status == MatchStatus::live;
  const auto result = [](std::optional<Seat> winner) {
    return RefereeRuling{.decision = winner ? Decision::award_match : Decision::void_match, .winner = winner};
  };
  Result<RefereeRuling, std::string> reversal = none;
  std::optional<Seat> winner = last.action.seat;
  for (const Note& note : replay.notes) {
    const auto* ruling = std::get_if<RefereeRuling>(&note.body);
    if (ruling == nullptr || ruling->decision == Decision::uphold) continue;
    const Decision decision = ruling->decision;
    if (live && settles_flags(decision)) {
      reversal = RefereeRuling{.decision = Decision::restore, .shot = note.seq};
    } else if (live) {
      reversal = RefereeRuling{.decision = decision == Decision::pause ? Decision::resume : Decision::pause};
    } else if (replay.seal.status == MatchStatus::aborted) {
      reversal = std::string("A match that ended with no result cannot go on. It can only be played again.");
    } else if (note.seq == last.seq) {
      if (ruling->winner != winner) reversal = result(std::exchange(winner, ruling->winner));
    } else if (ruling->winner && note.seq + 1 == last.seq) {
      reversal = result(std::nullopt);
    } else {
      reversal = std::string("The match has been played to its end since. It can only be awarded or voided.");
    }
  }
  return reversal;
}

std::size_t first_undone(std::span<const Entry> log, std::int64_t shot) {
  auto first = static_cast<std::size_t>(shot);
  while (first > 0 && log[first - 1].outcome.rules.contains("sealed_lag")) --first;
  return first;
}

Result<std::optional<Action>, std::string> action_of(const RefereeRuling& ruling, std::span<const Entry> log) {
  const Decision decision = ruling.decision;
  if (decision == Decision::uphold || decision == Decision::pause || decision == Decision::resume) {
    return std::optional<Action>();
  }
  std::optional<Action> action(std::in_place);
  action->seat = ruling.winner;
  act::Overrule& overrule = action->body.emplace<act::Overrule>(act::Overrule{decision, ruling.reason});
  if (const std::optional<std::int64_t> shot = ruling.shot) {
    if (*shot >= std::ssize(log) || !log[*shot].action.is<act::Shoot, act::Overrule>()) {
      return "Action " + std::to_string(*shot) + " is not a shot or a ruling.";
    }
    Snapshot& before = overrule.state.emplace();
    for (const Entry& entry : log.first(first_undone(log, *shot))) advance(before, entry.outcome);
  }
  return action;
}

}  // namespace cuelock

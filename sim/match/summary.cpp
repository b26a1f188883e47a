#include "sim/match/summary.hpp"

#include "sim/match/dispute_state.hpp"

namespace cuelock {
namespace {

std::optional<EarlyEnding> ending_on_the_table(std::span<const Entry> actions) {
  if (actions.size() < 2 || !actions.back().action.is<act::Result>()) return std::nullopt;
  const Action& deciding = actions[actions.size() - 2].action;
  if (deciding.is<act::Concede>()) return EarlyEnding::concession;
  return deciding.is<act::Forfeit, act::FlagFall>() ? std::optional(EarlyEnding::time) : std::nullopt;
}

}  // namespace

Summary summary_of(const Replay& replay, bool lost) {
  const Header& header = replay.header;
  Summary summary{header.id,
                  header.game,
                  header.started_ms,
                  replay.names,
                  {header.players[0].account, header.players[1].account},
                  header.options.sets > 1 ? header.options.sets : header.options.race_to,
                  replay.seal.actions,
                  replay.seal.status};
  for (const Seat seat : {0, 1}) summary.bots[seat] = header.players[seat].input == InputKind::bot;
  if (!replay.actions.empty()) {
    const Entry& last = replay.actions.back();
    for (const Seat seat : {0, 1}) {
      const auto field =
          last.outcome.rules.find((header.options.sets > 1 ? "sets_" : "frames_") + std::to_string(seat));
      const auto* frames = field == last.outcome.rules.end() ? nullptr : std::get_if<std::int32_t>(&field->second);
      summary.score[seat] = frames != nullptr ? *frames : 0;
      if (last.action.is<act::Result>() && last.action.seat == seat) summary.winner = seat;
    }
  }

  summary.ending = ending_on_the_table(replay.actions);

  const DisputeState disputes = dispute_state_of(replay.notes);
  if (disputes.items > 0) summary.dispute = disputes.open.empty() ? Dispute::settled : Dispute::open;
  if (disputes.result_ruling) {
    summary.winner = disputes.result_ruling->winner;
    summary.status = summary.winner ? MatchStatus::finished : MatchStatus::aborted;
    summary.ending = summary.winner ? EarlyEnding::award : EarlyEnding::voiding;
  }
  if (lost && summary.status == MatchStatus::live) summary.status = MatchStatus::aborted;
  summary.paused = summary.status == MatchStatus::live && disputes.pause;
  return summary;
}

}  // namespace cuelock

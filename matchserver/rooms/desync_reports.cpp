#include "matchserver/rooms/desync_reports.hpp"

#include <algorithm>

namespace cuelock::matchserver {

DesyncReports::DesyncReports(const std::vector<Note>& notes) {
  for (const Note& note : notes) {
    if (const auto* desync = std::get_if<Desync>(&note.body)) noted_.emplace(note.seq, desync->seat);
  }
}

std::optional<Desync> DesyncReports::note(Seat seat, std::int64_t seq, const netcode::msg::Claim& claim,
                                          const MatchState& expected) {
  if (std::ranges::count(noted_, seat, &std::pair<std::int64_t, Seat>::second) >= most_noted) return std::nullopt;
  if (!noted_.emplace(seq, seat).second) return std::nullopt;
  Desync desync{seat, claim.hash, claim.state, snapshot(expected)};
  if (!desync.reported) return desync;
  // Only the game's own names and words are kept.
  Snapshot& reported = *desync.reported;
  std::erase_if(reported.balls, [&](const auto& ball) { return !find_ball(expected.game(), ball.first); });
  const Fields readable = snapshot({expected.setup, {{}, readable_rules(reported.rules)}}).rules;
  std::erase_if(reported.rules, [&](const auto& field) {
    const auto& [name, value] = field;
    if (!desync.expected.rules.contains(name)) return true;
    return std::holds_alternative<std::string>(value) && !(readable.contains(name) && readable.at(name) == value);
  });
  return desync;
}

}  // namespace cuelock::matchserver

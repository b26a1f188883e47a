#include "record/selfplay.hpp"

#include "record/match_recorder.hpp"

namespace cuelock::record {

Replay selfplay(const MatchState& start, const Character& first, const Character& second, std::uint64_t seed,
                Effort effort, const std::optional<TableStyle>& style) {
  const std::array players{&first, &second};
  Random random(seed);
  const SigningKey server(random.bytes<KeySeed>());
  const std::array keys{SigningKey(random.bytes<KeySeed>()), SigningKey(random.bytes<KeySeed>())};

  Replay replay{.header = header_of(start)};
  replay.header.server_key = server.public_key();
  replay.header.table_style = style;
  for (const Seat seat : {0, 1}) {
    replay.header.players[seat] = {random.bytes<AccountId>(), {keys[seat].public_key()}, InputKind::bot};
    replay.names[seat] = std::string(players[seat]->name) + " " + std::to_string(seat + 1);
  }

  MatchRecorder recorder(replay.header, start, server);
  std::int64_t elapsed_ms = 0;
  const auto next = [&] {
    if (const auto due = due_action(recorder.state(), random.bytes<RackSeed>()))
      return recorder.record(*due, elapsed_ms);
    const Seat seat = recorder.state().now.rules.turn;
    const Action action = bot_action(recorder.state(), *players[seat], random, effort);
    return *recorder.record(action, recorder.chain().sign(action, keys[seat]), elapsed_ms);
  };
  while (recorder.status() == MatchStatus::live) {
    MatchRecorder::Recorded recorded = next();
    elapsed_ms += static_cast<std::int64_t>(recorded.playback_s * 1000);
    replay.actions.push_back(std::move(recorded.entry));
  }
  replay.seal = recorder.seal(elapsed_ms);
  return replay;
}

}  // namespace cuelock::record

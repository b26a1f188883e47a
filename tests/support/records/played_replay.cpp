#include "tests/support/records/played_replay.hpp"

#include "record/match_recorder.hpp"
#include "record/signed_bytes.hpp"
#include "sim/bot/bot.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/stroke/packed_trace.hpp"
#include "tests/support/strokes.hpp"

namespace cuelock::test {

using namespace record;

Replay played_replay(const std::function<void(Header&)>& change) {
  const SigningKey server(KeySeed{1});
  const std::array keys{SigningKey(KeySeed{2}), SigningKey(KeySeed{3})};
  const MatchState start = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {.race_to = 3});
  Replay replay{header_of(start), {"Plain", awkward_name}};
  replay.header.id = 7;
  replay.header.server_key = server.public_key();
  replay.header.players = {Player{{1}, {keys[0].public_key()}}, Player{{2}, {keys[1].public_key()}}};
  change(replay.header);

  MatchRecorder recorder(replay.header, start, server);
  Random random(4);
  while (replay.actions.size() < 12) {
    if (const auto due = due_action(recorder.state(), {})) {
      replay.actions.push_back(recorder.record(*due, 0).entry);
      continue;
    }
    Action action = bot_action(recorder.state(), *find_character("club"), random, Effort::least);
    // The break is fixed, so that it stays legal whatever becomes of the bots' taste.
    if (replay.actions.size() == 1) action.body = act::PlaceBall{.place = place_at({-0.7, 0})};
    if (replay.actions.size() == 2) {
      const Strike strike{.direction_deg = 0.2, .speed = 8, .squirt_deg = usual_squirt_deg};
      action.body = act::Shoot{.shot = playable_shot(start.table(), balls_in_play(recorder.state()).balls, 0, strike)};
    }
    if (auto* shoot = std::get_if<act::Shoot>(&action.body); shoot != nullptr && replay.actions.size() == 2) {
      const PlayedStroke stroke = stroke_for(start.table(), balls_in_play(recorder.state()).balls, shoot->shot);
      shoot->shot = stroke.contact.shot;
      shoot->trace = trace_digest(replay.traces[2] = pack(stroke.trace));
    }
    replay.actions.push_back(recorder.record(action, recorder.chain().sign(action, keys[*action.seat]), 0)->entry);
    if (replay.actions.size() != 3) continue;
    Snapshot wrong = snapshot(recorder.state());
    ++wrong.balls["9"]->x_um;
    replay.notes.push_back(recorder.note({2, 0, Desync{1, state_hash(wrong), wrong, snapshot(recorder.state())}}));
  }
  const std::string reason = "<script>alert(1)</script>";
  const Signature signature = keys[1].sign(flag_bytes(header_digest(replay.header), 3, reason));
  replay.notes.push_back(recorder.note({3, 0, Flag{1, reason, signature}}));
  replay.seal = recorder.seal(0);
  return replay;
}

}  // namespace cuelock::test

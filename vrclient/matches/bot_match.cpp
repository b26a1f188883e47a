#include "vrclient/matches/bot_match.hpp"

#include <algorithm>
#include <utility>

#include "os/durable_file.hpp"
#include "record/match_recorder.hpp"
#include "record/signed_bytes.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/input_error.hpp"
#include "sim/stroke/packed_trace.hpp"
#include "vrclient/matches/bot_thinking.hpp"
#include "vrclient/matches/recorded_match.hpp"

namespace cuelock::vrclient {
namespace {

Participant bot_player(const Character& character) {
  return {std::string(character.title) + " bot", character.rating, InputKind::bot};
}

/// The header, the names, and a note wherever the revisions change.
Replay outline_of(const History& history, const std::array<Participant, 2>& players) {
  Replay replay{.header = header_of(history.front()->before), .names = {players[0].name, players[1].name}};
  const Revisions today = revisions_at(replay.header, {}, 0);
  Revisions last = history.front()->revisions.value_or(today);
  replay.header.physics_revision = last.physics;
  replay.header.rules_revision = last.rules;
  replay.header.stroke_revision = last.stroke;
  for (std::int64_t seq = 1; seq < std::ssize(history); ++seq) {
    const Revisions next = history[seq]->revisions.value_or(today);
    if (std::exchange(last, next) == next) continue;
    Note& note = replay.notes.emplace_back();
    note.seq = seq - 1;
    note.body = next;
  }
  return replay;
}

/// Only what is needed to resume. Each shot waits for this to be saved, so it has no signatures or traces. The outcomes
/// are for a later revision, which could not work them out again.
Replay unsigned_replay(const History& history, const std::array<Participant, 2>& players) {
  Replay replay = outline_of(history, players);
  for (const Seat seat : {0, 1}) replay.header.players[seat] = {{}, {PublicKey{}}, players[seat].input};
  Snapshot state;
  for (const auto& played : history) {
    replay.actions.push_back({std::ssize(replay.actions), played->action, 0, outcome_of(state, played->step)});
    replay.actions.back().clocks = played->clocks;
    advance(state, replay.actions.back().outcome);
  }
  return replay;
}

}  // namespace

const Character& character_called(std::string_view name) {
  for (const Character& character : characters()) {
    if (character.name == name || bot_player(character).name == name) return character;
  }
  return characters().front();
}

void set_unreadable_match_aside(const std::filesystem::path& file, Notices& notices) {
  try {
    os::rename_durably(file, file.string() + ".old");
  } catch (const InputError& unmoved) {
    notices.show(unmoved.what());
  }
}

Replay sealed_replay(const History& history, const std::array<Participant, 2>& players,
                     const std::optional<TableLook>& look) {
  record::KeySeed seed{};
  record::fill_random(seed);
  Random random(std::bit_cast<std::array<std::uint64_t, 4>>(seed)[0]);
  const record::SigningKey referee(seed);
  const std::array keys{record::SigningKey(random.bytes<record::KeySeed>()),
                        record::SigningKey(random.bytes<record::KeySeed>())};
  const MatchState& start = history.front()->before;
  Replay replay = outline_of(history, players);
  replay.header.server_key = referee.public_key();
  if (look) replay.header.table_style = {.look = *look};
  for (const Seat seat : {0, 1}) {
    replay.header.players[seat] = {random.bytes<AccountId>(), {keys[seat].public_key()}, players[seat].input};
  }

  record::MatchRecorder recorder(replay.header, start, referee);
  std::int64_t elapsed_ms = 0;
  for (const auto& played : history) {
    Action action = played->action;
    auto* shoot = std::get_if<act::Shoot>(&action.body);
    if (const std::optional<StrokeTrace>& trace = played->trace; trace && shoot != nullptr) {
      shoot->trace = record::trace_digest(replay.traces[recorder.chain().length()] = pack(*trace));
    }
    const std::optional<Seat> author = action.author();
    const Signature signature = recorder.chain().sign(action, author ? keys[*author] : referee);
    record::MatchRecorder::Recorded recorded =
        recorder.adopt(action, signature, played->step, {elapsed_ms, played->clocks});
    elapsed_ms += static_cast<std::int64_t>(recorded.playback_s * 1000);
    replay.actions.push_back(std::move(recorded.entry));
  }
  for (Note& note : replay.notes) note = recorder.note(note);
  replay.seal = recorder.seal(elapsed_ms);
  return replay;
}

BotMatch::BotMatch(const MatchState& start, const Participant& player, const Character& character,
                   std::filesystem::path file, os::WorkerPool& worker, std::uint64_t seed)
    : OfflineMatch(MatchKind::bot, start, {player, bot_player(character)}),
      character_(character),
      file_(std::move(file)),
      worker_(worker),
      random_(seed) {}

std::unique_ptr<BotMatch> BotMatch::resume(const std::filesystem::path& file, os::WorkerPool& worker,
                                           std::uint64_t seed) {
  const Replay replay = read_replay(os::read_file(file, max_replay_bytes), file.string());
  const auto start = start_under_todays_revisions(replay.header);
  if (!start) throw InputError(start.error());
  auto match =
      std::make_unique<BotMatch>(*start, Participant{replay.names[0], std::nullopt, replay.header.players[0].input},
                                 character_called(replay.names[1]), file, worker, seed);
  for (const auto& played : recorded_history(replay, *start)) match->add(played);
  return match;
}

void BotMatch::commit(const Action& action, Step step, std::optional<StrokeTrace> trace) {
  search_.cancel();
  unsaved_ = next_action(history_, {.before = state(),
                                    .action = action,
                                    .step = std::move(step),
                                    .trace = std::move(trace),
                                    .clocks = clocks().longer});
  History all = history_;
  all.push_back(unsaved_);
  saving_ = worker_.submit([all = std::move(all), players = players(), file = file_, keeps = keeps_file_] {
    if (!keeps && all.back()->step.state.now.rules.phase == Phase::over) {
      std::filesystem::remove(file);
      os::make_name_durable(file);
    } else {
      os::write_private_file(file, replay_text(unsigned_replay(all, players)));
    }
  });
  // An extension must not interrupt a stroke, and a match that is given up must not be offered up twice.
  if (action.is<act::Extend, act::Abort, act::Concede>()) add(std::exchange(unsaved_, nullptr));
}

std::optional<std::string> BotMatch::act(const Action& action, std::optional<StrokeTrace> trace) {
  if (unsaved_) add(std::exchange(unsaved_, nullptr));
  auto step = apply(state(), action);
  if (!step) return step.error().reason;
  commit(action, *std::move(step), std::move(trace));
  return std::nullopt;
}

void BotMatch::proceed() {
  if (saving_.valid()) {
    if (!os::is_ready(saving_)) return;
    if (unsaved_) add(std::exchange(unsaved_, nullptr));
    // This throws if the disk is full. The match then goes on, but cannot be resumed after a restart.
    return saving_.get();
  }
  const RulesState& rules = state().now.rules;
  if (const std::optional<Action> due = due_action(state(), random_.bytes<RackSeed>())) {
    act(*due, std::nullopt);
  } else if (search_.done()) {
    act(search_.take(), std::nullopt);
  } else if (awaits_player(rules) && rules.turn != seat() && !search_.started()) {
    search_.start([this](const std::stop_token& stop) {
      return search_for_action(worker_, state(), character_, random_.bits(), stop);
    });
  }
}

}  // namespace cuelock::vrclient

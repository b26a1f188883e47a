#include "record/match_recorder.hpp"

#include "record/signed_bytes.hpp"

namespace cuelock::record {

MatchRecorder::MatchRecorder(Header header, MatchState start, const SigningKey& server)
    : server_(&server),
      chain_(std::move(header)),
      state_(std::move(start)),
      recorded_(snapshot(state_)),
      notes_tip_(chain_.root()) {}

MatchRecorder::MatchRecorder(const Replay& replay, MatchState now, const SigningKey& server)
    : MatchRecorder(replay.header, std::move(now), server) {
  for (const Entry& entry : replay.actions) chain_.extend(entry);
  status_ = replay.seal.status;
  notes_ = replay.seal.notes;
  notes_tip_ = replay.seal.notes_digest;
}

Result<MatchRecorder::Recorded, Refusal> MatchRecorder::record(const Action& action, const Signature& signature,
                                                               std::int64_t elapsed_ms) {
  if (!action.author() || !chain_.authentic(action, signature)) {
    return Refusal{RefusalCode::bad_signature,
                   "The signature does not match this action, this log and this player's key."};
  }
  return append(action, signature, elapsed_ms);
}

MatchRecorder::Recorded MatchRecorder::record(const Action& action, std::int64_t elapsed_ms) {
  return *append(action, chain_.sign(action, *server_), elapsed_ms);
}

Result<MatchRecorder::Recorded, Refusal> MatchRecorder::append(const Action& action, const Signature& signature,
                                                               std::int64_t elapsed_ms) {
  auto step = apply(state_, action);
  if (!step) return step.error();
  Entry entry{chain_.length(), action, elapsed_ms, outcome_of(recorded_, *step), signature};
  entry.digest = chained(chain_.tip(), entry);
  chain_.extend(entry);
  advance(recorded_, entry.outcome);
  state_ = std::move(step->state);
  status_ = status_after(action);
  const std::optional<Timeline>& timeline = step->timeline;
  return Recorded{std::move(entry), timeline ? timeline->duration() : 0};
}

Note MatchRecorder::note(Note note) {
  notes_tip_ = note.digest = chained(notes_tip_, note);
  ++notes_;
  return note;
}

Seal MatchRecorder::seal(std::int64_t time_ms) const {
  Seal seal{chain_.root(), chain_.length(), chain_.tip(), notes_, notes_tip_, status_, time_ms};
  seal.signature = server_->sign(seal_bytes(seal));
  return seal;
}

}  // namespace cuelock::record

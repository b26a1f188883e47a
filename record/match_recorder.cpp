#include "record/match_recorder.hpp"

#include "record/signed_bytes.hpp"

namespace cuelock::record {
namespace {

/// What `apply` makes of voiding a match, worked out from the record alone.
Outcome voided_outcome(Snapshot state, const act::Overrule& ruling) {
  state.rules["phase"] = "over";
  state.rules["hand"] = "none";
  state.rules["choices"] = "";
  return {state_hash(state), {.reason = "The referee voids the match: " + ruling.grounds}, state.rules};
}

}  // namespace

MatchRecorder::MatchRecorder(Header header, MatchState start, const SigningKey& server)
    : server_(&server),
      chain_(std::move(header)),
      state_(std::move(start)),
      recorded_(snapshot(state_)),
      notes_tip_(chain_.root()) {}

MatchRecorder::MatchRecorder(const Replay& replay, Snapshot recorded, std::optional<MatchState> now,
                             const SigningKey& server)
    : server_(&server),
      chain_(replay.header),
      state_(now ? *std::move(now) : MatchState{nullptr, {{}, readable_rules(recorded.rules)}}),
      recorded_(std::move(recorded)),
      status_(replay.seal.status),
      notes_(replay.seal.notes),
      notes_tip_(replay.seal.notes_digest) {
  for (const Entry& entry : replay.actions) chain_.extend(entry);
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
  const Signature signature = chain_.sign(action, *server_);
  if (playable()) return *append(action, signature, elapsed_ms);
  const Outcome outcome = voided_outcome(recorded_, std::get<act::Overrule>(action.body));
  state_.now.rules = readable_rules(outcome.rules);
  return {extend({chain_.length(), action, elapsed_ms, outcome, signature})};
}

Entry MatchRecorder::extend(Entry entry) {
  entry.digest = chained(chain_.tip(), entry);
  chain_.extend(entry);
  advance(recorded_, entry.outcome);
  status_ = status_after(entry.action);
  return entry;
}

Result<MatchRecorder::Recorded, Refusal> MatchRecorder::append(const Action& action, const Signature& signature,
                                                               std::int64_t elapsed_ms) {
  auto step = apply(state_, action);
  if (!step) return step.error();
  return adopt(action, signature, *std::move(step), elapsed_ms);
}

MatchRecorder::Recorded MatchRecorder::adopt(const Action& action, const Signature& signature, Step step,
                                             std::int64_t elapsed_ms) {
  Entry entry = extend({chain_.length(), action, elapsed_ms, outcome_of(recorded_, step), signature});
  state_ = std::move(step.state);
  return {std::move(entry), step.timeline ? step.timeline->duration() : 0};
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

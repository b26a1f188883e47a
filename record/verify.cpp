#include "record/verify.hpp"

#include "record/dispute_checks.hpp"
#include "record/signed_bytes.hpp"
#include "record/trace_checks.hpp"

namespace cuelock::record {
namespace {

using Fault = std::optional<std::string>;

std::string differs(const Difference& difference) {
  return difference.field + ": recorded as " + difference.first + ", but simulated as " + difference.second;
}

/// The wording of a reason is signed but not compared, so that it can be improved without a new revision.
Fields ruling_fields(const Ruling& ruling) {
  std::string spotted;
  for (const std::string& ball : ruling.spotted) spotted += (spotted.empty() ? "" : " ") + ball;
  return {{"foul", ruling.foul ? "yes" : "no"},
          {"keeps_turn", ruling.keeps_turn ? "yes" : "no"},
          {"frame", std::string(frame_result_names[static_cast<std::size_t>(ruling.frame)])},
          {"points", ruling.points},
          {"penalty", ruling.penalty},
          {"spotted", spotted}};
}

Fault outcome_fault(const Snapshot& recorded, const Outcome& outcome, const Step& step) {
  const Snapshot simulated = snapshot(step.state);
  if (auto difference = first_difference(recorded, simulated)) return differs(*difference);
  if (const StateHash hash = state_hash(simulated); hash != outcome.hash) {
    return differs({"hash", hex(outcome.hash), hex(hash)});
  }
  if (auto difference = first_difference("ruling.", ruling_fields(outcome.ruling), ruling_fields(step.ruling))) {
    return differs(*difference);
  }
  return std::nullopt;
}

Fault seal_fault(const Replay& replay, const Chain& chain, const std::optional<PublicKey>& server_key) {
  if (server_key && *server_key != replay.header.server_key) {
    return "header: server_key: the match is from server " + hex(replay.header.server_key) + ", not from " +
           hex(*server_key);
  }
  if (!is_signed_by(replay.header.server_key, seal_bytes(replay.seal), replay.seal.signature)) {
    return "seal: signature: the server that the header names did not sign this seal as it is recorded";
  }
  if (replay.seal.header_digest != chain.root()) return "header: it is not the header that the server sealed";
  return std::nullopt;
}

/// Compares a chain's end with what the seal says of it.
Fault end_fault(const std::string& record, std::int64_t length, const Digest& tip, std::int64_t sealed_length,
                const Digest& sealed_tip) {
  if (length != sealed_length) {
    return record + " " + std::to_string(std::min(length, sealed_length)) + ": " +
           (length < sealed_length ? "missing" : "not sealed") + ": the seal counts " + std::to_string(sealed_length) +
           ", and the record has " + std::to_string(length);
  }
  if (tip == sealed_tip) return std::nullopt;
  return record + " " + std::to_string(length - 1) + ": digest: it is not the one that the server sealed";
}

Fault stroke_fault(const Replay& replay, const Entry& entry, const std::optional<MatchState>& before) {
  const auto trace = replay.traces.find(entry.seq);
  if (trace == replay.traces.end()) return std::nullopt;
  const std::optional<TracePromise> promise =
      before ? promise_in(entry.action, before->game(), before->now) : std::nullopt;
  const Fault fault = before && promise ? broken_promise(*promise, before->table(), trace->second)
                                        : trace_digest_fault(promised_trace(entry.action), trace->second);
  return fault ? std::optional("trace: " + *fault) : std::nullopt;
}

Fault stray_trace_fault(const Replay& replay) {
  for (const auto& [seq, trace] : replay.traces) {
    if (seq < 0 || seq >= std::ssize(replay.actions))
      return "trace " + std::to_string(seq) + ": there is no such action";
  }
  return std::nullopt;
}

std::vector<std::int64_t> missing_traces(const Replay& replay) {
  std::vector<std::int64_t> missing;
  for (const Entry& entry : replay.actions) {
    if (promised_trace(entry.action) && !replay.traces.contains(entry.seq)) missing.push_back(entry.seq);
  }
  return missing;
}

/// Simulates only if there is a `state` to start from.
Fault actions_fault(const Replay& replay, Chain& chain, std::optional<MatchState> state,
                    const std::function<void(const Entry&, const Step&)>& visit) {
  Snapshot recorded;
  const auto simulation_fault = [&](const Entry& entry) -> Fault {
    if (!state) return std::nullopt;
    auto step = apply(*state, entry.action);
    if (!step) return "kind: the rules refuse this " + std::string(entry.action.kind()) + ". " + step.error().reason;
    advance(recorded, entry.outcome);
    if (auto fault = outcome_fault(recorded, entry.outcome, *step)) return fault;
    if (visit) visit(entry, *step);
    state = std::move(step->state);
    return std::nullopt;
  };
  for (const Entry& entry : replay.actions) {
    Fault fault = chain.order_or_signature_fault(entry);
    if (!fault) fault = stroke_fault(replay, entry, state);
    if (!fault) fault = simulation_fault(entry);
    if (!fault) fault = chain.digest_fault(entry);
    if (fault) return "action " + std::to_string(chain.length()) + ": " + *fault;
    chain.extend(entry);
  }
  return end_fault("action", chain.length(), chain.tip(), replay.seal.actions, replay.seal.actions_digest);
}

Fault notes_fault(const Replay& replay) {
  Digest tip = replay.seal.header_digest;
  for (std::size_t index = 0; index < replay.notes.size(); ++index) {
    tip = chained(tip, replay.notes[index]);
    if (tip != replay.notes[index].digest) {
      return "note " + std::to_string(index) + ": digest: it does not match, so a note has been changed or moved";
    }
  }
  return end_fault("note", std::ssize(replay.notes), tip, replay.seal.notes, replay.seal.notes_digest);
}

Fault status_fault(const Replay& replay) {
  const MatchStatus status = replay.actions.empty() ? MatchStatus::live : status_after(replay.actions.back().action);
  if (status == replay.seal.status) return std::nullopt;
  return "seal: status: the actions leave the match " + std::string(name(status));
}

}  // namespace

Verdict verify(const Replay& replay, const std::optional<PublicKey>& server_key,
               const std::function<void(const Entry&, const Step&)>& visit) {
  Chain chain(replay.header);
  Fault fault = seal_fault(replay, chain, server_key);

  const std::optional<std::string> revision = other_revision(replay.header);
  std::optional<MatchState> start;
  if (!fault && !revision) {
    auto started = start_match(replay.header);
    if (!started) return {Verdict::Kind::failed, "header: " + started.error()};
    start = *std::move(started);
  }
  if (!fault) fault = actions_fault(replay, chain, start, visit);
  if (!fault) fault = stray_trace_fault(replay);
  if (!fault) fault = notes_fault(replay);
  if (!fault) fault = disputes_fault(chain, replay);
  if (!fault) fault = status_fault(replay);
  if (fault) return {Verdict::Kind::failed, *fault, chain.length()};
  return {revision ? Verdict::Kind::other_revision : Verdict::Kind::verified, revision.value_or(""), chain.length(),
          missing_traces(replay)};
}

}  // namespace cuelock::record

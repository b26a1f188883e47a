#include "record/trace_checks.hpp"

#include "record/signed_bytes.hpp"
#include "sim/stroke/contact.hpp"
#include "sim/stroke/packed_trace.hpp"

namespace cuelock::record {
namespace {

Fields shot_fields(const Shot& shot) {
  return {{"direction", shot.direction}, {"speed", shot.speed},         {"side", shot.side},
          {"vertical", shot.vertical},   {"elevation", shot.elevation}, {"squirt", shot.squirt}};
}

}  // namespace

std::optional<Digest> promised_trace(const Action& action) {
  const auto* shoot = std::get_if<act::Shoot>(&action.body);
  return shoot != nullptr ? shoot->trace : std::nullopt;
}

std::optional<TracePromise> trace_promise_of(const Action& action, const Game& game, const Situation& before) {
  const std::optional<Digest> digest = promised_trace(action);
  if (!digest) return std::nullopt;
  const std::optional<BallId> struck = find_ball(game, std::get<act::Shoot>(action.body).ball);
  const std::optional<Place> ball = struck ? before.balls[*struck] : std::nullopt;
  if (!ball) return std::nullopt;
  return TracePromise{*digest, *ball, std::get<act::Shoot>(action.body).shot};
}

std::optional<TracePromise> trace_promise_of(const Action& action, const Snapshot& before, int revision) {
  const std::optional<Digest> digest = promised_trace(action);
  if (!digest) return std::nullopt;
  const auto& shoot = std::get<act::Shoot>(action.body);
  const auto ball = before.balls.find(shoot.ball);
  if (ball == before.balls.end()) return std::nullopt;
  return TracePromise{*digest, ball->second.value_or(Place{}), shoot.shot, revision};
}

std::optional<std::string> trace_digest_fault(const std::optional<Digest>& promised, const PackedTrace& packed) {
  if (!promised) return "the action promises no trace";
  if (*promised != trace_digest(packed)) return "its digest is not the one that the player signed";
  return std::nullopt;
}

std::optional<std::string> trace_mismatch(const TracePromise& promise, const Table& table, const PackedTrace& packed) {
  if (auto fault = trace_digest_fault(promise.digest, packed)) return fault;
  if (promise.revision != stroke_revision) {
    if (!packed.empty() && packed.front() == promise.revision) return std::nullopt;
    return "it is not of the match's stroke revision, " + std::to_string(promise.revision);
  }
  const auto trace = unpack(packed);
  if (!trace) return trace.error();
  const Body ball = body(table, BallRole::cue);
  if (place_at(plan(trace->ball)) != promise.ball || millionths(trace->ball.z) != millionths(ball.radius)) {
    return "its ball is not where the cue ball was";
  }
  const auto contact = read_stroke(*trace, ball);
  if (!contact) return "it gives no shot. " + std::string(explain(contact.error()));
  const auto difference = first_difference("", shot_fields(contact->shot), shot_fields(promise.shot));
  if (!difference) return std::nullopt;
  return "it gives a " + difference->field + " of " + difference->first + ", but the shot has " + difference->second;
}

}  // namespace cuelock::record

#include "matchserver/rooms/trace_promises.hpp"

#include <span>
#include <utility>
#include <vector>

#include "database/queries.hpp"

namespace cuelock::matchserver {

void TracePromises::add(const Entry& entry, const Game& game, const Situation& before) {
  if (entry.seq >= traced_actions) return;
  if (const auto promise = record::trace_promise_of(entry.action, game, before))
    promises_.emplace(entry.seq, Promise{*promise});
}

void TracePromises::load(const msg::Trace& trace) {
  try {
    const Replay start = database::read_part(database_, trace.match, {.actions = trace.seq + 1}).value_or(Replay());
    const std::vector<Entry>& log = start.actions;
    if (std::ssize(log) != trace.seq + 1) return;
    Snapshot before;
    for (const Entry& entry : std::span(log).first(trace.seq)) advance(before, entry.outcome);
    const Revisions then = revisions_at(start.header, database::read_revision_notes(database_, trace.match), trace.seq);
    if (const auto promise = record::trace_promise_of(log.back().action, before, then.stroke))
      promises_.emplace(trace.seq, Promise{*promise});
  } catch (const database::BadRow&) {
    return;
  }
}

std::optional<std::string> TracePromises::store(const msg::Trace& trace, const Table& table) {
  if (trace.seq >= traced_actions)
    return "Traces are kept for a match's first " + std::to_string(traced_actions) + " actions.";
  if (trace.seq < stored_actions_ && !promises_.contains(trace.seq)) load(trace);
  const auto found = promises_.find(trace.seq);
  if (found == promises_.end()) return "Action " + std::to_string(trace.seq) + " promises no trace.";
  Promise& promise = found->second;
  if (auto fault = record::trace_mismatch(promise.promised, table, trace.packed)) {
    return "That is not the trace of action " + std::to_string(trace.seq) + ": " + *fault;
  }
  if (!std::exchange(promise.stored, true)) outbox_.write(database::TraceArrival{trace.match, trace.seq, trace.packed});
  return std::nullopt;
}

}  // namespace cuelock::matchserver

#include "netcode/client/journal_contents.hpp"

#include <utility>

namespace cuelock::netcode {

void JournalContents::add(const msg::Act& action, std::optional<PackedTrace> trace) {
  undelivered_.act = action;
  drop_trace(action.match, action.seq);
  if (trace) undelivered_.traces.push_back({action.match, action.seq, *std::move(trace)});
  if (undelivered_.traces.size() > max_unsent_traces) undelivered_.traces.erase(undelivered_.traces.begin());
}

bool JournalContents::drop_trace(MatchId match, std::int64_t seq) {
  return std::erase_if(undelivered_.traces,
                       [&](const msg::Trace& trace) { return trace.match == match && trace.seq == seq; }) > 0;
}

}  // namespace cuelock::netcode

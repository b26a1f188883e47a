#include "netcode/client/trace_uploads.hpp"

#include <algorithm>

namespace cuelock::netcode {
namespace {

/// Keeps a backlog under the server's limit on traces for matches that it must look up.
constexpr std::int64_t trace_interval_ms = 1000;

}  // namespace

std::optional<msg::Trace> TraceUploads::due(std::int64_t now_ms, const ServerHasShot& server_has_shot) {
  const std::vector<msg::Trace>& traces = journal_.traces();
  const auto next =
      std::ranges::find_if(traces, [&](const msg::Trace& trace) { return server_has_shot(trace.match, trace.seq); });
  if (next == traces.end() || !timer_.fire(now_ms)) return std::nullopt;
  return *next;
}

bool TraceUploads::take(const msg::Traced& traced, const PublicKey& server, std::int64_t now_ms) {
  if (!journal_.drop_trace(traced.match, traced.seq)) return false;
  journal_.save(server);
  timer_.set(journal_.traces().empty() ? now_ms : now_ms + trace_interval_ms);
  return true;
}

}  // namespace cuelock::netcode

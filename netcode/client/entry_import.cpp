#include "netcode/client/entry_import.hpp"

#include <algorithm>
#include <iterator>

#include "netcode/client/server_fault.hpp"

namespace cuelock::netcode {
namespace {

msg::Arrange part_of(msg::Arrange request, std::size_t first, std::size_t count) {
  const auto keep = [&](auto& items) {
    items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(std::min(first, items.size())));
    items.resize(std::min(count, items.size()));
  };
  keep(request.players);
  keep(request.details);
  return request;
}

bool fits_a_message(msg::Arrange request) {
  request.preview = true;
  return encode(request).size() <= max_client_message_bytes;
}

}  // namespace

std::vector<msg::Arrange> in_batches(const msg::Arrange& request) {
  // Seeds are given by their order in one request.
  if (fits_a_message(request) || request.what == Arrangement::seed || request.players.empty()) return {request};
  std::vector<msg::Arrange> batches;
  for (std::size_t first = 0; first < request.players.size(); first += batches.back().players.size()) {
    std::size_t count = request.players.size() - first;
    while (count > 1 && !fits_a_message(part_of(request, first, count))) count = count * 7 / 8;
    batches.push_back(part_of(request, first, count));
    // It vouches for the whole request, and for no one part.
    batches.back().seen.reset();
  }
  return batches;
}

msg::Preview preview_in_batches(Visit& visit, const msg::Arrange& request) {
  msg::Preview whole;
  for (const msg::Arrange& batch : in_batches(request)) {
    const msg::Preview part = visit.preview(batch);
    std::ranges::copy(part.changes, std::back_inserter(whole.changes));
    std::ranges::copy(part.voided, std::back_inserter(whole.voided));
    std::ranges::copy(part.restored, std::back_inserter(whole.restored));
    std::ranges::copy(part.stopped, std::back_inserter(whole.stopped));
    whole.seen = part.seen;
  }
  return whole;
}

Tournament arrange_in_batches(Visit& visit, const msg::Arrange& request) {
  const std::vector<msg::Arrange> batches = in_batches(request);
  if (batches.size() > 1) preview_in_batches(visit, request);
  Tournament tournament;
  for (std::size_t done = 0; const msg::Arrange& batch : batches) {
    try {
      tournament = visit.arrange(batch);
    } catch (const ServerFault& fault) {
      if (done == 0) throw;
      throw ServerFault("only the first " + std::to_string(done) + " players were done, and then " + fault.what());
    }
    done += batch.players.size();
  }
  return tournament;
}

}  // namespace cuelock::netcode

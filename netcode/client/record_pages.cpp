#include "netcode/client/record_pages.hpp"

#include <utility>

#include "netcode/client/server_fault.hpp"

namespace cuelock::netcode {
namespace {

/// Adds as much of a page as the seal covers. A live match may have grown since.
template <class Record>
void append(std::vector<Record>& whole, const std::vector<Record>& page, std::int64_t sealed) {
  if (page.empty() && std::ssize(whole) < sealed) throw ServerFault("the server's record is shorter than its seal");
  for (const Record& record : page) {
    if (std::ssize(whole) < sealed) whole.push_back(record);
  }
}

}  // namespace

std::optional<Replay> RecordPages::add(const msg::Record& record) {
  if (record.answers != next_) return std::nullopt;
  const Replay& page = record.page;
  Replay& whole =
      whole_ ? *whole_ : whole_.emplace(Replay{.header = page.header, .names = page.names, .seal = page.seal});
  append(whole.actions, page.actions, whole.seal.actions);
  append(whole.notes, page.notes, whole.seal.notes);
  whole.traces.insert(page.traces.begin(), page.traces.lower_bound(whole.seal.actions));

  const std::int64_t asked_from = next_.traces_from.value_or(whole.seal.actions);
  const std::int64_t traces_from = std::ssize(page.traces) < max_trace_page
                                       ? whole.seal.actions
                                       : std::max(page.traces.rbegin()->first, asked_from) + 1;
  next_ = {next_.match, std::ssize(whole.actions), std::ssize(whole.notes), std::nullopt, next_.public_copy};
  if (traces_from < whole.seal.actions) next_.traces_from = traces_from;
  if (next_.traces_from || next_.actions_from < whole.seal.actions || next_.notes_from < whole.seal.notes) {
    return std::nullopt;
  }
  return std::exchange(whole_, std::nullopt);
}

}  // namespace cuelock::netcode

#include "matchserver/rooms/room.hpp"

namespace cuelock::matchserver {

Result<MatchState, std::string> resumed_state(const database::Resumption& stored, const MatchState& start,
                                              const PublicKey& server_key) {
  const Replay& end = stored.end;
  if (end.header.server_key != server_key ||
      !record::is_signed_by(server_key, record::seal_bytes(end.seal), end.seal.signature)) {
    return std::string("seal: signature: this server did not sign it as it is recorded");
  }
  if (end.seal.header_digest != record::header_digest(end.header))
    return std::string("header: it is not the one that was sealed");
  const auto faulty = [](std::int64_t seq, const std::string& fault) {
    return "action " + std::to_string(seq) + ": " + fault;
  };
  if (end.actions.empty() || end.actions.back().seq != end.seal.actions - 1 ||
      end.actions.back().digest != end.seal.actions_digest) {
    return faulty(end.seal.actions - 1, "the log does not end as it was sealed");
  }
  // The first of those read has nothing to be checked against, unless it is the match's first.
  Digest tip = end.actions.front().seq == 0 ? record::chained(end.seal.header_digest, end.actions.front())
                                            : end.actions.front().digest;
  for (const Entry& entry : end.actions) {
    if (&entry != &end.actions.front()) tip = record::chained(tip, entry);
    if (tip != entry.digest) return faulty(entry.seq, "digest: it does not match, so the entry has been changed");
  }
  const Entry& last = end.actions.back();
  const Snapshot state{stored.position, last.outcome.rules};
  if (state_hash(state) != last.outcome.hash) return faulty(last.seq, "hash: it is not that of the stored position");
  return restore(start, state);
}

}  // namespace cuelock::matchserver

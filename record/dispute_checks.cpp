#include "record/dispute_checks.hpp"

#include <algorithm>

#include "record/signed_bytes.hpp"

namespace cuelock::record {
namespace {

std::optional<Refusal> flag_fault(const Chain& chain, const DisputeState& earlier, std::int64_t seq, const Flag& flag) {
  const std::string bytes = flag_bytes(chain.root(), seq, flag.reason);
  const auto signed_it = [&](const PublicKey& key) { return is_signed_by(key, bytes, flag.signature); };
  // A flag without its words has the server's signature instead, which is checked with the chain of notes.
  if (!flag.withheld && std::ranges::none_of(chain.header().players[flag.seat].keys, signed_it)) {
    return Refusal{RefusalCode::bad_signature, "The player did not sign this flag."};
  }
  if (seq >= chain.length())
    return Refusal{RefusalCode::illegal_flag, "There is no action " + std::to_string(seq) + "."};
  if (earlier.flags.contains({seq, flag.seat}))
    return Refusal{RefusalCode::illegal_flag, "That action is flagged already."};
  return std::nullopt;
}

std::optional<Refusal> ruling_fault(const Chain& chain, const DisputeState& earlier, const RefereeRuling& ruling) {
  if (!is_signed_by(ruling.referee, ruling_bytes(chain.root(), ruling), ruling.signature)) {
    return Refusal{RefusalCode::bad_signature, "The referee did not sign this ruling."};
  }
  for (const Player& player : chain.header().players) {
    if (std::ranges::count(player.keys, ruling.referee) > 0)
      return Refusal{RefusalCode::own_match, "Nobody rules on their own match."};
  }
  if (ruling.follows != earlier.items) {
    return Refusal{RefusalCode::stale_ruling, "The match has a flag or a ruling that the referee has not seen."};
  }
  if (auto fault = form_fault(ruling)) return Refusal{RefusalCode::illegal_ruling, *fault};
  return std::nullopt;
}

bool calls_for(const Note& note, const Entry& entry, std::span<const Entry> log) {
  const auto* ruling = std::get_if<RefereeRuling>(&note.body);
  if (ruling == nullptr || note.seq != entry.seq) return false;
  const auto action = action_of(*ruling, log.first(entry.seq));
  return action && *action == entry.action;
}

}  // namespace

std::optional<Refusal> dispute_fault(const Chain& chain, const DisputeState& earlier, const Note& note) {
  if (const auto* flag = std::get_if<Flag>(&note.body)) return flag_fault(chain, earlier, note.seq, *flag);
  const auto* ruling = std::get_if<RefereeRuling>(&note.body);
  return ruling != nullptr ? ruling_fault(chain, earlier, *ruling) : std::nullopt;
}

std::optional<std::string> disputes_fault(const Chain& chain, const Replay& replay) {
  DisputeState disputes;
  for (std::size_t index = 0; index < replay.notes.size(); ++index) {
    if (auto fault = dispute_fault(chain, disputes, replay.notes[index])) {
      return "note " + std::to_string(index) + ": " + fault->reason;
    }
    disputes.add(replay.notes[index]);
  }
  for (const Entry& entry : replay.actions) {
    const auto is_its_ruling = [&](const Note& note) { return calls_for(note, entry, replay.actions); };
    if (entry.action.is<act::Overrule>() && std::ranges::none_of(replay.notes, is_its_ruling)) {
      return "action " + std::to_string(entry.seq) + ": decision: no referee signed this ruling";
    }
  }
  return std::nullopt;
}

}  // namespace cuelock::record

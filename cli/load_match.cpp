// The part of the crowd that follows and plays a match.
#include <charconv>

#include "cli/load_crowd.hpp"
#include "cli/load_shots.hpp"
#include "netcode/client/server_fault.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::cli {
namespace {

using namespace std::chrono_literals;

/// Keeps a pushed player within the server's usual limit on messages.
constexpr auto least_time_between_actions = 10ms;

std::int64_t number_after(std::string_view text, std::string_view label) {
  const std::string_view digits = value_after(text, label);
  std::int64_t number = -1;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

}  // namespace

/// Takes a log of one entry that is just as expected, with no parsing. False for any other.
bool Crowd::follow_quickly(Player& player, std::string_view text) {
  Match* match = player.match;
  const std::int64_t seq = player.seen;
  Digest digest{};
  if (match == nullptr || player.syncing || number_after(text, R"("match":)") != match->id ||
      number_after(text, R"("seq":)") != seq || number_after(text, R"("length":)") != seq + 1 ||
      !read_hex(value_after(text, R"("digest":")"), digest)) {
    return false;
  }
  if (seq == match->length()) {
    if (!match->pending || value_after(text, R"("signature":")") != hex(match->pending->signature) ||
        value_after(text, R"("hash":")") != hex(match->pending->played.hash)) {
      return false;
    }
    confirm_pending(*match, digest);
  }
  if (match->log[seq].digest != digest) return false;
  show(player, seq);
  caught_up(player);
  return true;
}

void Crowd::on(Player& player, const msg::Log& log) {
  if (player.match == nullptr || player.match->id != log.match) return;
  Match& match = *player.match;
  if (log.length < player.confirmed_before) return count_loss(match, match.length() - log.length);
  for (const Entry& entry : log.actions) {
    if (entry.seq > player.seen) break;
    if (entry.seq == match.length()) confirm(match, entry);
    if (match.log[entry.seq].digest != entry.digest) return count_loss(match, match.length() - entry.seq);
    if (entry.seq == player.seen) show(player, entry.seq);
  }
  if (player.seen < log.length) return send(player, msg::Sync{match.id, player.seen});
  player.syncing = false;
  caught_up(player);
}

void Crowd::confirm_pending(Match& match, const Digest& digest) {
  const std::unique_ptr<Pending> pending = std::move(match.pending);
  match.state = std::move(pending->after);
  match.log.emplace_back(pending->played).digest = digest;
  ++counts_.actions;
}

void Crowd::confirm(Match& match, const Entry& entry) {
  if (match.pending && match.pending->signature == entry.signature) {
    confirm_pending(match, entry.digest);
  } else {
    const bool out_of_time = entry.action.is<act::Timeout, act::Forfeit>() ||
                             (entry.action.is<act::Abort>() && !entry.action.seat && !due_action(match.state, {}));
    if (out_of_time) ++counts_.errors["timed out"];
    auto step = apply(match.state, entry.action);
    if (!step) throw netcode::ServerFault("the server confirmed an illegal action: " + step.error().reason);
    match.pending.reset();
    match.state = std::move(step->state);
    match.log.push_back({state_hash(snapshot(match.state)), entry.digest, entry.action.author()});
    ++counts_.actions;
  }
  if (match.log.back().hash != entry.outcome.hash) {
    throw netcode::ServerFault("match " + std::to_string(match.id) + ", action " + std::to_string(entry.seq) +
                               ": the server's simulation differs from ours");
  }
  if (match.over()) ++counts_.matches_ended;
}

/// The player now has that action.
void Crowd::show(Player& player, std::int64_t seq) {
  Played& played = player.match->log[seq];
  player.seen = seq + 1;
  if (played.author == player.seat) return;
  if (played.shot_sent) shots_.count_delivery(*played.shot_sent);
  if (!player.syncing) send(player, msg::Report{player.match->id, seq, {played.hash}});
}

void Crowd::caught_up(Player& player) {
  Match& match = *player.match;
  if (!match.over()) return play(match);
  if (player.seen < match.length() || std::exchange(player.seeking, true)) return;
  const Player* other = match.seats[opponent(player.seat)];
  // A rematch is at once, where the queue would wait for an opponent of a like rating.
  if (other == nullptr || other->queued) return queue(player);
  send(player, msg::Rematch{match.id, true, InputKind::bot});
}

/// Its players forget the match, and start again from what the server has.
void Crowd::count_loss(Match& match, std::int64_t actions) {
  counts_.errors["lost"] += actions;
  const std::array<Player*, 2> seats = match.seats;
  for (Player* player : seats) {
    if (player == nullptr) continue;
    leave(*player);
    lines_.hang_up(player->line);
  }
}

void Crowd::play(Match& match) {
  const RulesState& rules = match.state.now.rules;
  const Player* player = awaits_player(rules) ? match.seats[rules.turn] : nullptr;
  if (player == nullptr || !player->online || player->syncing || player->seen < match.length()) return;
  const auto now = LoadClock::now();
  if (!match.pending && now < shots_.end) {
    const auto due = rules.phase == Phase::shoot ? std::max(match.next_shot, match.next_action) : match.next_action;
    if (due <= now) {
      act(match, *player, now);
    } else if (std::exchange(match.alarm, due) != due) {
      alarms_.emplace(due, match.id);
    }
  }
  if (match.pending && !std::exchange(match.pending->sent, true)) lines_.send(player->line, match.pending->text);
}

void Crowd::act(Match& match, const Player& player, LoadClock::time_point now) {
  const Action action = quick_action(match.state, random_);
  auto step = apply(match.state, action);
  if (!step) throw std::logic_error("the load test chose an illegal action: " + step.error().reason);
  Played played{.hash = state_hash(snapshot(step->state)), .author = player.seat};
  const Signature signature = player.key.sign(record::action_bytes(match.log.back().digest, action));
  std::string text = netcode::encode(msg::Act{match.id, match.length(), action, signature, msg::Claim{played.hash}});
  match.next_action = now + least_time_between_actions;
  if (action.is<act::Shoot>()) {
    // On a fixed beat, so that a slow answer does not lighten the load; but an outage is not made up for.
    match.next_shot = std::max(match.next_shot + pace_of(match), now);
    played.shot_sent = LoadClock::now();
  }
  match.pending = std::make_unique<Pending>(Pending{played, signature, std::move(text), std::move(step->state)});
}

}  // namespace cuelock::cli

#include "loadtest/match_driver.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "loadtest/message_scan.hpp"
#include "loadtest/quick_action.hpp"
#include "netcode/client/online_bot.hpp"
#include "netcode/client/server_fault.hpp"
#include "sim/match/closed_rack.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::loadtest {
namespace {

/// Keeps a player with no pause between shots within the server's usual limit on messages.
constexpr std::chrono::milliseconds least_time_between_actions{10};

std::uint64_t random_seed() {
  RackSeed seed{};
  record::fill_random(seed);
  return std::bit_cast<std::uint64_t>(seed);
}

MatchState confirmed_state(const MatchState& before, const Entry& entry) {
  auto step = apply(before, entry.action);
  if (!step) throw netcode::ServerFault("the server confirmed an illegal action: " + step.error().reason);
  return std::move(step->state);
}

}  // namespace

MatchDriver::MatchDriver(Plan plan, ConnectionPool& pool, Measurement& shots, Counts& counts)
    : plan_(std::move(plan)), pool_(pool), shots_(shots), counts_(counts), random_(random_seed()) {}

void MatchDriver::seat(Player& player, const msg::Match& news) {
  const MatchId id = news.header.id;
  if (player.match != nullptr && player.match->id == id) return;
  leave(player);
  const auto [found, is_new] = matches_.try_emplace(id);
  Match& match = found->second;
  if (is_new) {
    match.id = id;
    match.state = start_of(news.header);
    stagger(match);
    const netcode::Presence presence{CueLine{{-0.8123, 0.1234, 0.0312}, {0.8, 0.6, 0}},
                                     netcode::HeadPose{{-1.5123, -0.4123, 0.7123}, {0.5, -0.5, -0.5, 0.5}}};
    if (plan_.poses) match.pose = netcode::encode(netcode::ClientMessage(msg::Pose{id, presence}));
  }
  match.seats.at(news.seat) = &player;
  player.match = &match;
  player.seat = news.seat;
  player.seen = player.confirmed_before = 0;
  player.seeking = player.queued = false;
  player.syncing = true;
}

void MatchDriver::leave(Player& player) {
  Match* match = std::exchange(player.match, nullptr);
  if (match == nullptr) return;
  match->seats[player.seat] = nullptr;
  if (match->seats[opponent(player.seat)] == nullptr) matches_.erase(MatchId{match->id});
}

/// Building a table takes longer than many shots, so matches share one.
const MatchState& MatchDriver::start_of(const Header& header) {
  if (last_start_ && last_start_->first.game == header.game && last_start_->first.options == header.options &&
      last_start_->first.table == header.table && last_start_->first.hidden_rack == header.hidden_rack) {
    return last_start_->second;
  }
  netcode::require_pace_within_clock(plan_.pace_s, header.options);
  auto start = start_match(header);
  if (!start) throw netcode::ServerFault("cannot play the server's matches: " + start.error());
  return last_start_.emplace(header, *std::move(start)).second;
}

Clock::duration MatchDriver::pace_of(const Match& match) const {
  if (Clock::now() >= shots_.start) return duration_of(plan_.pace_s);
  return duration_of(std::max(plan_.pace_s, match.state.setup->options.shot_clock_s / 3.0));
}

void MatchDriver::stagger(Match& match) {
  const double pace_s = std::chrono::duration<double>(pace_of(match)).count();
  match.next_shot = Clock::now() + duration_of(pace_s * random_.uniform(0, 1));
}

void MatchDriver::start_pace() {
  for (auto& [id, match] : matches_) {
    if (match.next_shot > shots_.start + pace_of(match)) stagger(match);
    match.scheduled = match.next_shot;
    schedule_.emplace(match.scheduled, id);
  }
}

/// One at a time, so that answers are read as they come.
Clock::time_point MatchDriver::play_next(Clock::time_point now) {
  if (!schedule_.empty() && schedule_.top().first <= now) {
    const auto match = matches_.find(schedule_.top().second);
    schedule_.pop();
    if (match != matches_.end()) play(match->second);
  }
  return schedule_.empty() ? Clock::time_point::max() : schedule_.top().first;
}

void MatchDriver::play(Match& match) {
  const RulesState& rules = match.state.now.rules;
  const Player* player = awaits_player(rules) ? match.seats[rules.turn] : nullptr;
  if (player == nullptr || !player->online || player->syncing || player->seen < match.length()) return;
  const auto now = Clock::now();
  if (!match.pending && now < shots_.end) {
    const auto due = rules.phase == Phase::shoot ? std::max(match.next_shot, match.next_action) : match.next_action;
    if (due <= now) {
      act(match, *player, now);
    } else if (std::exchange(match.scheduled, due) != due) {
      schedule_.emplace(due, match.id);
    }
  }
  if (match.pending && !std::exchange(match.pending->sent, true)) pool_.send(player->connection, match.pending->text);
}

void MatchDriver::act(Match& match, const Player& player, Clock::time_point now) {
  const Action action = quick_action(match.state, random_);
  auto step = apply(match.state, action);
  if (!step) throw std::logic_error("the load test chose an illegal action: " + step.error().reason);
  PlayedAction played{.hash = state_hash(snapshot(step->state)),
                      .author = player.seat,
                      .claimed = !breaks_closed_rack(match.state.now.rules, action)};
  const std::optional<msg::Claim> claim = played.claimed ? std::optional(msg::Claim{played.hash}) : std::nullopt;
  const Signature signature = player.key.sign(record::action_bytes(match.log.back().digest, action));
  std::string text = netcode::encode(msg::Act{match.id, match.length(), action, signature, claim});
  match.next_action = now + least_time_between_actions;
  if (action.is<act::Shoot>()) {
    // Shots come at a fixed interval, so that slow answers do not lighten the load. Those missed in an outage are
    // skipped.
    match.next_shot = std::max(match.next_shot + pace_of(match), now);
    played.shot_sent = Clock::now();
  }
  match.pending =
      std::make_unique<PendingAction>(PendingAction{played, signature, std::move(text), std::move(step->state)});
}

bool MatchDriver::follow_quickly(Player& player, std::string_view text) {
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
  deliver(player, seq);
  return true;
}

bool MatchDriver::follow(Player& player, const msg::Log& log) {
  if (player.match == nullptr || player.match->id != log.match) return false;
  Match& match = *player.match;
  if (log.length < player.confirmed_before) {
    count_loss(match, match.length() - log.length);
    return false;
  }
  for (const Entry& entry : log.actions) {
    if (entry.seq > player.seen) break;
    if (entry.seq == match.length()) confirm(match, entry);
    if (match.log[entry.seq].digest != entry.digest) {
      count_loss(match, match.length() - entry.seq);
      return false;
    }
    if (entry.seq == player.seen) deliver(player, entry.seq);
  }
  if (player.seen < log.length) {
    pool_.send(player.connection, netcode::encode(msg::Sync{match.id, player.seen}));
    return false;
  }
  player.syncing = false;
  return true;
}

void MatchDriver::confirm_pending(Match& match, const Digest& digest) {
  const std::unique_ptr<PendingAction> pending = std::move(match.pending);
  match.state = std::move(pending->after);
  match.log.emplace_back(pending->played).digest = digest;
  ++counts_.actions;
}

void MatchDriver::confirm(Match& match, const Entry& entry) {
  if (match.pending && match.pending->signature == entry.signature) {
    if (entry.action.gaps) {
      match.pending->after = confirmed_state(match.state, entry);
      match.pending->played.hash = state_hash(snapshot(match.pending->after));
    }
    confirm_pending(match, entry.digest);
  } else {
    const bool out_of_time = entry.action.is<act::Timeout, act::Forfeit>() ||
                             (entry.action.is<act::Abort>() && !entry.action.seat && !due_action(match.state, {}));
    if (out_of_time) ++counts_.errors["timed out"];
    match.pending.reset();
    match.state = confirmed_state(match.state, entry);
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
void MatchDriver::deliver(Player& player, std::int64_t seq) {
  PlayedAction& played = player.match->log[seq];
  player.seen = seq + 1;
  const bool own = played.author == player.seat;
  if (own && played.claimed) return;
  if (!own && played.shot_sent) shots_.count_delivery(*played.shot_sent);
  if (!player.syncing)
    pool_.send(player.connection, netcode::encode(msg::Report{player.match->id, seq, {played.hash}}));
}

void MatchDriver::count_loss(Match& match, std::int64_t actions) {
  counts_.errors["lost"] += actions;
  const std::array<Player*, 2> seats = match.seats;
  for (Player* player : seats) {
    if (player == nullptr) continue;
    leave(*player);
    pool_.close(player->connection);
  }
}

}  // namespace cuelock::loadtest

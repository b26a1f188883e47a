#include "loadtest/simulated_players.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "loadtest/message_scan.hpp"
#include "netcode/client/server_fault.hpp"
#include "sim/math/hex.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::loadtest {

using namespace std::chrono_literals;

SimulatedPlayers::SimulatedPlayers(const netcode::Address& server, const Plan& plan)
    : plan_(plan),
      pool_(server, plan.players(), *this),
      matches_(plan, pool_, shots_, counts_),
      poses_(plan.players()) {
  for (std::size_t connection = 0; connection < plan.players(); ++connection) {
    record::KeySeed seed{};
    record::fill_random(seed);
    players_.push_back({connection, record::SigningKey(seed)});
  }
}

std::size_t SimulatedPlayers::seated() const {
  return std::ranges::count_if(players_,
                               [](const Player& player) { return player.in_live_match() && !player.syncing; });
}

std::size_t SimulatedPlayers::waiting() const {
  return std::ranges::count_if(players_, [](const Player& player) {
    const Match* match = player.match;
    return !player.online || player.syncing || (match != nullptr && (match->pending || player.seen < match->length()));
  });
}

void SimulatedPlayers::measure(Clock::time_point start, Clock::time_point end) {
  shots_.start = start;
  shots_.end = end;
  matches_.start_pace();
  poses_.start(start);
}

void SimulatedPlayers::stop_measuring() {
  shots_.end = std::min(shots_.end, Clock::now());
}

void SimulatedPlayers::work(Clock::time_point until) {
  const auto now = Clock::now();
  until = std::min(until, matches_.play_next(now));
  if (plan_.poses && shots_.covers(now)) {
    send_a_pose(now);
    until = std::min(until, poses_.next_turn() + 1ms);
  }
  pool_.work(until);
}

void SimulatedPlayers::send_a_pose(Clock::time_point now) {
  while (const std::optional<std::size_t> turn = poses_.take_turn(now)) {
    const Player& player = players_[*turn];
    if (!player.in_live_match()) continue;
    if (pool_.offer(player.connection, player.match->pose)) ++counts_.poses_sent;
    return;
  }
}

void SimulatedPlayers::send(const Player& player, const netcode::ClientMessage& message) {
  pool_.send(player.connection, netcode::encode(message));
}

void SimulatedPlayers::opened(std::size_t connection, const Digest& certificate) {
  Player& player = players_[connection];
  player.certificate = certificate;
  player.confirmed_before = player.match == nullptr ? 0 : player.match->length();
}

void SimulatedPlayers::lost(std::size_t connection) {
  Player& player = players_[connection];
  ++counts_.errors["disconnected"];
  player.online = player.seeking = player.queued = false;
  if (player.match == nullptr) return;
  if (const auto& pending = player.match->pending; pending && pending->played.author == player.seat)
    pending->sent = false;
}

void SimulatedPlayers::received(std::size_t connection, std::string_view text) {
  Player& player = players_[connection];
  const std::string_view type = value_after(text, R"("type":")");
  if (type == msg::Hello::type) return log_in(player, text);
  if (type == msg::Pose::type && shots_.covers(Clock::now())) ++counts_.poses_received;
  if (type == msg::Restore::type) ++counts_.errors["desync"];
  if (type == msg::Pose::type) return;
  if (type == msg::Log::type && matches_.follow_quickly(player, text)) return caught_up(player);

  const std::optional<netcode::ServerMessage> message = netcode::decode_from_server(text);
  if (!message) return;
  if (const auto* log = std::get_if<msg::Log>(&*message); log != nullptr && matches_.follow(player, *log))
    caught_up(player);
  if (const auto* welcome = std::get_if<msg::Welcome>(&*message)) on(player, *welcome);
  if (const auto* match = std::get_if<msg::Match>(&*message)) matches_.seat(player, *match);
  if (const auto* news = std::get_if<msg::RematchNews>(&*message)) on(player, *news);
  if (const auto* refused = std::get_if<msg::Refused>(&*message)) on(player, *refused);
}

void SimulatedPlayers::log_in(const Player& player, std::string_view hello) {
  PublicKey server_key{};
  record::Nonce nonce{};
  if (!read_hex(value_after(hello, R"("server_key":")"), server_key) ||
      !read_hex(value_after(hello, R"("nonce":")"), nonce)) {
    throw netcode::ServerFault("the server's hello has no key or no nonce");
  }
  send(player, msg::Login{.physics_revision = physics_revision,
                          .name = "Load " + std::to_string(player.connection + 1),
                          .bot = true,
                          .key = player.key.public_key(),
                          .signature = player.key.sign(record::login_bytes(server_key, player.certificate, nonce)),
                          .hidden_rack = true});
}

void SimulatedPlayers::on(Player& player, const msg::Welcome& welcome) {
  player.online = true;
  player.syncing = player.match != nullptr;
  if (player.syncing) send(player, msg::Sync{player.match->id, std::max<std::int64_t>(player.seen - 1, 0)});
  if (!welcome.match) {
    queue(player);
  } else if (player.match == nullptr || player.match->id != *welcome.match) {
    player.seeking = true;
    send(player, msg::Sync{*welcome.match, 0});
  }
}

/// With bots alone: no person should be paired with a player who will leave without a word.
void SimulatedPlayers::queue(Player& player) {
  player.seeking = player.queued = true;
  send(player, msg::Queue{plan_.game, InputKind::bot, true});
}

void SimulatedPlayers::caught_up(Player& player) {
  Match& match = *player.match;
  if (!match.over()) return matches_.play(match);
  if (player.seen < match.length() || std::exchange(player.seeking, true)) return;
  const Player* other = match.seats[opponent(player.seat)];
  // A rematch starts at once, where the queue would wait for an opponent of a like rating.
  if (other == nullptr || other->queued) return queue(player);
  send(player, msg::Rematch{match.id, true, InputKind::bot});
}

void SimulatedPlayers::on(Player& player, const msg::RematchNews& news) {
  if (player.match == nullptr || player.match->id != news.match || !player.match->over()) return;
  if (news.state == netcode::RematchState::declined && !player.queued) queue(player);
  if (news.state == netcode::RematchState::offered && player.queued)
    send(player, msg::Rematch{news.match, true, InputKind::bot});
}

void SimulatedPlayers::on(Player& player, const msg::Refused& refused) {
  if (shots_.start > Clock::now()) throw netcode::ServerFault(refused.refusal);
  if (refused.refusal.code == RefusalCode::too_many_posing) return poses_.back_off(player.connection, Clock::now());
  if (refused.refusal.code == RefusalCode::unknown_match && player.match != nullptr && player.syncing) {
    return matches_.count_loss(*player.match, player.match->length());
  }
  ++counts_.errors["refused: " + std::string(name(refused.refusal.code))];
  counts_.last_refusal = refused.refusal.reason;
  if (refused.refusal.code == RefusalCode::busy) pool_.close(player.connection);
  if (player.match == nullptr || !player.match->pending || player.match->pending->signature != refused.signature)
    return;
  player.match->pending.reset();
  player.match->next_action = Clock::now() + 1s;
  matches_.play(*player.match);
}

}  // namespace cuelock::loadtest

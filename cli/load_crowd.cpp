#include "cli/load_crowd.hpp"

#include <bit>

#include "netcode/client/server_fault.hpp"
#include "netcode/protocol/pose_rest.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto pose_interval = std::chrono::milliseconds(netcode::pose_interval_ms);

template <class Bytes>
Bytes random_bytes() {
  Bytes bytes{};
  record::fill_random(bytes);
  return bytes;
}

}  // namespace

std::string_view value_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + label.size());
  return text.substr(0, text.find_first_of("\",}"));
}

Crowd::Crowd(const netcode::Address& server, LoadOptions options)
    : options_(std::move(options)),
      lines_(server, std::size_t{2} * options_.matches, *this),
      random_(std::bit_cast<std::uint64_t>(random_bytes<RackSeed>())) {
  for (std::size_t line = 0; line < std::size_t{2} * options_.matches; ++line) {
    players_.push_back({line, record::SigningKey(random_bytes<record::KeySeed>())});
  }
}

std::size_t Crowd::seated() const {
  return std::ranges::count_if(players_, [](const Player& player) {
    return player.online && !player.syncing && player.match != nullptr && !player.match->over();
  });
}

std::size_t Crowd::waiting() const {
  return std::ranges::count_if(players_, [](const Player& player) {
    const Match* match = player.match;
    return !player.online || player.syncing || (match != nullptr && (match->pending || player.seen < match->length()));
  });
}

LoadClock::duration Crowd::pace_of(const Match& match) const {
  if (LoadClock::now() >= shots_.start) return span_of(options_.pace_s);
  return span_of(std::max(options_.pace_s, match.state.setup->options.shot_clock_s / 3.0));
}

void Crowd::stagger(Match& match) {
  const double pace_s = std::chrono::duration<double>(pace_of(match)).count();
  match.next_shot = LoadClock::now() + span_of(pace_s * random_.uniform(0, 1));
}

void Crowd::measure(LoadClock::time_point start, LoadClock::time_point end) {
  shots_.start = next_pose_ = start;
  shots_.end = end;
  for (auto& [id, match] : matches_) {
    if (match.next_shot > start + pace_of(match)) stagger(match);
    match.alarm = match.next_shot;
    alarms_.emplace(match.alarm, id);
  }
}

void Crowd::stop_measuring() {
  shots_.end = std::min(shots_.end, LoadClock::now());
}

void Crowd::work(LoadClock::time_point until) {
  const auto now = LoadClock::now();
  // One at a time, so that answers are read as they come.
  if (!alarms_.empty() && alarms_.top().first <= now) {
    const auto match = matches_.find(alarms_.top().second);
    alarms_.pop();
    if (match != matches_.end()) play(match->second);
  }
  if (!alarms_.empty()) until = std::min(until, alarms_.top().first);
  if (options_.poses && shots_.covers(now)) {
    send_poses(now);
    until = std::min(until, next_pose_ + 1ms);
  }
  lines_.work(until);
}

/// The players take turns. Those that a busy generator has missed are not made up.
void Crowd::send_poses(LoadClock::time_point now) {
  next_pose_ = std::max(next_pose_, now - pose_interval);
  while (next_pose_ <= now) {
    next_pose_ += LoadClock::duration(pose_interval) / std::ssize(players_);
    const std::size_t index = next_poser_++ % players_.size();
    const Player& player = players_[index];
    // They begin a millisecond apart.
    if (now < std::max(player.poses_from, shots_.start + std::chrono::milliseconds(index))) continue;
    if (!player.online || player.match == nullptr || player.match->over()) continue;
    if (lines_.offer(player.line, player.match->pose)) ++counts_.poses_sent;
    return;
  }
}

void Crowd::opened(std::size_t line, const Digest& certificate) {
  Player& player = players_[line];
  player.certificate = certificate;
  player.confirmed_before = player.match == nullptr ? 0 : player.match->length();
}

void Crowd::lost(std::size_t line) {
  Player& player = players_[line];
  ++counts_.errors["disconnected"];
  player.online = player.seeking = player.queued = false;
  if (player.match == nullptr) return;
  if (const auto& pending = player.match->pending; pending && pending->played.author == player.seat)
    pending->sent = false;
}

void Crowd::received(std::size_t line, std::string_view text) {
  Player& player = players_[line];
  const std::string_view type = value_after(text, R"("type":")");
  if (type == msg::Hello::type) return log_in(player, text);
  if (type == msg::Pose::type && shots_.covers(LoadClock::now())) ++counts_.poses_received;
  if (type == msg::Restore::type) ++counts_.errors["desync"];
  if (type == msg::Pose::type || (type == msg::Log::type && follow_quickly(player, text))) return;

  const std::optional<netcode::ServerMessage> message = netcode::decode_from_server(text);
  if (!message) return;
  if (const auto* log = std::get_if<msg::Log>(&*message)) on(player, *log);
  if (const auto* welcome = std::get_if<msg::Welcome>(&*message)) on(player, *welcome);
  if (const auto* match = std::get_if<msg::Match>(&*message)) on(player, *match);
  if (const auto* news = std::get_if<msg::RematchNews>(&*message)) on(player, *news);
  if (const auto* refused = std::get_if<msg::Refused>(&*message)) on(player, *refused);
}

void Crowd::log_in(const Player& player, std::string_view hello) {
  PublicKey server_key{};
  record::Nonce nonce{};
  if (!read_hex(value_after(hello, R"("server_key":")"), server_key) ||
      !read_hex(value_after(hello, R"("nonce":")"), nonce)) {
    throw netcode::ServerFault("the server's hello has no key or no nonce");
  }
  send(player, msg::Login{.physics_revision = physics_revision,
                          .name = "Load " + std::to_string(player.line + 1),
                          .bot = true,
                          .key = player.key.public_key(),
                          .signature = player.key.sign(record::login_bytes(server_key, player.certificate, nonce))});
}

void Crowd::on(Player& player, const msg::Welcome& welcome) {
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
void Crowd::queue(Player& player) {
  player.seeking = player.queued = true;
  send(player, msg::Queue{options_.game, InputKind::bot, true});
}

void Crowd::on(Player& player, const msg::RematchNews& news) {
  if (player.match == nullptr || player.match->id != news.match || !player.match->over()) return;
  if (news.state == netcode::RematchState::declined && !player.queued) queue(player);
  if (news.state == netcode::RematchState::offered && player.queued)
    send(player, msg::Rematch{news.match, true, InputKind::bot});
}

void Crowd::on(Player& player, const msg::Refused& refused) {
  if (shots_.start > LoadClock::now()) throw netcode::ServerFault(refused.refusal);
  if (refused.refusal.code == RefusalCode::too_many_posing) {
    player.poses_from = LoadClock::now() + std::chrono::milliseconds(netcode::pose_rest_ms);
    return;
  }
  if (refused.refusal.code == RefusalCode::unknown_match && player.match != nullptr && player.syncing) {
    return count_loss(*player.match, player.match->length());
  }
  ++counts_.errors["refused: " + std::string(name(refused.refusal.code))];
  counts_.last_refusal = refused.refusal.reason;
  if (refused.refusal.code == RefusalCode::busy) lines_.hang_up(player.line);
  if (player.match == nullptr || !player.match->pending || player.match->pending->signature != refused.signature)
    return;
  player.match->pending.reset();
  player.match->next_action = LoadClock::now() + 1s;
  play(*player.match);
}

/// Building a table takes longer than many shots, so matches share one.
const MatchState& Crowd::start_of(const Header& header) {
  if (usual_start_ && usual_start_->first.game == header.game && usual_start_->first.options == header.options &&
      usual_start_->first.table == header.table) {
    return usual_start_->second;
  }
  if (options_.pace_s >= header.options.shot_clock_s) {
    throw InputError("--pace: it must be shorter than this server's shot clock of " +
                     std::to_string(header.options.shot_clock_s) + " s");
  }
  auto start = start_match(header);
  if (!start) throw netcode::ServerFault("cannot play the server's matches: " + start.error());
  return usual_start_.emplace(header, *std::move(start)).second;
}

void Crowd::on(Player& player, const msg::Match& news) {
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
    if (options_.poses) match.pose = netcode::encode(netcode::ClientMessage(msg::Pose{id, presence}));
  }
  match.seats.at(news.seat) = &player;
  player.match = &match;
  player.seat = news.seat;
  player.seen = player.confirmed_before = 0;
  player.seeking = player.queued = false;
  player.syncing = true;
}

void Crowd::leave(Player& player) {
  Match* match = std::exchange(player.match, nullptr);
  if (match == nullptr) return;
  match->seats[player.seat] = nullptr;
  if (match->seats[opponent(player.seat)] == nullptr) matches_.erase(MatchId{match->id});
}

}  // namespace cuelock::cli

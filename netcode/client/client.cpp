#include "netcode/client/client.hpp"

#include <algorithm>
#include <utility>

#include "netcode/protocol/pose_rest.hpp"
#include "record/trace_checks.hpp"
#include "sim/physics/event_engine.hpp"
#include "sim/stroke/packed_trace.hpp"

namespace cuelock::netcode {
namespace {

void require_same(const std::string& what, int theirs, int ours) {
  if (theirs == ours) return;
  throw ServerFault("the server has " + what + " " + std::to_string(theirs) + " and this program has " +
                    std::to_string(ours) + (theirs > ours ? ": update this program" : ": the server needs an update"));
}

/// Whether a message shows that the server has heard what we said about the queue or the log.
bool answers_play(const ServerMessage& message) {
  if (const auto* log = std::get_if<msg::Log>(&message)) return !log->watching;
  return !std::holds_alternative<Announcement>(message) && !std::holds_alternative<msg::Pose>(message) &&
         !std::holds_alternative<msg::Traced>(message) && !std::holds_alternative<msg::RematchNews>(message) &&
         !std::holds_alternative<msg::Record>(message);
}

}  // namespace

Client::Client(Profile profile, Journal& journal, ClientEvents& events)
    : profile_(std::move(profile)), journal_(journal), events_(events), wanted_{.input = profile_.input} {}

void Client::connected(const Digest& certificate, std::int64_t now_ms) {
  disconnected();
  now_ms_ = now_ms;
  link_ = {.certificate = certificate, .heard_ms = now_ms, .open = true};
  link_.unchecked = match_ && in_match() && match_->chain().length() > 0;
}

void Client::disconnected() {
  outgoing_.clear();
  link_ = {};
  community_.drop_invitations();
  if (rematch_ == RematchState::offered) rematch_ = RematchState::none;
}

std::vector<std::string> Client::take_outgoing() {
  return std::exchange(outgoing_, {});
}

void Client::send(const ClientMessage& message) {
  if (std::holds_alternative<msg::Login>(message) ? link_.open : link_.welcomed) outgoing_.push_back(encode(message));
}

void Client::receive(std::string_view text, std::int64_t now_ms) {
  now_ms_ = now_ms;
  const std::optional<ServerMessage> message = decode_from_server(text);
  if (!message) return;
  if (answers_play(*message)) link_.heard_ms = now_ms;
  std::visit([this](const auto& held) { on(held); }, *message);
}

bool Client::tick(std::int64_t now_ms) {
  now_ms_ = now_ms;
  if (link_.welcomed) run_errands();
  if (!link_.open || now_ms - link_.heard_ms < patience_ms) return true;
  link_.heard_ms = now_ms;
  ask_again();
  return link_.welcomed;
}

void Client::ask_again() {
  if (!link_.welcomed) return;
  if (match_ && in_match()) {
    link_.must_resend = true;
    // From our last entry, to see that the server still has it.
    send(msg::Sync{match_->id(), std::max<std::int64_t>(match_->chain().length() - 1, 0)});
  } else if (link_.resuming) {
    send(msg::Sync{*link_.resuming, 0});
  } else if (const std::optional<std::string>& wanted = wanted_.game) {
    const Game* game = find_game(*wanted);
    if (const auto offer = games_.find(*wanted); game != nullptr && offer != games_.end()) {
      require_same(*wanted + " rules revision", offer->second.rules_revision, game->revision());
    }
    send(wanted_);
  }
}

void Client::queue(std::optional<std::string> game, bool same_input) {
  wanted_ = {std::move(game), profile_.input, same_input};
  if (wanted_.game) {
    ask_again();
  } else {
    send(msg::Queue{});
  }
}

void Client::on(const msg::Hello& hello) {
  if (link_.server_key) return;
  require_same("protocol version", hello.protocol, protocol_version);
  require_same("physics revision", hello.physics_revision, physics_revision);
  link_.server_key = hello.server_key;
  games_ = hello.games;
  undelivered_ = journal_.load(hello.server_key);
  send(msg::Login{
      protocol_version, physics_revision, profile_.name, profile_.input == InputKind::bot, profile_.key.public_key(),
      profile_.key.sign(record::login_bytes(hello.server_key, link_.certificate, hello.nonce)), false, profile_.input});
}

void Client::on(const msg::Welcome& welcome) {
  if (std::exchange(link_.welcomed, true)) return;
  ratings_ = welcome.ratings;
  community_.account = welcome.account;
  community_.blocked.clear();
  if (!in_match()) link_.resuming = welcome.match;
  ask_again();
}

void Client::on(const msg::Queued& queued) {
  if (queued.game && queued.game != link_.queued && !in_match()) events_.queued(*queued.game);
  link_.queued = queued.game;
  link_.cool_until_ms = now_ms_ + queued.cool_down_ms;
}

void Client::on(const msg::Match& match) {
  if (match.watching) return start_watching(match);
  if (match.header.id == link_.resuming) link_.resuming.reset();
  if (in_match() || (match_ && match.header.id <= match_->id())) return;
  if (match.header.server_key != link_.server_key) throw ServerFault("the server sent another server's match");
  const Lockstep& started = match_.emplace(match);
  wanted_.game.reset();
  community_.drop_invitations();
  if (watch_) request(msg::Watch{});
  link_.queued.reset();
  link_.caught_up = false;
  link_.must_resend = true;
  link_.unchecked = false;
  link_.paused = false;
  link_.deadline_ms.reset();
  known_length_ = 0;
  leaving_.reset();
  awaited_.reset();
  rating_move_.reset();
  rematch_ = RematchState::none;
  rematch_answer_.reset();
  pending_ = undelivered_.act;
  if (pending_ && pending_->match != started.id()) pending_.reset();
  events_.match_started(started);
}

void Client::follow(Lockstep& match, const Entry& entry) {
  const Lockstep::Followed followed = match.follow(entry);
  const bool awaited = pending_ && pending_->seq == entry.seq;
  const bool ours = awaited && pending_->signature == entry.signature;
  if (awaited) pending_.reset();
  awaited_.reset();
  if (awaited && !ours) drop_trace(match.id(), entry.seq);
  if (awaited && !ours) events_.rolled_back("A " + std::string(entry.action.kind()) + " was committed first.");
  // Our own action carried its hash already, and of old actions only a difference is news.
  if (followed.claim.state || (link_.caught_up && !ours)) send(msg::Report{match.id(), entry.seq, followed.claim});
  events_.confirmed(match, entry, followed);
}

/// A server that has gone back to a backup may have a shorter log than ours, or another one.
void Client::check_common_ground(const record::Chain& chain, const msg::Log& log) {
  const auto last = std::ranges::find(log.actions, chain.length() - 1, &Entry::seq);
  const bool shown = last != log.actions.end();
  if (shown && last->digest == chain.tip()) {
    link_.unchecked = false;
  } else if (shown || log.length < chain.length()) {
    forget_match("The server has lost actions that it confirmed. Play goes on from its log.");
  }
}

void Client::forget_match(const std::string& reason) {
  match_.reset();
  awaited_.reset();
  events_.rolled_back(reason);
}

void Client::take_ratings(const Lockstep& match, const std::array<Rating, 2>& ratings) {
  rating_move_ = {match.players()[match.seat()].rating, ratings[match.seat()]};
  ratings_[match.chain().header().game] = ratings[match.seat()];
}

void Client::resend(const Lockstep& match) {
  if (pending_ && pending_->seq != match.chain().length()) pending_.reset();
  if (pending_) {
    if (!awaited_) {
      if (auto step = apply(match.state(), pending_->action)) awaited_ = {pending_->action, *std::move(step)};
    }
    send(*pending_);
  }
  if (leaving_) send(*leaving_);
}

void Client::take_clock(const msg::Log& log) {
  link_.paused = log.paused;
  link_.deadline_ms = log.clock_ms ? std::optional(now_ms_ + *log.clock_ms) : std::nullopt;
}

void Client::on(const msg::Log& log) {
  if (log.watching) return follow_watched(log);
  if (match_ && link_.unchecked && log.match == match_->id()) check_common_ground(match_->chain(), log);
  if (!in_match() && (!match_ || log.match > match_->id())) send(msg::Sync{log.match, 0});
  if (!match_ || !in_match() || log.match != match_->id() || link_.unchecked) return;
  Lockstep& match = *match_;
  known_length_ = std::max(known_length_, log.length);
  if (log.length == known_length_) take_clock(log);
  for (const Entry& entry : log.actions) {
    if (entry.seq == match.chain().length() && in_match()) follow(match, entry);
  }

  if (!in_match()) {
    if (log.ratings) take_ratings(match, *log.ratings);
    events_.match_ended(match, log.ratings);
    ask_again();
  } else if (match.chain().length() < known_length_) {
    link_.caught_up = false;
    ask_again();
  } else {
    link_.caught_up = true;
    if (std::exchange(link_.must_resend, false)) resend(match);
  }
}

void Client::refused_unsigned(const Refusal& refusal) {
  // The server closes the connection after these, and would again.
  const RefusalCode code = refusal.code;
  if (!link_.welcomed || code == RefusalCode::replaced || code == RefusalCode::too_fast || code == RefusalCode::banned)
    throw ServerFault(refusal);
  if (code == RefusalCode::too_many_posing) {
    link_.pose_due_ms = now_ms_ + pose_rest_ms;
    return;
  }
  // Whatever play needs is asked for again.
  if (code == RefusalCode::busy && (in_match() || link_.resuming)) return;
  if (watch_ && (code == RefusalCode::unknown_match || code == RefusalCode::unknown_code || code == RefusalCode::full))
    watch_.reset();
  if (refusal.code == RefusalCode::unknown_game) wanted_.game.reset();
  if (refusal.code == RefusalCode::unknown_match) {
    pages_.reset();
    link_.resuming.reset();
    if (in_match() && !link_.caught_up) forget_match("The server no longer has this match.");
  }
  events_.refused(refusal);
}

void Client::on(const msg::Refused& refused) {
  if (!refused.signature) return refused_unsigned(refused.refusal);
  if (!flags_.empty() && flags_.front().signature == refused.signature) {
    flags_.erase(flags_.begin());
    link_.flag_due_ms = now_ms_;
    events_.refused(refused.refusal);
  }
  if (pending_ && pending_->signature == refused.signature) {
    awaited_.reset();
    drop_trace(pending_->match, pending_->seq);
  }
  for (std::optional<msg::Act>* act : {&pending_, &leaving_}) {
    if (!*act || (*act)->signature != refused.signature) continue;
    act->reset();
    link_.caught_up = false;
    events_.rolled_back(refused.refusal.reason);
    ask_again();
  }
}

bool Client::my_turn() const {
  if (!match_ || !link_.caught_up || link_.paused || pending_ || leaving_) return false;
  const RulesState& rules = match_->state().now.rules;
  return awaits_player(rules) && rules.turn == match_->seat();
}

const Lockstep* Client::live_match() const {
  const std::optional<Lockstep>& match = in_match() ? match_ : watched_;
  return match && match->status() == MatchStatus::live ? &*match : nullptr;
}

std::optional<std::int64_t> Client::clock_ms() const {
  const Lockstep* match = live_match();
  if (match == nullptr || !link_.deadline_ms) return std::nullopt;
  const std::int64_t full_ms = std::int64_t{1000} * match->chain().header().options.shot_clock_s;
  return std::clamp<std::int64_t>(*link_.deadline_ms - now_ms_, 0, full_ms);
}

Result<Step, Refusal> Client::play(const Action& action) {
  return play_with(action, std::nullopt);
}

Result<Step, Refusal> Client::play(Action shoot, const StrokeTrace& trace) {
  auto* body = std::get_if<act::Shoot>(&shoot.body);
  if (body == nullptr) return Refusal{RefusalCode::illegal_trace, "Only a shot has a trace."};
  PackedTrace packed = pack(trace);
  body->trace = record::trace_digest(packed);
  return play_with(shoot, std::move(packed));
}

Result<Step, Refusal> Client::play_with(const Action& action, std::optional<PackedTrace> trace) {
  if (!match_ || !in_match()) return Refusal{RefusalCode::unknown_match, "There is no match in progress."};
  if (action.author() != match_->seat())
    return Refusal{RefusalCode::wrong_seat, "That is not this player's action to take."};
  if (!action.at_any_seq() && !my_turn())
    return Refusal{RefusalCode::out_of_turn, "The match is not waiting for this player."};
  auto step = apply(match_->state(), action);
  if (!step) return step;
  if (const std::optional<record::TracePromise> promise =
          record::promise_in(action, match_->state().game(), match_->state().now)) {
    if (auto fault = record::broken_promise(*promise, match_->state().table(), trace.value_or(PackedTrace()))) {
      return Refusal{RefusalCode::illegal_trace, "That is not this shot's trace: " + *fault};
    }
  }

  const record::Chain& chain = match_->chain();
  msg::Act act{match_->id(), chain.length(), action, chain.sign(action, profile_.key)};
  if (action.at_any_seq()) {
    leaving_ = act;
  } else {
    const Snapshot after = snapshot(step->state);
    act.claim = {state_hash(after), after};
    undelivered_.act = act;
    drop_trace(act.match, act.seq);
    if (trace) undelivered_.traces.push_back({act.match, act.seq, *std::move(trace)});
    if (undelivered_.traces.size() > max_unsent_traces) undelivered_.traces.erase(undelivered_.traces.begin());
    journal_.save(chain.header().server_key, undelivered_);
    pending_ = act;
    awaited_ = {action, *step};
  }
  send(act);
  return step;
}

}  // namespace cuelock::netcode

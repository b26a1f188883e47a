#include "netcode/client/client.hpp"

#include <utility>
#include <variant>

#include "record/trace_checks.hpp"
#include "sim/stroke/packed_trace.hpp"

namespace cuelock::netcode {
namespace {

/// Whether a message shows that the server has heard what we said about the queue or the log.
bool answers_play(const ServerMessage& message) {
  if (const auto* log = std::get_if<msg::Log>(&message)) return !log->watching;
  return !std::holds_alternative<Announcement>(message) && !std::holds_alternative<msg::Pose>(message) &&
         !std::holds_alternative<msg::Traced>(message) && !std::holds_alternative<msg::RematchNews>(message) &&
         !std::holds_alternative<msg::Record>(message);
}

/// The server closes the connection after these, and would do so again.
bool ends_connection(RefusalCode code) {
  return code == RefusalCode::replaced || code == RefusalCode::too_fast || code == RefusalCode::banned;
}

bool ends_watching(RefusalCode code) {
  return code == RefusalCode::unknown_match || code == RefusalCode::unknown_code || code == RefusalCode::full;
}

}  // namespace

Client::Client(Profile profile, Journal& journal, ClientEvents& events)
    : profile_(std::move(profile)),
      events_(events),
      journal_(journal),
      own_(journal_, clock_, events, [this](const ClientMessage& message) { channel_.send(message); }),
      traces_(journal_),
      watched_(events) {}

void Client::connected(const Digest& certificate, std::int64_t now_ms) {
  disconnected();
  now_ms_ = now_ms;
  channel_ = ServerChannel(certificate, now_ms);
  own_.connected();
}

void Client::disconnected() {
  channel_ = {};
  clock_ = {};
  ticket_.disconnected();
  own_.disconnected();
  traces_.disconnected();
  flags_.disconnected();
  download_.disconnected();
  rematch_.disconnected();
  poses_.disconnected();
  watched_.disconnected();
  community_.people.disconnected();
  community_.drop_invitations();
}

void Client::receive(std::string_view text, std::int64_t now_ms) {
  now_ms_ = now_ms;
  const std::optional<ServerMessage> message = decode_from_server(text);
  if (!message) return;
  if (answers_play(*message)) channel_.note_answer(now_ms);
  std::visit([this](const auto& held) { this->on(held); }, *message);
}

bool Client::tick(std::int64_t now_ms) {
  now_ms_ = now_ms;
  if (online()) send_what_is_due();
  if (!channel_.answer_overdue(now_ms)) return true;
  ask_for_log_or_match();
  return online();
}

/// Each component has one message unanswered at a time, so that a backlog cannot pass the server's rate limit.
void Client::send_what_is_due() {
  const auto send = [this](auto message) {
    if (message) channel_.send(*std::move(message));
  };
  send(traces_.due(now_ms_, [this](MatchId id, std::int64_t seq) { return own_.server_has_action(id, seq); }));
  send(flags_.due(now_ms_));
  send(download_.due(now_ms_));
  send(watched_.due(now_ms_));
  const std::optional<Lockstep>& played = match();
  if (!played) return;
  if (const std::optional<bool> want = rematch_.due(now_ms_))
    channel_.send(msg::Rematch{played->id(), *want, profile_.input});
  if (!in_match()) return;
  own_.show_sealed_lag(profile_.key);
  if (const std::optional<Presence> pose = poses_.due(now_ms_)) channel_.send(msg::Pose{played->id(), *pose});
}

void Client::ask_for_log_or_match() {
  if (!online() || own_.ask_for_log()) return;
  if (const std::optional<msg::Queue> wanted = ticket_.request(games_)) channel_.send(*wanted);
}

void Client::queue(std::optional<std::string> game, bool same_input, bool bots_too) {
  ticket_.want({std::move(game), profile_.input, same_input, bots_too});
  if (ticket_.wanted()) {
    ask_for_log_or_match();
  } else {
    channel_.send(msg::Queue{});
  }
}

bool Client::request(const Request& request) {
  if (const auto* watch = std::get_if<msg::Watch>(&request)) {
    watched_.request(*watch);
    if (watched_.wanted()) return true;
  }
  if (std::holds_alternative<msg::Ready>(request)) community_.ready_check.reset();
  channel_.send(request);
  return online();
}

const Lockstep* Client::live_match() const {
  const std::optional<Lockstep>& shown = in_match() ? match() : watched();
  return shown && shown->status() == MatchStatus::live ? &*shown : nullptr;
}

std::optional<std::int64_t> Client::clock_ms() const {
  std::optional<Clocks> clocks = time().clocks;
  if (!clocks) return std::nullopt;
  clocks->hold_ms = clocks->roll_ms = 0;
  return turn_left_ms(*clocks);
}

Result<Step, Refusal> Client::play(const Action& action) {
  return own_.play(action, std::nullopt, profile_.key);
}

Result<Step, Refusal> Client::play(Action shoot, const StrokeTrace& trace) {
  auto* body = std::get_if<act::Shoot>(&shoot.body);
  if (body == nullptr) return Refusal{RefusalCode::illegal_trace, "Only a shot has a trace."};
  PackedTrace packed = pack(trace);
  body->trace = record::trace_digest(packed);
  return own_.play(shoot, std::move(packed), profile_.key);
}

std::optional<Refusal> Client::flag(std::int64_t seq, const std::string& reason) {
  const std::optional<Lockstep>& played = match();
  if (!played) return Refusal{RefusalCode::unknown_match, "There is no match to flag."};
  return flags_.add(played->chain(), seq, reason, profile_.key);
}

void Client::fetch_replay() {
  const std::optional<Lockstep>& played = match();
  if (!played) return events_.refused({RefusalCode::unknown_match, "There is no match to fetch."});
  download_.start(played->id(), now_ms_);
}

void Client::answer_rematch(bool want) {
  if (match() && !in_match()) rematch_.answer(want);
}

void Client::on(const msg::Hello& hello) {
  if (!channel_.take_hello(hello)) return;
  games_ = hello.games;
  journal_.load(hello.server_key);
  channel_.log_in(hello, profile_);
}

void Client::on(const msg::Welcome& welcome) {
  if (!channel_.take_welcome()) return;
  ratings_.take(welcome);
  community_.account = welcome.account;
  community_.blocked.clear();
  community_.people.offered = welcome.people;
  community_.people.friends = {};
  own_.logged_in(welcome.match);
  ask_for_log_or_match();
}

void Client::on(const msg::Queued& news) {
  if (news.game && ticket_.is_news(news) && !in_match()) events_.queued(*news.game);
  ticket_.take(news, now_ms_);
}

void Client::on(const msg::Match& news) {
  if (!(news.watching ? watched_.awaits(news) : own_.announced(news))) return;
  channel_.require_this_server(news.header);
  if (news.watching) return watched_.start(news);

  const Lockstep& started = own_.start(news);
  ticket_.cancel();
  ratings_.match_started();
  rematch_.match_started();
  community_.drop_invitations();
  if (watched_.wanted()) request(msg::Watch{});
  events_.match_started(started);
}

void Client::on(const msg::Log& log) {
  if (log.watching) {
    if (!in_match() && watched_.is_current(log)) clock_.take(log, now_ms_);
    return watched_.take(log, now_ms_);
  }
  const OwnMatch::Progress progress = own_.take(log, now_ms_);
  if (const std::optional<Lockstep>& played = match(); played && progress == OwnMatch::Progress::ended) {
    if (log.ratings) ratings_.take(*played, *log.ratings);
    events_.match_ended(*played, log.ratings);
  }
  own_.show_sealed_lag(profile_.key);
  if (progress != OwnMatch::Progress::none) ask_for_log_or_match();
}

void Client::on(const msg::Refused& refused) {
  if (!refused.signature) return on_refused_request(refused.refusal);
  if (flags_.answered(*refused.signature)) events_.refused(refused.refusal);
  if (own_.take_refusal(*refused.signature, refused.refusal.reason)) ask_for_log_or_match();
}

/// A refusal with no signature does not say what it answers, so its code decides which components it concerns.
void Client::on_refused_request(const Refusal& refusal) {
  const RefusalCode code = refusal.code;
  if (!online() || ends_connection(code)) throw ServerFault(refusal);
  if (code == RefusalCode::too_many_posing) return poses_.back_off(now_ms_);
  // Whatever a match needs is asked for again, so the player need not be told.
  if (code == RefusalCode::busy && (in_match() || own_.is_resuming())) return;
  if (ends_watching(code)) watched_.give_up();
  if (code == RefusalCode::unknown_game) ticket_.give_up();
  if (code == RefusalCode::unknown_match) {
    download_.cancel();
    own_.take_unknown_match();
  }
  events_.refused(refusal);
}

void Client::on(const msg::Noted& noted) {
  if (const auto* raised = std::get_if<Flag>(&noted.note.body)) flags_.answered(raised->signature);
  const std::optional<Lockstep>& played = match();
  if (noted.ratings && played && noted.match == played->id()) ratings_.take(*played, *noted.ratings);
  events_.noted(noted);
}

void Client::on(const msg::Record& page) {
  if (const std::optional<Replay> replay = download_.take(page, now_ms_)) events_.replay_arrived(*replay);
}

void Client::on(const msg::Traced& traced) {
  const std::optional<PublicKey>& server = channel_.server_key();
  if (!server || !traces_.take(traced, *server, now_ms_)) return;
  if (traced.fault) events_.refused({RefusalCode::illegal_trace, *traced.fault});
}

void Client::on(const msg::Pose& pose) {
  if (in_match() && own_.has_id(pose.match)) events_.opponent_moved(pose.presence);
}

void Client::on(const msg::RematchNews& news) {
  if (own_.has_id(news.match)) rematch_.take(news.state);
}

void Client::on(const Announcement& announcement) {
  community_.take(announcement);
  if (const auto* check = std::get_if<msg::ReadyCheck>(&announcement); check != nullptr && check->missed)
    ticket_.cancel();
  if (const auto* linked = std::get_if<msg::Linked>(&announcement)) {
    profile_.name = linked->player.name;
    community_ = {};
  }
  events_.heard(announcement);
}

}  // namespace cuelock::netcode

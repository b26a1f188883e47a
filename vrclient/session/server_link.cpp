#include "vrclient/session/server_link.hpp"

#include <deque>
#include <utility>

#include "netcode/client/session.hpp"
#include "record/ratings/rating_rules.hpp"
#include "sim/match/recorded_ruling.hpp"
#include "vrclient/people/voice_pipe.hpp"
#include "vrclient/session/wall_clock.hpp"
#include "wording/fair_play_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::vrclient {

using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

/// The most expensive request uses a quarter of a server's rate limit for one second.
constexpr auto request_gap = 300ms;

OnlineMatchInfo match_info(const netcode::Lockstep& match, bool watching) {
  const Header& header = match.chain().header();
  OnlineMatchInfo info{
      match.state(), {}, watching ? 0 : match.seat(), look_of(header), {header.ranked, record::is_rated(header)},
      watching};
  for (const Seat seat : {0, 1}) {
    const msg::Seated& player = match.players()[seat];
    info.players[seat] = {player.name, player.rating.rating, player.bot ? InputKind::bot : header.players[seat].input,
                          is_provisional(player.rating), header.players[seat].account};
  }
  return info;
}

/// Empty where the menu already shows the change.
std::optional<std::string> invitation_words(const msg::Invitation& invitation, bool own) {
  const std::optional<PlayerTag>& guest = invitation.guest;
  if (!own)
    return invitation.open
               ? std::optional(invitation.host.name + " challenges you to a match. Answer it under Play online.")
               : std::nullopt;
  if (invitation.open) return std::nullopt;
  return guest ? "Your challenge to " + guest->name + " has ended with no match." : "Your room is closed.";
}

}  // namespace

/// A home that remembers whose journal was loaded last, which is the key of the server that has said hello.
class LinkHome : public netcode::Home {
 public:
  using Home::Home;

  netcode::Undelivered load(const PublicKey& server) const override {
    server_key_ = server;
    return Home::load(server);
  }
  const PublicKey& server_key() const { return server_key_; }

 private:
  mutable PublicKey server_key_{};
};

/// The state that belongs to the link's loop.
class ServerLink::Worker : public netcode::ClientEvents {
 public:
  // The session's log lines are dropped, since the status already reports a lost connection.
  Worker(ServerLink& link, const netcode::Address& server, const std::filesystem::path& folder, const std::string& name,
         InputKind input, const std::stop_token& stop)
      : link_(link),
        home_(folder),
        client_({home_.key(), name, input, true, true}, home_, *this),
        session_(server, std::nullopt, home_, client_, [](const std::string& /*line*/) {}, stop) {}

  netcode::Client& client() { return client_; }
  void add_notice(std::string words) { update_.notices.push_back(std::move(words)); }

  void take_turn() {
    run_commands();
    send_request();
    send_voice();
    publish();
    // A command waits at most this long, so the wait is short while the player may shoot or speak.
    session_.poll(client_.my_turn() || client_.community().people.voice_open() ? 2ms : 20ms);
  }

  void act(const Action& action, const std::optional<StrokeTrace>& trace) {
    ++actions_;
    auto step = trace ? client_.play(action, *trace) : client_.play(action);
    if (!step) return add_notice(step.error().reason);
    if (action.at_any_seq()) return;
    // A first lag is played as its seal, and its stroke is shown later.
    const std::optional<netcode::UnconfirmedAction>& sent = client_.awaited();
    const bool sealed = sent && sent->action.is<act::SealLag>();
    add({now(), sealed ? sent->action : action, *std::move(step), true, sealed ? std::nullopt : trace});
  }

  void request(const netcode::Request& request) {
    const auto is_look = [](const netcode::Request& held) { return std::holds_alternative<msg::Look>(held); };
    if (is_look(request)) std::erase_if(requests_, is_look);
    requests_.push_back(request);
  }

  void flag(std::int64_t seq, const std::string& reason) {
    if (const auto refusal = client_.flag(seq, reason)) return add_notice(refusal->reason);
    flagged_.insert(seq);
  }

  void report_opponent(const std::string& reason) {
    if (const auto& match = client_.match()) request(msg::ReportPlayer{match->id(), reason});
    reported_ = true;
  }

  void fetch_replay() {
    wants_replay_ = true;
    client_.fetch_replay();
  }

 private:
  void send_voice() {
    const netcode::KnownPeople& people = client_.community().people;
    for (netcode::VoicePacket& packet : link_.voice_->take_unsent()) {
      if (people.talk && people.voice_open()) client_.request(msg::Voice{people.talk->match, std::move(packet)});
    }
  }

  void send_request() {
    if (Clock::now() < request_due_) return;
    if (requests_.empty()) return look_for_news();
    const netcode::Request next = std::move(requests_.front());
    requests_.pop_front();
    request_due_ = Clock::now() + request_gap;
    const bool watch = std::holds_alternative<msg::Watch>(next);
    if (watch && client_.in_match()) return;
    // The match may have ended while this waited, as it has for a second press of the same button.
    const bool about_play =
        std::holds_alternative<msg::ClaimMatch>(next) || std::holds_alternative<msg::AskInterval>(next);
    if (about_play && !client_.in_match()) return;
    tracker_.asked(next);
    community_changed_ = community_changed_ || std::holds_alternative<msg::Ready>(next);
    if (!client_.request(next) && !watch && !std::holds_alternative<msg::Look>(next)) {
      add_notice("There is no connection to the server.");
    }
  }

  void look_for_news() {
    if (!client_.online() || client_.in_match()) return;
    const std::optional<msg::Look> look = tracker_.next_look();
    if (!look) return;
    request_due_ = Clock::now() + request_gap;
    client_.request(*look);
  }

  const MatchState& now() const { return history_.empty() ? start_ : history_.back()->step.state; }

  void add(PlayedAction played) {
    history_.push_back(next_action(history_, std::move(played)));
    changed_ = true;
  }

  void keep_only(std::size_t count) {
    if (history_.size() <= count) return;
    history_.resize(count);
    changed_ = true;
  }

  void run_commands() {
    std::unique_lock lock(link_.mutex_);
    const std::vector<Command> commands = std::exchange(link_.commands_, {});
    const std::optional<netcode::Presence> presence = std::exchange(link_.presence_, std::nullopt);
    lock.unlock();
    for (const Command& command : commands) command(*this);
    if (presence) client_.show(*presence);
  }

  /// An action of ours may have been taken back, or found in the journal after a restart.
  void follow_awaited() {
    const std::optional<netcode::Lockstep>& match = client_.match();
    if (!match || watching_) return;
    const auto confirmed = static_cast<std::size_t>(match->chain().length());
    const std::optional<netcode::UnconfirmedAction>& awaited = client_.awaited();
    keep_only(confirmed + (awaited ? 1 : 0));
    if (!awaited || history_.size() != confirmed) return;
    // The player has yet to see a lag that was sealed.
    const auto* shoot = std::get_if<act::Shoot>(&awaited->action.body);
    add({now(), awaited->action, awaited->step, shoot != nullptr && shoot->salt});
  }

  void publish() {
    follow_awaited();
    // Only the record says which shots were flagged before this program started.
    if (client_.caught_up() && std::exchange(missed_shots_, false)) client_.fetch_replay();
    const bool lobby_changed = client_.online() && (!was_online_ || client_.ratings() != ratings_);
    if (client_.online() && !was_online_) tracker_.logged_in();
    if (std::exchange(was_online_, client_.online()) != client_.online()) community_changed_ = true;
    if (lobby_changed) ratings_ = client_.ratings();

    const std::scoped_lock lock(link_.mutex_);
    LinkUpdate& out = link_.update_;
    out.status = {client_.online(),
                  client_.caught_up(),
                  client_.my_turn(),
                  client_.time(),
                  client_.queued(),
                  client_.rating_move(),
                  client_.rematch(),
                  "",
                  client_.match().has_value(),
                  actions_,
                  client_.cool_down_ms(),
                  client_.awaited().has_value(),
                  flagged_,
                  reported_,
                  result_ruling_};
    if (lobby_changed) out.lobby = Lobby{client_.games(), ratings_, home_.server_key()};
    if (update_.new_match) out.new_match = std::move(update_.new_match);
    if (std::exchange(community_changed_, false)) {
      out.community = client_.community();
      out.tournaments = tracker_.known();
    }
    out.messages.insert(out.messages.end(), update_.messages.begin(), update_.messages.end());
    if (update_.name) out.name = std::move(update_.name);
    if (!catching_up_ && std::exchange(changed_, false)) out.history = history_;
    if (update_.opponent) out.opponent = update_.opponent;
    if (update_.replay) out.replay = std::move(update_.replay);
    out.notices.insert(out.notices.end(), update_.notices.begin(), update_.notices.end());
    update_ = {};
  }

  void begin(const netcode::Lockstep& match, bool watching) {
    start_ = match.state();
    history_.clear();
    watching_ = watching;
    changed_ = community_changed_ = true;
    catching_up_.reset();
  }

  void match_started(const netcode::Lockstep& match) override {
    begin(match, false);
    flagged_.clear();
    reported_ = false;
    result_ruling_.reset();
    OnlineMatchInfo info = match_info(match, false);
    // A tournament's notice arrives just before the match that it announces.
    if (info.stakes.ranked && Clock::now() - noticed_ < 1s) {
      info.stakes.tournament = notice_.tournament;
      info.stakes.round = notice_.text;
    }
    update_.new_match = std::move(info);
  }

  /// The server sends no findings, so they come from the client's own simulation of the action.
  Ruling ruling_on(const Entry& entry, const netcode::Lockstep::Followed& followed) const {
    return followed.timeline ? with_findings(now(), entry, *followed.timeline) : with_findings(now(), entry);
  }

  void watch_started(const netcode::Lockstep& match) override {
    begin(match, true);
    catching_up_ = match_info(match, true);
  }

  void watched(const netcode::Lockstep& match, const Entry& entry, const netcode::Lockstep::Followed& followed,
               bool behind) override {
    if (!watching_) return;
    add({now(), entry.action, {match.state(), ruling_on(entry, followed), followed.timeline}, !catching_up_});
    if (catching_up_ && !behind) update_.new_match = std::exchange(catching_up_, std::nullopt);
  }

  void heard(const netcode::Announcement& announcement) override {
    if (const auto* voice = std::get_if<msg::Voice>(std::get_if<netcode::PeopleNews>(&announcement)))
      return link_.voice_->deliver(voice->opus);
    community_changed_ = true;
    for (Message& message :
         tracker_.take(announcement, client_.community().account.value_or(AccountId{}), unix_now_ms()))
      update_.messages.push_back(std::move(message));
    if (const auto* notice = std::get_if<msg::Notice>(&announcement)) {
      add_notice(notice->text);
      notice_ = *notice;
      if (notice->tournament) noticed_ = Clock::now();
    } else if (const auto* linked = std::get_if<msg::Linked>(&announcement)) {
      update_.name = linked->player.name;
      add_notice("This device now plays as " + linked->player.name + ".");
    } else if (std::holds_alternative<msg::PlayerReported>(announcement)) {
      add_notice(wording::report_receipt_words());
    } else if (const auto* invitation = std::get_if<msg::Invitation>(&announcement)) {
      const bool own = invitation->host.account == client_.community().account;
      if (const std::optional<std::string> words = invitation_words(*invitation, own)) add_notice(*words);
    } else if (const auto* check = std::get_if<msg::ReadyCheck>(&announcement); check != nullptr && check->missed) {
      add_notice("You were not ready, so that match is off. It costs you no rating.");
    }
  }

  void confirmed(const netcode::Lockstep& match, const Entry& entry,
                 const netcode::Lockstep::Followed& followed) override {
    const auto seq = static_cast<std::size_t>(entry.seq);
    const bool shown = seq < history_.size() && history_[seq]->action.kind() == entry.action.kind() &&
                       history_[seq]->step.state.now == match.state().now;
    if (shown) return;
    missed_shots_ = missed_shots_ || (!client_.caught_up() && entry.action.is<act::Shoot>());
    // The stroke of a forecast is also that of the true shot.
    const bool same_shot = seq < history_.size() && history_[seq]->action.body == entry.action.body;
    std::optional<StrokeTrace> trace;
    if (same_shot) trace = history_[seq]->trace;
    keep_only(seq);
    add({now(),
         entry.action,
         {match.state(), ruling_on(entry, followed), followed.timeline},
         client_.caught_up(),
         std::move(trace)});
  }

  void take_note(MatchId id, const Note& note) {
    const std::optional<netcode::Lockstep>& match = client_.match();
    if (!match || match->id() != id) return;
    const auto* raised = std::get_if<Flag>(&note.body);
    if (raised != nullptr && raised->seat == match->seat()) flagged_.insert(note.seq);
    const auto* ruling = std::get_if<RefereeRuling>(&note.body);
    if (ruling != nullptr && ends_match(ruling->decision)) result_ruling_ = *ruling;
  }

  void noted(const msg::Noted& noted) override {
    take_note(noted.match, noted.note);
    const std::optional<netcode::Lockstep>& match = client_.match();
    const bool is_last = match && match->id() == noted.match;
    const std::string which = is_last ? "" : "In an earlier match of yours: ";
    if (const auto* raised = std::get_if<Flag>(&noted.note.body); raised != nullptr && match && is_last) {
      add_notice(raised->seat == match->seat()
                     ? "The shot is flagged for a referee."
                     : match->players()[raised->seat].name + " has flagged a shot for a referee.");
    } else if (const auto* ruling = std::get_if<RefereeRuling>(&noted.note.body)) {
      // The server's own ruling, as on a claim, is told with the result.
      if (!is_last || ruling->referee != home_.server_key()) add_notice(which + wording::referee_notice(*ruling));
    }
  }

  void rolled_back(const std::string& reason) override { add_notice("Taken back: " + reason); }
  void refused(const Refusal& refusal) override { add_notice(refusal.reason); }
  void opponent_moved(const netcode::Presence& presence) override { update_.opponent = presence; }
  void replay_arrived(const Replay& replay) override {
    for (const Note& note : replay.notes) take_note(replay.header.id, note);
    if (std::exchange(wants_replay_, false)) update_.replay = replay;
  }

  ServerLink& link_;
  LinkHome home_;
  netcode::Client client_;
  netcode::Session session_;
  MatchState start_;
  History history_;
  bool changed_ = false;
  bool watching_ = false;                       ///< Whether the history is of a watched match.
  std::optional<OnlineMatchInfo> catching_up_;  ///< A watched match is not shown until all of its past has come.
  bool community_changed_ = false;
  TournamentTracker tracker_;
  msg::Notice notice_;
  Clock::time_point noticed_;
  std::deque<netcode::Request> requests_;
  Clock::time_point request_due_;
  bool was_online_ = false;
  std::map<std::string, Rating> ratings_;
  std::uint64_t actions_ = 0;
  std::set<std::int64_t> flagged_;
  bool reported_ = false;
  std::optional<RefereeRuling> result_ruling_;
  bool missed_shots_ = false;
  bool wants_replay_ = false;  ///< The player has asked to save it.
  LinkUpdate update_;
};

ServerLink::ServerLink(const netcode::Address& server, const std::filesystem::path& home, const std::string& name,
                       InputKind input)
    : voice_(std::make_shared<VoicePipe>()),
      loop_([=, this, worker = std::shared_ptr<Worker>()](const std::stop_token& stop) mutable {
        try {
          if (!worker) worker = std::make_shared<Worker>(*this, server, home, name, input, stop);
          worker->take_turn();
          return true;
        } catch (const std::exception& error) {
          worker.reset();
          const std::scoped_lock lock(mutex_);
          update_.status = {.failure = error.what()};
          return false;
        }
      }) {}

ServerLink::~ServerLink() = default;

void ServerLink::post(Command command) {
  const std::scoped_lock lock(mutex_);
  commands_.push_back(std::move(command));
}

void ServerLink::act(const Action& action, std::optional<StrokeTrace> trace) {
  ++actions_;
  post([action, trace = std::move(trace)](Worker& worker) { worker.act(action, trace); });
}

void ServerLink::queue(std::optional<std::string> game, bool same_input, bool bots_too) {
  post([game = std::move(game), same_input, bots_too](Worker& worker) {
    worker.client().queue(game, same_input, bots_too);
  });
}

void ServerLink::flag(std::int64_t seq, const std::string& reason) {
  post([seq, reason](Worker& worker) { worker.flag(seq, reason); });
}

void ServerLink::report_opponent(const std::string& reason) {
  post([reason](Worker& worker) { worker.report_opponent(reason); });
}

void ServerLink::ask_interval(bool want) {
  post([want](Worker& worker) {
    if (const auto& match = worker.client().match()) worker.request(msg::AskInterval{match->id(), want});
  });
}

void ServerLink::claim_match() {
  post([](Worker& worker) {
    if (const auto& match = worker.client().match()) worker.request(msg::ClaimMatch{match->id()});
  });
}

void ServerLink::answer_rematch(bool want) {
  post([want](Worker& worker) { worker.client().answer_rematch(want); });
}

void ServerLink::fetch_replay() {
  post([](Worker& worker) { worker.fetch_replay(); });
}

void ServerLink::request(const netcode::Request& request) {
  post([request](Worker& worker) { worker.request(request); });
}

void ServerLink::show(const netcode::Presence& presence) {
  const std::scoped_lock lock(mutex_);
  presence_ = presence;
}

LinkUpdate ServerLink::take_update() {
  const std::scoped_lock lock(mutex_);
  LinkUpdate update = std::exchange(update_, {});
  update_.status = update.status;
  return update;
}

}  // namespace cuelock::vrclient

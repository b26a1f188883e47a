#include "vrclient/play/link.hpp"

#include <deque>
#include <utility>

#include "netcode/client/session.hpp"

namespace cuelock::vrclient {

using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

/// The dearest request costs a quarter of what a server allows in a second.
constexpr auto request_gap = 300ms;

Seating seating_of(const netcode::Lockstep& match, bool watching) {
  const Header& header = match.chain().header();
  Seating seating{match.id(),      match.state(),   {},      watching ? 0 : match.seat(),
                  look_of(header), {header.ranked}, watching};
  for (const Seat seat : {0, 1}) {
    const msg::Seated& player = match.players()[seat];
    seating.sides[seat] = {player.name, player.rating.rating, player.bot ? InputKind::bot : header.players[seat].input,
                           is_provisional(player.rating), header.players[seat].account};
  }
  return seating;
}

/// Nothing, for what the player can see anyway.
std::optional<std::string> invitation_words(const msg::Invitation& invitation, bool own) {
  const std::optional<PlayerTag>& guest = invitation.guest;
  if (!own) return invitation.open ? std::optional(invitation.host.name + " challenges you to a match.") : std::nullopt;
  if (invitation.open) return std::nullopt;
  return guest ? "Your challenge to " + guest->name + " has ended with no match." : "Your room is closed.";
}

}  // namespace

/// All that lives on the link's thread.
class Link::Line : public netcode::ClientEvents {
 public:
  Line(Link& link, const std::filesystem::path& folder, const std::string& name, InputKind input)
      : link_(link), home_(folder), client_({home_.key(), name, input}, home_, *this) {}

  netcode::Client& client() { return client_; }
  void say(std::string words) { news_.notices.push_back(std::move(words)); }

  void run(const netcode::Address& server, const std::stop_token& stop) {
    // The status tells of a lost connection, and a first visit needs no words.
    netcode::Session session(server, std::nullopt, home_, client_, [](const std::string& /*line*/) {}, stop);
    while (!stop.stop_requested()) {
      obey();
      send_request();
      publish();
      // An order waits for this long at most, so it is short while a shot may come.
      session.poll(client_.my_turn() ? 2ms : 20ms);
    }
  }

  void act(const Action& action, const std::optional<StrokeTrace>& trace) {
    ++actions_;
    auto step = trace ? client_.play(action, *trace) : client_.play(action);
    if (!step) return say(step.error().reason);
    if (!action.at_any_seq()) add({now(), action, *std::move(step), true, trace});
  }

  void request(const netcode::Request& request) {
    const auto is_look = [](const netcode::Request& held) { return std::holds_alternative<msg::Look>(held); };
    if (is_look(request)) std::erase_if(requests_, is_look);
    requests_.push_back(request);
  }

 private:
  void send_request() {
    if (requests_.empty() || Clock::now() < request_due_) return;
    const netcode::Request next = std::move(requests_.front());
    requests_.pop_front();
    request_due_ = Clock::now() + request_gap;
    const bool watch = std::holds_alternative<msg::Watch>(next);
    if (watch && client_.in_match()) return;
    if (!client_.request(next) && !watch && !std::holds_alternative<msg::Look>(next)) {
      say("There is no connection to the server.");
    }
  }

  const MatchState& now() const { return history_.empty() ? start_ : history_.back()->step.state; }

  void add(Moment moment) {
    history_.push_back(next_moment(history_, std::move(moment)));
    changed_ = true;
  }

  void keep_only(std::size_t count) {
    if (history_.size() <= count) return;
    history_.resize(count);
    changed_ = true;
  }

  void obey() {
    std::unique_lock lock(link_.mutex_);
    const std::vector<Order> orders = std::exchange(link_.orders_, {});
    const std::optional<netcode::Presence> presence = std::exchange(link_.presence_, std::nullopt);
    lock.unlock();
    for (const Order& order : orders) order(*this);
    if (presence) client_.show(*presence);
  }

  /// An action of ours may have been taken back, or found in the journal after a restart.
  void follow_awaited() {
    const std::optional<netcode::Lockstep>& match = client_.match();
    if (!match || watching_) return;
    const auto confirmed = static_cast<std::size_t>(match->chain().length());
    const std::optional<netcode::UnconfirmedAction>& awaited = client_.awaited();
    keep_only(confirmed + (awaited ? 1 : 0));
    if (awaited && history_.size() == confirmed) add({now(), awaited->action, awaited->step, false});
  }

  void publish() {
    follow_awaited();
    const bool lobby_changed = client_.online() && (!was_online_ || client_.ratings() != ratings_);
    if (std::exchange(was_online_, client_.online()) != client_.online()) heard_ = true;
    if (lobby_changed) ratings_ = client_.ratings();

    const std::scoped_lock lock(link_.mutex_);
    LinkNews& out = link_.news_;
    out.status = {client_.online(),
                  client_.caught_up(),
                  client_.my_turn(),
                  client_.paused(),
                  client_.clock_ms(),
                  client_.queued(),
                  client_.rating_move(),
                  client_.rematch(),
                  "",
                  client_.match().has_value(),
                  actions_,
                  client_.cool_down_ms()};
    if (lobby_changed) out.lobby = Lobby{client_.games(), ratings_};
    if (news_.seating) out.seating = std::move(news_.seating);
    if (std::exchange(heard_, false)) out.community = client_.community();
    if (news_.name) out.name = std::move(news_.name);
    if (!catching_up_ && std::exchange(changed_, false)) out.history = history_;
    if (news_.opponent) out.opponent = news_.opponent;
    if (news_.replay) out.replay = std::move(news_.replay);
    out.notices.insert(out.notices.end(), news_.notices.begin(), news_.notices.end());
    news_ = {};
  }

  void begin(const netcode::Lockstep& match, bool watching) {
    start_ = match.state();
    history_.clear();
    watching_ = watching;
    changed_ = heard_ = true;
    catching_up_.reset();
  }

  void match_started(const netcode::Lockstep& match) override {
    begin(match, false);
    Seating seating = seating_of(match, false);
    // A tournament announces its match in the same breath as it starts it.
    if (Clock::now() - noticed_ < 1s) seating.billing = {seating.billing.ranked, notice_.tournament, notice_.text};
    news_.seating = std::move(seating);
  }

  void watch_started(const netcode::Lockstep& match) override {
    begin(match, true);
    catching_up_ = seating_of(match, true);
  }

  void watched(const netcode::Lockstep& match, const Entry& entry, const netcode::Lockstep::Followed& followed,
               bool behind) override {
    if (!watching_) return;
    add({now(), entry.action, {match.state(), entry.outcome.ruling, followed.timeline}, !catching_up_});
    if (catching_up_ && !behind) news_.seating = std::exchange(catching_up_, std::nullopt);
  }

  void heard(const netcode::Announcement& announcement) override {
    heard_ = true;
    if (const auto* notice = std::get_if<msg::Notice>(&announcement)) {
      say(notice->text);
      notice_ = *notice;
      if (notice->tournament) noticed_ = Clock::now();
    } else if (const auto* linked = std::get_if<msg::Linked>(&announcement)) {
      news_.name = linked->player.name;
      say("This device now plays as " + linked->player.name + ".");
    } else if (const auto* invitation = std::get_if<msg::Invitation>(&announcement)) {
      const bool own = invitation->host.account == client_.community().account;
      if (const std::optional<std::string> words = invitation_words(*invitation, own)) say(*words);
    }
  }

  void confirmed(const netcode::Lockstep& match, const Entry& entry,
                 const netcode::Lockstep::Followed& followed) override {
    const auto seq = static_cast<std::size_t>(entry.seq);
    const bool shown = seq < history_.size() && history_[seq]->action.kind() == entry.action.kind() &&
                       history_[seq]->step.state.now == match.state().now;
    if (shown) return;
    keep_only(seq);
    add({now(), entry.action, {match.state(), entry.outcome.ruling, followed.timeline}, client_.caught_up()});
  }

  void noted(const msg::Noted& noted) override {
    if (std::holds_alternative<Flag>(noted.note.body)) {
      say("The shot, action " + std::to_string(noted.note.seq) + " of the record, is flagged for a referee.");
    } else if (const auto* ruling = std::get_if<RefereeRuling>(&noted.note.body)) {
      say("A referee has ruled (" + std::string(name(ruling->decision)) + "): " + ruling->reason);
    }
  }

  void rolled_back(const std::string& reason) override { say("Taken back: " + reason); }
  void refused(const Refusal& refusal) override { say(refusal.reason); }
  void opponent_moved(const netcode::Presence& presence) override { news_.opponent = presence; }
  void replay_arrived(const Replay& replay) override { news_.replay = replay; }

  Link& link_;
  netcode::Home home_;
  netcode::Client client_;
  MatchState start_;
  History history_;
  bool changed_ = false;
  bool watching_ = false;               ///< Whose match the history is.
  std::optional<Seating> catching_up_;  ///< A watched match is not shown until all of its past has come.
  bool heard_ = false;
  msg::Notice notice_;
  Clock::time_point noticed_;
  std::deque<netcode::Request> requests_;
  Clock::time_point request_due_;
  bool was_online_ = false;
  std::map<std::string, Rating> ratings_;
  std::uint64_t actions_ = 0;
  LinkNews news_;
};

Link::Link(const netcode::Address& server, const std::filesystem::path& home, const std::string& name, InputKind input)
    : thread_([=, this](const std::stop_token& stop) {
        try {
          Line(*this, home, name, input).run(server, stop);
        } catch (const std::exception& error) {
          const std::scoped_lock lock(mutex_);
          news_.status = {.failure = error.what()};
        }
      }) {}

Link::~Link() = default;

void Link::post(Order order) {
  const std::scoped_lock lock(mutex_);
  orders_.push_back(std::move(order));
}

void Link::act(const Action& action, std::optional<StrokeTrace> trace) {
  ++actions_;
  post([action, trace = std::move(trace)](Line& line) { line.act(action, trace); });
}

void Link::queue(std::optional<std::string> game, bool same_input) {
  post([game = std::move(game), same_input](Line& line) { line.client().queue(game, same_input); });
}

void Link::flag(std::int64_t seq, const std::string& reason) {
  post([seq, reason](Line& line) {
    if (const auto refusal = line.client().flag(seq, reason)) line.say(refusal->reason);
  });
}

void Link::answer_rematch(bool want) {
  post([want](Line& line) { line.client().answer_rematch(want); });
}

void Link::fetch_replay() {
  post([](Line& line) { line.client().fetch_replay(); });
}

void Link::request(const netcode::Request& request) {
  post([request](Line& line) { line.request(request); });
}

void Link::show(const netcode::Presence& presence) {
  const std::scoped_lock lock(mutex_);
  presence_ = presence;
}

LinkNews Link::take_news() {
  const std::scoped_lock lock(mutex_);
  LinkNews news = std::exchange(news_, {});
  news_.status = news.status;
  return news;
}

}  // namespace cuelock::vrclient

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "netcode/client/client_events.hpp"
#include "netcode/client/community.hpp"
#include "netcode/client/journal.hpp"
#include "netcode/client/record_pages.hpp"
#include "sim/stroke/trace.hpp"

namespace cuelock::netcode {

struct Profile {
  record::SigningKey key;
  std::string name;
  InputKind input = InputKind::desktop;
};

/// An action of ours that has been played, and that the server has not yet confirmed.
struct UnconfirmedAction {
  Action action;
  Step step;
};

struct RatingMove {
  Rating before;
  Rating after;
};

/// A player's side of the protocol, with no socket and no clock: it is handed messages and the time, and leaves its
/// own messages to be taken. It recovers from any message that is lost, late or repeated. It is for one thread at a
/// time.
class Client {
 public:
  /// How long the server may be silent, while we wait for something, before we ask again.
  static constexpr std::int64_t patience_ms = 10'000;

  Client(Profile profile, Journal& journal, ClientEvents& events);

  /// A new connection replaces any earlier one. `certificate` is the SHA-256 of the server's.
  void connected(const Digest& certificate, std::int64_t now_ms);
  void disconnected();
  /// Throws ServerFault.
  void receive(std::string_view text, std::int64_t now_ms);
  /// False when logging in has stalled, and the connection should be made again.
  [[nodiscard]] bool tick(std::int64_t now_ms);
  std::vector<std::string> take_outgoing();

  /// Connected and logged in.
  bool online() const { return link_.welcomed; }
  /// Both are by game, and stay as last heard while offline.
  const std::map<std::string, msg::GameOffer>& games() const { return games_; }
  const std::map<std::string, Rating>& ratings() const { return ratings_; }

  /// Asks for one ranked match of that game, or withdraws. A match that is already live is resumed in its place.
  void queue(std::optional<std::string> game, bool same_input = false);
  bool wants_match() const { return wanted_.game.has_value(); }
  /// The game for which the server holds our ticket.
  const std::optional<std::string>& queued() const { return link_.queued; }

  /// How long that ticket must wait before it counts, because we have abandoned matches.
  std::int64_t cool_down_ms() const { return std::max<std::int64_t>(link_.cool_until_ms - now_ms_, 0); }

  /// Asks once. The answer is `heard` or `refused`. False while offline, when nothing is sent. A `watch` alone is kept,
  /// through any reconnection, until another replaces it.
  bool request(const Request& request);
  const Community& community() const { return community_; }
  /// The match that we watch, as far as we have followed it.
  const std::optional<Lockstep>& watched() const { return watched_; }
  bool wants_to_watch() const { return watch_.has_value(); }

  /// The live match, or the last one.
  const std::optional<Lockstep>& match() const { return match_; }
  bool in_match() const { return match_ && match_->status() == MatchStatus::live; }
  /// False while offline or reading the log, when `confirmed` tells of the past.
  bool caught_up() const { return link_.caught_up; }
  bool paused() const { return live_match() != nullptr && link_.paused; }
  bool my_turn() const;
  /// What the player to act has left, as of the last `tick`. It stands full while balls roll or the match is paused.
  std::optional<std::int64_t> clock_ms() const;
  /// After a restart it is there again once the client has caught up. Its state is then the one to show.
  const std::optional<UnconfirmedAction>& awaited() const { return awaited_; }
  /// What the last match did to our rating, with any correction by a referee.
  const std::optional<RatingMove>& rating_move() const { return rating_move_; }

  /// Simulates, signs, saves and sends an action. The step can be played back at once.
  Result<Step, Refusal> play(const Action& action);
  /// The same for a shot, which signs the trace that gave it. The trace is saved with it and uploaded afterwards.
  Result<Step, Refusal> play(Action shoot, const StrokeTrace& trace);
  /// May be called every frame: the latest goes to the opponent, 20 times a second at most. An unsound one is dropped.
  void show(const Presence& presence);

  /// These three are about `match()`, and are repeated until the server answers.
  /// Asks a referee to look at an action. The answer is `noted` or `refused`, unless it is refused here and now.
  std::optional<Refusal> flag(std::int64_t seq, const std::string& reason);
  /// The answer is `replay_arrived` or `refused`.
  void fetch_replay();
  /// After the end: true asks or accepts, and false withdraws or declines. It leaves any place in the queue as it is.
  void answer_rematch(bool want);
  RematchState rematch() const { return rematch_; }

 private:
  void on(const msg::Hello& hello);
  void on(const msg::Welcome& welcome);
  void on(const msg::Queued& queued);
  void on(const msg::Match& match);
  void on(const msg::Log& log);
  void on(const msg::Refused& refused);
  void on(const msg::Noted& noted);
  void on(const msg::Record& record);
  void on(const msg::Traced& traced);
  void on(const msg::Pose& pose);
  void on(const msg::RematchNews& news);
  void on(const Announcement& announcement);
  /// A `restore` needs nothing, because its entry has put our state right. A `found` answers what we never ask.
  template <class Other>
  void on(const Other& /*other*/) {}

  /// The live match that we play, or else the one that we watch. Null with neither.
  const Lockstep* live_match() const;
  void take_clock(const msg::Log& log);
  void send(const ClientMessage& message);
  void ask_again();
  void check_common_ground(const record::Chain& chain, const msg::Log& log);
  void forget_match(const std::string& reason);
  void follow(Lockstep& match, const Entry& entry);
  void resend(const Lockstep& match);
  void take_ratings(const Lockstep& match, const std::array<Rating, 2>& ratings);
  Result<Step, Refusal> play_with(const Action& action, std::optional<PackedTrace> trace);
  void refused_unsigned(const Refusal& refusal);
  void run_errands();
  void keep_watching();
  void start_watching(const msg::Match& match);
  void follow_watched(const msg::Log& log);
  bool drop_trace(MatchId match, std::int64_t seq);

  Profile profile_;
  Journal& journal_;
  ClientEvents& events_;
  std::vector<std::string> outgoing_;
  std::int64_t now_ms_ = 0;

  /// What holds for one connection.
  struct Link {
    Digest certificate{};
    std::int64_t heard_ms = 0;
    bool open = false;
    bool unchecked = false;  ///< Until the server shows that it still has the last entry of an earlier connection.
    std::optional<PublicKey> server_key;
    bool welcomed = false;
    std::optional<MatchId> resuming;  ///< The live match that `welcome` named, until it arrives.
    bool paused = false;  ///< This and the deadline are of the match that we play, or else of the one that we watch.
    std::optional<std::int64_t> deadline_ms;
    std::optional<std::string> queued;
    std::int64_t cool_until_ms = 0;
    bool caught_up = false;
    bool must_resend = true;  ///< Whatever awaits confirmation, once we know of every action.

    /// When each errand may next be run.
    std::int64_t trace_due_ms = 0;
    std::int64_t flag_due_ms = 0;
    std::int64_t page_due_ms = 0;
    std::int64_t rematch_due_ms = 0;
    std::int64_t pose_due_ms = 0;
    std::int64_t watch_due_ms = 0;
  };
  Link link_;

  std::map<std::string, msg::GameOffer> games_;
  std::map<std::string, Rating> ratings_;
  msg::Queue wanted_;

  std::optional<Lockstep> match_;
  std::int64_t known_length_ = 0;
  std::optional<msg::Act> pending_;
  std::optional<UnconfirmedAction> awaited_;
  std::optional<msg::Act> leaving_;
  std::optional<RatingMove> rating_move_;
  Undelivered undelivered_;

  std::vector<msg::Raise> flags_;
  std::optional<RecordPages> pages_;
  std::optional<Presence> presence_;
  RematchState rematch_ = RematchState::none;
  std::optional<bool> rematch_answer_;  ///< Ours, for as long as it must be repeated.

  Community community_;
  std::optional<msg::Watch> watch_;
  std::optional<Lockstep> watched_;
  std::int64_t watched_length_ = 0;
};

}  // namespace cuelock::netcode

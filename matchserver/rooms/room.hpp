#pragma once

#include <deque>
#include <functional>
#include <set>

#include "database/queries.hpp"
#include "matchserver/ratings/ratings.hpp"
#include "matchserver/surroundings.hpp"
#include "record/match_recorder.hpp"
#include "record/trace_checks.hpp"
#include "sim/match/dispute_state.hpp"

namespace cuelock::matchserver {

/// How a match stands, as any referee has left it. A room gives it out whenever it changes.
struct MatchNews {
  MatchId match = 0;
  MatchStatus status = MatchStatus::live;
  std::optional<Seat> winner;
  PerSeat score{};
  bool disputed = false;
  /// These three tell of the event itself.
  bool fresh = false;            ///< The match has just begun.
  std::optional<Seat> deserter;  ///< Who has just ended it by aborting, or `by_clock`.
  bool by_clock = false;
  bool operator==(const MatchNews&) const = default;
};

/// The state in which a stored match stands, if its end is as this server sealed it. `start` is its header's.
Result<MatchState, std::string> resumed_state(const database::Resumption& stored, const MatchState& start,
                                              const PublicKey& server_key);

/// One match on the server: it takes the players' actions, adds its own, runs the clock and notes desyncs.
class Room {
 public:
  /// After a restart, how long a clock waits for its player to reconnect before it runs anyway.
  static constexpr std::int64_t outage_grace_ms = 60'000;
  /// A pause that its referee forgets ends by itself.
  static constexpr std::int64_t longest_pause_ms = 1'800'000;

  /// Of the log's last entries. A player who comes back seldom lacks more.
  static constexpr std::int64_t kept_entries = 3;

  /// What all rooms share. It must outlive them.
  struct House {
    const record::SigningKey& key;
    Outbox& outbox;
    Ledger& ledger;
    database::Database& archive;
    const Surroundings& surroundings;
    std::vector<MatchNews>& news;
  };

  /// Starts a match and racks the balls. The players then take their seats and ask for the log.
  Room(const House& house, const Header& header, const MatchState& start, Now now);
  /// Resumes a live match after a restart, or reopens an old one for a dispute, from the end of its record.
  Room(const House& house, const Replay& end, MatchState state, Now now);

  const Header& header() const { return recorder_.chain().header(); }
  bool live() const { return recorder_.status() == MatchStatus::live; }
  std::int64_t length() const { return recorder_.chain().length(); }
  /// When the clock runs out; or, once the match is over, when it last changed.
  std::int64_t deadline_ms() const;
  std::optional<std::int64_t> clock_ms(Now now) const;
  bool paused(Now now) const { return pause_left_ms(now) > 0; }

  void sit(Seat seat, netcode::ConnectionId connection, Now now);
  void leave(netcode::ConnectionId connection);
  std::optional<netcode::ConnectionId> connection_at(Seat seat) const { return seats_[seat]; }
  std::set<netcode::ConnectionId> spectators;

  bool remembers(std::int64_t seq) const { return seq >= last_entries_.front().seq; }
  /// The log from an entry that it remembers.
  msg::Log recap(std::int64_t from, Now now, bool watching = false) const;

  /// Where the action is, if it is in the log already.
  std::optional<std::int64_t> seq_of(const msg::Act& act) const;
  std::optional<Refusal> act(Seat seat, const msg::Act& act, Now now);
  void report(Seat seat, std::int64_t seq, const msg::Claim& claim, Now now);
  /// Stores a trace, or says why it is not the one that its shot promised.
  std::optional<std::string> take_trace(const msg::Trace& trace);

  Result<msg::Noted, Refusal> flag(Seat seat, const msg::Raise& raise, Now now);
  /// The caller has checked that its key is a referee's.
  Result<msg::Noted, Refusal> rule(const RefereeRuling& ruling, Now now);
  /// Voids the match with the server's own key. It is refused if there is no result to void.
  Result<msg::Noted, Refusal> annul(const std::string& reason, Now now);

  void tick(Now now);
  /// Gives back time during which the server could not listen.
  void credit(std::int64_t lost_ms);

 private:
  /// Enough of an action to check a late report of it, or to know it when it is sent again.
  struct Recent {
    std::int64_t seq;
    Signature signature;
    StateHash hash;
    Situation after;
  };

  struct Promise {
    record::TracePromise of;
    bool kept = false;  ///< Since this room was opened.
  };

  static constexpr std::size_t recent_actions = 16;

  void remember(const Entry& entry);
  void recall_promise(std::int64_t seq);
  MatchNews standing() const;

  Result<msg::Noted, Refusal> rule_on_play(const RefereeRuling& ruling, Now now);
  Result<msg::Noted, Refusal> rule_on_result(const RefereeRuling& ruling, Now now);
  Note enter(const Note& note);
  std::int64_t pause_left_ms(Now now) const;

  void add(database::Addition& addition, record::MatchRecorder::Recorded recorded, Now now);
  void finish(database::Addition addition, Now now);
  void save(database::Addition addition, Now now);

  const House& house_;
  record::MatchRecorder recorder_;
  std::array<std::optional<netcode::ConnectionId>, 2> seats_;
  std::vector<Entry> last_entries_;
  std::deque<Recent> recent_;
  std::map<std::int64_t, Promise> promises_;  ///< By `seq`.
  std::int64_t resumed_length_ = 0;
  MatchNews told_;
  std::set<std::pair<std::int64_t, Seat>> desyncs_;
  DisputeState disputes_;
  std::optional<Ledger::Pair> rated_from_;  ///< The ratings just before the result counted.
  std::int64_t epoch_ms_;                   ///< The steady time at which the match's own time was zero.
  std::int64_t clock_start_ms_;
  /// After a restart, the time at which each absent player's clock starts to run. It ends when they come back.
  std::array<std::int64_t, 2> grace_until_ms_{};
};

}  // namespace cuelock::matchserver

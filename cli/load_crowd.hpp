#pragma once

#include <queue>
#include <unordered_map>

#include "cli/load.hpp"
#include "cli/load_tally.hpp"
#include "netcode/protocol/messages.hpp"
#include "record/keys.hpp"
#include "sim/math/random.hpp"

namespace cuelock::cli {

/// The players of a load test. They send the server all that real ones do but stroke traces. To leave it the processor,
/// they check none of its signatures, and the two in a match share one simulation.
class Crowd : public Lines::Events {
 public:
  struct Counts {
    std::int64_t actions = 0;  ///< Confirmed, of every kind.
    std::int64_t matches_ended = 0;
    std::int64_t poses_sent = 0;
    std::int64_t poses_received = 0;
    std::map<std::string, std::int64_t> errors;  ///< By cause.
    std::string last_refusal;
  };

  Crowd(const netcode::Address& server, LoadOptions options);

  /// Handles a little of what is due, or waits for something until that time.
  void work(LoadClock::time_point until);
  const Lines& lines() const { return lines_; }
  /// Those who are connected, in a live match and up to date with it.
  std::size_t seated() const;
  /// The players who still wait to log in, or for an answer.
  std::size_t waiting() const;

  /// Until then a match is played slowly, only to stay alive; after `end` none is played.
  void measure(LoadClock::time_point start, LoadClock::time_point end);
  void stop_measuring();
  Tally& shots() { return shots_; }
  Counts& counts() { return counts_; }

  void opened(std::size_t line, const Digest& certificate) override;
  void received(std::size_t line, std::string_view text) override;
  void lost(std::size_t line) override;

 private:
  struct Player;

  /// An action that the server has confirmed, or is yet to.
  struct Played {
    StateHash hash{};
    Digest digest{};
    std::optional<Seat> author;
    std::optional<LoadClock::time_point> shot_sent;  ///< Until the opponent has it.
  };

  struct Pending {
    Played played;
    Signature signature{};
    std::string text;
    MatchState after;
    bool sent = false;  ///< On its author's present connection.
  };

  struct Match {
    MatchId id = 0;
    MatchState state;
    std::array<Player*, 2> seats{};  ///< Null for a stranger, or one who has moved on.
    std::vector<Played> log;
    std::unique_ptr<Pending> pending;
    LoadClock::time_point next_shot;
    LoadClock::time_point next_action;
    LoadClock::time_point alarm;
    std::string pose;

    std::int64_t length() const { return std::ssize(log); }
    bool over() const { return state.now.rules.phase == Phase::over; }
  };

  struct Player {
    std::size_t line = 0;
    record::SigningKey key;
    Digest certificate{};
    bool online = false;
    bool syncing = false;
    bool seeking = false;  ///< For its next match.
    bool queued = false;
    Match* match = nullptr;  ///< Kept after its end, to check that the server still has it.
    Seat seat = 0;
    std::int64_t seen = 0;
    std::int64_t confirmed_before = 0;  ///< The match's length when this connection opened.
    LoadClock::time_point poses_from;
  };

  // load_crowd.cpp: finding matches, and keeping time.
  void send(const Player& player, const netcode::ClientMessage& message) {
    lines_.send(player.line, netcode::encode(message));
  }
  void log_in(const Player& player, std::string_view hello);
  void on(Player& player, const msg::Welcome& welcome);
  void on(Player& player, const msg::Match& news);
  void on(Player& player, const msg::RematchNews& news);
  void on(Player& player, const msg::Refused& refused);
  void queue(Player& player);
  void leave(Player& player);
  const MatchState& start_of(const Header& header);
  LoadClock::duration pace_of(const Match& match) const;
  void stagger(Match& match);
  void send_poses(LoadClock::time_point now);

  // load_match.cpp: playing them.
  bool follow_quickly(Player& player, std::string_view text);
  void on(Player& player, const msg::Log& log);
  void confirm(Match& match, const Entry& entry);
  void confirm_pending(Match& match, const Digest& digest);
  void show(Player& player, std::int64_t seq);
  void caught_up(Player& player);
  void count_loss(Match& match, std::int64_t actions);
  void play(Match& match);
  void act(Match& match, const Player& player, LoadClock::time_point now);

  LoadOptions options_;
  Lines lines_;
  Random random_;
  std::vector<Player> players_;
  std::unordered_map<MatchId, Match> matches_;
  using Alarm = std::pair<LoadClock::time_point, MatchId>;
  std::priority_queue<Alarm, std::vector<Alarm>, std::greater<>> alarms_;
  std::optional<std::pair<Header, MatchState>> usual_start_;
  LoadClock::time_point next_pose_;
  std::size_t next_poser_ = 0;
  Tally shots_;
  Counts counts_;
};

/// What follows `label` in a message of the server's, up to the next quote, comma or brace. It saves parsing the
/// commonest ones, and is sound because a quote within a string is escaped.
std::string_view value_after(std::string_view text, std::string_view label);

}  // namespace cuelock::cli

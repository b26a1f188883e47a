#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "matchserver/players/block_list.hpp"
#include "matchserver/players/online_players.hpp"

namespace cuelock::matchserver {

/// Passes chat and voice between the two players of each match. Chat is held in memory for a while, for a player who
/// reconnects or makes a report. Voice is not held at all.
class MatchTalk {
 public:
  static constexpr std::int64_t open_after_match_ms = 600'000;
  static constexpr std::int64_t kept_after_match_ms = 3'600'000;
  static constexpr std::int64_t line_interval_ms = 2000;
  static constexpr std::int64_t line_burst = 5;
  /// What one player may write in a match. No line is ever dropped, so that none can be pushed out of a report.
  static constexpr std::size_t max_chat_bytes = 16'000;
  static constexpr std::size_t line_overhead_bytes = 40;
  static constexpr std::int64_t voice_burst = 50;

  MatchTalk(int voice_places, const Accounts& accounts, const BlockList& blocks, OnlinePlayers& online, Outbox& outbox)
      : voice_places_(voice_places), accounts_(accounts), blocks_(blocks), online_(online), outbox_(outbox) {}

  /// For a live match. Nothing changes if its talk has begun already.
  void begin(const Header& match);
  void match_ended(MatchId match, Now now);
  void logged_in(const AccountId& account);
  /// For a player whose connection has ended.
  void turn_voice_off(const AccountId& account);
  void blocked(const AccountId& account, const AccountId& other);
  void expire(Now now);

  std::optional<Refusal> say(const AccountId& account, const msg::Say& say, Now now);
  std::optional<Refusal> switch_voice(const AccountId& account, const msg::SwitchVoice& request);
  /// Drops the packet unless both have voice on, and if packets come faster than speech does.
  void relay(const AccountId& account, const msg::Voice& voice, Now now);

  ReportedTalk seen_by(const AccountId& reporter, MatchId match) const;

 private:
  struct Talker {
    AccountId account{};
    bool voice = false;
    std::size_t chat_bytes = 0;
    std::int64_t voice_packets = 0;
    /// The steady times at which the two allowances will have refilled.
    std::int64_t lines_full_ms = 0;
    std::int64_t packets_full_ms = 0;
  };
  struct HeldLine {
    netcode::ChatLine line;
    bool delivered = false;
  };
  struct Exchange {
    MatchId match = 0;
    std::array<Talker, 2> talkers;
    std::vector<HeldLine> lines;
    bool open = true;
    std::optional<std::int64_t> ended_ms;

    Seat seat_of(const AccountId& account) const { return talkers[0].account == account ? 0 : 1; }
    bool voice_open() const { return talkers[0].voice && talkers[1].voice; }
  };

  /// Null unless the player has an open one, which with `match` must be of that match.
  Exchange* open_exchange(const AccountId& account, std::optional<MatchId> match = {});
  void set_voice(Exchange& exchange, Seat seat, bool on);
  void close(Exchange& exchange);
  void tell(const Exchange& exchange, Seat seat, bool with_lines = false);
  void tell_both(const Exchange& exchange);

  int voice_places_;
  const Accounts& accounts_;
  const BlockList& blocks_;
  OnlinePlayers& online_;
  Outbox& outbox_;
  std::map<MatchId, Exchange> exchanges_;
  std::map<AccountId, MatchId> open_for_;
  int voices_open_ = 0;
};

}  // namespace cuelock::matchserver

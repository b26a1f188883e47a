#pragma once

#include "vrclient/controls/shooter.hpp"
#include "vrclient/session/game_session.hpp"

namespace cuelock::vrclient {

struct ScoreLine {
  std::string name;
  std::string detail;  ///< The rating, and the game's own words.
  int racks = 0;
  std::optional<int> points;
  bool to_play = false;
  std::vector<BallId> balls;  ///< Such as those of the player's group that are still up.
  bool operator==(const ScoreLine&) const = default;
};

/// The state of the match, in words. It does not reveal the result of a shot that is still rolling.
struct Scoreboard {
  std::string title;
  std::vector<ScoreLine> lines;  ///< The player's own is first. With no referee there are none.
  std::string status;            ///< Of the frame.
  std::string prompt;            ///< What is to happen next.
  std::string ruling;            ///< What has just happened, and why.
  bool foul = false;
  std::optional<int> clock_s;
  std::string notice;  ///< With any hint.
  bool operator==(const Scoreboard&) const = default;
};

Scoreboard scoreboard(const GameSession& session, const Shooter& shooter);

std::string bed_words(const BedSpec& bed);
/// "254 × 127 cm, 114 mm pockets".
std::string table_words(const Table& table);
/// "1512", or "1500 (provisional)".
std::string rating_words(double rating, bool provisional);
/// "1:05".
std::string minutes_words(std::int64_t ms);
/// "Ranked 9-ball", "Friendly 9-ball", or with no server "9-ball".
std::string match_title(const Match& match);
/// "Calling the 3, left foot corner", "Nominating the blue" or "Safety called".
std::string call_words(const MatchState& state, const Shooter& shooter);
/// Who did what, and the ruling on it.
std::string action_words(const PlayedAction& played, const Match& match);
/// Of a match that is over.
std::string result_words(const Match& match);

}  // namespace cuelock::vrclient

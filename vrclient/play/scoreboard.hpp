#pragma once

#include "vrclient/play/shooter.hpp"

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

/// How things stand, in words. It gives nothing away of a shot that still rolls.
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

Scoreboard scoreboard(const Club& club, const Shooter& shooter);

std::string bed_words(const BedSpec& bed);
/// "254 × 127 cm, 114 mm pockets".
std::string table_words(const Table& table);
/// "1512", or "1500 (provisional)".
std::string rating_words(double rating, bool provisional);
/// "1:05".
std::string minutes_words(std::int64_t ms);
/// "Ranked 9-ball", "Friendly 9-ball", or with no server "9-ball".
std::string billing_words(const Contest& contest);
/// "Calling the 3, left foot corner", "Nominating the blue" or "Safety called".
std::string call_words(const MatchState& state, const Shooter& shooter);
/// Who did what, and the ruling on it.
std::string moment_words(const Moment& moment, const Contest& contest);
/// Of a match that is over.
std::string result_words(const Contest& contest);

}  // namespace cuelock::vrclient

#pragma once

#include "sim/rules/finding_words.hpp"
#include "vrclient/controls/shooter.hpp"
#include "vrclient/session/game_session.hpp"

namespace cuelock::vrclient {

struct ScoreLine {
  std::string name;
  std::string detail;  ///< The rating, and the game's own words.
  int racks = 0;
  std::optional<int> points;
  bool to_play = false;
  std::vector<BallId> balls;   ///< Such as those of the player's group that are still up.
  std::optional<int> clock_s;  ///< On a chess clock.
  bool won = false;            ///< The match.
  bool operator==(const ScoreLine&) const = default;
};

/// The state of the match, in words. It does not reveal the result of a shot that is still rolling.
struct Scoreboard {
  std::string title;
  std::vector<ScoreLine> lines;  ///< The player's own is first. With no referee there are none.
  std::string status;            ///< Of the frame.
  std::string prompt;            ///< What is to happen next.
  std::string warning;           ///< About the shot that is lined up.
  std::string ruling;            ///< What has just happened, and why.
  bool foul = false;
  std::optional<int> clock_s;
  bool clock_runs = false;  ///< False while the clocks wait: for the balls to stop, in a pause, or offline in the menu.
  /// Who has left, or that the connection is lost, with a countdown to what follows. It may have two lines.
  std::string alert;
  std::string notice;   ///< With any hint.
  std::string message;  ///< The newest that is unread. It stays until it is read or dismissed.
  std::string talk;     ///< What the players have just said.
  bool operator==(const Scoreboard&) const = default;
};

Scoreboard scoreboard(const GameSession& session, const Shooter& shooter);

/// "Ranked 9-ball", "Unrated 9-ball", "Friendly 9-ball", or with no server "9-ball".
std::string match_title(const Match& match);

PlayerNames names_of(const Match& match);

/// Who did what, and the ruling on it.
std::string action_words(const PlayedAction& played, const Match& match);
/// The ruling alone, for a shot. Any other action is told in full.
std::string ruling_words(const PlayedAction& played, const Match& match);
/// The frames won and any points, with the player's own first.
std::string standing_words(const Match& match);
/// Of a match that is over.
std::string result_words(const Match& match);

}  // namespace cuelock::vrclient

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/statistics/match_tally.hpp"
#include "analysis/statistics/statistics_views.hpp"
#include "vrclient/menu/page.hpp"
#include "vrclient/puzzles/repeated_request.hpp"
#include "vrclient/session/earned_file.hpp"
#include "vrclient/session/session_parts.hpp"

namespace cuelock::vrclient {

/// An online match as the player last saw it, in case it ends while they are away.
struct UnfinishedMatch {
  RackSeed seed{};
  PublicKey server{};
  std::string game;
  Seat seat = 0;
  AccountId opponent{};
  analysis::GameStatistics totals;
};

/// What `statistics.json` holds.
struct KeptStatistics {
  analysis::PlayerStatistics online;
  analysis::PlayerStatistics bots;
  /// The seed of the first rack of each of the latest matches that have been counted, oldest first.
  std::vector<RackSeed> counted;
  std::vector<UnfinishedMatch> unfinished;
};

/// Counts each match that the player finishes, online or against a bot, and keeps the totals.
class Statistics {
 public:
  enum class Opponents { all, online, bots };

  explicit Statistics(const SessionParts& parts);

  /// Call it in each frame.
  void update(double seconds);

  /// Those with a match, and any at which the server has rated the player. The most played is first.
  std::vector<std::string> games() const;
  analysis::GameStatistics totals(const std::string& game) const;
  std::shared_ptr<const PagePicture> potting_picture(const std::string& game, analysis::PotMeasure measure);

  /// A page calls it in each frame. Null until the server has answered.
  const msg::RatingsOverTime* ratings(const std::string& game);
  /// They have a point.
  std::shared_ptr<const PagePicture> rating_picture(const msg::RatingsOverTime& ratings);
  bool server_refuses() const { return asking_.is_ignored(); }

  Opponents opponents = Opponents::all;  ///< Whom the totals are against.

 private:
  void follow_match();
  analysis::GameStatistics tallied(const Match& match, std::optional<Seat> winner);
  void follow_unfinished();
  void count(const RackSeed& seed, analysis::GameStatistics& into, const analysis::GameStatistics& totals);
  void save();
  std::shared_ptr<const PagePicture> picture(const std::string& subject, const std::function<analysis::Chart()>& chart);

  CurrentMatch& current_;
  ServerConnection& server_;
  EarnedFile file_;
  KeptStatistics kept_;
  std::shared_ptr<const PlayedAction>
      seen_;  ///< The last action of the match on the table, when that was last tallied.
  /// Of that match up to `tallied_`, so that each frame has only the newest actions to add.
  analysis::MatchTally tally_{0};
  History tallied_;
  RepeatedRequest asking_results_{server_, 10};
  RepeatedRequest asking_{server_, 10};
  std::string pictured_;
  std::shared_ptr<const PagePicture> picture_;
};

}  // namespace cuelock::vrclient

#pragma once

#include <string_view>
#include <vector>

#include "loadtest/match_driver.hpp"
#include "loadtest/pose_schedule.hpp"

namespace cuelock::loadtest {

/// The players of a load test, who log in and find matches for a MatchDriver to play. They send the server all that
/// real ones do but stroke traces. To leave it the processor, they check none of its signatures.
class SimulatedPlayers : public ConnectionPool::Events {
 public:
  SimulatedPlayers(const netcode::Address& server, const Plan& plan);

  /// Handles a little of what is due, or waits for something until that time.
  void work(Clock::time_point until);
  const ConnectionPool& pool() const { return pool_; }
  /// Those who are connected, in a live match and up to date with it.
  std::size_t seated() const;
  /// Those who still wait to log in, or for an answer.
  std::size_t waiting() const;

  /// After `end`, nothing more is played.
  void measure(Clock::time_point start, Clock::time_point end);
  void stop_measuring();
  const Measurement& shots() const { return shots_; }
  const Counts& counts() const { return counts_; }

  void opened(std::size_t connection, const Digest& certificate) override;
  void received(std::size_t connection, std::string_view text) override;
  void lost(std::size_t connection) override;

 private:
  void send(const Player& player, const netcode::ClientMessage& message);
  void log_in(const Player& player, std::string_view hello);
  void on(Player& player, const msg::Welcome& welcome);
  void on(Player& player, const msg::RematchNews& news);
  void on(Player& player, const msg::Refused& refused);
  void queue(Player& player);
  void caught_up(Player& player);
  void send_a_pose(Clock::time_point now);

  Plan plan_;
  ConnectionPool pool_;
  Measurement shots_;
  Counts counts_;
  std::vector<Player> players_;
  MatchDriver matches_;
  PoseSchedule poses_;
};

}  // namespace cuelock::loadtest

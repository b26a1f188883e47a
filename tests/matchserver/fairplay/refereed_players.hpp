#pragma once

#include "analysis/fairplay/assessment.hpp"
#include "matchserver/fairplay/examiner.hpp"
#include "tests/matchserver/three_players.hpp"
#include "tests/support/untraced_shots.hpp"

namespace cuelock::test {

/// Three players, the last of whom is a referee, and an examiner that works when it is told to.
class RefereedPlayers : public ThreePlayers {
 protected:
  std::vector<MatchId> failures;
  Examiner examiner = new_examiner();

  Examiner new_examiner() {
    return Examiner(
        [this](const LogEvent& logged) { failures.push_back(std::get<event::ExaminationFailed>(logged).match); });
  }
  std::vector<Write> step() { return examiner.step(simulation.database, simulation.unix_ms(), {}); }
  void examine_all() {
    for (std::vector<Write> writes; !(writes = step()).empty();) commit(simulation.database, writes);
  }

  /// Evidence of a match that is not in the database.
  void add_evidence(const TestPlayer& player, const std::vector<ShotEvidence>& shots) {
    commit(simulation.database, std::vector<Write>{Examination{shots.at(0).match, {player.account()}, {shots}}});
  }

  FairPlayCase case_of(const TestPlayer& player) {
    return read_case(simulation.database, player.account(), analysis::assessed_shots).value();
  }
  std::vector<std::string> queued() {
    std::vector<std::string> names;
    for (const Suspect& suspect : read_suspects(simulation.database, {}).suspects) names.push_back(suspect.player.name);
    return names;
  }

  /// Asks, and returns the one announcement that answers.
  template <class Answer>
  Answer answer_to(TestPlayer& player, const Request& request) {
    player.announcements.clear();
    EXPECT_EQ(ask(player, request), "");
    EXPECT_EQ(player.announcements.size(), 1U);
    return std::get<Answer>(player.announcements.at(0));
  }
  std::string dismiss(const TestPlayer& player, std::int64_t seen) {
    return ask(third, msg::DismissCase{player.account(), seen, "A broken tracker."});
  }
};

}  // namespace cuelock::test

#include <gtest/gtest.h>

#include "record/verify.hpp"
#include "tests/matchserver/server_simulation.hpp"
#include "tests/support/strokes.hpp"

namespace cuelock::test {
namespace {

using namespace database;
using namespace netcode;
using namespace record;

constexpr int batches = 8;
constexpr int runs_a_batch = 250;

/// One match through a bad network, with both sides crashing.
class FaultyRun {
 public:
  explicit FaultyRun(std::uint64_t seed)
      : world_(seed, {.drop = 0.05, .duplicate = 0.1, .delay = 0.15, .wrong_hash = 0.04, .slow_commit = 0.3}),
        game_(seed % 2 == 0 ? "8-ball" : "9-ball"),
        patience_(4 + static_cast<std::int64_t>(world_.random.below(16))) {
    world_.add_player();
    world_.add_player();
  }

  void play_with_faults() {
    for (int step = 0; last_match(world_.database) == 0 || !live_matches(world_.database).empty(); ++step) {
      ASSERT_LT(step, 50'000) << "the match has no way out";
      if (world_.chance(0.01)) world_.crash_and_restart(static_cast<std::int64_t>(world_.random.below(100'000)));
      for (TestPlayer& player : world_.players) live_a_moment(player);
      world_.step();
    }
  }

  /// The faults stop. A client that was restarted after the end has forgotten the match, and must ask for it.
  void finish_without_faults() {
    world_.faults = {};
    for (TestPlayer& player : world_.players) {
      player.client->queue(std::nullopt);
      world_.disconnect(player);
      world_.connect(player);
    }
    world_.pass(1000);
    for (const TestPlayer& player : world_.players) world_.inject(player, msg::Sync{1, 0});
    world_.pass(netcode::retry_interval_ms + 5000);
  }

  Replay check() {
    Replay replay = world_.stored();
    const Verdict verdict = verify(replay, world_.key.public_key());
    EXPECT_EQ(verdict.kind, Verdict::Kind::verified) << verdict.detail;
    EXPECT_EQ(verdict.missing_traces, std::vector<std::int64_t>());
    EXPECT_EQ(ratings_of(world_.database, 1).size(), replay.seal.status == MatchStatus::finished ? 2 : 0);
    std::map<std::pair<MatchId, std::int64_t>, StateHash> hashes;
    for (const Entry& entry : replay.actions) {
      hashes[{1, entry.seq}] = entry.outcome.hash;
      const auto played = played_.find(entry.seq);
      if (entry.action.author() && !entry.action.at_any_seq()) {
        EXPECT_TRUE(played != played_.end() && played->second.body == entry.action.body)
            << "action " << entry.seq << " was retaken";
      }
    }
    for (const TestPlayer& player : world_.players) EXPECT_EQ(player.hashes, hashes);
    for (const auto& [seq, digest] : seen_)
      EXPECT_EQ(replay.actions.at(seq).digest, digest) << "action " << seq << " was lost";
    return replay;
  }

 private:
  void live_a_moment(TestPlayer& player) {
    if (world_.chance(0.01)) world_.disconnect(player);
    if (world_.chance(0.005)) {
      world_.disconnect(player);
      player.restart();
    }
    // Some absences outlast the shot clock.
    if (!player.connection && world_.chance(0.3) && --away_ < 0) {
      world_.connect(player);
      away_ = world_.chance(0.03) ? 40 : 0;
    }
    Client& client = *player.client;
    if (!client.match() && !client.wants_match() && last_match(world_.database) == 0) client.queue(game_);
    if (!client.in_match()) return;

    const Lockstep& match = player.match();
    const std::int64_t length = match.chain().length();
    if (length > 0) seen_.emplace(length - 1, match.chain().tip());
    if (length >= patience_ && world_.chance(0.05)) {
      const bool may_abort = match.state().now.rules.shots[match.seat()] == 0;
      EXPECT_TRUE(client.play({match.seat(), may_abort ? ActionBody(act::Abort{}) : act::Concede{}}));
    } else if (client.my_turn()) {
      play(client, match);
    } else if (world_.chance(0.02)) {
      client.show({CueLine{}});
    }
  }

  void play(Client& client, const Lockstep& match) {
    Action action = world_.quick_action(match.state());
    auto* shoot = std::get_if<act::Shoot>(&action.body);
    if (shoot != nullptr && world_.chance(0.2)) {
      const PlayedStroke stroke = stroke_for(match.state().table(), balls_in_play(match.state()).balls, shoot->shot);
      shoot->shot = stroke.contact.shot;
      ASSERT_TRUE(client.play(action, stroke.trace));
    } else {
      ASSERT_TRUE(client.play(action));
    }
    played_.emplace(match.chain().length(), client.awaited().value().action);
  }

  ServerSimulation world_;
  std::string game_;
  std::int64_t patience_;  ///< The length of the log at which the players think of leaving.
  int away_ = 0;
  std::map<std::int64_t, Action> played_;
  std::map<std::int64_t, Digest> seen_;
};

class Faulty : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, Faulty, testing::Range(0, batches));

TEST_P(Faulty, DropsDuplicatesDelaysAndRestartsEndWithAllThreePartiesOnOneHash) {
  std::map<std::string, int> met;
  for (int run = 0; run < runs_a_batch && !HasFailure(); ++run) {
    const int seed = GetParam() * runs_a_batch + run;
    SCOPED_TRACE("seed " + std::to_string(seed));
    FaultyRun faulty(seed);
    ASSERT_NO_FATAL_FAILURE(faulty.play_with_faults());
    faulty.finish_without_faults();
    const Replay replay = faulty.check();
    for (const Entry& entry : replay.actions) ++met[std::string(entry.action.kind())];
    met["trace"] += static_cast<int>(replay.traces.size());
    for (const Note& note : replay.notes) ++met[std::holds_alternative<Desync>(note.body) ? "desync" : "outage"];
  }
  // The runs must really reach the cases that they are meant to test.
  for (const char* kind : {"shoot", "choose", "concede", "abort", "timeout", "result", "desync", "outage", "trace"}) {
    EXPECT_GT(met[kind], 0) << kind;
  }
  EXPECT_GT(met["shoot"], 3 * runs_a_batch);
}

}  // namespace
}  // namespace cuelock::test

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "record/ratings/rank.hpp"
#include "record/ratings/rating_ledger.hpp"
#include "sim/math/random.hpp"

// A simulated season on the server's own ledger. docs/reference/ratings.md describes it.
namespace cuelock::test {
namespace {

using namespace record;

constexpr std::int64_t season_day_ms = 86'400'000;
constexpr int people = 2000;
constexpr int cheats_of_a_kind = 40;
constexpr int puppets_each = 10;
constexpr std::size_t queue_length = 20;

enum class Conduct { honest, farmer, sandbagger, leaver, puppet };

struct Entrant {
  Conduct conduct = Conduct::honest;
  double strength = 0;
  int owner = 0;  ///< Itself, or a puppet's farmer.
  std::vector<int> puppets;
};

/// Those who have been in the top hundred, each as their place in the order of true strength.
struct TopHundred {
  std::set<int> honest;
  std::set<int> cheats;

  /// Luck takes honest players above their strength too, so they are the measure.
  std::int64_t cheats_beyond_their_strength() const {
    return std::distance(cheats.upper_bound(*honest.rbegin()), cheats.end());
  }
};

class Season {
 public:
  Season(std::uint64_t seed, bool weighted) : random_(seed), weighted_(weighted) {
    for (int person = 0; person < people; ++person) {
      const int kind = person / cheats_of_a_kind + 1;
      entrants_.push_back(
          {kind <= 3 ? static_cast<Conduct>(kind) : Conduct::honest, 1500 + 250 * random_.normal(), person});
    }
  }

  void play_a_day() {
    for (int farmer = 0; farmer < cheats_of_a_kind; ++farmer) farm(farmer);
    for (int round = 0; round < 4; ++round) play_in_the_queue();
    now_ms_ = ++day_ * season_day_ms;
  }

  void add_top_hundred(TopHundred& top) {
    std::vector<int> ranked;
    for (int entrant = 0; entrant < std::ssize(entrants_); ++entrant) {
      const Rating now = ledger_.rating(key(entrant), now_ms_);
      if (weighted_ ? earns_a_rank(now, ladder_counts(ledger_.results(key(entrant)))) : !is_provisional(now))
        ranked.push_back(entrant);
    }
    std::ranges::sort(ranked, std::greater{}, [&](int entrant) { return rating(entrant); });
    for (const int entrant : std::span(ranked).first(100))
      (entrants_[entrant].conduct == Conduct::honest ? top.honest : top.cheats).insert(true_place(entrant));
  }

 private:
  static RatingLedger::PlayerAtGame key(int entrant) {
    AccountId id{};
    std::memcpy(id.data(), &entrant, sizeof entrant);
    return {id, "9-ball"};
  }
  double rating(int entrant) const { return ledger_.rating(key(entrant), now_ms_).rating; }
  bool chance(double probability) { return random_.uniform(0, 1) < probability; }
  int true_place(int entrant) const {
    const auto stronger = [&](const Entrant& other) { return other.strength > entrants_[entrant].strength; };
    return 1 + static_cast<int>(std::ranges::count_if(std::span(entrants_).first(people), stronger));
  }

  void record_win(int winner, int loser, MatchEnding ending, int shots, bool chosen) {
    ledger_.rate(
        {++last_match_, "9-ball", {key(winner).first, key(loser).first}, {0, ending, shots, chosen, weighted_}},
        ++now_ms_);
  }

  /// Every fortnight a farmer makes new accounts. They play each other so as to be established, and throw a match to
  /// the farmer each day: half with no play, and half played out. Every other farmer also loses one a day, to look
  /// surer.
  void farm(int farmer) {
    if (day_ % 14 == 0) {
      entrants_[farmer].puppets.resize(puppets_each);
      std::iota(entrants_[farmer].puppets.begin(), entrants_[farmer].puppets.end(), static_cast<int>(entrants_.size()));
      entrants_.resize(entrants_.size() + puppets_each, {Conduct::puppet, entrants_[farmer].strength, farmer});
    }
    const std::vector<int>& puppets = entrants_[farmer].puppets;
    for (int index = 0; index < puppets_each; ++index) {
      const int other = puppets[(index + 1 + day_ % (puppets_each - 1)) % puppets_each];
      record_win(puppets[index], other, MatchEnding::winners_shot, 30, true);
      if (day_ % 14 < 3) continue;
      if (farmer % 2 == 0 && index == day_ % puppets_each)
        record_win(puppets[index], farmer, MatchEnding::winners_shot, 30, true);
      const bool played = index % 2 == 0;
      record_win(farmer, puppets[index], played ? MatchEnding::winners_shot : MatchEnding::given_up, played ? 30 : 0,
                 true);
    }
  }

  /// Half of all players join the queue, some twenty at a time, and each meets the nearest in rating. A farmer joins
  /// seldom, and brings a puppet in the hope of meeting it.
  void play_in_the_queue() {
    std::vector<int> order(people);
    std::iota(order.begin(), order.end(), 0);
    for (int index = people - 1; index > 0; --index) std::swap(order[index], order[random_.below(index + 1)]);
    std::vector<int> waiting;
    for (const int person : order) {
      const Entrant& entrant = entrants_[person];
      if (!chance(entrant.conduct == Conduct::farmer ? 0.05 : 0.5)) continue;
      waiting.push_back(person);
      if (!entrant.puppets.empty()) waiting.push_back(entrant.puppets[random_.below(puppets_each)]);
      if (waiting.size() < queue_length) continue;
      std::ranges::sort(waiting, {}, [&](int waiter) { return rating(waiter); });
      for (std::size_t pair = 0; pair + 1 < waiting.size(); pair += 2) play(waiting[pair], waiting[pair + 1]);
      waiting.clear();
    }
  }

  /// A sandbagger loses on purpose for a month, and then plays to win. A leaver aborts against anyone rated higher,
  /// and walks out of every match that is going badly.
  void play(int lower, int higher) {
    if (entrants_[lower].conduct == Conduct::leaver) return;
    const auto throws = [&](int entrant, int other) {
      const Conduct conduct = entrants_[entrant].conduct;
      return (conduct == Conduct::sandbagger && day_ < 30) ||
             (conduct == Conduct::puppet && entrants_[entrant].owner == other);
    };
    const double lead = entrants_[lower].strength - entrants_[higher].strength;
    const bool upset = throws(higher, lower) || (!throws(lower, higher) && chance(1 / (1 + std::pow(10, -lead / 400))));
    const int loser = upset ? higher : lower;
    const bool walks_out = entrants_[loser].conduct == Conduct::leaver;
    record_win(upset ? lower : higher, loser, walks_out ? MatchEnding::given_up : MatchEnding::winners_shot,
               static_cast<int>(walks_out ? random_.below(20) : 20 + random_.below(40)), false);
  }

  Random random_;
  const bool weighted_;
  RatingLedger ledger_;
  std::vector<Entrant> entrants_;
  MatchId last_match_ = 0;
  int day_ = 0;
  std::int64_t now_ms_ = 0;
};

/// The ladder is read at the end of each of three months.
TopHundred play_a_season(std::uint64_t seed, bool weighted) {
  Season season(seed, weighted);
  TopHundred top;
  for (int month = 1; month <= 3; ++month) {
    for (int day = 0; day < 30; ++day) season.play_a_day();
    season.add_top_hundred(top);
  }
  std::cout << "seed " << seed << ": " << top.cheats.size() << " cheats reached the top 100, "
            << top.cheats_beyond_their_strength()
            << " beyond their strength. The weakest honest player there is truly number " << *top.honest.rbegin()
            << '\n';
  return top;
}

TEST(SimulatedSeason, NoCheatReachesTheTopHundredBeyondTheirStrength) {
  const char* wanted = secure_getenv("SEASONS");
  for (int seed = 1; seed <= std::stoi(wanted != nullptr ? wanted : "2"); ++seed)
    EXPECT_EQ(play_a_season(seed, true).cheats_beyond_their_strength(), 0);
}

TEST(SimulatedSeason, ManyDoIfEveryResultCountsInFull) {
  EXPECT_GT(play_a_season(1, false).cheats_beyond_their_strength(), 10);
}

TEST(RatingRules, BeatingOneAccountAgainAndAgainSoonEarnsNothing) {
  RatingLedger ledger;
  std::vector<double> gains;
  for (MatchId id = 1; id <= 12; ++id) {
    // Both start each match from the same rating, so that only the repetition differs.
    ledger.adopt({.account = {1}, .game = "9-ball", .after = {1200, 60}});
    ledger.adopt({.account = {2}, .game = "9-ball", .after = {1200, 60}});
    const RatingChange change = ledger.rate({id, "9-ball", {AccountId{1}, AccountId{2}}, {.shots = 30}}, 0)[0];
    gains.push_back(change.after.rating - change.before.rating);
  }
  EXPECT_GT(gains[0], 5);
  EXPECT_EQ(gains[1], gains[0]);
  EXPECT_NEAR(gains[2], gains[0] / 2, 1e-9);
  EXPECT_LT(std::reduce(gains.begin(), gains.end()), 3 * gains[0]);
}

}  // namespace
}  // namespace cuelock::test

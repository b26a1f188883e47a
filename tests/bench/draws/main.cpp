// Times an organiser's operations on draws of 256 players, through the real service and a database on the disk.
#include <chrono>
#include <cstdio>
#include <deque>
#include <exception>
#include <tuple>

#include "database/tournaments.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/matchserver/server_simulation.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cuelock::test {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int field = 256;

double ms_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// A connection's number is its player's. The organiser, who is also the referee, comes after the field.
class TimedClub : Wire {
 public:
  explicit TimedClub(const TournamentPlan& plan) {
    const MatchState start = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {});
    const auto read_later = [this](ReadLane, const DatabaseRead& read, const ReadDone& done) {
      reads_.emplace_back(read, done);
      return true;
    };
    service_.emplace(ServiceSettings{.games = {{"9-ball", start}}}, key_, database_, static_cast<Wire&>(*this),
                     ServiceHooks{fill_random, [](const LogEvent&) {}, read_later}, now_);
    std::vector<std::string> names;
    for (int number = 0; number <= field; ++number) {
      TestPlayer& player = players_.emplace_back(0);
      const SigningKey& key =
          keys_.emplace_back(KeySeed{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number / field), 1});
      player.client =
          std::make_unique<Client>(Profile{key, "P" + std::to_string(number), InputKind::desktop}, player, player);
      player.client->connected({}, 0);
      service_->opened(number, {"", {Digest{}}}, now_);
      if (number < field) names.push_back("P" + std::to_string(number));
    }
    for (const char* role : {"referee", "organiser"})
      service_->command("grant\t" + hex(keys_.back().public_key()) + "\t" + role, [](const OperatorAnswer&) {}, now_);
    pass(4);
    ask(msg::Arrange{Arrangement::create, 0, plan});
    time("enter 256 players", msg::Arrange{Arrangement::check_in, 1, {}, names});
  }

  Tournament stored() { return read_tournament(database_, 1).value(); }

  /// Prints the time for which it kept the thread that serves matches, and the time until the answer was ready.
  void time(const char* what, const ClientMessage& message) {
    pass(2);
    const Clock::time_point start = Clock::now();
    service_->received(field, encode(message), now_);
    const double serving_ms = ms_since(start);
    write_and_read();
    std::printf("  %-44s %7.1f %9.1f\n", what, serving_ms, ms_since(start));
    pass(1);
    if (!players_.back().refusals.empty()) throw std::runtime_error(players_.back().refusals.back());
  }

  /// Each match is conceded. Returns the longest that any one message or tick took.
  double play_out() {
    longest_ms_ = 0;
    while (stored().head.status == TournamentStatus::running) {
      for (TestPlayer& player : players_) {
        if (player.client->in_match() && player.match().seat() == 1)
          std::ignore = player.client->play({1, act::Concede{}});
      }
      pass(4);
    }
    // Until the rooms have closed, so that voiding a match must read it from the database.
    pass(70);
    return longest_ms_;
  }

  msg::Rule award(MatchId id, Seat winner) {
    const Replay match = read_match(database_, id).value();
    RefereeRuling ruling{Decision::award_match,    {}, winner, "Because.", dispute_state_of(match.notes).items,
                         keys_.back().public_key()};
    ruling.signature = keys_.back().sign(ruling_bytes(match.seal.header_digest, ruling));
    return {id, ruling};
  }

 private:
  void send(ConnectionId connection, std::string text) override { sent_.emplace_back(connection, std::move(text)); }
  void offer(ConnectionId connection, std::string text) override { send(connection, std::move(text)); }
  void close(ConnectionId /*connection*/) override { throw std::runtime_error("the server closed a connection"); }

  void ask(const ClientMessage& message) {
    service_->received(field, encode(message), now_);
    pass(1);
  }

  void write_and_read() {
    if (const std::vector<Write> batch = service_->outbox().take_batch(); !batch.empty()) {
      commit(database_, batch);
      service_->outbox().committed();
    }
    for (const auto& [read, done] : std::exchange(reads_, {})) done(read(database_));
  }

  void pass(int half_seconds) {
    const auto timed = [this](auto work) {
      const Clock::time_point start = Clock::now();
      work();
      longest_ms_ = std::max(longest_ms_, ms_since(start));
    };
    for (int step = 0; step < half_seconds; ++step) {
      now_ = {now_.steady_ms + 500, now_.unix_ms + 500};
      timed([&] { service_->tick(now_); });
      for (int number = 0; number <= field; ++number) {
        std::ignore = players_[number].client->tick(now_.steady_ms);
        for (const std::string& text : players_[number].client->take_outgoing())
          timed([&] { service_->received(number, text, now_); });
      }
      write_and_read();
      for (const auto& [connection, text] : std::exchange(sent_, {}))
        players_[connection].client->receive(text, now_.steady_ms);
    }
  }

  ScratchFolder folder_;
  SigningKey key_{KeySeed{}};
  Database database_ = Database::open_to_write(folder_ / "cuelock.db", key_.public_key());
  Now now_{0, 1'700'000'000'000};
  std::optional<Service> service_;
  std::deque<SigningKey> keys_;
  std::deque<TestPlayer> players_;
  std::vector<std::pair<ConnectionId, std::string>> sent_;
  std::vector<std::pair<DatabaseRead, ReadDone>> reads_;
  double longest_ms_ = 0;
};

void measure(const char* title, TournamentPlan plan) {
  plan.name = "Open";
  plan.game = "9-ball";
  plan.races = {1};
  std::printf("%-46s serving  answered (ms)\n", title);
  TimedClub club(plan);
  const auto arrange = [&](const char* what, msg::Arrange request) {
    request.tournament = 1;
    club.time(what, request);
  };
  arrange("hold", {Arrangement::hold});
  arrange("start", {Arrangement::start});
  arrange("draw lots again", {.what = Arrangement::seed, .seeding = Seeding::lot});
  arrange("undo that", {Arrangement::undo});
  arrange("release", {Arrangement::release});
  std::printf("  %-44s %7.1f\n", "the longest tick or message of play", club.play_out());

  const Tournament played = club.stored();
  const Fixture first = played.fixtures.front();
  const auto name = [&](Seat side) { return played.entrants[first.entrants[side].value_or(0)].player.name; };
  club.time("preview a ruling on the first match", msg::PreviewRuling{1, Decision::award_match, {}, 1});
  club.time("give it", club.award(1, 1));
  club.time("reverse it", club.award(1, 0));
  arrange("correct that result by hand", {.what = Arrangement::result, .players = {name(1), name(0)}, .fixture = 0});
  arrange("undo that", {Arrangement::undo});
  arrange("undo the release", {Arrangement::undo});
  arrange("undo the start, which voids every match", {Arrangement::undo});
}

}  // namespace
}  // namespace cuelock::test

int main() try {
  using cuelock::Format;
  cuelock::test::measure("Single elimination", {});
  cuelock::test::measure("Double elimination", {.format = Format::double_elimination});
  cuelock::test::measure("Swiss, 8 rounds", {.format = Format::swiss});
  cuelock::test::measure("32 groups, then a knockout of 64",
                         {.format = Format::round_robin, .groups = 32, .knockout_of = 64});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

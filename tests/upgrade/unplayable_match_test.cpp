#include "database/queries.hpp"
#include "record/match_recorder.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/upgrade/club_fixture.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;

class GameThatHasGone : public ReleasedClub {
 protected:
  /// Stores a match between two of the club's players, with the real server's key, and returns its number.
  std::string store_match(MatchId id, bool finished) {
    const record::SigningKey key = record::SigningKey::load_or_create(data + "/server.key");
    database::Database database = database::Database::open_to_write(file, key.public_key());
    const MatchState start = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {});
    Header header = header_of(start);
    header.id = id;
    header.game = "skittles";
    header.server_key = key.public_key();
    header.players = database::read_match(database, 5)->header.players;
    record::MatchRecorder recorder(header, start, key);
    database::Addition addition{id, {recorder.record({0, act::Rack{}}, 0).entry}};
    if (finished) {
      const record::SigningKey loser = record::SigningKey::load_or_create(folder / "homes/4/player.key");
      const Seat seat = header.players[0].keys.front() == loser.public_key() ? 0 : 1;
      const Action concede{seat, act::Concede{}};
      addition.actions.push_back(recorder.record(concede, recorder.chain().sign(concede, loser), 0)->entry);
      addition.actions.push_back(recorder.record({opponent(seat), act::Result{}}, 0).entry);
    }
    addition.seal = recorder.seal(0);
    addition.position = recorder.recorded().balls;
    database::commit(database, std::array<database::Write, 2>{header, addition});
    return std::to_string(id);
  }
};

TEST_P(GameThatHasGone, ALiveMatchIsVoidedAndAFinishedOneCanStillBeRuledOn) {
  database::migrate_folder(data);
  const std::string finished = store_match(24, true);
  const std::string live = store_match(25, false);
  start();
  const Finished ruling =
      cuelock({"rule", url, finished, "void", "--reason", "Not played.", "--home", folder / "homes/desk"});
  EXPECT_EQ(ruling.status, 0) << ruling.err;
  EXPECT_EQ(query(file, "SELECT status FROM seals WHERE match_id = " + live), "aborted\n");
  const Finished verify = cuelock({"verify", file});
  EXPECT_EQ(verify.status, 3) << verify.out;
  EXPECT_THAT(verify.out, HasSubstr("cannot go on after the server's upgrade"));
  EXPECT_THAT(server->err(), HasSubstr("this program does not have the rules of skittles"));
}

INSTANTIATE_TEST_SUITE_P(AfterAnUpgrade, GameThatHasGone, testing::Values(Build::today),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace cuelock::test

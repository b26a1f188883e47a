#include "analysis/sheets/tournament_export.hpp"

#include <SQLiteCpp/Database.h>
#include <nlohmann/json.hpp>

#include "os/durable_file.hpp"
#include "tests/matchserver/web/club_events.hpp"
#include "tests/support/scratch_folder.hpp"

// An export from a database must be what the server's pages give, so these tests have both.
namespace cuelock::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class StoredExport : public ClubEvents {
 protected:
  ScratchFolder scratch;
  std::filesystem::path folder = scratch.path() / "export";

  analysis::Exported export_it() {
    std::filesystem::remove(scratch / "cuelock.db");
    simulation.database.handle().backup((scratch / "cuelock.db").c_str(), SQLite::Database::Save);
    Database copy = Database::open_to_read(scratch / "cuelock.db");
    return analysis::export_tournament(analysis::stored_tournament(copy, id), folder);
  }
  std::string file(const std::string& name) const { return os::read_file(folder / name, std::size_t{1} << 24U); }
};

TEST_F(StoredExport, AFlaggedMatchIsExportedWithoutItsWordsOrNotAtAll) {
  begin({first.name, second.name});
  simulation.pass(1000);
  EXPECT_FALSE(second.client->flag(0, "A bad rack"));
  leave(second, act::Concede{});
  simulation.pass(2000);

  EXPECT_THAT(analysis::left_out_words(export_it()), AllOf(HasSubstr("Match 1 was left out"), HasSubstr("server.key")));
  os::write_hex_file(scratch / "server.key", KeySeed{1});
  EXPECT_THAT(export_it().left_out, testing::ElementsAre(1));
  EXPECT_FALSE(std::filesystem::exists(folder / "match-1.json"));

  os::write_hex_file(scratch / "server.key", KeySeed{200});
  EXPECT_EQ(export_it().replays, 1);
  EXPECT_EQ(file("match-1.json"), page("/match/1/replay").body);
  EXPECT_EQ(file("tournament.json"), page("/api" + address()).body);
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    EXPECT_THAT(file(entry.path().filename()), Not(HasSubstr("A bad rack")));
}

TEST_F(StoredExport, ItHasTheWholeTrailAndTheTeams) {
  plan.format = Format::round_robin;
  plan.season = Season{.team_size = 2};
  begin(new_members(4), {{.team = "=Reds"}, {.team = "=Reds"}, {.team = "Blues"}, {.team = "Blues"}});
  arrange({.what = Arrangement::announce, .text = "Early, \"good\" news"});
  for (int step = 0; step < 2 * trail_page; ++step)
    arrange({.what = step % 2 == 0 ? Arrangement::hold : Arrangement::release});
  enter_results(2);
  export_it();
  EXPECT_EQ(std::ranges::count(file("trail.csv"), '\n'), 1 + stored().head.steps);
  EXPECT_EQ(nlohmann::json::parse(file("tournament.json"))["trail"].size(), stored().head.steps);
  EXPECT_THAT(file("trail.csv"), HasSubstr(",announce,\"Announced: Early, \"\"good\"\" news\",,no\r\n"));
  EXPECT_THAT(file("teams.csv"), HasSubstr("\r\n1,\"'=Reds\",,1,0,0,2,2,0,\r\n2,\"Blues\",,0,0,1,0,0,2,\r\n"));
  EXPECT_THAT(file("draw.html"), AllOf(HasSubstr("=Reds 2–0 Blues"), Not(HasSubstr("<script"))));
  EXPECT_THAT(file("calendar.ics"), HasSubstr("round 1"));
}

TEST_F(StoredExport, AFolderTakesTheSameTournamentUnderANewNameAndNoOther) {
  create();
  export_it();
  plan.name = "Renamed";
  arrange({.what = Arrangement::edit, .plan = plan});
  export_it();
  EXPECT_THAT(file("draw.html"), HasSubstr("Renamed"));
  create();
  EXPECT_THROW(export_it(), InputError);
  id = 9;
  EXPECT_THROW(export_it(), InputError);
}

}  // namespace
}  // namespace cuelock::test

#include <gmock/gmock.h>

#include "analysis/practice/saved_layout.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

SavedLayout racked(const Game& game) {
  MatchState state = *start_match(game, preset_table(game.default_table()), {});
  Random random(1);
  game.rack(state.table(), state.now, random);
  SavedLayout layout = layout_of(state, std::string(game.default_table()), {});
  layout.name = "Zoë's <b>. & \"ends\" #1";
  return layout;
}

std::vector<SavedLayout> read(const std::string& text) {
  return read_layout_file(text, "mine.jsonl", {.game = "9-ball", .table = "pool-8ft"});
}

TEST(SavedLayouts, EveryGamesRackComesBackExactlyFromAFileAndFromALink) {
  for (const Game* game : games()) {
    const SavedLayout layout = racked(*game);
    EXPECT_THAT(read(layout_file_text(layout)), ElementsAre(layout)) << game->name();
    const std::string link = layout_link(layout, "localhost:7147");
    EXPECT_EQ(read_layout_link(link), layout) << game->name();
    EXPECT_EQ(read_layout_link("See " + link + "&from=chat)."), layout) << game->name();
    EXPECT_LT(link.size(), 700U);
  }
}

TEST(SavedLayouts, SimulateReadsTheFile) {
  const Finished simulated = run({"cuelock", "simulate", "-"}, layout_file_text(racked(*find_game("9-ball"))));
  EXPECT_EQ(simulated.status, 0) << simulated.err;
  EXPECT_THAT(simulated.out, HasSubstr("\"rest\":{\"1\":[0."));
}

TEST(SavedLayouts, AFileCarriesThePlayersOwnTable) {
  const Table table = read_table("base = \"pool-9ft\"\n[bed]\nlength = \"2.3 m\"\n", "own.toml");
  MatchState state = position_of(racked(*find_game("9-ball")));
  state.setup = std::make_shared<const MatchSetup>(MatchSetup{state.game(), table, {}});
  const std::vector<SavedLayout> back = read(layout_file_text(layout_of(state, "", {})));
  EXPECT_EQ(table_hash(position_of(back.at(0)).table().spec()), table_hash(table.spec()));
}

TEST(SavedLayouts, APlainFileGetsTheGameAndTableThatItFits) {
  const std::vector<SavedLayout> layouts = read(
      "\xEF\xBB\xBF{\"balls\": {\"cue\": [0, 0], \"1\": [0, 0.3]}, \"shot\": {\"direction_deg\": 90, \"speed\": "
      "1}}\r\n\r\n"
      "{\"id\": \"Long blue\", \"balls\": {\"cue\": [-1.5, 0], \"blue\": [0, 0]}}");
  ASSERT_EQ(layouts.size(), 2U);
  EXPECT_EQ(layouts[0].name + layouts[0].game + layouts[0].table, "Layout 19-ballpool-8ft");
  EXPECT_EQ(layouts[1].name + layouts[1].game + layouts[1].table, "Long bluesnookersnooker-12ft");
}

TEST(SavedLayouts, ABadFileIsRefusedWithItsLineAndCause) {
  const auto refused = [](const std::string& text, const std::string& cause) {
    EXPECT_THAT([&] { read(text); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  const std::string good = "{\"balls\": {\"cue\": [0, 0]}}\n";
  refused("{\n  \"balls\": {\"cue\": [0, 0]}\n}", "one whole JSON object on each line");
  refused("", "it has no layout");
  refused(good + R"({"balls": {"cue": [0, 0], "1": [0.01, 0]}})", "mine.jsonl:2: ball cue and ball 1 overlap");
  refused(R"({"balls": {"cue": [1e9, 0]}})", "mine.jsonl:1");
  refused(R"({"balls": {"mauve": [0, 0]}})", "has no ball \"mauve\"");
  refused(R"({"game": "darts", "balls": {"cue": [0, 0]}})", "no game called \"darts\"");
  refused(R"({"table": "../own.toml", "balls": {"cue": [0, 0]}})", "mine.jsonl:1");
  refused(R"({"Table": "pool-7ft", "balls": {"cue": [0, 0]}})", "Table");
  refused(R"({"balls": {"cue": {"position": [0, 0], "velocity": [1, 0]}}})", "is moving");
  refused(std::string(max_layout_file_bytes + 1, '\n'), "at most 1 MB");
  std::string many;
  for (std::size_t line = 0; line <= max_layouts_in_file; ++line) many += good;
  refused(many, "at most 200 layouts");
}

TEST(SavedLayouts, ALinkThatIsCutAnywhereIsRefused) {
  const std::string link = layout_link(racked(*find_game("9-ball")), "localhost:7147");
  for (std::size_t size = 0; size < link.size(); ++size)
    EXPECT_THROW(read_layout_link(link.substr(0, size)), InputError) << size;
  EXPECT_THROW(read_layout_link("?layout=9-ball.pool-9ft..cue_2000000000_0.end"), InputError);
  EXPECT_THROW(read_layout_link("?layout=9-ball.pool-9ft..cue_0_0.cue_9_0.end"), InputError);
  EXPECT_EQ(read_layout_link("?layout=9-ball.pool-9ft.1bff.cue_0_0.end").name, "Shared layout");
}

TEST(SavedLayouts, ARenamedLayoutKeepsItsScoresAndAMovedOneDoesNot) {
  const SavedLayout layout = racked(*find_game("9-ball"));
  SavedLayout other = layout;
  other.name = "Another";
  EXPECT_EQ(layout_key(other), layout_key(layout));
  other.balls.erase("9");
  EXPECT_NE(layout_key(other), layout_key(layout));
}

}  // namespace
}  // namespace cuelock::test

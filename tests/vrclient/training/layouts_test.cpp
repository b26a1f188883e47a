#include "tests/vrclient/training/training_fixture.hpp"
#include "vrclient/training/training_pages.hpp"

namespace cuelock::test {
namespace {

class Layouts : public AtPractice {
 protected:
  void save_as(const std::string& name) {
    from_home({"Practice", "Save the layout"});
    me->enter(name);
  }
  void open_saved(const std::string& name) { from_home({"Practice", "Saved layouts", name}); }

  void use_clipboard() {
    training().clipboard = {[this](const std::string& text) { copied = text; }, [this] { return copied; }};
  }

  std::string copied;
};

TEST_F(Layouts, OneIsSavedRenamedDeletedBroughtBackAndSetUpAfterARestart) {
  place("cue", {-0.5, 0.2});
  const Places saved = me->now().balls;
  save_as("Mine");
  save_as(" Mine ");
  EXPECT_THAT(me->menu.typing().value_or(TextEntry()).fault, HasSubstr("already have"));
  open_saved("Mine");
  me->press("Rename");
  me->enter("<b>Best</b>");
  me->press("Delete");
  EXPECT_THAT(me->words(), HasSubstr("There are none yet"));
  me->session.offline.choose_game(*find_game("snooker"));
  me->session.preferences().referee = true;

  restart();
  save_as("<b>Best</b>");
  from_home({"Practice", "Saved layouts", "Deleted layouts", "<b>Best</b>", "<b>Best</b> 2", "Set it up"});
  EXPECT_EQ(match().state().game().name(), "8-ball");
  EXPECT_EQ(me->now().balls, saved);
}

TEST_F(Layouts, FreePracticeComesBackAfterARestartADrillOrAMatch) {
  place("cue", {-0.5, 0.2});
  place("3", {0.1, -0.3});
  const Places left = me->now().balls;
  restart();
  EXPECT_EQ(me->now().balls, left);
  from_home({"Drills", "Next drill", "Start"});
  from_home({"Leave the table"});
  EXPECT_EQ(me->now().balls, left);
  me->session.offline.practise();
  me->frame();
  restart();
  EXPECT_EQ(me->now().balls, left);
}

TEST_F(Layouts, ALinkIsOfferedAndChangesNothingUntilItIsSetUp) {
  use_clipboard();
  place("cue", {-0.5, 0.2});
  const Places shared = me->now().balls;
  save_as("Mine");
  open_saved("Mine");
  me->walk({"Share", "Share a link"});
  EXPECT_THAT(copied, HasSubstr("/play?layout=8-ball.pool-9ft."));

  place("cue", {-0.9, 0});
  const Places own = me->now().balls;
  from_home({"Practice", "Saved layouts", "Open a link"});
  EXPECT_EQ(me->menu.page().title, "Mine");
  EXPECT_EQ(me->now().balls, own);
  me->press("Set it up");
  EXPECT_EQ(me->now().balls, shared);
  me->walk({"Undo"});
  EXPECT_EQ(me->now().balls, own);

  copied.resize(copied.size() - 20);
  from_home({"Practice", "Saved layouts", "Open a link"});
  EXPECT_THAT(notice(), HasSubstr("cut short"));
}

TEST_F(Layouts, AFileOnTheOwnTableGoesOutAndComesBackAndReplacesNoOther) {
  pages::open_file(me->menu, "Garage.TOML", "base = \"pool-9ft\"\n[bed]\nlength = \"2.3 m\"\n");
  ASSERT_TRUE(me->session.offline.has_own_table());
  save_as("../up");
  os::make_folder(home / "layouts");
  os::write_private_file(home / "layouts/up.jsonl", "not mine");
  open_saved("../up");
  me->walk({"Share", "Save a file"});
  restart();
  EXPECT_EQ(contents("layouts/up.jsonl"), "not mine");

  from_home({"Practice", "Saved layouts", "Open a file", "up.jsonl"});
  EXPECT_THAT(notice(), HasSubstr("cannot be opened: up.jsonl:1"));
  me->walk({"up-2.jsonl", "Set it up"});
  EXPECT_DOUBLE_EQ(match().state().table().spec().bed.length, 2.3);
}

TEST_F(Layouts, ABestFromALayoutFollowsItThroughARename) {
  pages::open_file(me->menu, "easy.jsonl", R"({"id": "Easy", "balls": {"cue": [0, 0], "1": [0, 0.3]}})");
  me->walk({"Save it"});
  me->menu.enter();
  open_saved("Easy");
  me->walk({"Challenges", "Clear the table", "Start"});
  shoot({90, 2, 0, -0.2});
  me->reads("1 ball: passed");
  me->walk({"Leave the table", "Easy", "Rename"});
  me->enter("Too easy");
  me->press("Challenges");
  EXPECT_THAT(me->words(), HasSubstr("Best: 1 ball"));
  EXPECT_THAT(me->words(), HasSubstr("counts no points"));
}

TEST_F(Layouts, OneThatThisReleaseCannotSetUpIsStillKept) {
  os::write_private_file(
      home / "layouts.json",
      R"({"version": 1, "contents": [{"name": "Later", "game": "darts", "table": "pool-9ft", "balls": {}}]})");
  restart();
  save_as("Mine");
  restart();
  open_saved("Later");
  EXPECT_THAT(me->words(), HasSubstr("no game called \"darts\""));
}

}  // namespace
}  // namespace cuelock::test

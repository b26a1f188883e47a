#include <future>
#include <stdexcept>
#include <thread>

#include <gmock/gmock.h>

#include "sim/formats/table_file.hpp"
#include "tests/support/scratch_folder.hpp"
#include "vrclient/menu/text_entry.hpp"
#include "vrclient/session/hint_finder.hpp"
#include "vrclient/session/online_play.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

using testing::HasSubstr;

class Components : public testing::Test {
 protected:
  /// Waits for all the work that has been submitted so far.
  void finish_work() {
    worker.submit([] {}).get();
  }

  static std::unique_ptr<Match> practice() {
    return std::make_unique<FreePractice>(*find_game("9-ball"), preset_table("pool-9ft"), 1);
  }

  ScratchFolder home;
  Notices notices;
  os::WorkerPool worker{1, os::WorkerPool::Leftovers::finished};
  SaveQueue saves{worker, notices};
};

TEST(Notices, ALongerOneStaysLongerAndOneThatWasSeenIsReplaced) {
  Notices notices;
  notices.show(std::string(100, 'x'));
  notices.advance(14);
  EXPECT_EQ(notices.text().size(), 100);
  notices.show("Short.");
  notices.clear_if_seen();
  EXPECT_EQ(notices.text(), "Short.");
  notices.advance(6);
  EXPECT_EQ(notices.text(), "");
}

TEST_F(Components, AFailedSaveIsReportedAndDoesNotHideTheNext) {
  saves.add([]() -> std::string { throw std::runtime_error("the disk is full."); });
  saves.add([] { return "Saved."; });
  finish_work();
  saves.report_finished();
  EXPECT_EQ(notices.text(), "Could not save: the disk is full. Saved.");
}

TEST_F(Components, PreferencesAreSavedAfterADelayButAtOnceForAnOnlineMatchAndAtTheEnd) {
  const auto saved = [&] {
    finish_work();
    return load_preferences(home / "settings.txt").preferences;
  };
  {
    PreferencesFile file(home / "settings.txt", saves, notices);
    file.values().name = "Red";
    file.advance(0.1);
    EXPECT_EQ(saved().name, "Player");
    file.advance(0.5);
    EXPECT_EQ(saved().name, "Red");
    file.values().seated_online = true;
    file.advance(0);
    EXPECT_TRUE(saved().seated_online);
    file.values().name = "Blue";
  }
  EXPECT_EQ(saved().name, "Blue");
}

TEST_F(Components, TheCurrentMatchAnnouncesAReplacementAndExplainsARefusal) {
  int replacements = 0;
  CurrentMatch current(notices, [&] { ++replacements; });
  current.replace(practice(), std::nullopt);
  EXPECT_EQ(replacements, 1);
  EXPECT_TRUE(current.may_act());
  EXPECT_FALSE(current.in_match());
  EXPECT_FALSE(current.act(act::PlaceBall{.place = place_at({9, 0})}));
  EXPECT_THAT(notices.text(), HasSubstr("off the table"));
}

TEST_F(Components, TheSearchForAHintEndsWhenABallIsMoved) {
  CurrentMatch current(notices);
  current.replace(practice(), std::nullopt);
  HintFinder hints(current, worker, notices);
  std::promise<void> release;
  worker.submit([released = release.get_future()] { released.wait(); });
  hints.ask();
  hints.update();
  EXPECT_TRUE(hints.searching());
  EXPECT_TRUE(current.act(act::PlaceBall{"3", place_at({0, 0.3})}));
  hints.update();
  EXPECT_FALSE(hints.searching());
  EXPECT_EQ(hints.hint(), nullptr);
}

TEST_F(Components, ABotMatchCanBeResumedOnlyUntilItEnds) {
  Preferences preferences;
  CurrentMatch current(notices);
  OfflinePlay offline(home / "match.json", InputKind::desktop, preferences, current, worker, notices);
  const auto settle = [&] {
    finish_work();
    current.playback().jump_to(current.match());
    current.proceed();
    offline.update();
  };
  offline.play_bot();
  settle();
  settle();
  EXPECT_FALSE(offline.has_unfinished_match());
  offline.practise();
  ASSERT_TRUE(offline.has_unfinished_match());
  offline.resume_bot_match();
  ASSERT_TRUE(current.act(act::Concede{}));
  for (int frame = 0; frame < 10 && !current.match().over(); ++frame) settle();
  ASSERT_TRUE(current.match().over());
  offline.practise();
  EXPECT_FALSE(offline.has_unfinished_match());
}

TEST_F(Components, WithNoLinkARequestIsRefusedAndAFailureIsRemembered) {
  ServerConnection server(home.path(), worker, notices);
  server.request(msg::Watch{.match = 1});
  EXPECT_EQ(notices.text(), "There is no connection to the server.");
  EXPECT_FALSE(server.wants_to_watch());
  EXPECT_FALSE(server.poll());
  server.disconnect("banned");
  EXPECT_EQ(server.status().failure, "banned");
}

TEST(TextEntry, CountsAndErasesWholeCharacters) {
  TextEntry entry{.text = "Old", .max_characters = 3};
  entry.type("Zoë");
  entry.type("y");
  EXPECT_EQ(entry.text, "Zoë");
  entry.erase();
  EXPECT_EQ(entry.text, "Zo");
}

TEST(BotSearch, IsCancelledWhenItsAnswerIsNoLongerWanted) {
  os::WorkerPool worker(1);
  {
    BotSearch<int> search;
    search.start(worker, [](const Cancelled& cancelled) {
      while (!cancelled()) std::this_thread::yield();
      return 0;
    });
  }
  EXPECT_EQ(worker.submit([] { return 1; }).wait_for(std::chrono::minutes(1)), std::future_status::ready);
}

}  // namespace
}  // namespace cuelock::test

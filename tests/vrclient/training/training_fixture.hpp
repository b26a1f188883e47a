#pragma once

#include <gmock/gmock.h>

#include "analysis/practice/drill.hpp"
#include "os/durable_file.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/vrclient/support/windowless_player.hpp"
#include "vrclient/training/training.hpp"

namespace cuelock::test {

using testing::HasSubstr;

/// A player with no window, whose client can be restarted. Its wall clock moves only when a test moves it.
class AtPractice : public testing::Test {
 protected:
  AtPractice() { restart(); }

  void restart() {
    me.reset();
    me = std::make_unique<WindowlessPlayer>(home.path());
    me->session.preferences().welcomed = true;
    training().now_ms = [this] { return wall_ms; };
    me->frame();
  }

  void from_home(const std::vector<std::string>& labels) {
    me->menu.open();
    me->walk(labels);
  }

  void shoot(const Strike& stroke) {
    me->until([&] { return me->shooter.may_shoot(); });
    ASSERT_TRUE(me->shooter.shoot(analysis::cue_ball_shot(match().state(), stroke)));
  }

  void place(const std::string& ball, Vec2 at) {
    ASSERT_TRUE(me->session.current.act(act::PlaceBall{ball, place_at(at)}));
    me->frame();
  }

  Training& training() { return *me->session.training; }
  const Match& match() { return me->session.current.match(); }
  std::string notice() { return me->session.notices.text(); }
  std::string contents(const std::string& file) { return os::read_file(home / file, EarnedFile::most_bytes); }

  ScratchFolder home;
  std::int64_t wall_ms = 0;
  std::unique_ptr<WindowlessPlayer> me;
};

}  // namespace cuelock::test

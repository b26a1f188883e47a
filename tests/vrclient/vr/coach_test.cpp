#include <gmock/gmock.h>

#include "tests/support/strokes.hpp"
#include "tests/vrclient/vr/in_headset.hpp"

namespace cuelock::test {
namespace {

TEST_F(InHeadset, TheCoachTellsOfTheStrokeAndItsLastRowsAreWithinReach) {
  save_preferences({.welcomed = true, .game = "8-ball", .lag = false});
  VrPlayer& player = start_client();
  player.skips_playback = true;
  for (const char* label : {"Play a bot", "Start the match"}) player.click(label);
  player.await([&] { return player.session.current.in_match() && player.shooter.carried(); });
  player.put_ball({-0.75, 0});
  player.await([&] { return player.shooter.may_shoot(); });
  // Monado's poses leap, so the stroke with a whole delivery in its trace is a computed one.
  const MatchState& state = player.session.current.match().state();
  const PlayedStroke played =
      stroke_for(state.table(), balls_in_play(state).balls, quantised({.speed = 3, .elevation_deg = 6}));
  ASSERT_TRUE(player.session.current.act(act::Shoot{.shot = played.contact.shot}, played.trace));
  player.await([&] { return player.session.current.match().state().now.rules.shots[0] > 0; });
  player.await([&] { return player.session.current.may_act() || player.session.current.match().over(); });
  if (!player.session.current.match().over()) player.session.current.act(act::Concede{});

  player.click("Ask the coach");
  player.hover("Other player");
  player.click("Every shot");
  player.hover("Shots by Player");
  EXPECT_THAT(player.client.view().menu.page().text, testing::HasSubstr("Stroke: The cue went through straight."));
}

}  // namespace
}  // namespace cuelock::test

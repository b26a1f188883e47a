// The sounds against theory, and against the recordings that docs/internals/sound.md names.
#include <gmock/gmock.h>

#include "scene/model/sound/cloth_noise.hpp"
#include "scene/model/sound/contact.hpp"
#include "scene/model/sound/impact_sound.hpp"
#include "tests/scene/sound/recording.hpp"

namespace cuelock::test {
namespace {

using namespace scene;

constexpr Body pool_ball{0.028575, 0.17};

Impact impact_of(Struck kind, double speed, Vec3 place = {0.1, 0.2, pool_ball.radius}) {
  return {.kind = kind,
          .speed = speed,
          .place = place,
          .axis = kind == Struck::slate ? Vec3{0, 0, 1} : Vec3{1, 0, 0},
          .ball = pool_ball};
}

Recording heard(const Impact& impact, const Listener& listener = standing_listener(), double seconds = 0.15) {
  Mixer mixer;
  mixer.listen(listener);
  mixer.add(impact, 0);
  Recording recording;
  recording.take(mixer, seconds);
  return recording;
}

/// In Pa at 1 m, with no room and no head.
Channel radiated(const Impact& impact, Vec3 towards = {1, 0, 0}) {
  const auto sound = std::make_unique<ImpactSound>();
  sound->make(impact, towards);
  return {sound->direct.samples().begin(), sound->direct.samples().end()};
}

TEST(Click, TheContactLastsAsLongAsTheSimulationsAndShortensWithTheFifthRootOfTheSpeed) {
  const double unit_s = ball_contact_s(pool_ball);
  EXPECT_NEAR(unit_s, 0.35e-3, 0.005e-3);
  EXPECT_NEAR(contact_at(1.0 / 32, unit_s), 2 * unit_s, 1e-9);
  double impulse = 0;
  for (int step = 0; step < 1000; ++step) impulse += 1e-6 * contact_force(1e-6 * step, unit_s);
  EXPECT_NEAR(impulse, 1, 1e-3);
}

TEST(Click, IsOnePulseOfThreeLobesThatIsOverInAMillisecond) {
  const Channel click = radiated(impact_of(Struck::ball, 1));
  std::string lobes;
  for (const float sample : click) {
    const char sign = sample > 0 ? '+' : '-';
    if (std::abs(sample) > 0.25 * peak(click) && !lobes.ends_with(sign)) lobes += sign;
  }
  EXPECT_EQ(lobes, "+-+");
  EXPECT_LT(decay_s(click, 15), 1e-3);
}

TEST(Click, GrowsFasterThanTheSpeedAndIsBrighterWhenHarderOrSmaller) {
  const auto click = [](double speed) { return radiated(impact_of(Struck::ball, speed)); };
  EXPECT_NEAR(std::log10(peak(click(5)) / peak(click(0.5))), 1.25, 0.15);
  EXPECT_NEAR(centroid_hz(click(0.03)), 1400, 150);
  EXPECT_NEAR(centroid_hz(click(10)), 2750, 200);
  Impact large = impact_of(Struck::ball, 10);
  large.ball = {0.034, 0.285};
  EXPECT_LT(centroid_hz(radiated(large)), centroid_hz(click(10)));
}

TEST(Click, IsLoudestAlongTheLineOfCentresButIsHeardFromAbove) {
  const Impact impact = impact_of(Struck::ball, 1);
  EXPECT_NEAR(decibels(radiated(impact)) - decibels(radiated(impact, {0, 1, 0})), 11, 3);
  EXPECT_EQ(radiated(impact), radiated(impact, {-1, 0, 0}));
  EXPECT_LT(decibels(radiated(impact)) - decibels(radiated(impact, {0, 0, 1})), 20);
}

TEST(Impacts, HaveTheMeanFrequencyAndTheDecayOfTheirRecordings) {
  struct Recorded {
    Struck kind;
    double speed;
    double mean_hz;
    double decay_s;
  };
  for (const auto& [kind, speed, mean_hz, recorded_s] :
       {Recorded{Struck::ball, 0.3, 1500, 0.039}, Recorded{Struck::tip, 1.5, 1640, 0.026},
        Recorded{Struck::cushion, 1.5, 160, 0.066}, Recorded{Struck::slate, 1.5, 940, 0.019},
        Recorded{Struck::liner, 1.5, 310, 0.062}}) {
    SCOPED_TRACE(static_cast<int>(kind));
    const Channel sound = heard(impact_of(kind, speed)).left;
    EXPECT_NEAR(std::log2(centroid_hz(sound) / mean_hz), 0, 0.6);
    // The recordings' rooms are unknown, and a room decides much of this.
    EXPECT_NEAR(std::log2(decay_s(sound, 10) / recorded_s), 0, 1.4);
  }
}

TEST(Impacts, EveryKindIsHeardIsLouderWhenHarderAndEndsInSilence) {
  for (int number = 0; number <= static_cast<int>(Struck::floor); ++number) {
    SCOPED_TRACE(number);
    const auto kind = static_cast<Struck>(number);
    const Channel firm = heard(impact_of(kind, 2), standing_listener(), 1.5).left;
    EXPECT_GT(peak(firm), 0.02);
    EXPECT_GT(decibels(firm), decibels(heard(impact_of(kind, 0.5)).left) + 5);
    EXPECT_EQ(peak(between(firm, 1.3, 1.5)), 0);
  }
}

TEST(Impacts, TheSoftestKissIsWithinFortyDecibelsOfFullScale) {
  EXPECT_GT(peak(heard(impact_of(Struck::ball, 0.03)).left), 0.01);
}

TEST(Impacts, AMiscueIsSharperThanASoundStrokeAndAClickInTheTrayIsDuller) {
  const auto mean_hz = [](const Impact& impact) { return centroid_hz(radiated(impact)); };
  EXPECT_GT(mean_hz(impact_of(Struck::slipping_tip, 2)), mean_hz(impact_of(Struck::tip, 2)));
  Impact below = impact_of(Struck::ball, 1);
  below.muffled = true;
  EXPECT_LT(decibels(radiated(below)), decibels(radiated(impact_of(Struck::ball, 1))) - 6);
}

TEST(Cloth, AFasterBallIsLouderAndHigherASlidingOneHissesAndTheNoiseIsSteady) {
  const auto noise = [](double speed, double slip) {
    Mixer mixer;
    mixer.listen(standing_listener(Venue::arena));
    mixer.add(Rolling{0, {}, speed, slip, 1});
    Recording recording;
    recording.take(mixer, 0.5);
    return recording.left;
  };
  const Channel slow = noise(0.3, 0);
  const Channel fast = noise(3, 0);
  EXPECT_GT(decibels(fast), decibels(slow) + 10);
  EXPECT_GT(centroid_hz(fast), 1.5 * centroid_hz(slow));
  EXPECT_GT(centroid_hz(noise(0, 2)), 2000);
  EXPECT_NEAR(decibels(between(fast, 0.1, 0.3)), decibels(between(fast, 0.3, 0.5)), 1.5);
  EXPECT_LT(peak(fast), peak(heard(impact_of(Struck::cushion, 3)).left) / 3);
}

TEST(Space, ASoundAtTheSideComesSoonerAndLouderToTheNearEarAndChangesSidesAsTheHeadTurns) {
  // A sphere of radius a delays the far ear by (1 + π/2) · a / c.
  constexpr double greatest_delay_s = 0.66e-3;
  for (const double yaw_deg : {90.0, -90.0}) {
    const Viewpoint view{{-1, 0, 0}, yaw_deg, 0, 0};
    const Recording both = heard(impact_of(Struck::ball, 0.5, {}), {view.eye(), view.turn()}, 0.008);
    const Channel& near = yaw_deg > 0 ? both.right : both.left;
    const Channel& far = yaw_deg > 0 ? both.left : both.right;
    EXPECT_NEAR(onset_s(far) - onset_s(near), greatest_delay_s, 0.05e-3);
    EXPECT_NEAR(decibels(near) - decibels(far), 9, 3);
  }
}

TEST(Space, TwiceAsFarIsHalfAsLoudAndLaterAndBehindIsDuller) {
  const auto from = [](double distance, double yaw_deg) {
    const Viewpoint view{{-distance, 0, 0}, yaw_deg, 0, 0};
    return heard(impact_of(Struck::ball, 0.5, {}), {view.eye(), view.turn(), Venue::arena}, 0.015);
  };
  const Recording near = from(1, 0);
  EXPECT_EQ(near.left, near.right);
  EXPECT_NEAR(peak(near.left) / peak(from(2, 0).left), 2, 0.02);
  EXPECT_NEAR(onset_s(from(2, 0).left) - onset_s(near.left), 1 / speed_of_sound, 0.05e-3);
  EXPECT_LT(decibels(from(1, 180).left), decibels(near.left) - 1.5);
  EXPECT_EQ(from(30, 0).left, from(3, 0).left) << "a distant camera still hears the table";
}

TEST(Space, TheClubAnswersSoonerAndLouderAndTheArenaRingsLonger) {
  const auto in = [](Venue venue) { return heard(impact_of(Struck::slate, 8), standing_listener(venue), 1).left; };
  const auto reverberation_s = [](const Channel& sound, double from_s, double step_s) {
    return 60 * step_s /
           (decibels(between(sound, from_s, from_s + step_s)) -
            decibels(between(sound, from_s + step_s, from_s + 2 * step_s)));
  };
  const Channel club = in(Venue::club);
  const Channel arena = in(Venue::arena);
  EXPECT_NEAR(reverberation_s(club, 0.1, 0.12), 0.45, 0.07);
  EXPECT_NEAR(reverberation_s(arena, 0.25, 0.35), 1.4, 0.2);
  EXPECT_GT(decibels(between(club, 0.04, 0.1)), decibels(between(arena, 0.04, 0.1)) + 6);
}

TEST(Mixer, SoundsThatArePassedOnAreHeardTheSameAndSilenceIsNotPassedOn) {
  scene::Mixer direct;
  scene::Mixer sender;
  scene::Mixer receiver;
  std::vector<std::byte> room(scene::Mixer::passing_bytes);
  for (scene::Mixer* mixer : {&direct, &sender}) mixer->listen(standing_listener());
  EXPECT_TRUE(sender.pass_on(room).empty());
  for (scene::Mixer* mixer : {&direct, &sender})
    mixer->add({.speed = 2, .place = {0.5, 0.3, 0}, .ball = {0.028575, 0.17}}, 0.01);
  receiver.add_passed_on(sender.pass_on(room));
  Recording expected;
  Recording heard;
  expected.take(direct, 0.2);
  heard.take(receiver, 0.2);
  EXPECT_GT(peak(expected.right), 0.01);
  EXPECT_EQ(std::tie(heard.left, heard.right), std::tie(expected.left, expected.right));
}

}  // namespace
}  // namespace cuelock::test

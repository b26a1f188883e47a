// The client's own work in each frame of a break at 90 Hz, from the frame in which the tip meets the ball until the
// balls stop: the hands' samples, the shot, playback, sound, the scene's buffers and the panels' bindings. It needs an
// X display for Monado, and draws nothing.
#include <QGuiApplication>
#include <algorithm>
#include <ctime>
#include <numeric>

#include <benchmark/benchmark.h>

#include "tests/support/strokes.hpp"
#include "tests/vrclient/support/monado.hpp"
#include "vrclient/vr/vr_client.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

constexpr double frame_s = 1.0 / 90;

double thread_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

TrackedPose in_room(const Controller& hand, const vrclient::Frame& to_room) {
  return {{to_room * hand.position}, true, true, to_room.turn * hand.velocity.value_or(Vec3{})};
}

void frames_of_a_break(benchmark::State& state) {
  const Monado monado;
  const ScratchFolder home;
  vrclient::GameSession session(home.path(), InputKind::vr);
  session.preferences().guide = true;
  // The session is never started, so the ring and the frames are ours to fill.
  vrclient::VrClient client(session, {.headless = true});
  client.view().menu.close();
  HeadsetFrame frame{.state = HeadsetState::focused, .head = {{{0, 1.6, 0}}, true, true}};
  const Delivery delivery{{-0.7, 0.1, 0.028575}, {.direction_deg = -4.3, .speed = 8, .elevation_deg = 6}};
  std::vector<double> costs;
  std::vector<double> strikes;
  while (state.KeepRunning()) {
    session.current.free_practice()->rack();
    session.current.act(act::PlaceBall{.place = place_at(plan(delivery.ball))});
    const std::size_t actions = session.current.match().history().size();
    const double began = frame.time;
    double sampled = 0;
    for (bool struck = false; !struck || session.current.playback().rolling() != nullptr;) {
      frame.time += frame_s;
      if (frame.time > began + 60) return state.SkipWithError("the stroke played no shot");
      for (; began + sampled < frame.time; sampled += 0.002) {
        const Controllers hands = delivery.hands_at(std::min(sampled, delivery.contact_s() + 0.01));
        const vrclient::Frame to_room = client.controls().locomotion().room().inverse();
        frame.hands.left.grip = in_room(hands.left, to_room);
        frame.hands.right.grip = in_room(hands.right, to_room);
        frame.hands.right.trigger = hands.right.trigger;
        client.ring().push({began + sampled, {frame.hands.left.grip, frame.hands.right.grip}});
      }
      const double before = thread_ms();
      client.update(frame);
      for (const int eye : {0, 1}) client.before_eye({eye, {{0.06 * eye, 1.6, 0}}, -1, 1, -1, 1});
      const double cost = thread_ms() - before;
      if (session.current.match().history().size() == actions) continue;
      costs.push_back(cost);
      if (!std::exchange(struck, true)) strikes.push_back(cost);
    }
  }
  std::ranges::sort(costs);
  std::ranges::sort(strikes);
  state.counters["mean_ms"] = std::reduce(costs.begin(), costs.end()) / static_cast<double>(costs.size());
  state.counters["p99_ms"] = costs[costs.size() * 99 / 100];
  state.counters["strike_ms"] = strikes[strikes.size() / 2];
  state.counters["worst_ms"] = costs.back();
}

BENCHMARK(frames_of_a_break)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace cuelock::test

int main(int count, char** arguments) {
  benchmark::Initialize(&count, arguments);
  cuelock::vrclient::prepare_qt_for_headset();
  const QGuiApplication application(count, arguments);
  benchmark::RunSpecifiedBenchmarks();
}

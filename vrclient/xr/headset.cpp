#include "vrclient/xr/headset.hpp"

#include <utility>

#include "vrclient/xr/internal/canvas.hpp"
#include "vrclient/xr/internal/controllers.hpp"
#include "vrclient/xr/internal/display.hpp"
#include "vrclient/xr/internal/grip_sampler.hpp"
#include "vrclient/xr/internal/platform.hpp"
#include "vrclient/xr/internal/room.hpp"
#include "vrclient/xr/internal/session.hpp"

namespace cuelock::vrclient {
namespace {

using namespace std::chrono_literals;

constexpr auto stopped_pause = 50ms;
constexpr auto headless_pause = 10ms;

xr::Handle<XrSession> create_session(const xr::Instance& instance, xr::Canvas& canvas, bool headless) {
  if (headless) return instance.create_session(nullptr);
  canvas.start_opengl(xr::least_opengl_version(instance));
  return xr::create_opengl_session(instance);
}

}  // namespace

struct Headset::Parts {
  explicit Parts(HeadsetOptions options)
      : on_grips(std::move(options.on_grips)),
        instance(options.headless),
        clock(instance),
        session(create_session(instance, canvas, options.headless)),
        room(instance, session.get(), options.best_floor, options.eye_height),
        controllers(instance, session.get()) {
    if (!options.headless) display.emplace(instance, session.get(), canvas, options.resolution_scale);
  }

  /// Runs calls to the runtime, any of whose failures loses the session.
  template <class Calls>
  void attempt(Calls calls) {
    if (session.over()) return;
    try {
      calls();
    } catch (const xr::Failure& failure) {
      session.lose(std::string("The VR runtime stopped working (") + failure.what() + ").");
    }
  }

  void handle(const XrEventDataBuffer& event) {
    switch (event.type) {
      case XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED:
        canvas.make_current();
        session.enter(reinterpret_cast<const XrEventDataSessionStateChanged&>(event).state);
        break;
      case XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING:
        session.lose("The VR runtime is shutting down.");
        break;
      case XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING:
        room.expect(reinterpret_cast<const XrEventDataReferenceSpaceChangePending&>(event));
        break;
      case XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED:
        controllers.identify();
        break;
      default:
        break;
    }
  }

  void handle_events() {
    if (sampler) sampler->rethrow_failure();
    for (XrEventDataBuffer event{}; !session.over() && instance.poll(event);) handle(event);
  }

  void sample_while_running() {
    if (!session.running()) {
      sampler.reset();
    } else if (!sampler && on_grips) {
      sampler.emplace(clock, room, controllers.grips(), on_grips);
    }
  }

  HeadsetFrame begin_frame() {
    const XrTime time = display ? display->begin_frame() : clock.now();
    return {.time = clock.seconds(time),
            .drawn = display && display->locate_eyes(room.space()),
            .head = room.locate_head(time),
            .hands = controllers.read(room, time),
            .recentring = room.take_recentring(time)};
  }

  // In the order of their dependence on one another.
  std::function<void(const GripSample&)> on_grips;
  xr::Instance instance;
  xr::Clock clock;
  xr::Canvas canvas;
  xr::Session session;
  xr::Room room;
  xr::Controllers controllers;
  std::optional<xr::Display> display;
  std::optional<xr::GripSampler> sampler;
};

Headset::Headset(HeadsetOptions options) {
  try {
    parts_ = std::make_unique<Parts>(std::move(options));
  } catch (const xr::Failure& failure) {
    throw HeadsetUnavailable(HeadsetUnavailable::Cause::runtime_failure,
                             std::string("The VR runtime could not start the game (") + failure.what() + ").");
  }
}

Headset::~Headset() {
  // The runtime frees its textures in whichever context is current.
  parts_->canvas.make_current();
}

QQuickWindow& Headset::window() {
  return parts_->canvas.window();
}

std::chrono::milliseconds Headset::frame(HeadsetListener& listener) {
  Parts& parts = *parts_;
  HeadsetFrame frame{.time = headset_clock()};
  parts.attempt([&] {
    parts.handle_events();
    if (parts.session.running()) frame = parts.begin_frame();
  });
  parts.sample_while_running();
  frame.state = state();
  listener.update(frame);

  if (!parts.session.running()) return stopped_pause;
  if (!parts.display) return headless_pause;
  parts.attempt([&] {
    if (parts.display) parts.display->end_frame(parts.room.space(), listener);
  });
  // A caller may stop at a final state, so the listener hears of a loss while drawing now.
  return parts.session.running() ? 0ms : this->frame(listener);
}

HeadsetState Headset::state() const {
  return parts_->session.state();
}

const std::string& Headset::why_lost() const {
  return parts_->session.why_lost();
}

void Headset::request_exit() {
  parts_->attempt([&] { parts_->session.request_exit(); });
}

std::string Headset::description() const {
  return parts_->instance.description();
}

FloorSource Headset::floor() const {
  return parts_->room.floor();
}

bool Headset::offers_passthrough() const {
  const auto& display = parts_->display;
  return display && display->offers_passthrough();
}

void Headset::set_passthrough(bool on) {
  if (auto& display = parts_->display) display->set_passthrough(on);
}

void Headset::pulse(HandSide hand, double amplitude, double seconds) {
  if (state() != HeadsetState::focused) return;
  parts_->attempt([&] { parts_->controllers.pulse(hand, amplitude, seconds); });
}

void Headset::request_pictures() {
  if (auto& display = parts_->display) display->request_pictures();
}

std::optional<EyePictures> Headset::take_pictures() {
  auto& display = parts_->display;
  return display ? display->take_pictures() : std::nullopt;
}

}  // namespace cuelock::vrclient

#include "vrclient/browser/wasm/bound_game.hpp"

namespace cuelock::vrclient {
namespace {

std::string own_server() {
  return netcode::Address{host()["hostName"].as<std::string>(), host()["port"].as<std::uint16_t>()}.text();
}

}  // namespace

BoundGame::BoundGame(bool touch, bool small_gpu, const PageLink& link)
    : game_({".", own_server(), CUELOCK_VERSION, touch, small_gpu}, browser_, stage_) {
  browser_.name_backups_for(game_.session.preferences().name);
  follow_link(game_.view.menu, link);
}

void BoundGame::pass_sounds_on() {
  scene::Mixer* mixer = game_.view.sounds.mixer();
  if (mixer == nullptr) return;
  const std::span<const std::byte> passed = mixer->pass_on(sounds_);
  if (!passed.empty()) host().call<void>("play", viewer::copy_of<viewer::Bytes, std::uint8_t>(passed));
}

void BoundGame::hand_over() {
  // A shot that has just been played is saved and sent now, and not a frame later.
  turn_background_loops();
  stage_.show_props(game_.view.table);
  game_.hud.refresh(
      [](const std::string& panel, const std::string& html) { host().call<void>("showPanel", panel, html); });
  pass_sounds_on();
  const Menu::Leaving leaving = std::exchange(game_.view.menu.leaving, Menu::Leaving::no);
  if (leaving != Menu::Leaving::no) host().call<void>(leaving == Menu::Leaving::quit ? "leave" : "enterVr");
}

FlatView BoundGame::flat_frame(double seconds) {
  game_.flat_frame(seconds);
  hand_over();
  const CueReadout cue = cue_readout(game_.desk);
  return {viewer::camera_of(game_.desk.camera.view()), cue, cue.power_words(), take_rumble(game_.desk).value_or(0)};
}

VrView BoundGame::vr_frame(const XrFrame& given) {
  game_.vr_frame({.state = given.focused ? HeadsetState::focused : HeadsetState::visible,
                  .time = given.time,
                  .drawn = true,
                  .period = given.period,
                  .busy = given.busy,
                  .head = given.head,
                  .hands = {given.left, given.right},
                  .recentring = std::exchange(recentring_, std::nullopt)});
  hand_over();
  const VrControls* vr = game_.vr();
  if (vr == nullptr) return {};
  const PanelLayout& panels = vr->panels();
  return {vr->locomotion().seen_from(), panels.menu.frame,           panels.board.frame,
          panels.menu.metres_a_pixel,   panels.board.metres_a_pixel, game_.view.menu.is_open(),
          vr->locomotion().overhead()};
}

void BoundGame::unseen_frame(double seconds) {
  turn_background_loops();
  game_.unseen_frame(seconds);
  pass_sounds_on();
}

PageState BoundGame::state() const {
  const GameSession& session = game_.session;
  const Preferences& chosen = session.preferences();
  const bool online_match = session.current.in_match() && session.current.match().kind() == MatchKind::online;
  const ReplayPlayer* replay = session.current.playback().replay();
  return {.touch = game_.desk.in_use() == Using::touch,
          .online = session.server.linked(),
          .online_match = online_match,
          .calls_player = (online_match && session.current.may_act()) || session.server.community().ready_check,
          .full_screen = chosen.full_screen,
          .reduced_motion = chosen.reduced_motion,
          .passthrough = chosen.passthrough,
          .text_size = chosen.text_size,
          .render_scale = chosen.render_scale,
          .replay_share = replay != nullptr && replay->length() > 0 ? replay->position() / replay->length() : 0};
}

void BoundGame::enter_vr(const emscripten::val& headset) {
  game_.leave_vr();
  PageHeadset& device = headset_.emplace(headset);
  game_.enter_vr(device, device, device.menu, device.board);
}

void BoundGame::leave_vr() {
  game_.leave_vr();
  headset_.reset();
}

void BoundGame::set_pad(const emscripten::val& pad) {
  if (pad.isUndefined()) return game_.desk.lose_pad();
  // Where the Gamepad API's standard layout has each of `pad_button_names`.
  constexpr std::array<int, PadState::button_count> buttons{0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 14, 15, 12, 13};
  constexpr int left_trigger = 6;
  PadState state;
  for (std::size_t index = 0; index < buttons.size(); ++index)
    state.buttons[index] = pad["buttons"][buttons[index]]["pressed"].as<bool>();
  for (int side = 0; side < 2; ++side) {
    state.triggers[side] = pad["buttons"][left_trigger + side]["value"].as<double>();
    state.sticks[side] = {pad["axes"][2 * side].as<double>(), -pad["axes"][2 * side + 1].as<double>()};
  }
  game_.desk.set_pad(state);
}

void BoundGame::hold_replay(double share) {
  if (const ReplayPlayer* replay = game_.session.current.playback().replay())
    game_.scrubber.hold(share * replay->length());
}

}  // namespace cuelock::vrclient

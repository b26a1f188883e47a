// What web/src/play may call. Emscripten writes its TypeScript declarations from the lists here.
#include <chrono>
#include <fstream>

#include "vrclient/browser/bot_messages.hpp"
#include "vrclient/browser/wasm/bound_game.hpp"
#include "vrclient/training/training_pages.hpp"

namespace cuelock::vrclient {
namespace {

using emscripten::val;
using emscripten::value_object;

/// Puts back a file that the browser has kept, without handing it to the browser again.
void restore_file(const std::string& name, const std::string& contents, double saved_ms) {
  const std::filesystem::path file(name);
  if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << contents;
  const std::chrono::sys_time<std::chrono::milliseconds> saved(
      std::chrono::milliseconds(static_cast<std::int64_t>(saved_ms)));
  std::filesystem::last_write_time(file, std::chrono::file_clock::from_sys(saved));
}

void bind_headset_facts() {
  value_object<HeadsetFacts>("HeadsetFacts")
      .field("runtime", &HeadsetFacts::runtime)
      .field("system", &HeadsetFacts::system)
      .field("graphics", &HeadsetFacts::graphics)
      .field("eyeWidth", &HeadsetFacts::eye_width)
      .field("eyeHeight", &HeadsetFacts::eye_height)
      .field("samples", &HeadsetFacts::samples)
      .field(
          "leftProfile", +[](const HeadsetFacts& facts) { return facts.profiles[0]; },
          +[](HeadsetFacts& facts, const std::string& profile) { facts.profiles[0] = profile; })
      .field(
          "rightProfile", +[](const HeadsetFacts& facts) { return facts.profiles[1]; },
          +[](HeadsetFacts& facts, const std::string& profile) { facts.profiles[1] = profile; });
}

void bind_game_values() {
  viewer::bind_page_values();
  bind_headset_facts();
  value_object<scene::RoomChoice>("RoomChoice")
      .field(
          "arena", +[](const scene::RoomChoice& choice) { return choice.venue == scene::Venue::arena; },
          +[](scene::RoomChoice& choice, bool arena) {
            choice.venue = arena ? scene::Venue::arena : scene::Venue::club;
          })
      .field("reach", &scene::RoomChoice::reach)
      .field("plain", &scene::RoomChoice::plain);
  value_object<PageLink>("PageLink")
      .field("room", &PageLink::room)
      .field("signUp", &PageLink::sign_up)
      .field("query", &PageLink::query)
      .field("wasOnline", &PageLink::was_online);
  value_object<Margins>("Margins")
      .field("left", &Margins::left)
      .field("top", &Margins::top)
      .field("right", &Margins::right)
      .field("bottom", &Margins::bottom);
  value_object<PageState>("PageState")
      .field("touch", &PageState::touch)
      .field("online", &PageState::online)
      .field("onlineMatch", &PageState::online_match)
      .field("callsPlayer", &PageState::calls_player)
      .field("fullScreen", &PageState::full_screen)
      .field("reducedMotion", &PageState::reduced_motion)
      .field("passthrough", &PageState::passthrough)
      .field("textSize", &PageState::text_size)
      .field("renderScale", &PageState::render_scale)
      .field("replayShare", &PageState::replay_share);
  value_object<CueReadout>("CueReadout")
      .field("aiming", &CueReadout::aiming)
      .field("stroking", &CueReadout::stroking)
      .field("armed", &CueReadout::armed)
      .field("tip", &CueReadout::tip)
      .field("elevationDeg", &CueReadout::elevation_deg)
      .field("power", &CueReadout::power)
      .field("advisedPower", &CueReadout::advised_power)
      .field("chosenPower", &CueReadout::chosen_power);
  value_object<FlatView>("FlatView")
      .field("camera", &FlatView::camera)
      .field("cue", &FlatView::cue)
      .field("powerWords", &FlatView::power_words)
      .field("rumble", &FlatView::rumble);
}

void bind_headset_values() {
  value_object<Frame>("Frame").field("position", &Frame::position).field("turn", &Frame::turn);
  value_object<VrView>("VrView")
      .field("seenFrom", &VrView::seen_from)
      .field("menu", &VrView::menu)
      .field("board", &VrView::board)
      .field("menuMetresAPixel", &VrView::menu_metres_a_pixel)
      .field("boardMetresAPixel", &VrView::board_metres_a_pixel)
      .field("menuOpen", &VrView::menu_open)
      .field("overhead", &VrView::overhead);
  value_object<RoomPose>("RoomPose")
      .field("position", &RoomPose::position)
      .field("orientation", &RoomPose::orientation);
  emscripten::register_optional<RoomPose>();
  value_object<TrackedPose>("TrackedPose")
      .field("pose", &TrackedPose::pose)
      .field("known", &TrackedPose::known)
      .field("tracked", &TrackedPose::tracked);
  value_object<ControllerState>("ControllerState")
      .field("grip", &ControllerState::grip)
      .field("aim", &ControllerState::aim)
      .field("trigger", &ControllerState::trigger)
      .field("squeeze", &ControllerState::squeeze)
      .field("stick", &ControllerState::stick)
      .field("primary", &ControllerState::primary)
      .field("secondary", &ControllerState::secondary)
      .field("menu", &ControllerState::menu)
      .field("asleep", &ControllerState::asleep);
  value_object<XrFrame>("XrFrame")
      .field("focused", &XrFrame::focused)
      .field("time", &XrFrame::time)
      .field("period", &XrFrame::period)
      .field("busy", &XrFrame::busy)
      .field("head", &XrFrame::head)
      .field("left", &XrFrame::left)
      .field("right", &XrFrame::right);
}

void bind_table_input(const emscripten::class_<BoundGame>& game) {
  game.function(
          "setWindow",
          +[](BoundGame& own, Vec2 pixels, const Margins& margins) { own.game().desk.set_window(pixels, margins); })
      .function(
          "setActive", +[](BoundGame& own, bool active) { own.game().desk.set_active(active); })
      .function(
          "keyDown", +[](BoundGame& own, const std::string& name) { own.game().desk.key_down(name); })
      .function(
          "keyUp", +[](BoundGame& own, const std::string& name) { own.game().desk.key_up(name); })
      .function(
          "admitPress",
          +[](BoundGame& own, Vec2 place, double time_s, bool touch) {
            return own.game().desk.admit_click(place, time_s, touch ? Using::touch : Using::mouse);
          })
      .function(
          "pressTable", +[](BoundGame& own, Vec2 place, bool right) { own.game().desk.press_table(place, right); })
      .function(
          "releaseTable", +[](BoundGame& own) { own.game().desk.release_table(); })
      .function(
          "movePointer",
          +[](BoundGame& own, Vec2 place, double time_s) { own.game().desk.move_pointer(place, time_s); })
      .function(
          "losePointer", +[](BoundGame& own) { own.game().desk.lose_pointer(); })
      .function(
          "zoom", +[](BoundGame& own, double steps) { own.game().desk.camera.zoom(steps); })
      .function(
          "pressFinger", +[](BoundGame& own, int finger, Vec2 place) { own.game().touch.press(finger, place); })
      .function(
          "moveFinger", +[](BoundGame& own, int finger, Vec2 place) { own.game().touch.move(finger, place); })
      .function(
          "liftFinger", +[](BoundGame& own, int finger, bool cancelled) { own.game().touch.lift(finger, cancelled); })
      .function("setPad", &BoundGame::set_pad);
}

void bind_hud_input(const emscripten::class_<BoundGame>& game) {
  game.function(
          "use", +[](BoundGame& own, const std::string& what, const std::string& key,
                     int way) { viewer::reporting([&] { own.game().hud.use(what, key, way); }); })
      .function(
          "setTyped", +[](BoundGame& own, const std::string& text) { own.game().hud.set_typed(text); })
      .function(
          "turnWheel", +[](BoundGame& own, double pixels) { own.game().touch.turn_wheel(pixels); })
      .function(
          "setTip", +[](BoundGame& own, Vec2 offset) { own.game().desk.cue.set_tip(offset); })
      .function(
          "setElevation", +[](BoundGame& own, double degrees) { own.game().desk.cue.set_elevation(degrees); })
      .function(
          "grabBar", +[](BoundGame& own, double track_pixels) { own.game().desk.gesture.grab_bar(track_pixels); })
      .function(
          "pullBar", +[](BoundGame& own, double share) { own.game().desk.gesture.pull_bar(share); })
      .function(
          "releaseBar", +[](BoundGame& own) { own.game().desk.gesture.release_bar(); })
      .function(
          "cancelShot", +[](BoundGame& own) { own.game().desk.gesture.cancel(); })
      .function(
          "letReplayGo", +[](BoundGame& own) { own.game().scrubber.let_go(); })
      .function(
          "setFullScreen", +[](BoundGame& own, bool on) { own.game().session.preferences().full_screen = on; })
      .function(
          "notify", +[](BoundGame& own, const std::string& words) { own.game().session.notices.show(words); })
      .function(
          "offerKey", +[](BoundGame& own, const std::string& file,
                          const std::string& contents) { pages::offer_key(own.game().view.menu, file, contents); })
      .function(
          "openFile", +[](BoundGame& own, const std::string& file,
                          const std::string& contents) { pages::open_file(own.game().view.menu, file, contents); })
      .function("holdReplay", &BoundGame::hold_replay);
}

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
  bind_game_values();
  bind_headset_values();
  const emscripten::class_<BoundGame> game("Game");
  game.constructor<bool, bool, const PageLink&>()
      .function(
          "flatFrame",
          +[](BoundGame& own, double seconds) { return viewer::reporting([&] { return own.flat_frame(seconds); }); })
      .function(
          "vrFrame",
          +[](BoundGame& own, const XrFrame& frame) { return viewer::reporting([&] { return own.vr_frame(frame); }); })
      .function("unseenFrame", &BoundGame::unseen_frame)
      .function("state", &BoundGame::state)
      .function("enterVr", &BoundGame::enter_vr)
      .function("leaveVr", &BoundGame::leave_vr)
      .function("recentre", &BoundGame::recentre);
  bind_table_input(game);
  bind_hud_input(game);
  emscripten::function("setHost", +[](const val& given) { host() = given; });
  emscripten::function("restoreFile", &restore_file);
  emscripten::function("characterKeyName", +[](std::uint32_t character) { return character_key_name(character); });
  emscripten::function("takeBotAnswer", &take_bot_answer);
  // These two are for the Worker.
  emscripten::function("surroundings", &viewer::surroundings_of);
  emscripten::function(
      "answerBotQuestion",
      +[](const std::string& question) { return viewer::reporting([&] { return answer_bot_question(question); }); });
}

}  // namespace cuelock::vrclient

#include "vrclient/presentation/game_sounds.hpp"

#include "scene/model/sound/shot_sound.hpp"
#include "scene/speaker.hpp"
#include "sim/stroke/contact.hpp"
#include "vrclient/presentation/system_speech.hpp"
#include "vrclient/session/alerts.hpp"
#include "vrclient/session/referee_calls.hpp"
#include "vrclient/session/shown_appearance.hpp"
#include "wording/referee_calls.hpp"

namespace cuelock::vrclient {
namespace {

/// Only a tracked cue can miss the ball's middle by that much.
bool was_miscue(const PlayedAction& played) {
  if (!played.trace) return false;
  const auto contact = read_stroke(*played.trace, body(played.before.table(), BallRole::cue));
  return contact && contact->miscue;
}

}  // namespace

struct GameSounds::Parts {
  void play(const GameSession& session, const netcode::HeadPose& ears) {
    const Preferences& chosen = session.preferences();
    const std::optional<scene::Chime> chime = alerts.next(session);
    if (!chosen.sound) return speaker.reset();
    scene::Mixer& mixer = (speaker ? *speaker : speaker.emplace()).mixer();
    mixer.listen({ears.position, ears.attitude, shown_appearance(session).venue, chosen.volume});
    if (chime && chosen.alerts) mixer.add(*chime);
    // A new volume is heard as it is set.
    if (std::exchange(volume, chosen.volume).value_or(chosen.volume) != chosen.volume)
      mixer.add(scene::Chime::last_tick);

    const MatchPlayback& playback = session.current.playback();
    if (playback.rolling() == nullptr) return shot.stop();
    const auto [from, to, rate] = playback.span();
    const bool strikes = from <= 0 && to > 0;
    shot.play(mixer, *playback.rolling(), {from, to, rate}, strikes && was_miscue(*playback.rolling_action()));
  }

  void speak(const GameSession& session) {
    const Preferences& chosen = session.preferences();
    std::string words = calls.next(session.current);
    const bool wanted = chosen.sound && chosen.spoken_referee;
    const bool turned_on = !std::exchange(speech_wanted, wanted);
    if (!wanted) return speech.reset();
    if (turned_on) words = wording::referee_greeting();
    SystemSpeech& voice = speech ? *speech : speech.emplace();
    if (!words.empty()) voice.say(std::move(words), chosen.volume);
  }

  Alerts alerts;
  scene::ShotSound shot;
  std::optional<scene::Speaker> speaker;
  std::optional<double> volume;

  RefereeCalls calls;
  std::optional<SystemSpeech> speech;
  bool speech_wanted = true;  ///< So that a referee who is on from the start gives no greeting.
};

GameSounds::GameSounds() : parts_(std::make_unique<Parts>()) {}

GameSounds::~GameSounds() = default;

void GameSounds::follow(const GameSession& session, const netcode::HeadPose& ears) {
  parts_->play(session, ears);
  parts_->speak(session);
}

scene::Mixer* GameSounds::mixer() {
  std::optional<scene::Speaker>& speaker = parts_->speaker;
  return speaker ? &speaker->mixer() : nullptr;
}

bool GameSounds::speech_missing() const {
  const auto& speech = parts_->speech;
  return speech && speech->missing();
}

}  // namespace cuelock::vrclient

#include "vrclient/presentation/game_sounds.hpp"

#include "scene/model/sound/placed_voice.hpp"
#include "scene/model/sound/shot_sound.hpp"
#include "scene/speaker.hpp"
#include "sim/stroke/contact.hpp"
#include "vrclient/people/conversation.hpp"
#include "vrclient/presentation/system_speech.hpp"
#include "vrclient/presentation/voice_device.hpp"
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
    if (!chosen.sound) {
      voice_device.reset();
      return speaker.reset();
    }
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

  void carry_voice(const GameSession& session) {
    Conversation& conversation = *session.conversation;
    const std::optional<VoiceUse> use = conversation.voice_use();
    const std::shared_ptr<VoicePipe> pipe = conversation.voice_pipe();
    if (std::exchange(voice_pipe, pipe) != pipe || !use) voice_device.reset();
    if (!use || !pipe || !speaker) return conversation.note_voice_fault("");
    VoiceDevice& device = voice_device ? *voice_device : voice_device.emplace(pipe, speaker->mixer());
    device.follow(*use);
    conversation.note_voice_fault(device.fault());
    // A player at a desk shows a head only while aiming, so the voice stays where that was last seen.
    if (const std::optional<netcode::HeadPose>& head = session.online.opponent().head) talker_head = head->position;
    speaker->mixer().add(scene::Talker{talker_head, session.preferences().voice_volume});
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

  std::shared_ptr<VoicePipe> voice_pipe;
  std::optional<VoiceDevice> voice_device;  ///< It uses the speaker's mixer, and so is destroyed first.
  Vec3 talker_head{0, 1.6, 0.8};            ///< Beside the table, until it has been seen.

  RefereeCalls calls;
  std::optional<SystemSpeech> speech;
  bool speech_wanted = true;  ///< So that a referee who is on from the start gives no greeting.
};

GameSounds::GameSounds() : parts_(std::make_unique<Parts>()) {}

GameSounds::~GameSounds() = default;

void GameSounds::follow(const GameSession& session, const netcode::HeadPose& ears) {
  parts_->play(session, ears);
  parts_->carry_voice(session);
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

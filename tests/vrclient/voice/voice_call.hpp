#pragma once

#include <cmath>
#include <cstring>
#include <fstream>
#include <numbers>

#include "tests/vrclient/support/friendly_match.hpp"
#include "tests/vrclient/support/scoped_environment.hpp"
#include "vrclient/people/conversation.hpp"
#include "vrclient/presentation/game_sounds.hpp"

namespace cuelock::test {

/// Red speaks to Blue through a real server and a real PulseAudio. Its one null device has three channels: the left and
/// the right of the speakers, and the microphone. So one recording has the mouth and the ears on the same clock.
class VoiceCall : public FriendlyMatch {
 protected:
  static constexpr int rate = 48'000;
  enum Channel { left_ear, right_ear, mouth };
  using Frame = std::array<std::int16_t, 3>;

  void SetUp() override {
    start_sound();
    FriendlyMatch::SetUp();
    start_friendly({.shot_clock_s = 600});
    for (WindowlessPlayer* player : {red, blue}) {
      player->session.preferences().alerts = false;
      player->menu.close();
      player->others = [this] {
        run_players();
        red->session.online.send_presence({.head = netcode::HeadPose{red_head}});
        red_sounds.follow(red->session, {});
        blue_sounds.follow(blue->session, {});
      };
    }
    // The two share the devices, so only Red's microphone is open.
    blue->session.conversation->microphone_muted = true;
  }

  static bool pactl(std::vector<std::string> words) {
    words.insert(words.begin(), "pactl");
    return run(words).status == 0;
  }
  static bool microphone_is_open() {
    return run({"pactl", "list", "source-outputs"}).out.find("Cuelock") != std::string::npos;
  }

  void both_turn_voice_on() {
    for (WindowlessPlayer* player : {red, blue}) {
      if (!player->session.conversation->talk()->own_voice) player->session.conversation->set_voice(true);
    }
    red->until([&] { return red->session.conversation->voice_use() && blue->session.conversation->voice_use(); });
  }

  /// Records Red saying a vowel that many times, once in each second.
  std::vector<Frame> record_speech(int seconds) {
    std::vector<Frame> speech(static_cast<std::size_t>(seconds * rate));
    for (int index = 0; index < seconds * rate; ++index) speech[index][mouth] = vowel(index % rate - rate / 4);
    std::ofstream(folder / "speech.raw", std::ios::binary)
        .write(reinterpret_cast<const char*>(speech.data()),
               static_cast<std::streamsize>(speech.size() * sizeof(Frame)));
    const auto on_studio = [](const char* program, const std::string& device) {
      return std::vector<std::string>{program,
                                      "--raw",
                                      "--format=s16ne",
                                      "--rate=48000",
                                      "--channels=3",
                                      "--channel-map=front-left,front-right,aux0",
                                      "--no-remix",
                                      "--latency-msec=200",
                                      "--device=" + device};
    };
    Process recorder(on_studio("parec", "studio.monitor"));
    red->until([&] { return !recorder.out().empty(); });
    std::vector<std::string> play = on_studio("pacat", "studio");
    play.push_back(folder / "speech.raw");
    Process player(play);
    red->until([&] { return !player.running(); });
    const std::string bytes = recorder.out();
    std::vector<Frame> frames(bytes.size() / sizeof(Frame));
    std::memcpy(frames.data(), bytes.data(), frames.size() * sizeof(Frame));
    return frames;
  }

  /// The root of the mean square.
  static double level(const std::vector<Frame>& frames, Channel channel) {
    double sum = 0;
    for (const Frame& frame : frames) sum += std::pow(frame[channel], 2);
    return std::sqrt(sum / static_cast<double>(frames.size()));
  }

  Vec3 red_head{1, 0, 0};  ///< To Blue's right.
  ScopedEnvironment environment;
  std::optional<Process> sound;
  GameSounds red_sounds;
  GameSounds blue_sounds;

 private:
  /// A third of a second, rich in overtones and rising in pitch, so that Opus takes it for speech.
  static std::int16_t vowel(int sample) {
    if (sample < 0 || sample > rate / 3) return 0;
    const double time = static_cast<double>(sample) / rate;
    const double phase = 2 * std::numbers::pi * (140 + 60 * time) * time;
    double sum = 0;
    for (int overtone = 1; overtone <= 24; ++overtone) sum += std::cos(overtone * phase) / std::sqrt(overtone);
    return static_cast<std::int16_t>(1500 * sum);
  }

  void start_sound() {
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
      environment.set(name, folder.path().string());
    environment.set("PULSE_SERVER", "unix:" + folder / "pulse.socket");
    environment.set("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder / "no-bus");
    const std::string studio = "sink_name=studio rate=48000 channels=3 channel_map=front-left,front-right,aux0";
    const std::string ears = "channels=2 master_channel_map=front-left,front-right channel_map=front-left,front-right";
    const std::string voice = "channels=1 master_channel_map=aux0 channel_map=mono";
    sound.emplace(std::vector<std::string>{
        "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no",
        "--high-priority=no", "--load=module-native-protocol-unix auth-anonymous=1 socket=" + folder / "pulse.socket",
        "--load=module-null-sink norewinds=1 " + studio,
        "--load=module-remap-sink sink_name=speakers master=studio remix=no " + ears,
        "--load=module-remap-source source_name=microphone master=studio.monitor remix=no " + voice});
    const auto hung = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!pactl({"set-default-sink", "speakers"}) || !pactl({"set-default-source", "microphone"})) {
      if (std::chrono::steady_clock::now() > hung) throw std::runtime_error("no sound server: " + sound->err());
    }
  }
};

}  // namespace cuelock::test

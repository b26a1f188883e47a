// The speaker and the spoken referee, against a PulseAudio and a Speech Dispatcher of the test's own.
#include <csignal>
#include <filesystem>
#include <fstream>
#include <functional>

#include <gmock/gmock.h>

#include "scene/speaker.hpp"
#include "tests/support/process.hpp"
#include "tests/vrclient/support/scoped_environment.hpp"
#include "vrclient/presentation/system_speech.hpp"

namespace cuelock::test {
namespace {

using namespace std::chrono_literals;

void until(const std::function<bool()>& met) {
  const auto hung = std::chrono::steady_clock::now() + 1min;
  while (!met()) {
    if (std::chrono::steady_clock::now() > hung) throw std::runtime_error("hung");
    std::this_thread::sleep_for(50ms);
  }
}

/// Records one of the server's devices.
class Microphone {
 public:
  explicit Microphone(const std::string& device)
      : recorder_({"parec", "--raw", "--latency-msec=20", "--device=" + device + ".monitor"}) {
    until([&] { return !recorder_.out().empty(); });
  }
  bool has_heard() const { return recorder_.out().find_first_not_of('\0') != std::string::npos; }

 private:
  Process recorder_;
};

class SoundServer : public testing::Test {
 protected:
  SoundServer() {
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
      environment.set(name, folder.path().string());
    environment.set("PULSE_SERVER", "unix:" + folder / "pulse.socket");
    environment.set("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder / "no-bus");
    environment.set("SPEECHD_ADDRESS", "unix_socket:" + folder / "speech.socket");
    environment.set("SPEECHD_CMD", "/bin/false");  // What the library would start.
  }

  void start_sound() {
    sound.emplace(std::vector<std::string>{
        "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no",
        "--high-priority=no", "--load=module-native-protocol-unix auth-anonymous=1 socket=" + folder / "pulse.socket",
        "--load=module-null-sink sink_name=speakers norewinds=1",
        "--load=module-null-sink sink_name=headphones norewinds=1"});
    until([] { return run({"pactl", "set-default-sink", "speakers"}).status == 0; });
  }

  void start_speech(const std::string& modules) {
    std::ofstream(folder / "speechd.conf") << "AudioOutputMethod \"pulse\"\n" << modules;
    std::filesystem::remove(folder / "speech.socket");
    speech.emplace(std::vector<std::string>{
        "speech-dispatcher", "--run-single", "--timeout=0", "--log-level=5", "--config-dir=" + folder.path().string(),
        "--log-dir=" + folder.path().string(), "--socket-path=" + folder / "speech.socket"});
    until([&] { return std::filesystem::exists(folder / "speech.socket"); });
  }

  static void expect_heard_on(const std::string& device, scene::Speaker& speaker) {
    const Microphone microphone(device);
    EXPECT_NO_THROW(until([&] {
      speaker.mixer().add(scene::Chime::tick);
      return microphone.has_heard();
    })) << device;
  }

  static constexpr const char* espeak = "AddModule \"espeak-ng\" \"sd_espeak-ng\" \"\"\n";

  ScratchFolder folder;
  ScopedEnvironment environment;
  std::optional<Process> sound;
  std::optional<Process> speech;
};

TEST_F(SoundServer, TheSpeakerWaitsForAServerFollowsItsDevicesAndOutlivesItsCrash) {
  scene::Speaker speaker;
  start_sound();
  expect_heard_on("speakers", speaker);
  ASSERT_EQ(run({"pactl", "set-default-sink", "headphones"}).status, 0);
  expect_heard_on("headphones", speaker);
  ASSERT_EQ(run({"pactl", "unload-module", "2"}).status, 0);
  expect_heard_on("speakers", speaker);
  sound.reset();
  start_sound();
  expect_heard_on("speakers", speaker);
  sound->signal(SIGSTOP);  // Nor does a server that hangs keep the speaker from closing.
}

TEST_F(SoundServer, SpeechIsMissingWithNoServiceAndThenSpeaksANameAsPlainText) {
  vrclient::SystemSpeech voice;
  until([&] { return voice.missing(); });
  start_sound();
  start_speech(espeak);
  const Microphone microphone("speakers");
  voice.say("Frame, <break/>.", 1);
  until([&] { return microphone.has_heard() && !voice.missing(); });
  EXPECT_THAT(run({"cat", folder / "speech-dispatcher.log"}).out, testing::HasSubstr("Frame, &lt;break/&gt;."));

  speech.reset();
  voice.say("Foul.", 1);
  until([&] { return voice.missing(); });
}

}  // namespace
}  // namespace cuelock::test

#include "scene/speaker.hpp"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QThread>
#include <mutex>

#include "scene/model/mixer.hpp"

namespace cuelock::scene {

namespace {

/// Qt warns when there is no sound server, in a way that no logging rule can turn off. To us that is no fault.
void silence_missing_sound_server() {
  static const QtMessageHandler next =
      qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        if (!message.startsWith("PulseAudioService:")) next(type, context, message);
      });
}

}  // namespace

/// Feeds the device from a thread of its own, so that neither a slow frame nor a slow device holds up the other.
class Speaker::Output : public QThread {
 public:
  Output() {
    silence_missing_sound_server();
    start();
  }
  ~Output() override {
    quit();
    wait();
  }

  void add(const Impact& impact, double delay_s) {
    const std::scoped_lock lock(stream_mutex_);
    mixer_.add(impact, delay_s);
  }

 private:
  class Stream : public QIODevice {
   public:
    explicit Stream(Output& output) : output_(output) { open(ReadOnly | Unbuffered); }
    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return samples_per_second; }

   protected:
    qint64 readData(char* bytes, qint64 size) override {
      const std::span samples(reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / 2);
      const std::scoped_lock lock(output_.stream_mutex_);
      output_.mixer_.render(samples);
      return static_cast<qint64>(samples.size_bytes());
    }
    qint64 writeData(const char* /*bytes*/, qint64 /*size*/) override { return -1; }

   private:
    Output& output_;
  };

  void run() override {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) return;
    QAudioFormat format;
    format.setSampleRate(samples_per_second);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    Stream stream(*this);
    QAudioSink sink(device, format);
    sink.setBufferSize(format.bytesForDuration(50'000));
    sink.start(&stream);
    exec();
  }

  std::mutex stream_mutex_;
  Mixer mixer_;
};

Speaker::Speaker() = default;

Speaker::~Speaker() = default;

void Speaker::play(const Playback& shot, double from, double to, double rate) {
  if (!output_) output_ = std::make_unique<Output>();
  for (const Impact& impact : shot.impacts()) {
    if (impact.time >= from && impact.time < to) output_->add(impact, (impact.time - from) / rate);
  }
}

}  // namespace cuelock::scene

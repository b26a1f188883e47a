#include "vrclient/presentation/voice_device.hpp"

#include <array>
#include <atomic>
#include <new>
#include <optional>
#include <utility>

#include <opus/opus.h>

#include "scene/microphone.hpp"
#include "scene/model/sound/mixer.hpp"
#include "scene/model/sound/signal.hpp"
#include "vrclient/people/voice_pipe.hpp"

namespace cuelock::vrclient {
namespace {

constexpr int packet_samples = scene::samples_per_second * netcode::voice_packet_ms / 1000;
using PacketSamples = std::array<std::int16_t, packet_samples>;

/// Gathers a microphone's samples into packets, and sends those that are not silence.
class VoiceEncoder {
 public:
  explicit VoiceEncoder(std::shared_ptr<VoicePipe> pipe) : pipe_(std::move(pipe)) {
    if (!opus_) throw std::bad_alloc();
    opus_encoder_ctl(opus_.get(), OPUS_SET_BITRATE_REQUEST, opus_int32{24'000});
    opus_encoder_ctl(opus_.get(), OPUS_SET_DTX_REQUEST, opus_int32{1});
  }

  void operator()(std::span<const std::int16_t> samples) {
    for (const std::int16_t sample : samples) {
      gathered_[count_++] = sample;
      if (count_ == gathered_.size()) send();
    }
  }

 private:
  void send() {
    count_ = 0;
    netcode::VoicePacket packet(netcode::max_voice_packet_bytes);
    const opus_int32 bytes =
        opus_encode(opus_.get(), gathered_.data(), packet_samples, packet.data(), netcode::max_voice_packet_bytes);
    // Opus marks silence with a packet of two bytes at most.
    if (bytes <= 2) return;
    packet.resize(static_cast<std::size_t>(bytes));
    pipe_->send(std::move(packet));
  }

  std::shared_ptr<VoicePipe> pipe_;
  std::shared_ptr<OpusEncoder> opus_{opus_encoder_create(scene::samples_per_second, 1, OPUS_APPLICATION_VOIP, nullptr),
                                     opus_encoder_destroy};
  PacketSamples gathered_{};
  std::size_t count_ = 0;
};

}  // namespace

struct VoiceDevice::Parts {
  /// A packet that is damaged, or longer than it should be, is dropped.
  void play(const netcode::VoicePacket& packet) const {
    if (!hears) return;
    PacketSamples samples{};
    const int count = opus_decode(decoder.get(), packet.data(), static_cast<opus_int32>(packet.size()), samples.data(),
                                  packet_samples, 0);
    if (count > 0) mixer.add_voice(std::span(samples).first(static_cast<std::size_t>(count)));
  }

  std::shared_ptr<VoicePipe> pipe;
  scene::Mixer& mixer;
  std::unique_ptr<OpusDecoder, void (*)(OpusDecoder*)> decoder{
      opus_decoder_create(scene::samples_per_second, 1, nullptr), opus_decoder_destroy};
  std::atomic<bool> hears = false;
  std::optional<scene::Microphone> microphone;
};

VoiceDevice::VoiceDevice(std::shared_ptr<VoicePipe> pipe, scene::Mixer& mixer)
    : parts_(new Parts{std::move(pipe), mixer}) {
  if (!parts_->decoder) throw std::bad_alloc();
  parts_->pipe->set_receiver([this](const netcode::VoicePacket& packet) { parts_->play(packet); });
}

VoiceDevice::~VoiceDevice() {
  parts_->pipe->set_receiver({});
}

void VoiceDevice::follow(const VoiceUse& use) {
  parts_->hears = use.hears;
  if (!use.sends) return parts_->microphone.reset();
  if (!parts_->microphone) parts_->microphone.emplace(VoiceEncoder(parts_->pipe));
}

std::string VoiceDevice::fault() const {
  const std::optional<scene::Microphone>& microphone = parts_->microphone;
  return microphone && microphone->missing() ? "You cannot be heard, because this system has no microphone." : "";
}

}  // namespace cuelock::vrclient

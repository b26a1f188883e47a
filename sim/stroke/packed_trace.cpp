#include "sim/stroke/packed_trace.hpp"

#include <algorithm>

namespace cuelock {
namespace {

constexpr unsigned tracked_bit = 1;
constexpr unsigned velocity_bit = 2;

void put(ByteWriter& out, double value) {
  // An untracked sample may hold anything.
  out.i32(std::abs(value) < 2000 ? millionths(value) : 0);
}

void put(ByteWriter& out, Vec3 vector) {
  for (const double part : {vector.x, vector.y, vector.z}) put(out, part);
}

class Unpacker {
 public:
  explicit Unpacker(const PackedTrace& bytes) : bytes_(bytes) {}

  bool done() const { return next_ == bytes_.size(); }
  unsigned byte() { return bytes_[next_++]; }

  double number() {
    std::uint32_t bits = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) bits |= byte() << shift;
    return static_cast<std::int32_t>(bits) / 1e6;
  }

  /// Braces fix the order of the three reads.
  Vec3 vector() { return {number(), number(), number()}; }

 private:
  const PackedTrace& bytes_;
  std::size_t next_ = 0;
};

}  // namespace

PackedTrace pack(const StrokeTrace& trace) {
  ByteWriter out;
  out.byte(stroke_revision);
  put(out, trace.ball);
  put(out, trace.tip_radius);
  for (const FeelSetting& setting : feel_settings) put(out, trace.feel.*setting.value);
  const auto kept = std::span(trace.samples).last(std::min(trace.samples.size(), max_packed_samples));
  for (const TipSample& sample : kept) {
    out.byte(static_cast<std::uint8_t>((sample.tracked ? tracked_bit : 0) | (sample.velocity ? velocity_bit : 0)));
    put(out, sample.t - kept.front().t);
    for (const Vec3 vector : {sample.tip, sample.axis, sample.velocity.value_or(Vec3{})}) put(out, vector);
  }
  return {out.bytes().begin(), out.bytes().end()};
}

Result<StrokeTrace, std::string> unpack(const PackedTrace& packed) {
  if (packed.size() < packed_head_bytes || packed.size() > max_packed_bytes ||
      (packed.size() - packed_head_bytes) % packed_sample_bytes != 0) {
    return "no trace is " + std::to_string(packed.size()) + " bytes long";
  }
  Unpacker in(packed);
  if (const unsigned revision = in.byte(); revision != stroke_revision) {
    return "it has stroke revision " + std::to_string(revision) + ", and this program has " +
           std::to_string(stroke_revision);
  }
  StrokeTrace trace{in.vector(), in.number()};
  for (const FeelSetting& setting : feel_settings) trace.feel.*setting.value = in.number();
  while (!in.done()) {
    const unsigned flags = in.byte();
    TipSample sample{in.number(), in.vector(), in.vector(), in.vector(), (flags & tracked_bit) != 0};
    if ((flags & velocity_bit) == 0) sample.velocity.reset();
    trace.samples.push_back(sample);
  }
  if (auto fault = trace_fault(trace)) return *fault;
  return trace;
}

std::optional<StrokeTrace> trace_of(const Replay& replay, std::int64_t seq) {
  const auto packed = replay.traces.find(seq);
  if (packed == replay.traces.end()) return std::nullopt;
  auto trace = unpack(packed->second);
  return trace ? std::optional(*std::move(trace)) : std::nullopt;
}

}  // namespace cuelock

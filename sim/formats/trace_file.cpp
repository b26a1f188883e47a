#include "sim/formats/trace_file.hpp"

#include <nlohmann/json.hpp>

#include "sim/formats/spelling.hpp"

namespace cuelock {
namespace {

using Json = nlohmann::ordered_json;

Vec3 read_xyz(const JsonReader& json) {
  const std::vector<JsonReader> parts = json.items(3, 3);
  return {parts[0].number(), parts[1].number(), parts[2].number()};
}

void read_setting(const JsonReader& json, const SettingRange& range, double& value) {
  refuse_near_misses(json, {range.key});
  const auto given = json.find(range.key);
  if (!given) return;
  value = given->number();
  if (auto fault = range.fault(value)) given->fail(fault->substr(range.key.size() + 1));
}

TipSample read_sample(const JsonReader& json, std::optional<double> previous_t) {
  refuse_near_misses(json, {"t", "tip", "axis", "velocity", "tracked"});
  TipSample sample{.t = json["t"].number()};
  if (const auto tracked = json.find("tracked")) sample.tracked = tracked->boolean();
  if (sample.tracked || json.find("tip")) sample.tip = read_xyz(json["tip"]);
  if (sample.tracked || json.find("axis")) sample.axis = read_xyz(json["axis"]);
  if (const auto velocity = json.find("velocity")) sample.velocity = read_xyz(*velocity);
  if (auto fault = sample_fault(sample, previous_t)) json.fail(*fault);
  return sample;
}

}  // namespace

StrokeTrace read_trace(std::string_view text, const std::string& file, double ball_radius) {
  return from_json_text(text, file, [&](const JsonReader& json) {
    refuse_near_misses(json, {"ball", "samples"});
    const std::vector<JsonReader> ball = json["ball"].items(2, 3);
    StrokeTrace trace{{ball[0].number(), ball[1].number(), ball.size() == 3 ? ball[2].number() : ball_radius}};
    if (auto fault = trace_fault(trace)) json["ball"].fail(*fault);
    read_setting(json, tip_radius_range, trace.tip_radius);
    for (const FeelSetting& setting : feel_settings) read_setting(json, setting.range, trace.feel.*setting.value);
    std::optional<double> previous_t;
    for (const JsonReader& sample : json["samples"].items(0, max_trace_samples)) {
      previous_t = trace.samples.emplace_back(read_sample(sample, previous_t)).t;
    }
    return trace;
  });
}

std::string strike_text(const Strike& strike) {
  return Json{{"direction_deg", strike.direction_deg},
              {"speed", strike.speed},
              {"side", strike.side},
              {"vertical", strike.vertical},
              {"elevation_deg", strike.elevation_deg},
              {"squirt_deg", strike.squirt_deg}}
      .dump();
}

}  // namespace cuelock

#include "analysis/coach/coach_json.hpp"

#include "sim/formats/json_fields.hpp"
#include "sim/formats/position_json.hpp"
#include "sim/stroke/packed_trace.hpp"

namespace cuelock::analysis {

constexpr const auto& names_of(Fault /*any*/) {
  return fault_names;
}

void each_field(Like<ShotWorth> auto& shot, auto field) {
  field("words", shot.words);
  field("attacking", shot.attacking);
  field("success", shot.success);
  field("chance", shot.chance);
}

void each_field(Like<ShotJudgement> auto& judgement, auto field) {
  field.derived("fault", [&] { return judgement.fault(); });
  field.derived("choice_cost", [&] { return judgement.choice_cost(); });
  field.derived("execution_cost", [&] { return judgement.execution_cost(); });
  field("meant", judgement.meant);
  field("better", judgement.better);
  field("better_actions", judgement.better_actions);
  field("left", judgement.left);
  field("aim_deg", judgement.aim_deg);
  field("pace", judgement.pace);
}

void each_field(Like<StrokeFindings> auto& stroke, auto field) {
  field("steering_deg", stroke.steering_deg);
  field("tip_right_mm", stroke.tip_right_mm);
  field("tip_up_mm", stroke.tip_up_mm);
  field("tip_speed", stroke.tip_speed);
  field("peak_speed", stroke.peak_speed);
}

void each_field(Like<CoachedShot> auto& shot, auto field) {
  field("shot", shot.number);
  field("action", shot.action);
  field("decided_at", shot.decided_at);
  field("frame", shot.frame);
  field("seat", shot.seat);
  field("chance_before", shot.chance_before);
  field("chance_after", shot.chance_after);
  field("judgement", shot.judgement);
  field("stroke", shot.stroke);
}

void each_field(Like<CoachedPlayer> auto& player, auto field) {
  field("accuracy", player.accuracy, null_if_empty);
  field("level", player.form.level);
  field("shots", player.form.shots);
  field("scores", player.form.scores);
}

void each_field(Like<CoachReport> auto& report, auto field) {
  field("players", report.players);
  field("shots", report.shots);
}

std::string report_text(const CoachReport& report) {
  return to_json_value(report).dump();
}

CoachReport read_report(std::string_view text) {
  CoachReport report;
  read_json(text, "the coach's report", 1, [&](const JsonReader& json) { read_value(json, report); });
  return report;
}

std::string log_text(const MatchLog& log) {
  Json actions = Json::array();
  for (const LoggedAction& logged : log.actions) {
    Json& item =
        actions.emplace_back(Json{{"before", json_of(snapshot(logged.before))}, {"action", json_of(logged.action)}});
    if (const std::optional<StrokeTrace>& trace = logged.trace) item["trace"] = hex(pack(*trace));
  }
  return Json{{"end", position_json(log.end)}, {"actions", std::move(actions)}}.dump();
}

MatchLog read_log(std::string_view text) {
  const auto parsed = nlohmann::json::parse(text);
  const JsonReader json(parsed, "the match");
  MatchLog log{.end = read_position(json["end"])};
  for (const JsonReader& item : json["actions"].items()) {
    auto before = restore(log.end, read_snapshot(item["before"]));
    if (!before) item.fail(before.error());
    LoggedAction& logged = log.actions.emplace_back(LoggedAction{*std::move(before), read_action(item["action"])});
    const std::optional<JsonReader> packed = item.find("trace");
    if (const auto trace = unpack(packed ? read_packed_trace(*packed) : PackedTrace())) logged.trace = *trace;
  }
  return log;
}

}  // namespace cuelock::analysis

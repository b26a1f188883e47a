#include "analysis/coach/coach_words.hpp"

#include <cmath>

#include <fmt/core.h>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/stroke_level.hpp"
#include "sim/bot/bot.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"

namespace cuelock::analysis {
namespace {

using wording::say;
using wording::sentences;

// Anything smaller is within what a tracker or the trials can tell.
constexpr double least_told_steering_deg = 0.1;
constexpr double least_told_drift_mm = 1;
constexpr double least_told_slowing = 0.1;
constexpr double least_told_aim_deg = 0.02;
constexpr double least_told_pace = 0.02;
constexpr double least_told_cost = 0.02;

std::string size_words(double value, int decimals) {
  return fmt::format("{:.{}f}", std::abs(value), decimals);
}

std::string steering_words(double steering_deg) {
  return say(steering_deg > 0 ? "{angle}° to the left" : "{angle}° to the right",
             {{"angle", size_words(steering_deg, 1)}});
}

/// Empty if the tip landed where it was lined up.
std::string tip_drift_words(double right_mm, double up_mm) {
  const auto part = [](double mm, std::string_view plus, std::string_view minus) {
    return std::abs(mm) < least_told_drift_mm ? "" : say(mm > 0 ? plus : minus, {{"size", size_words(mm, 0)}});
  };
  const std::string across = part(right_mm, "{size} mm to the right", "{size} mm to the left");
  const std::string upright = part(up_mm, "{size} mm higher", "{size} mm lower");
  if (across.empty() || upright.empty()) return across + upright;
  return say("{first} and {second}", {{"first", across}, {"second", upright}});
}

/// The mean of a finding, if it is at least that large and too steady to be chance.
double steady_mean(const std::vector<StrokeFindings>& strokes, double StrokeFindings::* finding, double least) {
  constexpr std::size_t fewest_strokes = 6;
  if (strokes.size() < fewest_strokes) return 0;
  const auto count = static_cast<double>(strokes.size());
  double mean = 0;
  double squares = 0;
  for (const StrokeFindings& stroke : strokes) mean += stroke.*finding / count;
  for (const StrokeFindings& stroke : strokes) squares += (stroke.*finding - mean) * (stroke.*finding - mean);
  return std::abs(mean) >= std::max(least, 2.5 * std::sqrt(squares / (count * (count - 1)))) ? mean : 0;
}

bool slows_down(const StrokeFindings& stroke) {
  return stroke.tip_speed < (1 - least_told_slowing) * stroke.peak_speed;
}

std::string stroke_habit_words(const CoachReport& report, Seat seat) {
  std::vector<StrokeFindings> strokes;
  for (const CoachedShot& shot : report.shots) {
    if (shot.seat == seat && shot.stroke) strokes.push_back(*shot.stroke);
  }
  std::string words;
  if (const double steering = steady_mean(strokes, &StrokeFindings::steering_deg, least_told_steering_deg);
      steering != 0)
    words = say("The cue tends to steer {steering}.", {{"steering", steering_words(steering)}});
  const std::string drift = tip_drift_words(steady_mean(strokes, &StrokeFindings::tip_right_mm, least_told_drift_mm),
                                            steady_mean(strokes, &StrokeFindings::tip_up_mm, least_told_drift_mm));
  if (!drift.empty()) words = sentences(words, say("The tip tends to land {drift}.", {{"drift", drift}}));
  const auto slowing = std::ranges::count_if(strokes, slows_down);
  if (slowing < 3 || 3 * slowing < std::ssize(strokes)) return words;
  return sentences(words, say("{count} of {all} strokes were slowing down at the ball.",
                              {{"count", slowing}, {"all", std::ssize(strokes)}}));
}

std::string weakness_words(const CoachReport& report, Seat seat) {
  double choice = 0;
  double execution = 0;
  for (const CoachedShot* shot : faults_of(report, seat)) {
    if (!shot->judgement) continue;
    choice += shot->judgement->choice_cost();
    execution += shot->judgement->execution_cost();
  }
  if (choice + execution == 0) return "";
  constexpr double nearly_all = 0.9;
  const double share = choice / (choice + execution);
  if (share > nearly_all) return say("Their cost was in the choice of shot.");
  if (share < 1 - nearly_all) return say("Their cost was in execution.");
  return say("{choice} of their cost was in the choice of shot, and the rest in execution.",
             {{"choice", chance_words(share)}});
}

std::string level_words(const CoachedPlayer& player) {
  constexpr int fewest_shots = 10;
  const auto distance = [&](const Character& bot) { return std::abs(level_of(bot.style.errors) - player.form.level); };
  const Character& nearest = *std::ranges::min_element(characters(), {}, distance);
  return say(player.form.shots < fewest_shots ? "With so few shots to go by, the aim is taken to be good to {error}°."
                                              : "The aim is good to about {error}°, like the {bot} bot's.",
             {{"error", size_words(errors_at(player.form.level).direction_deg, 2)}, {"bot", nearest.title}});
}

std::string worth_words(const ShotWorth& shot) {
  return say(shot.attacking ? "With this stroke it comes off {success} of the time, and is worth {chance}."
                            : "With this stroke it is legal {success} of the time, and is worth {chance}.",
             {{"success", chance_words(shot.success)}, {"chance", chance_words(shot.chance)}});
}

/// A judged shot is told on its judgement's scale alone, which in a one-sided match is not quite the graph's.
std::string chance_remark(const CoachedMatch& match, const CoachedShot& shot) {
  const auto own = [&](double first_seats) { return shot.seat == 0 ? first_seats : 1 - first_seats; };
  const std::optional<ShotJudgement>& judgement = shot.judgement;
  return say(
      judgement
          ? "The best shot here is worth {before} to {player}. This one left a chance of {after} in {frame} {number}."
          : "From {before} to {after} for {player}, in {frame} {number}.",
      {{"before", chance_words(judgement ? judgement->better.chance : own(shot.chance_before))},
       {"after", chance_words(judgement ? judgement->left : own(shot.chance_after))},
       {"player", match.names[shot.seat]},
       {"frame", wording::frame_word(&match.log.end.game())},
       {"number", shot.frame}});
}

std::string choice_remark(const ShotJudgement& judgement) {
  const std::string meant = sentences(judgement.meant.words + ".", worth_words(judgement.meant));
  return judgement.choice_cost() > 0 ? meant : sentences(meant, say("The coach found nothing clearly better."));
}

std::string better_remark(const ShotJudgement& judgement) {
  return sentences(
      better_shot_words(judgement),
      say(judgement.better.attacking ? "That comes off {success} of the time, and is worth {chance}."
                                     : "That is worth {chance}.",
          {{"success", chance_words(judgement.better.success)}, {"chance", chance_words(judgement.better.chance)}}));
}

std::string execution_remark(const ShotJudgement& judgement) {
  if (judgement.left - judgement.meant.chance > least_told_cost) {
    return say(judgement.fault() == Fault::none
                   ? "It turned out better than usual."
                   : "It turned out well this time, but the choice was still a poor gamble.");
  }
  if (judgement.execution_cost() < least_told_cost) return say("It turned out as usual.");
  std::string words =
      say("It turned out {cost} worse than usual.", {{"cost", chance_words(judgement.execution_cost())}});
  if (std::abs(judgement.aim_deg) >= least_told_aim_deg) {
    words = sentences(
        words, say(judgement.aim_deg > 0 ? "The aim was {angle}° too far left." : "The aim was {angle}° too far right.",
                   {{"angle", size_words(judgement.aim_deg, 2)}}));
  }
  if (std::abs(judgement.pace - 1) < least_told_pace) return words;
  return sentences(words, say(judgement.pace > 1 ? "It was about {share} too hard." : "It was about {share} too soft.",
                              {{"share", chance_words(std::abs(judgement.pace - 1))}}));
}

}  // namespace

std::string chance_words(double chance) {
  return fmt::format("{:.0f}%", 100 * chance);
}

std::string accuracy_words(const CoachedPlayer& player) {
  return player.accuracy ? size_words(*player.accuracy, 0) : "–";
}

std::string fault_count_words(const CoachReport& report, Seat seat) {
  const std::vector<const CoachedShot*> faults = faults_of(report, seat);
  if (faults.empty()) return say("No blunders, mistakes or slips");
  std::vector<std::string> parts;
  const auto add = [&](Fault fault, std::string_view one, std::string_view many) {
    const auto count = static_cast<int>(std::ranges::count(faults, fault, &CoachedShot::fault));
    if (count > 0) parts.push_back(wording::say_counted(one, many, count, {{"count", count}}));
  };
  add(Fault::blunder, "{count} blunder", "{count} blunders");
  add(Fault::mistake, "{count} mistake", "{count} mistakes");
  add(Fault::slip, "{count} slip", "{count} slips");
  if (parts.size() == 1) return parts.front();
  return say(parts.size() == 2 ? "{first} and {last}" : "{first}, {second} and {last}",
             {{"first", parts.front()}, {"second", parts[1]}, {"last", parts.back()}});
}

std::string player_advice(const CoachReport& report, Seat seat) {
  if (report.players[seat].form.shots == 0) return say("There is no shot to judge.");
  const std::string faults = sentences(fault_count_words(report, seat) + ".", weakness_words(report, seat));
  return sentences(sentences(faults, level_words(report.players[seat])), stroke_habit_words(report, seat));
}

std::string coached_shot_title(const CoachedShot& shot) {
  constexpr std::array<std::string_view, fault_names.size()> titles{
      "Shot {number}", "Shot {number}: a slip", "Shot {number}: a mistake", "Shot {number}: a blunder"};
  return say(titles.at(static_cast<std::size_t>(shot.fault())), {{"number", shot.number}});
}

std::string coached_shot_summary(const CoachedMatch& match, const CoachedShot& shot) {
  std::string words =
      say("{Frame} {number}", {{"frame", wording::frame_word(&match.log.end.game())}, {"number", shot.frame}});
  const std::optional<ShotJudgement>& judgement = shot.judgement;
  if (!judgement) return words;
  for (const auto& [phrase, cost] : {std::pair("choice cost {cost}", judgement->choice_cost()),
                                     {"execution cost {cost}", judgement->execution_cost()}}) {
    if (cost >= least_told_cost) words += " · " + say(phrase, {{"cost", chance_words(cost)}});
  }
  return words;
}

std::vector<CoachRemark> coach_remarks(const CoachedMatch& match, const CoachedShot& shot) {
  std::vector<CoachRemark> remarks{{say("Chance"), chance_remark(match, shot)}};
  if (const std::optional<ShotJudgement>& judgement = shot.judgement) {
    remarks.push_back({say("Choice"), choice_remark(*judgement)});
    if (judgement->choice_cost() > 0) remarks.push_back({say("Better"), better_remark(*judgement)});
    remarks.push_back({say("Execution"), execution_remark(*judgement)});
  }
  if (const std::optional<StrokeFindings>& stroke = shot.stroke)
    remarks.push_back({say("Stroke"), stroke_findings_words(*stroke)});
  return remarks;
}

std::string stroke_findings_words(const StrokeFindings& stroke) {
  const std::string steering =
      std::abs(stroke.steering_deg) < least_told_steering_deg
          ? say("The cue went through straight.")
          : say("The cue steered {steering}.", {{"steering", steering_words(stroke.steering_deg)}});
  const std::string drift = tip_drift_words(stroke.tip_right_mm, stroke.tip_up_mm);
  const std::string tip = say(
      drift.empty() ? "The tip landed where it was lined up." : "From where it was lined up, the tip landed {drift}.",
      {{"drift", drift}});
  return sentences(sentences(steering, tip),
                   say(slows_down(stroke) ? "It had slowed from {peak} to {speed} m/s by then."
                                          : "It met the ball at {speed} m/s, without slowing.",
                       {{"speed", size_words(stroke.tip_speed, 1)}, {"peak", size_words(stroke.peak_speed, 1)}}));
}

std::string better_shot_words(const ShotJudgement& judgement) {
  const Shot& shot = std::get<act::Shoot>(judgement.better_actions.back().body).shot;
  return say(judgement.better_actions.size() > 1 ? "Place the ball as shown. {shot}, at {speed} m/s."
                                                 : "{shot}, at {speed} m/s.",
             {{"shot", judgement.better.words}, {"speed", size_words(strike_of(shot).speed, 1)}});
}

std::string coach_key_words() {
  return say(
      "Chances allow for how well each player is playing. A shot is worth the chance "
      "that it leaves on average, with its player's own errors.");
}

}  // namespace cuelock::analysis

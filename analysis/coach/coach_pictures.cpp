#include "analysis/coach/coach_pictures.hpp"

#include <cmath>

#include <fmt/core.h>

#include "analysis/charts/markup.hpp"
#include "sim/match/closed_rack.hpp"
#include "wording/language.hpp"

namespace cuelock::analysis {
namespace {

// In pixels.
constexpr double graph_width = 640;
constexpr double graph_height = 200;
constexpr double graph_left = 8;
constexpr double graph_top = 26;
constexpr double graph_span = graph_width - 2 * graph_left;
constexpr double graph_rise = graph_height - 2 * graph_top;

/// By seat, as a match's page has them.
constexpr std::array graph_seat_colours{"#5aaee6", "#f09a4a"};
/// By `Fault`. The size tells them apart too.
constexpr std::array graph_fault_colours{"", "#f7f2e9", "#ffd257", "#ff5a4a"};

class ChanceGraph {
 public:
  ChanceGraph(const CoachedMatch& match, Seat top) : match_(match), shots_(match.report.shots), top_(top) {}

  std::string svg(const CoachedShot* marked) const {
    std::string drawn;
    for (std::size_t first = 0, end = 0; first < shots_.size(); first = end) {
      while (end < shots_.size() && shots_[end].frame == shots_[first].frame) ++end;
      drawn += frame(first, end);
    }
    drawn += fmt::format("<path d='M{} {}h{}' stroke='#8792a0'/>\n", graph_left, y(0.5), graph_span);
    for (std::size_t index = 0; index < shots_.size(); ++index) {
      if (&shots_[index] == marked)
        drawn += fmt::format("<path d='M{:.1f} {}v{}' stroke='#fff' stroke-width='2'/>\n", x(index + 1), graph_top,
                             graph_rise);
      drawn += fault_dot(index);
    }
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' role='img' aria-label=\"{0}\" viewBox='0 0 {1} {2}' "
        "font-family='sans-serif' "
        "font-size='15'>\n<rect width='{1}' height='{2}' rx='6' fill='#11151a'/>\n{3}{4}{5}</svg>\n",
        escaped(wording::say("Each player's chance, shot by shot")), graph_width, graph_height, drawn,
        name(top_, graph_top - 8), name(opponent(top_), graph_height - 8));
  }

 private:
  double x(std::size_t shots) const {
    return graph_left + graph_span * static_cast<double>(shots) / static_cast<double>(shots_.size());
  }
  double y(double first_seats) const { return graph_top + graph_rise * (top_ == 0 ? 1 - first_seats : first_seats); }

  std::string name(Seat seat, double baseline) const {
    return fmt::format("<text x='{}' y='{}' fill='{}' font-weight='bold'>{}</text>\n", graph_left, baseline,
                       graph_seat_colours.at(seat),
                       escaped(wording::say("{player} wins", {{"player", match_.names[seat]}})));
  }

  /// The line, and the area between it and an even chance in the colour of whoever is ahead.
  std::string frame(std::size_t first, std::size_t end) const {
    std::vector<Vec2> line{{x(first), y(shots_[first].chance_before)}};
    for (std::size_t index = first; index < end; ++index) line.push_back({x(index + 1), y(shots_[index].chance_after)});
    const double even = y(0.5);
    std::string above;
    std::string below;
    std::string points;
    const auto add = [&](Vec2 at) {
      above += fmt::format("{:.1f},{:.1f} ", at.x, std::min(at.y, even));
      below += fmt::format("{:.1f},{:.1f} ", at.x, std::max(at.y, even));
    };
    add({line.front().x, even});
    Vec2 last = line.front();
    for (const Vec2 at : line) {
      if ((last.y < even) != (at.y < even)) add(last + (even - last.y) / (at.y - last.y) * (at - last));
      add(last = at);
      points += fmt::format("{:.1f},{:.1f} ", at.x, at.y);
    }
    add({line.back().x, even});
    const double width = x(end) - x(first);
    std::string drawn = fmt::format(
        "<rect x='{:.1f}' y='{}' width='{:.1f}' height='{}' fill='{}'/>\n<polygon points='{}' fill='{}' "
        "fill-opacity='.6'/>\n"
        "<polygon points='{}' fill='{}' fill-opacity='.6'/>\n"
        "<polyline points='{}' fill='none' stroke='#eef1f4' stroke-width='1.3' stroke-linejoin='round'/>\n",
        x(first), graph_top, width, graph_rise, shots_[first].frame % 2 == 0 ? "#2a323c" : "#1d242c", above,
        graph_seat_colours.at(top_), below, graph_seat_colours.at(opponent(top_)), points);
    constexpr double room_for_a_number = 22;
    if (width < room_for_a_number) return drawn;
    return drawn + fmt::format("<text x='{:.1f}' y='{}' fill='#aab4bf' font-size='12'>{}</text>\n", x(first) + 4,
                               graph_top + 14, shots_[first].frame);
  }

  std::string fault_dot(std::size_t index) const {
    const auto fault = static_cast<std::size_t>(shots_[index].fault());
    if (fault == 0) return "";
    return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{}' fill='{}' stroke='#11151a'/>\n", x(index + 1),
                       y(shots_[index].chance_after), 1.5 + static_cast<double>(fault), graph_fault_colours.at(fault));
  }

  const CoachedMatch& match_;
  const std::vector<CoachedShot>& shots_;
  Seat top_;
};

}  // namespace

std::string chance_graph_svg(const CoachedMatch& match, Seat top, const CoachedShot* marked) {
  return ChanceGraph(match, top).svg(marked);
}

const CoachedShot* shot_on_graph(const CoachReport& report, double share) {
  if (report.shots.empty() || !std::isfinite(share)) return nullptr;
  const auto count = static_cast<double>(report.shots.size());
  // A shot is drawn where it leaves the chance.
  const double index = count * (share * graph_width - graph_left) / graph_span - 0.5;
  return &report.shots[static_cast<std::size_t>(std::clamp(index, 0.0, count - 1))];
}

std::string coached_shot_svg(const CoachedMatch& match, const CoachedShot& shot, DiagramRun run) {
  const LoggedAction& played = match.log.actions.at(shot.action);
  const MatchState opened{played.before.setup, with_gaps(played.before.table(), played.before.now, played.action)};
  // A forged record may hold a shot that cannot be simulated.
  const bool playable = static_cast<bool>(apply(played.before, played.action));
  std::vector<TitledShot> shots{
      {wording::say("As played"), shot_in(opened, playable ? match.log.shoot(shot.action) : nullptr)}};
  if (const std::optional<ShotJudgement>& judgement = shot.judgement;
      judgement && (shot.fault() != Fault::none || judgement->choice_cost() > 0)) {
    shots.push_back({wording::say(judgement->choice_cost() > 0 ? "Better" : "As meant"),
                     shot_in(match.better_start(shot, *judgement),
                             std::get_if<act::Shoot>(&judgement->better_actions.back().body))});
  }
  return shots_diagram(played.before.table(), match.look, shots, run);
}

}  // namespace cuelock::analysis

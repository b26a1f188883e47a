#include "analysis/review/diagram.hpp"

#include <fmt/format.h>

#include "analysis/charts/markup.hpp"
#include "sim/physics/trail.hpp"
#include "sim/table/markings.hpp"
#include "sim/table/plan.hpp"

namespace cuelock::analysis {
namespace {

/// In millimetres, with y down the page.
std::string points(std::span<const Vec2> line) {
  std::string text;
  for (const Vec2 point : line) text += fmt::format("{:.1f},{:.1f} ", 1000 * point.x, -1000 * point.y);
  return text;
}

std::string disc(Vec2 centre, double radius, const std::string& attributes) {
  return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{:.1f}' {}/>\n", 1000 * centre.x, -1000 * centre.y,
                     1000 * radius, attributes);
}

std::string table_shapes(const Table& table, const TableLook& look, const Marks& drawn) {
  const std::string boundary = points(points_along(table.boundary()));
  // The cloth runs on under the rails, which are drawn over it.
  std::string svg = fmt::format(
      "<polygon points='{}' fill='#111'/>\n<polygon points='{}' fill='{}'/>\n"
      "<path d='M{}ZM{}Z' fill='{}' fill-rule='evenodd'/>\n",
      boundary, points(cloth_outline(table, 0.002)), colour_text(look.cloth), points(points_along(table.frame())),
      boundary, colour_text(look.wood));
  for (const std::vector<Vec2>& line : drawn.lines) {
    svg += fmt::format("<polyline points='{}' fill='none' stroke='#fff' stroke-opacity='.3' stroke-width='3'/>\n",
                       points(line));
  }
  for (const Vec2 spot : drawn.spots) svg += disc(spot, 0.006, "fill='#fff' fill-opacity='.5'");
  return svg;
}

/// A skittle that falls is crossed out.
std::string fixture_shapes(const Table& table, const ReplayedShot& shot) {
  std::string svg;
  for (const Hole& hole : table.holes()) {
    svg += disc(hole.centre, hole.opening, "fill='#111'");
    svg += fmt::format("<text x='{:.1f}' y='{:.1f}' font-size='{:.0f}' fill='#ccc'>{}</text>\n", 1000 * hole.centre.x,
                       -1000 * hole.centre.y + 280 * hole.radius, 800 * hole.radius, hole.points);
  }
  const double radius = table.spec().skittles.head_diameter / 2;
  for (const Skittle& skittle : table.skittles()) {
    svg += disc(skittle.spot, radius,
                skittle.colour == SkittleColour::black ? "fill='#111' stroke='#fff' stroke-width='3'"
                                                       : "fill='#fff' stroke='#111' stroke-width='3'");
  }
  if (!shot.timeline) return svg;
  for (const std::size_t fallen : shot.timeline->fallen()) {
    const Vec2 spot = table.skittles()[fallen].spot;
    for (const Vec2 arm : {Vec2{radius, radius}, Vec2{radius, -radius}}) {
      svg += fmt::format("<polyline points='{}' stroke='#f4503c' stroke-width='6'/>\n",
                         points(std::array{spot - 1.3 * arm, spot + 1.3 * arm}));
    }
  }
  return svg;
}

std::string ball_shapes(const BallLook& look, Vec2 centre, double radius) {
  std::string svg = disc(centre, radius, fmt::format("fill='#{:06x}'", look.colour));
  if (look.striped) {
    for (const double side : {-1.0, 1.0}) {
      const Vec2 end{0.8 * side * radius, 0.6 * side * radius};
      svg += fmt::format("<path d='M{}A{:.1f} {:.1f} 0 0 0 {}Z' fill='#fff'/>\n", points(std::array{centre + end}),
                         1000 * radius, 1000 * radius, points(std::array{centre + Vec2{-end.x, end.y}}));
    }
  }
  if (look.number == 0) return svg;
  return svg + disc(centre, 0.56 * radius, "fill='#fff'") +
         fmt::format("<text x='{:.1f}' y='{:.1f}' font-size='{:.0f}' fill='#000'>{}</text>\n", 1000 * centre.x,
                     -1000 * centre.y + 300 * radius, 850 * radius, look.number);
}

/// `box` is in metres.
std::string diagram_element(const Box& box, const std::string& shapes) {
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' role='img' aria-label='The table from above' "
      "viewBox='{:.0f} {:.0f} {:.0f} {:.0f}' font-family='sans-serif' font-weight='bold' "
      "text-anchor='middle'>\n{}</svg>\n",
      1000 * box.low.x, -1000 * box.high.y, 1000 * (box.high.x - box.low.x), 1000 * (box.high.y - box.low.y), shapes);
}

std::string shot_shapes(const Table& table, const TableLook& table_look, const ReplayedShot& shot,
                        std::span<const DiagramRing> rings, double pen_mm) {
  std::string svg = table_shapes(table, table_look,
                                 shot.game != nullptr ? shot.game->markings(table) : marks(table, table_look.markings));
  svg += fixture_shapes(table, shot);
  for (const DiagramRing& ring : rings)
    svg += disc(ring.centre, ring.radius, "fill='none' stroke='#7dffa0' stroke-width='9' stroke-dasharray='30 20'");
  std::string balls;
  for (std::size_t ball = 0; ball < shot.balls.size(); ++ball) {
    const BallLook look = ball_look(shot.game, shot.names[ball]);
    const double radius = table.radius(shot.balls[ball].role);
    balls += ball_shapes(look, plan(shot.balls[ball].motion.position), radius);
    if (!shot.timeline) continue;
    std::vector<Vec2> path;
    for (const Vec3 point : trail(*shot.timeline, ball)) path.push_back(plan(point));
    if (path.size() < 2) continue;
    const std::string pen = fmt::format("fill='none' stroke='#{:06x}' stroke-width='{:.0f}'", look.colour, pen_mm);
    svg += fmt::format("<polyline points='{}' {}/>\n", points(path), pen) + disc(path.back(), radius - 0.003, pen);
  }
  return svg + balls;
}

}  // namespace

std::string shot_diagram(const Table& table, const TableLook& table_look, const ReplayedShot& shot,
                         std::span<const DiagramRing> rings) {
  return diagram_element(bounds(table), shot_shapes(table, table_look, shot, rings, 6));
}

std::string shots_diagram(const Table& table, const TableLook& table_look, std::span<const TitledShot> shots,
                          DiagramRun run) {
  const Box one = bounds(table);
  const Vec2 size = box_size(one);
  const double margin = 0.015 * size.x;
  const double title = 0.07 * size.x;
  const Vec2 stride = run == DiagramRun::across ? Vec2{size.x + margin, 0} : Vec2{0, -size.y - title - margin};
  const Vec2 last = static_cast<double>(shots.size() - 1) * stride;
  const Box all{{one.low.x - margin, one.low.y + last.y - margin}, {one.high.x + last.x + margin, one.high.y + title}};
  std::string svg =
      fmt::format("<polygon points='{}' fill='#11151a'/>\n",
                  points(std::array{all.low, Vec2{all.high.x, all.low.y}, all.high, Vec2{all.low.x, all.high.y}}));
  for (Vec2 shift; const TitledShot& titled : shots) {
    svg += fmt::format(
        "<g transform='translate({:.0f} {:.0f})'>\n<text x='{:.0f}' y='{:.0f}' font-size='{:.0f}' "
        "fill='#eef1f4'>{}</text>\n{}</g>\n",
        1000 * shift.x, -1000 * shift.y, 1000 * box_centre(one).x, -1000 * (one.high.y + 0.25 * title), 650 * title,
        escaped(titled.title), shot_shapes(table, table_look, titled.shot, {}, 4 * size.x));
    shift = shift + stride;
  }
  return diagram_element(all, svg);
}

std::string tip_diagram(const Strike& strike) {
  return "<svg xmlns='http://www.w3.org/2000/svg' role='img' aria-label='The tip on the cue ball' "
         "viewBox='-1030 -1030 2060 2060'>\n" +
         disc({}, 1, "fill='#f6f3e7' stroke='#888' stroke-width='20'") +
         disc({}, max_tip_offset, "fill='none' stroke='#aaa' stroke-width='15' stroke-dasharray='50'") +
         "<path d='M-1000 0H1000M0 -1000V1000' stroke='#bbb' stroke-width='12'/>\n" +
         disc({strike.side, strike.vertical}, 0.14, "fill='#2374b5'") + "</svg>\n";
}

}  // namespace cuelock::analysis

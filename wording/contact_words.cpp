#include "wording/contact_words.hpp"

#include <cmath>

#include <fmt/core.h>

#include "wording/game_words.hpp"
#include "wording/language.hpp"
#include "wording/table_words.hpp"

namespace cuelock::wording {
namespace {

std::string shot_ball_name(const ShotBalls& balls, std::size_t ball) {
  if (ball == balls.struck) return ball_name("cue");
  if (balls.names[ball] != "cue") return ball_name(balls.names[ball]);
  return say(balls.game != nullptr ? balls.game->info().first_ball_phrase : GameInfo().first_ball_phrase);
}

/// After "a red", the next is "another red".
std::string next_ball_name(const ShotBalls& balls, std::size_t first, std::size_t next) {
  std::string name = shot_ball_name(balls, next);
  if (name != shot_ball_name(balls, first)) return name;
  const std::size_t numbered = balls.names[next] == "cue" ? first : next;
  return say("another {colour}", {{"colour", say(colour_name(balls.names[numbered]))}});
}

}  // namespace

std::string event_words(const Table& table, const ShotBalls& balls, const Event& event) {
  const TextSlot ball("ball", shot_ball_name(balls, event.ball));
  const auto hits = [&](const std::string& other) { return say("{Ball} hits {other}", {ball, {"other", other}}); };
  switch (event.kind) {
    case EventKind::strike:
      return say("{Ball} is struck", {ball});
    case EventKind::ball:
      return hits(next_ball_name(balls, event.ball, event.other));
    case EventKind::cushion:
      return hits(cushion_name(table, table.boundary()[event.other]));
    case EventKind::skittle:
      return hits(skittle_name(table, event.other));
    case EventKind::bed:
      return say("{Ball} lands", {ball});
    case EventKind::rail_top:
      return say("{Ball} lands on the rail", {ball});
    case EventKind::pocket:
      return say("{Ball} drops in the {pocket}", {ball, {"pocket", pocket_name(table, event.other)}});
    case EventKind::rim:
      return say("{Ball} clips the {pocket}", {ball, {"pocket", pocket_name(table, event.other)}});
    case EventKind::off_table:
      return say("{Ball} leaves the table", {ball});
    default:
      return "";
  }
}

std::string skittle_fall_words(const Table& table, std::size_t skittle) {
  return say("{Skittle} falls", {{"skittle", skittle_name(table, skittle)}});
}

std::string first_contact_words(const ShotBalls& balls, std::span<const Hit> hits) {
  if (hits.empty()) return say("The cue ball hit no other ball.");
  const TextSlot first("first", shot_ball_name(balls, hits[0].ball));
  if (hits.size() == 1) return say("The cue ball hit {first}, and no other ball.", {first});
  const TextSlot second("second", next_ball_name(balls, hits[0].ball, hits[1].ball));
  const TextSlot gap("gap", duration_words(hits[1].time - hits[0].time));
  if (hits[1].time > hits[0].time + together_time) {
    return say("The cue ball hit {first} before {second}, by {gap}.", {first, second, gap});
  }
  return say(
      "The cue ball hit {first} and {second} together: {gap} apart, where up to {limit} counts as the same moment.",
      {first, second, gap, {"limit", duration_words(together_time)}});
}

std::string duration_words(double seconds) {
  if (seconds >= 0.9995) return fmt::format("{:.2f} s", seconds);
  if (seconds >= 0.00995) return fmt::format("{:.0f} ms", 1000 * seconds);
  return fmt::format("{:g} ms", std::round(seconds * 1e5) / 100);
}

}  // namespace cuelock::wording

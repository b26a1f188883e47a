#include "analysis/review/evidence.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "analysis/review/commentary.hpp"
#include "sim/match/dispute_state.hpp"
#include "sim/match/summary.hpp"
#include "sim/math/hex.hpp"
#include "sim/physics/trail.hpp"
#include "sim/rules/turn.hpp"

namespace cuelock::analysis {
namespace {

/// The cue ball is whichever was struck, so the ball that is named so may need another name.
std::string ball_words(const ReplayedShot& shot, std::size_t ball) {
  if (ball == shot.struck) return "the cue ball";
  if (shot.names[ball] != "cue") return ball_phrase(shot.names[ball]);
  if (ball_look(shot.game, "cue").colour != ball_look("white").colour) return "the coloured ball";
  return shot.game != nullptr && find_ball(*shot.game, "white1") ? "a white" : "the white";
}

/// After "a red", the next is "another red".
std::string second_ball_words(const ReplayedShot& shot, std::size_t first, std::size_t second) {
  const std::string words = ball_words(shot, second);
  return words == ball_words(shot, first) ? "another" + words.substr(words.find(' ')) : words;
}

std::string skittle_words(const Table& table, std::size_t skittle) {
  return table.skittles()[skittle].colour == SkittleColour::black ? "the black skittle" : "a white skittle";
}

std::string cushion_words(const Table& table, const Piece& piece) {
  const BedSpec& bed = table.spec().bed;
  if (bed.shape == BedShape::l_shape && piece.from == elbow(bed).from) return "the elbow";
  if (piece.kind != PieceKind::nose) return "a pocket's jaw";
  if (bed.shape == BedShape::round && table.pockets().empty()) return "the cushion";
  const Vec2 inwards = perpendicular(piece.to - piece.from);
  if (bed.shape == BedShape::round || bed.shape == BedShape::polygon) {
    return fmt::format("the {} o'clock cushion", clock_hour(-inwards));
  }
  if (bed.shape == BedShape::l_shape && piece.box.low.y > layout_box(bed).high.y) {
    if (inwards.x > 0) return "the short arm's inner cushion";
    if (inwards.y < 0) return "the short arm's end cushion";
  }
  if (std::abs(inwards.x) > std::abs(inwards.y)) return inwards.x > 0 ? "the head cushion" : "the foot cushion";
  return inwards.y > 0 ? "the right cushion" : "the left cushion";
}

/// Of two balls that meet, the striker is the one that was closing faster. If a cluster has only just set both moving,
/// it is the one whose way they go on together.
Event with_striker_first(const Timeline& timeline, std::size_t index) {
  Event event = timeline.events()[index];
  if (event.kind != EventKind::ball) return event;
  const Motion first = timeline.after(index, event.ball);
  const Motion second = timeline.after(index, event.other);
  Vec3 together = timeline.before(index, event.ball).velocity + timeline.before(index, event.other).velocity;
  if (together == Vec3{}) together = first.velocity + second.velocity;
  if (dot(together, second.position - first.position) < 0) std::swap(event.ball, event.other);
  return event;
}

/// Empty for an event that is not worth a line.
std::string event_words(const Table& table, const ReplayedShot& shot, const Timeline& timeline, const Event& event) {
  switch (event.kind) {
    case EventKind::strike:
      return "is struck";
    case EventKind::ball:
      return "hits " + second_ball_words(shot, event.ball, event.other);
    case EventKind::cushion:
      return "hits " + cushion_words(table, table.boundary()[event.other]);
    case EventKind::bed: {
      const double radius = table.radius(shot.balls[event.ball].role);
      return timeline.sample(event.ball, event.time - 0.02).position.z > radius + 0.002 ? "lands" : "";
    }
    case EventKind::rail_top:
      return "lands on the rail";
    case EventKind::pocket:
      return "drops in the " + pocket_name(table, event.other);
    case EventKind::rim:
      return "clips the " + pocket_name(table, event.other);
    case EventKind::skittle:
      return "hits " + skittle_words(table, event.other);
    case EventKind::off_table:
      return "leaves the table";
    default:
      return "";
  }
}

std::string balls_on_words(const MatchState& state, const act::Shoot& shoot) {
  BallSet on = state.game().balls_on(state.now);
  BallSet others = on_table(state.now.balls);
  if (const std::optional<BallId> struck = find_ball(state.game(), shoot.ball)) {
    on.reset(*struck);
    others.reset(*struck);
  }
  if (on.none()) return "No ball is on.";
  if (on == others && (on.count() > 1 || on[cue_ball])) return "Any ball is on.";
  return fmt::format("Ball{} on: {}.", on.count() == 1 ? "" : "s", listed(state.game(), on));
}

std::string decision_words(const RefereeRuling& ruling, const std::array<std::string, 2>& names) {
  constexpr std::array<std::string_view, decision_names.size()> deeds{
      "upheld play",       "paused the match",  "resumed the match", "restored the position",
      "awarded the frame", "awarded the match", "voided the match"};
  std::string words(deeds[static_cast<std::size_t>(ruling.decision)]);
  if (ruling.shot) words += fmt::format(" before action {}", *ruling.shot);
  return ruling.winner ? words + " to " + names[*ruling.winner] : words;
}

}  // namespace

std::vector<Contact> contacts(const Table& table, const ReplayedShot& shot) {
  std::vector<Contact> lines;
  if (!shot.timeline) return lines;
  std::set<std::pair<int, int>> met;
  for (std::size_t index = 0; index < shot.timeline->events().size(); ++index) {
    const Event event = with_striker_first(*shot.timeline, index);
    const bool two = event.kind == EventKind::ball;
    // Balls that were frozen at the start do meet, once.
    const bool new_pair = two && met.insert(std::minmax(event.ball, event.other)).second;
    const std::string deed = event.repeat && !new_pair ? "" : event_words(table, shot, *shot.timeline, event);
    const std::string line = capital(ball_words(shot, event.ball)) + " " + deed;
    // A ball that rattles round a rim, or shoves a skittle along, is told once.
    const bool again = event.kind >= EventKind::rim && !lines.empty() && lines.back().words == line;
    if (!deed.empty() && !again) lines.push_back({event.time, line, involves(event, shot.struck)});
  }
  for (const std::size_t skittle : shot.timeline->fallen()) {
    lines.push_back({shot.timeline->skittles()[skittle].fell, capital(skittle_words(table, skittle)) + " falls"});
  }
  std::ranges::stable_sort(lines, {}, &Contact::time);
  return lines;
}

std::string first_contact(const ReplayedShot& shot) {
  if (!shot.timeline) return "";
  std::vector<std::pair<std::size_t, double>> hits;
  for (const Event& event : shot.timeline->events()) {
    if (event.kind != EventKind::ball || !involves(event, shot.struck)) continue;
    const std::size_t ball = event.ball == shot.struck ? event.other : event.ball;
    if (hits.empty() || (hits.size() == 1 && hits.front().first != ball)) hits.emplace_back(ball, event.time);
  }
  if (hits.empty()) return "The cue ball hit no other ball.";
  const std::string first = ball_words(shot, hits[0].first);
  if (hits.size() == 1) return fmt::format("The cue ball hit {}, and no other ball.", first);
  const std::string second = second_ball_words(shot, hits[0].first, hits[1].first);
  const double gap = hits[1].second - hits[0].second;
  if (hits[1].second > hits[0].second + together_time) {
    return fmt::format("The cue ball hit {} before {}, by {}.", first, second, duration_words(gap));
  }
  return fmt::format("The cue ball hit {} and {} together: {} apart, where up to {} counts as the same moment.", first,
                     second, duration_words(gap), duration_words(together_time));
}

std::string duration_words(double seconds) {
  if (seconds >= 0.9995) return fmt::format("{:.2f} s", seconds);
  if (seconds >= 0.00995) return fmt::format("{:.0f} ms", 1000 * seconds);
  return fmt::format("{:g} ms", std::round(seconds * 1e5) / 100);
}

std::vector<Fact> six_numbers(const Strike& strike) {
  return {{"Direction", fmt::format("{:.6f}°", strike.direction_deg)},
          {"Speed", fmt::format("{:.6f} m/s", strike.speed)},
          {"Side", fmt::format("{:.6f} R", strike.side)},
          {"Vertical", fmt::format("{:.6f} R", strike.vertical)},
          {"Elevation", fmt::format("{:.6f}°", strike.elevation_deg)},
          {"Squirt", fmt::format("{:.6f}°", strike.squirt_deg)}};
}

std::string deed_words(const Review& review, std::size_t action) {
  return tell_deed(review[action], review.rules_before(action), review.table(), review.replay().names, review.game());
}

std::string requirement(const Review& review, std::size_t action) {
  const act::Shoot* shoot = review.shoot(action);
  const std::optional<MatchState> state = shoot != nullptr ? review.state_of(review.before(action)) : std::nullopt;
  if (!state) return "";
  const RulesState& rules = state->now.rules;
  if (rules.stage == Stage::lag) return "The lag: off the foot cushion, and back as near the head cushion as it can.";
  if (rules.stage == Stage::push_out) return "A push-out: no ball need be hit.";
  std::string words = rules.stage == Stage::opening ? "The break." : balls_on_words(*state, *shoot);
  if (rules.hand != Hand::none) {
    words += fmt::format(" Ball in hand {}.", state->game().zone(review.table(), state->now).words);
  }
  if (shoot->safety) words += " A safety was called.";
  if (const std::optional<Call>& call = shoot->call) {
    words +=
        fmt::format(" {}: {}.", call->pocket == no_pocket ? "Nominated" : "Called", call_words(*call, review.table()));
  }
  return words;
}

std::string ruling_title(const Ruling& ruling, const Game* game) {
  if (ruling.frame != FrameResult::open) {
    return fmt::format("{} the {}", ruling.frame == FrameResult::won ? "Wins" : "Loses", frame_word(game));
  }
  if (ruling.foul) return ruling.penalty > 0 ? fmt::format("Foul, penalty {}", ruling.penalty) : "Foul";
  if (ruling.points > 0) return fmt::format("Scores {}{}", ruling.points, ruling.keeps_turn ? "" : ", turn passes");
  return ruling.keeps_turn ? "Keeps the table" : "Turn passes";
}

Scoreboard scoreboard_at(const Review& review, std::size_t action) {
  const std::size_t next = review.shoot(action) != nullptr ? action : action + 1;
  const RulesState rules = review.rules_before(next);
  Scoreboard board{.frames = rules.frames};
  if (awaits_player(rules)) board.turn = rules.turn;
  if (const auto state = review.state_of(review.before(next))) board.frame = state->game().scoreboard(state->now);
  return board;
}

std::string result_words(const Replay& replay) {
  const Summary match = summary_of(replay);
  const DisputeState disputes = dispute_state_of(replay.notes);
  const std::string score = fmt::format("{}–{}", match.score[0], match.score[1]);
  if (match.status == MatchStatus::live) return fmt::format("{} at {}", disputes.pause ? "Paused" : "Live", score);
  if (!match.winner) return fmt::format("{} at {}", disputes.last_word ? "Voided by a referee" : "Aborted", score);
  const Seat winner = *match.winner;
  return fmt::format("{} won{} {}–{}", match.names[winner], disputes.last_word ? " by a referee's award, at" : "",
                     match.score[winner], match.score[opponent(winner)]);
}

Fact note_words(const Note& note, const std::array<std::string, 2>& names) {
  if (const auto* desync = std::get_if<Desync>(&note.body)) {
    return {fmt::format("{}'s simulation differed at action {}", names[desync->seat], note.seq),
            describe(*desync) + ". The server's result stood."};
  }
  if (const auto* flag = std::get_if<Flag>(&note.body)) {
    return {fmt::format("{} flagged action {}", names[flag->seat], note.seq), flag->reason};
  }
  if (const auto* ruling = std::get_if<RefereeRuling>(&note.body)) {
    return {fmt::format("Referee {} {}", hex(ruling->referee).substr(0, 8), decision_words(*ruling, names)),
            ruling->reason};
  }
  return {fmt::format("The server was down after action {}", note.seq), "The clock stood still until it came back."};
}

std::vector<Fact> record_facts(const Replay& replay) {
  const Header& header = replay.header;
  std::vector<Fact> facts{
      {"Game", fmt::format("{}, race to {}, {} s a shot, {}", header.game, header.options.race_to,
                           header.options.shot_clock_s, header.ranked ? "ranked" : "unranked")},
      {"Started", utc(header.started_ms)},
      {"Revisions", fmt::format("Physics {}, rules {}", header.physics_revision, header.rules_revision)}};
  for (const Seat seat : {0, 1}) {
    const auto& [account, keys, input] = header.players[seat];
    facts.push_back(
        {fmt::format("Seat {}: {}{}", seat, replay.names[seat], input ? fmt::format(" ({})", name(*input)) : ""),
         hex(account)});
  }
  facts.push_back({"Server's key", hex(header.server_key)});
  facts.push_back({"Digest of the actions", hex(replay.seal.actions_digest)});
  return facts;
}

}  // namespace cuelock::analysis

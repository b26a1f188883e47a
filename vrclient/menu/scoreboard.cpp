#include "vrclient/menu/scoreboard.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "analysis/review/commentary.hpp"
#include "sim/table/bed.hpp"

namespace cuelock::vrclient {
namespace {

bool on_server(const Match& match) {
  return match.kind() == MatchKind::online || match.kind() == MatchKind::watched;
}

ScoreLine line_of(const Match& match, const RulesState& rules, const FrameScore& score, Seat seat) {
  const Participant& side = match.players()[seat];
  const SeatScore& own = score.seats[seat];
  ScoreLine line{side.name,         "", rules.frames[seat], own.points, awaits_player(rules) && rules.turn == seat,
                 each_of(own.balls)};
  const auto add = [&](const std::string& words) { line.detail += (line.detail.empty() ? "" : " · ") + words; };
  if (side.is_bot() && match.kind() != MatchKind::bot) add("bot");
  if (side.rating) add(fmt::format("{:.0f}{}", *side.rating, side.provisional ? "?" : ""));
  if (!own.words.empty()) add(own.words);
  return line;
}

std::string shot_prompt(const MatchState& state, const Shooter& shooter) {
  const RulesState& rules = state.now.rules;
  if (rules.stage == Stage::lag) return "Your lag: off the far cushion, and back as near this one as you can";
  if (rules.stage == Stage::push_out) return "Push out: you need not hit a ball";
  std::string shot = rules.stage == Stage::opening ? "Your break" : "Your shot";
  if (shooter.must_call()) return shot + ". " + call_words(state, shooter);
  if (shooter.may_choose_ball()) return shot + ", with any ball";
  const BallSet on = state.game().balls_on(state.now);
  if (on.count() != 1 || rules.stage == Stage::opening) return shot;
  return shot + ", on " + ball_phrase(state.game().ball_names()[lowest(on)]);
}

std::string carrying_prompt(const MatchState& state, const CarriedBall& carried) {
  if (carried.fault) return *carried.fault;
  if (carried.ball != state.game().own_ball(state.now)) return "Put the ball down, or drop it in a pocket";
  return "Ball in hand, " + std::string(state.game().zone(state.table(), state.now).words);
}

std::string queue_words(const ServerConnection& server) {
  const LinkStatus& status = server.status();
  if (status.queued)
    return status.cool_down_ms > 0 ? " · cooling down " + minutes_words(status.cool_down_ms) : " · in the queue";
  const std::optional<msg::Invitation>& open = server.community().invitation;
  if (!open) return "";
  return open->guest ? " · challenge sent" : " · room " + open->code;
}

std::string prompt(const GameSession& session, const Shooter& shooter) {
  const Match& match = session.current.match();
  const MatchState& state = session.current.playback().state();
  const RulesState& rules = state.now.rules;
  if (session.current.playback().reviewing()) return "Replay";
  if (rules.phase == Phase::over) return result_words(match);
  if (on_server(match) && !session.server.status().online) return "Connection lost. Reconnecting…";
  if (on_server(match) && session.server.status().paused) return "A referee has paused the match";
  if (const std::optional<CarriedBall>& carried = shooter.carried()) return carrying_prompt(state, *carried);
  if (shooter.choosing()) return "Point at the ball to strike";
  if (shooter.arranging()) return "Pick up any ball";
  if (session.current.playback().rolling() != nullptr) return "Balls rolling";
  if (!match.refereed()) return shooter.may_choose_ball() ? "Your shot, with any ball" : "Your shot";
  if (!awaits_player(rules)) return "Racking";
  const std::string& other = match.players()[rules.turn].name;
  if (!match.plays(rules.turn)) return other + (rules.phase == Phase::choose ? " to decide" : " to play");
  if (!session.current.may_act()) return "One moment";
  return rules.phase == Phase::choose ? "Your decision" : shot_prompt(state, shooter);
}

}  // namespace

std::string bed_words(const BedSpec& bed) {
  const Vec2 size = bed_box(bed).high - bed_box(bed).low;
  constexpr std::array shapes{"", "polygon, ", "round, ", "L-shaped, "};
  return fmt::format("{}{:.0f} × {:.0f} cm", shapes[static_cast<std::size_t>(bed.shape)], 100 * size.x, 100 * size.y);
}

std::string table_words(const Table& table) {
  const std::string bed = bed_words(table.spec().bed);
  if (!table.holes().empty()) return fmt::format("{}, {} holes", bed, table.holes().size());
  if (table.pockets().empty()) return bed + ", no pockets";
  return fmt::format("{}, {:.0f} mm pockets", bed, 1000 * table.pockets().front().mouth);
}

std::string rating_words(double rating, bool provisional) {
  return fmt::format("{:.0f}{}", rating, provisional ? " (provisional)" : "");
}

std::string minutes_words(std::int64_t ms) {
  const std::int64_t seconds = (ms + 999) / 1000;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string match_title(const Match& match) {
  std::string title(match.state().game().title());
  if (match.kind() == MatchKind::practice || match.kind() == MatchKind::bot) return title;
  return (match.stakes().ranked ? "Ranked " : "Friendly ") + title;
}

std::string call_words(const MatchState& state, const Shooter& shooter) {
  if (shooter.safety()) return "Safety called";
  const std::optional<Pot> pot = shooter.call();
  if (!pot) return shooter.call_rule().what == Declare::ball ? "Aim to nominate a ball" : "Aim to call a ball";
  const std::string ball = ball_phrase(state.game().ball_names()[pot->ball]);
  if (pot->pocket == no_pocket) return "Nominating " + ball;
  return fmt::format("Calling {}, {}", ball, analysis::pocket_name(state.table(), pot->pocket));
}

std::string action_words(const PlayedAction& played, const Match& match) {
  const Entry entry{.action = played.action, .outcome = {.ruling = played.step.ruling}};
  const std::array names{match.players()[0].name, match.players()[1].name};
  std::string deed = analysis::tell_deed(entry, played.before.now.rules, played.before.table(), names);
  if (!match.refereed()) deed = "Struck" + deed.substr(std::min(deed.find(" at "), deed.size()));
  if (played.action.is<act::Shoot>()) deed += " " + played.step.ruling.reason;
  // Both players read it, so "the opponent" could be either.
  constexpr std::string_view other = "The opponent ";
  if (const std::size_t at = deed.rfind(other); at != std::string::npos && match.refereed()) {
    deed.replace(at, other.size(), names[opponent(played.before.now.rules.turn)] + " ");
  }
  return deed;
}

std::string result_words(const Match& match) {
  const std::optional<Seat>& winner = match.state().now.rules.winner;
  if (!winner) return "The match is void";
  return match.plays(winner) ? "You win the match" : match.players()[*winner].name + " wins the match";
}

Scoreboard scoreboard(const GameSession& session, const Shooter& shooter) {
  const Match& match = session.current.match();
  const MatchState& state = session.current.playback().state();
  const bool practice = match.kind() == MatchKind::practice;
  Scoreboard board{.title = match_title(match), .prompt = prompt(session, shooter), .notice = session.notices.text()};
  board.title += practice ? " practice" : fmt::format(" · race to {}", state.setup->options.race_to);
  if (match.kind() == MatchKind::watched) board.title += " · watching";
  board.title += queue_words(session.server);
  if (match.refereed()) {
    const FrameScore score = state.game().scoreboard(state.now);
    const Seat first = practice ? 0 : match.seat();
    for (const Seat seat : {first, opponent(first)})
      board.lines.push_back(line_of(match, state.now.rules, score, seat));
    if (state.now.rules.phase != Phase::over) board.status = score.status;
  }
  if (const Hint* hint = session.hints.hint(); hint != nullptr || session.hints.searching()) {
    board.notice.insert(
        0, (hint != nullptr ? "Hint: " + hint->words : "Looking for a shot…") + (board.notice.empty() ? "" : "\n"));
  }
  if (const PlayedAction* explained_action = session.current.playback().explained_action()) {
    board.ruling = action_words(*explained_action, match);
    board.foul = explained_action->step.ruling.foul;
    // An opponent may decide before the player has read why.
    if (const PlayedAction* cause = session.current.playback().cause();
        cause != nullptr && !match.plays(explained_action->action.seat)) {
      board.ruling.insert(0, action_words(*cause, match) + "\n");
    }
  }
  const std::optional<std::int64_t>& clock_ms = session.server.status().clock_ms;
  if (clock_ms && on_server(match) && !match.over()) board.clock_s = static_cast<int>((*clock_ms + 999) / 1000);
  return board;
}

}  // namespace cuelock::vrclient

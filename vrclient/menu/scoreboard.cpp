#include "vrclient/menu/scoreboard.hpp"

#include <fmt/core.h>

#include "vrclient/people/conversation_pages.hpp"
#include "wording/action_words.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/option_words.hpp"
#include "wording/prompt_words.hpp"

namespace cuelock::vrclient {
namespace {

ScoreLine line_of(const Match& match, const RulesState& rules, const FrameScore& score, Seat seat) {
  const Participant& side = match.players()[seat];
  const SeatScore& own = score.seats[seat];
  ScoreLine line{side.name,         "", rules.frames[seat], own.points, awaits_player(rules) && rules.turn == seat,
                 each_of(own.balls)};
  line.won = rules.phase == Phase::over && rules.winner == seat;
  const auto add = [&](const std::string& words) { line.detail += (line.detail.empty() ? "" : " · ") + words; };
  if (side.is_bot() && match.kind() != MatchKind::bot) add("bot");
  if (side.rating) add(fmt::format("{:.0f}{}", *side.rating, side.provisional ? "?" : ""));
  if (match.state().options().sets > 1)
    add(fmt::format("{} set{}", rules.sets[seat], rules.sets[seat] == 1 ? "" : "s"));
  if (!own.words.empty()) add(own.words);
  return line;
}

int whole_seconds(std::int64_t ms) {
  return static_cast<int>((ms + 999) / 1000);
}

void add_clocks(Scoreboard& board, const GameSession& session, Seat first) {
  const CurrentMatch& current = session.current;
  const std::optional<Clocks> kept = session.clocks();
  // The clocks of the present do not belong to a replay, but a player must see their own run.
  if (!kept || (current.playback().reviewing() && !session.own_time_left_ms())) return;
  const Clocks& clocks = *kept;
  const bool settled = current.playback().settled(current.match());
  const bool runs =
      current.match().on_server() ? clocks.hold_ms + clocks.roll_ms == 0 : settled && !current.clocks_held();
  board.clock_runs = runs && (settled || session.own_time_left_ms());
  // An opponent who has not waited for the balls to stop is on a turn that has yet to be shown.
  if (clocks.shot_ms && runs == board.clock_runs) board.clock_s = whole_seconds(*clocks.shot_ms);
  if (const auto& chess_ms = clocks.longer.chess_ms) {
    board.lines[0].clock_s = whole_seconds((*chess_ms)[first]);
    board.lines[1].clock_s = whole_seconds((*chess_ms)[opponent(first)]);
  }
  if (const std::optional<std::int64_t>& frame_ms = clocks.longer.frame_ms; frame_ms && *frame_ms > 0) {
    board.status = wording::minutes_words(*frame_ms) + " to go" + (board.status.empty() ? "" : " · " + board.status);
  }
}

/// Empty unless an interval is asked for or under way.
std::string interval_words(const Match& match, const netcode::IntervalState& interval) {
  const bool playing = match.kind() == MatchKind::online;
  const Seat other = opponent(match.seat());
  const std::string& name = match.players()[other].name;
  if (interval.left_ms > 0) {
    const std::string left = "Interval: " + wording::minutes_words(interval.left_ms);
    return playing && !interval.wanted[other] ? left + ". " + name + " is back" : left;
  }
  if (!playing) return "";
  if (interval.wanted[other]) return name + " asks for an interval.";
  return interval.wanted[match.seat()] ? "You have asked for an interval. Play goes on unless " + name + " agrees."
                                       : "";
}

std::string pause_words(const netcode::MatchTime& time) {
  return "Paused by a referee, for " + wording::minutes_words(time.clocks.value_or(Clocks()).hold_ms) + " at most";
}

std::string carrying_prompt(const MatchState& state, const CarriedBall& carried) {
  if (carried.fault) return *carried.fault;
  if (carried.ball != state.game().own_ball(state.now)) return "Put the ball down, or drop it in a pocket";
  return wording::ball_in_hand_prompt(state);
}

std::string queue_words(const ServerConnection& server) {
  const LinkStatus& status = server.status();
  if (status.queued)
    return status.cool_down_ms > 0 ? " · cooling down " + wording::minutes_words(status.cool_down_ms)
                                   : " · in the queue";
  const std::optional<msg::Invitation>& open = server.community().invitation;
  if (!open) return "";
  return open->guest ? " · challenge sent" : " · room " + open->code;
}

void add_message(Scoreboard& board, const Inbox& inbox) {
  const Message* unread = inbox.newest_unread();
  if (unread == nullptr) return;
  board.message = inbox.unread() > 1 ? fmt::format("(1 of {}) {}", inbox.unread(), unread->text) : unread->text;
  if (board.notice == unread->text) board.notice.clear();
}

std::string replay_prompt(const ReplayPlayer& replay) {
  std::string words = "Replay";
  if (replay.whole_match() && replay.shot_number() > 0)
    words += fmt::format(": shot {} of {}", replay.shot_number(), replay.marks().size());
  if (replay.paused()) return words + " · paused";
  return replay.rate() == 1 ? words : fmt::format("{} · {}×", words, replay.rate());
}

std::string prompt(const GameSession& session, const Shooter& shooter) {
  const Match& match = session.current.match();
  const MatchState& state = session.current.playback().state();
  const RulesState& rules = state.now.rules;
  if (const ReplayPlayer* replay = session.current.playback().replay()) return replay_prompt(*replay);
  if (rules.phase == Phase::over) return result_words(match);
  if (match.on_server() && !session.server.status().online) return "Connection lost. Reconnecting…";
  if (const netcode::MatchTime& time = session.server.status().time; match.on_server() && time.paused) {
    return time.interval.left_ms > 0 ? interval_words(match, time.interval) : pause_words(time);
  }
  if (const std::optional<CarriedBall>& carried = shooter.carried()) return carrying_prompt(state, *carried);
  if (shooter.choosing()) return "Point at the ball to strike";
  if (shooter.arranging()) return "Pick up any ball";
  // Until the strike, the player is still at the table.
  const MatchPlayback& playback = session.current.playback();
  if (playback.rolling() != nullptr && playback.span().to >= 0) return "Balls rolling";
  if (const Exercise* exercise = match.exercise(); exercise != nullptr && !exercise->goal.empty())
    return exercise->goal;
  if (!match.refereed()) return wording::practice_prompt(shooter.may_choose_ball());
  if (match.kind() == MatchKind::watched && !match.on_server()) return "It was saved before its end";
  if (!awaits_player(rules)) return rules.phase == Phase::rack ? "Racking" : "One moment";
  if (!match.plays(rules.turn)) return wording::turn_prompt(rules, match.players()[rules.turn].name);
  if (!session.current.may_act()) return "One moment";
  if (rules.phase == Phase::choose) return "Your decision";
  const auto declared = shooter.must_call() ? std::optional(Intent{shooter.call(), shooter.safety()}) : std::nullopt;
  return wording::shot_prompt(state, declared, shooter.may_choose_ball());
}

}  // namespace

PlayerNames names_of(const Match& match) {
  return {match.players()[0].name, match.players()[1].name};
}

std::string match_title(const Match& match) {
  const Game& game = match.state().game();
  if (match.stakes().ranked && !match.stakes().rated) return "Unrated " + wording::game_title(game);
  return match.on_server() ? wording::match_title(game.name(), match.stakes().ranked) : wording::game_title(game);
}

std::string action_words(const PlayedAction& played, const Match& match) {
  const MatchState& before = played.before;
  const Ruling& ruling = played.step.ruling;
  if (!match.refereed()) {
    const auto* shoot = std::get_if<act::Shoot>(&played.action.body);
    return shoot != nullptr ? wording::practice_shot_words(before.game(), shoot->shot, ruling.findings) : "";
  }
  return wording::action_and_ruling_words({&before.game(), before.table(), names_of(match)}, before.now.rules,
                                          played.action, ruling);
}

std::string ruling_words(const PlayedAction& played, const Match& match) {
  if (!played.action.is<act::Shoot>()) return action_words(played, match);
  return wording::ruling_words({&played.before.game(), played.before.table(), names_of(match)}, played.action,
                               played.step.ruling);
}

std::string standing_words(const Match& match) {
  return wording::standing_words(match.state(), names_of(match), match.seat());
}

std::string result_words(const Match& match) {
  const std::optional<Seat> winner = match.winner();
  // In practice the player has both seats.
  const bool own = match.kind() != MatchKind::practice && match.plays(winner);
  return wording::outcome_title({.winner = winner}, names_of(match), own ? winner : std::nullopt);
}

Scoreboard scoreboard(const GameSession& session, const Shooter& shooter) {
  const Match& match = session.current.match();
  const MatchState& state = session.current.playback().state();
  const bool practice = match.kind() == MatchKind::practice;
  Scoreboard board{.title = match_title(match), .prompt = prompt(session, shooter), .notice = session.notices.text()};
  board.title += practice ? " practice" : " · " + wording::format_words(state.options());
  if (match.kind() == MatchKind::watched) board.title += match.on_server() ? " · watching" : " · saved match";
  if (const Exercise* exercise = match.exercise()) {
    board.title = exercise->title;
    board.status = exercise->progress;
  }
  board.title += queue_words(session.server);
  board.alert = session.online.interruptions().words(match);
  add_message(board, session.inbox);
  board.talk = pages::conversation_caption(session);
  if (match.refereed() && match.exercise() == nullptr) {
    const FrameScore score = wording::frame_score(state);
    const Seat first = practice ? 0 : match.seat();
    for (const Seat seat : {first, opponent(first)})
      board.lines.push_back(line_of(match, state.now.rules, score, seat));
    if (state.now.rules.phase != Phase::over) board.status = score.status;
    add_clocks(board, session, first);
  }
  if (session.current.playback().reviewing() && session.own_time_left_ms()) board.warning = "Your clock is running.";
  if (const std::optional<Finding>& foul = shooter.foreseen_foul())
    board.warning = wording::tip_warning(state.game(), *foul);
  if (const netcode::MatchTime& time = session.server.status().time; match.on_server() && !time.paused) {
    const std::string request = interval_words(match, time.interval);
    board.notice += request.empty() || board.notice.empty() ? request : "\n" + request;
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
  if (const Exercise* exercise = match.exercise();
      exercise != nullptr && !exercise->verdict.empty() && session.current.playback().settled(match)) {
    board.ruling = exercise->verdict;
    board.foul = exercise->failed;
  }
  return board;
}

}  // namespace cuelock::vrclient

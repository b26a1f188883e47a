#include "matchserver/rooms/room.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "database/queries.hpp"
#include "matchserver/refusals.hpp"

namespace cuelock::matchserver {

Room::Room(const Dependencies& dependencies, const Header& header, const MatchState& start, Now now)
    : deps_(dependencies),
      recorder_(header, start, deps_.key),
      clock_(header.options.shot_clock_s, now),
      traces_(deps_.database, deps_.outbox, 0),
      last_standing_(standing()) {
  deps_.outbox.write(header);
  deps_.updates.push_back({.match = header.id, .started = true});
  save_and_send({}, now);
}

Room::Room(const Dependencies& dependencies, const Replay& end, const OpenedMatch& opened, Now now)
    : deps_(dependencies),
      recorder_(end, opened.recorded, opened.state ? std::optional(*opened.state) : std::nullopt, deps_.key),
      clock_(MatchClock::resumed(end.header.options.shot_clock_s, end.actions.back().elapsed_ms, now)),
      disputes_(end.notes),
      recent_(std::span(end.actions).first(end.actions.size() - 1)),
      traces_(deps_.database, deps_.outbox, end.seal.actions),
      desyncs_(end.notes),
      last_standing_(standing()) {
  recent_.add(end.actions.back(), recorder_.state().now);
  clock_.restart(now, pause_left_ms(now));
  const bool outdated = other_revision(header().game, revisions_at(header(), end.notes, length())).has_value();
  first_of_todays_revisions_ = outdated ? length() : revised_after(header(), end.notes).value_or(-1) + 1;
  if (live()) note_restart(end, now);
}

void Room::note_restart(const Replay& end, Now now) {
  database::Addition addition{.notes = {recorder_.note({length() - 1, now.unix_ms, Outage{}})}};
  const std::optional<Revisions> today = todays_revisions(header().game);
  if (recorder_.playable() && today && revisions_at(header(), end.notes, length()) != *today) {
    addition.notes.push_back(recorder_.note({length() - 1, now.unix_ms, *today}));
    deps_.log(event::Revised{header().id, length() - 1, *today});
  }
  save(std::move(addition), now);
}

std::optional<std::int64_t> Room::clock_ms(Now now) const {
  return live() ? std::optional(clock_.left_ms(rules().turn, now)) : std::nullopt;
}

void Room::sit(Seat seat, netcode::ConnectionId connection, Now now) {
  seats_[seat] = connection;
  clock_.player_connected(seat, now);
}

void Room::leave(netcode::ConnectionId connection) {
  for (std::optional<netcode::ConnectionId>& seat : seats_) {
    if (seat == connection) seat.reset();
  }
}

msg::Log Room::log_from(std::int64_t seq, Now now, bool watching) const {
  return {header().id, recent_.entries_from(seq), length(), clock_ms(now), {}, paused(now), watching};
}

std::optional<std::int64_t> Room::seq_of(const msg::Act& act) const {
  if (const std::optional<std::int64_t> seq = recent_.seq_of(act.signature)) return seq;
  if (act.seq >= recent_.oldest_result_seq() || act.action.at_any_seq()) return std::nullopt;
  const bool stored = database::has_signature(deps_.database, header().id, act.seq, act.signature);
  return stored ? std::optional(act.seq) : std::nullopt;
}

std::optional<Refusal> Room::act(Seat seat, const msg::Act& act, Now now) {
  if (act.action.author() != seat) {
    return Refusal{RefusalCode::wrong_seat,
                   "That is not an action for the player in seat " + std::to_string(seat) + " to take."};
  }
  if (!live()) return Refusal{RefusalCode::wrong_phase, "The match is over."};
  if (!act.action.at_any_seq() && act.seq != length()) {
    return Refusal{RefusalCode::wrong_seq, "The next action is number " + std::to_string(length()) + "."};
  }
  if (disputes_.pause_forbids(act.action, length(), now)) {
    return Refusal{RefusalCode::paused, "A referee has paused the match."};
  }
  if (act.action.is<act::Abort>() && rules().shots[seat] == 0 && !may_abort(rules(), seat)) {
    return Refusal{RefusalCode::too_late_to_abort,
                   "The match is under way. A player can concede it, but not abort it."};
  }
  auto recorded = recorder_.record(act.action, act.signature, clock_.elapsed_ms(now));
  if (!recorded) return recorded.error();

  const bool claim_applies = act.seq == recorded->entry.seq;
  database::Addition addition;
  add_action(addition, *std::move(recorded), now);
  save_and_send(std::move(addition), now);
  if (act.claim && claim_applies) report(seat, act.seq, *act.claim, now);
  return std::nullopt;
}

void Room::report(Seat seat, std::int64_t seq, const msg::Claim& claim, Now now) {
  const RecentActions::ActionResult* result = recent_.find(seq);
  if (result == nullptr || result->hash == claim.hash || seq < first_of_todays_revisions_) return;
  const MatchState expected{recorder_.state().setup, result->after};
  if (const std::optional<Desync> desync = desyncs_.note(seat, seq, claim, expected)) {
    deps_.log(event::Desynced{header().id, seq, seat, describe(*desync)});
    save({.notes = {recorder_.note({seq, now.unix_ms, *desync})}}, now);
  }
  if (const std::optional<netcode::ConnectionId>& connection = seats_[seat]) {
    deps_.outbox.send(*connection, msg::Restore{header().id, seq, snapshot(expected)});
  }
}

std::optional<std::string> Room::store_trace(const msg::Trace& trace) {
  if (!recorder_.playable()) return "This server no longer has that match's game or table, so it cannot check a trace.";
  return traces_.store(trace, recorder_.state().table());
}

void Room::end_endless_match(Now now) {
  const auto standing_of = [this](Seat seat) { return std::pair(rules().frames[seat], rules().points[seat]); };
  const std::optional<Seat> leader =
      standing_of(0) == standing_of(1) ? std::nullopt : std::optional(standing_of(0) > standing_of(1) ? 0 : 1);
  std::ignore = decide(leader, "The match has reached the limit of " + std::to_string(most_actions) + " actions.", now);
}

void Room::tick(Now now) {
  if (live() && length() >= most_actions) return end_endless_match(now);
  if (clock_ms(now) != 0) return;
  Action action = clock_action(recorder_.state());
  // With nobody connected, the fault is more likely the network's than one player's.
  if (action.is<act::Forfeit>() && !seats_[0] && !seats_[1]) action = {std::nullopt, act::Abort{}};
  database::Addition addition;
  add_server_action(addition, action, now);
  save_and_send(std::move(addition), now);
}

Result<msg::Noted, Refusal> Room::flag(Seat seat, const msg::RaiseFlag& raise, Now now) {
  const Note note{raise.seq, now.unix_ms, Flag{seat, raise.reason, raise.signature}};
  if (auto fault = disputes_.flag_fault(recorder_.chain(), note, seat)) return *fault;
  msg::Noted noted = record_dispute_note(note);
  save({.notes = {noted.note}}, now);
  deps_.log(event::Flagged{header().id, raise.seq, seat});
  return noted;
}

Result<msg::Noted, Refusal> Room::rule(const RefereeRuling& ruling, Now now) {
  if (auto fault = disputes_.ruling_fault(recorder_.chain(), recorder_.status(), ruling, now)) return *fault;
  auto noted = live() ? rule_on_live_match(ruling, now) : rule_on_finished_match(ruling, now);
  if (noted) deps_.log(event::Ruled{header().id, ruling.referee, ruling.decision});
  return noted;
}

Result<msg::Noted, Refusal> Room::decide(std::optional<Seat> winner, const std::string& reason, Now now) {
  if (standing().status == MatchStatus::aborted) return illegal_ruling("The match has no result.");
  return rule(disputes_.own_ruling(recorder_.chain(), winner, reason, deps_.key), now);
}

Result<msg::Noted, Refusal> Room::rule_on_live_match(const RefereeRuling& ruling, Now now) {
  // A referee can know only of actions that are committed, so the database has the shot.
  const std::optional<Replay> start =
      database::read_part(deps_.database, header().id, {.actions = ruling.shot.value_or(-1) + 1});
  const auto action = action_of(ruling, start ? start->actions : std::vector<Entry>());
  if (!action) return illegal_ruling(action.error());

  database::Addition addition;
  if (const std::optional<Action>& overrule = *action) {
    // A position from before a change of the rules may be one that today's cannot hold.
    if (ruling.decision == Decision::restore) {
      if (const auto step = apply(recorder_.state(), *overrule); !step) return step.error();
    }
    add_server_action(addition, *overrule, now);
  } else if (ruling.decision == Decision::pause) {
    clock_.restart(now, MatchDisputes::longest_pause_ms);
  } else if (paused(now)) {
    clock_.restart(now);
  }
  msg::Noted noted = record_dispute_note({length() - 1, now.unix_ms, ruling});
  addition.notes = {noted.note};
  save_and_send(std::move(addition), now);
  return noted;
}

msg::Noted Room::rule_on_finished_match(const RefereeRuling& ruling, Now now) {
  const std::optional<Seat> old_winner = standing().winner;
  msg::Noted noted = record_dispute_note({length() - 1, now.unix_ms, ruling});
  save({.notes = {noted.note}}, now);
  if (ends_match(ruling.decision) && ruling.winner != old_winner) {
    noted.ratings = deps_.ratings.correct(header(), ruling.winner, disputes_.count(), now.unix_ms);
  }
  return noted;
}

msg::Noted Room::record_dispute_note(const Note& note) {
  disputes_.add(note);
  return {header().id, recorder_.note(note)};
}

void Room::add_action(database::Addition& addition, record::MatchRecorder::Recorded recorded, Now now) {
  const Entry& entry = recorded.entry;
  if (const auto* previous = entry.action.is<act::Shoot>() ? recent_.find(entry.seq - 1) : nullptr)
    traces_.add(entry, recorder_.state().game(), previous->after);
  recent_.add(entry, recorder_.state().now);
  // The clock starts when the balls have stopped. Placing the cue ball is part of the shot, so it does not restart it.
  if (addition.actions.empty() && !entry.action.is<act::PlaceBall>()) {
    const std::int64_t pause_ms = entry.action.is<act::Overrule>() ? 0 : pause_left_ms(now);
    clock_.restart(now, std::max(static_cast<std::int64_t>(recorded.playback_s * 1000), pause_ms));
  }
  addition.actions.push_back(std::move(recorded.entry));
}

void Room::add_server_action(database::Addition& addition, const Action& action, Now now) {
  add_action(addition, recorder_.record(action, clock_.elapsed_ms(now)), now);
}

/// First adds any action that is now due from the server, such as a new rack. Rates the match if it has ended.
void Room::save_and_send(database::Addition addition, Now now) {
  RackSeed seed{};
  deps_.random(seed);
  if (const std::optional<Action> due = due_action(recorder_.state(), seed)) add_server_action(addition, *due, now);

  msg::Log log{header().id, addition.actions, length(), clock_ms(now), {}, paused(now)};
  save(std::move(addition), now);
  if (!live()) {
    deps_.log(event::MatchEnded{header().id, recorder_.status()});
    if (rules().winner && record::is_rated(header())) {
      log.ratings = deps_.ratings.rate_match(header(), log.actions.front().action, rules(), now.unix_ms);
    }
  }
  std::vector<netcode::ConnectionId> players;
  for (const std::optional<netcode::ConnectionId>& connection : seats_) {
    if (connection) players.push_back(*connection);
  }
  netcode::ServerMessage message = std::move(log);
  deps_.outbox.send(std::move(players), message);
  std::get<msg::Log>(message).watching = true;
  deps_.outbox.send(std::vector(spectators_.begin(), spectators_.end()), message);
}

void Room::save(database::Addition addition, Now now) {
  if (!live()) clock_.restart(now);  // For `idle_ms`.
  addition.match = header().id;
  addition.seal = recorder_.seal(now.unix_ms);
  addition.position = recorder_.recorded().balls;
  issue_update(addition);
  deps_.outbox.write(std::move(addition));
}

/// Does nothing unless the addition has changed how the match stands.
void Room::issue_update(const database::Addition& addition) {
  MatchUpdate update = standing();
  if (std::exchange(last_standing_, update) == update) return;
  const Action* first = addition.actions.empty() ? nullptr : &addition.actions.front().action;
  if (first != nullptr && first->is<act::Abort, act::Forfeit>()) {
    update.by_clock = !first->author();
    update.deserter = first->seat;
    // The server's own abort names no seat. It blames the player whose turn it was, unless nobody is connected.
    const RecentActions::ActionResult* previous = recent_.find(length() - 2);
    if (!first->seat && (seats_[0] || seats_[1]) && previous != nullptr) update.deserter = previous->after.rules.turn;
  }
  deps_.updates.push_back(update);
}

}  // namespace cuelock::matchserver

#include "matchserver/rooms/room.hpp"

#include <algorithm>

namespace cuelock::matchserver {

void Room::remember(const Entry& entry) {
  // A shot is never a log's first action.
  if (const auto promise = recent_.empty()
                               ? std::nullopt
                               : record::promise_in(entry.action, recorder_.state().game(), recent_.back().after)) {
    promises_.emplace(entry.seq, Promise{*promise});
  }
  if (recent_.size() == recent_actions) recent_.pop_front();
  recent_.push_back({entry.seq, entry.signature, entry.outcome.hash, recorder_.state().now});
  if (std::ssize(last_entries_) == kept_entries) last_entries_.erase(last_entries_.begin());
  last_entries_.push_back(entry);
}

Room::Room(const House& house, const Header& header, const MatchState& start, Now now)
    : house_(house), recorder_(header, start, house.key), epoch_ms_(now.steady_ms), clock_start_ms_(now.steady_ms) {
  house_.outbox.write(header);
  told_ = standing();
  house_.news.push_back({.match = header.id, .fresh = true});
  finish({}, now);
}

Room::Room(const House& house, const Replay& end, MatchState state, Now now)
    : house_(house),
      recorder_(end, std::move(state), house.key),
      last_entries_(end.actions.begin(), end.actions.end() - 1),
      resumed_length_(end.seal.actions),
      disputes_(dispute_state_of(end.notes)),
      epoch_ms_(now.steady_ms - end.actions.back().elapsed_ms),
      clock_start_ms_(now.steady_ms + pause_left_ms(now)) {
  remember(end.actions.back());
  told_ = standing();
  grace_until_ms_.fill(now.steady_ms + outage_grace_ms);
  for (const Note& note : end.notes) {
    if (const auto* desync = std::get_if<Desync>(&note.body)) desyncs_.emplace(note.seq, desync->seat);
  }
  if (live()) {
    save({.notes = {recorder_.note({length() - 1, now.unix_ms, Outage{}})}}, now);
  } else if (const std::vector<database::RatingChange> changes = database::ratings_of(house_.archive, header().id);
             changes.size() >= 2) {
    rated_from_ = {changes[0].before, changes[1].before};
  }
}

MatchNews Room::standing() const {
  const RulesState& rules = recorder_.state().now.rules;
  MatchNews news{header().id, recorder_.status(), rules.winner, rules.frames, !disputes_.open.empty()};
  if (disputes_.last_word && !live()) {
    news.winner = disputes_.last_word->winner;
    news.status = news.winner ? MatchStatus::finished : MatchStatus::aborted;
  }
  return news;
}

msg::Log Room::recap(std::int64_t from, Now now, bool watching) const {
  msg::Log log{header().id, {}, length(), clock_ms(now), {}, paused(now), watching};
  std::ranges::copy_if(last_entries_, std::back_inserter(log.actions),
                       [&](const Entry& entry) { return entry.seq >= from; });
  return log;
}

std::int64_t Room::pause_left_ms(Now now) const {
  if (!live() || !disputes_.pause) return 0;
  return std::clamp<std::int64_t>(disputes_.pause->time_ms + longest_pause_ms - now.unix_ms, 0, longest_pause_ms);
}

std::int64_t Room::deadline_ms() const {
  if (!live()) return clock_start_ms_;
  const std::int64_t start = std::max(clock_start_ms_, grace_until_ms_[recorder_.state().now.rules.turn]);
  return start + std::int64_t{1000} * header().options.shot_clock_s;
}

std::optional<std::int64_t> Room::clock_ms(Now now) const {
  return live() ? std::optional(std::max<std::int64_t>(deadline_ms() - now.steady_ms, 0)) : std::nullopt;
}

void Room::sit(Seat seat, netcode::ConnectionId connection, Now now) {
  seats_[seat] = connection;
  grace_until_ms_[seat] = std::min(grace_until_ms_[seat], now.steady_ms);
}

void Room::leave(netcode::ConnectionId connection) {
  for (std::optional<netcode::ConnectionId>& seat : seats_) {
    if (seat == connection) seat.reset();
  }
}

void Room::credit(std::int64_t lost_ms) {
  clock_start_ms_ += lost_ms;
  for (std::int64_t& until_ms : grace_until_ms_) until_ms += lost_ms;
  epoch_ms_ += lost_ms;
}

void Room::add(database::Addition& addition, record::MatchRecorder::Recorded recorded, Now now) {
  const Entry& entry = recorded.entry;
  remember(entry);
  // A clock starts when the balls have stopped, and placing the cue ball is part of the shot.
  if (addition.actions.empty() && !entry.action.is<act::PlaceBall>()) {
    const std::int64_t hold_ms = entry.action.is<act::Overrule>() ? 0 : pause_left_ms(now);
    clock_start_ms_ = now.steady_ms + std::max(static_cast<std::int64_t>(recorded.playback_s * 1000), hold_ms);
  }
  addition.actions.push_back(std::move(recorded.entry));
}

void Room::save(database::Addition addition, Now now) {
  if (!live()) clock_start_ms_ = now.steady_ms;
  addition.match = header().id;
  addition.seal = recorder_.seal(now.unix_ms);
  addition.position = recorder_.recorded().balls;
  if (MatchNews news = standing(); std::exchange(told_, news) != news) {
    const Action* first = addition.actions.empty() ? nullptr : &addition.actions.front().action;
    if (first != nullptr && first->is<act::Abort, act::Forfeit>()) {
      news.by_clock = !first->author();
      // The server aborts when a player never takes a first shot, and also when nobody is there to blame.
      const bool blamed = seats_[0] || seats_[1];
      news.deserter =
          first->seat || !blamed ? first->seat : std::optional(recent_[recent_.size() - 2].after.rules.turn);
    }
    house_.news.push_back(news);
  }
  house_.outbox.write(std::move(addition));
}

/// Adds whatever the server owes the match, then writes it all and tells the players.
void Room::finish(database::Addition addition, Now now) {
  RackSeed seed{};
  house_.surroundings.fill_random(seed);
  if (const std::optional<Action> due = due_action(recorder_.state(), seed)) {
    add(addition, recorder_.record(*due, now.steady_ms - epoch_ms_), now);
  }
  const RulesState& rules = recorder_.state().now.rules;

  msg::Log news{header().id, addition.actions, length(), clock_ms(now), {}, paused(now)};
  save(std::move(addition), now);
  if (!live()) {
    house_.surroundings.log(
        {"match_ended", {{"match", header().id}, {"status", std::string(name(recorder_.status()))}}});
    if (rules.winner && header().ranked) {
      rated_from_ = house_.ledger.ratings(header(), now.unix_ms);
      news.ratings = house_.ledger.rate_match(header(), *rules.winner, now.unix_ms);
    }
  }
  std::vector<netcode::ConnectionId> players;
  for (const std::optional<netcode::ConnectionId>& connection : seats_) {
    if (connection) players.push_back(*connection);
  }
  netcode::ServerMessage message = std::move(news);
  house_.outbox.send(std::move(players), message);
  std::get<msg::Log>(message).watching = true;
  house_.outbox.send(std::vector(spectators.begin(), spectators.end()), message);
}

std::optional<std::int64_t> Room::seq_of(const msg::Act& act) const {
  if (const auto action = std::ranges::find(recent_, act.signature, &Recent::signature); action != recent_.end()) {
    return action->seq;
  }
  if (act.seq >= recent_.front().seq || act.action.at_any_seq()) return std::nullopt;
  return database::has_signature(house_.archive, header().id, act.seq, act.signature) ? std::optional(act.seq)
                                                                                      : std::nullopt;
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
  // One action may have been on its way, and its player has seen it: refusing it would allow a retake.
  const bool on_its_way = disputes_.pause && length() == disputes_.pause->seq + 1 && !act.action.at_any_seq();
  if (paused(now) && !on_its_way && !act.action.is<act::Concede>()) {
    return Refusal{RefusalCode::paused, "A referee has paused the match."};
  }
  auto recorded = recorder_.record(act.action, act.signature, now.steady_ms - epoch_ms_);
  if (!recorded) return recorded.error();

  const bool claim_applies = act.seq == recorded->entry.seq;
  database::Addition addition;
  add(addition, *std::move(recorded), now);
  finish(std::move(addition), now);
  if (act.claim && claim_applies) report(seat, act.seq, *act.claim, now);
  return std::nullopt;
}

void Room::report(Seat seat, std::int64_t seq, const msg::Claim& claim, Now now) {
  const auto action = std::ranges::find(recent_, seq, &Recent::seq);
  if (action == recent_.end() || action->hash == claim.hash) return;
  const Snapshot expected = snapshot({recorder_.state().setup, action->after});
  if (desyncs_.emplace(seq, seat).second) {
    const Desync desync{seat, claim.hash, claim.state, expected};
    house_.surroundings.log(
        {"desync", {{"match", header().id}, {"seq", seq}, {"seat", seat}, {"difference", describe(desync)}}});
    save({.notes = {recorder_.note({seq, now.unix_ms, desync})}}, now);
  }
  if (const std::optional<netcode::ConnectionId>& connection = seats_[seat]) {
    house_.outbox.send(*connection, msg::Restore{header().id, seq, expected});
  }
}

/// For a shot from before this room was opened.
void Room::recall_promise(std::int64_t seq) {
  if (seq >= resumed_length_ || promises_.contains(seq)) return;
  try {
    const std::vector<Entry> log =
        database::read_part(house_.archive, header().id, {.actions = seq + 1}).value_or(Replay()).actions;
    if (std::ssize(log) != seq + 1) return;
    Snapshot before;
    for (const Entry& entry : std::span(log).first(seq)) advance(before, entry.outcome);
    const auto state = restore(recorder_.state(), before);
    if (const auto promise = state ? record::promise_in(log.back().action, state->game(), state->now) : std::nullopt)
      promises_.emplace(seq, Promise{*promise});
  } catch (const database::BadRow&) {
    return;
  }
}

/// One that fails is not stored, so that no player can make a record that does not verify.
std::optional<std::string> Room::take_trace(const msg::Trace& trace) {
  recall_promise(trace.seq);
  const auto found = promises_.find(trace.seq);
  if (found == promises_.end()) return "Action " + std::to_string(trace.seq) + " promises no trace.";
  Promise& promise = found->second;
  if (auto fault = record::broken_promise(promise.of, recorder_.state().table(), trace.packed)) {
    return "That is not the trace of action " + std::to_string(trace.seq) + ": " + *fault;
  }
  if (!std::exchange(promise.kept, true))
    house_.outbox.write(database::TraceArrival{header().id, trace.seq, trace.packed});
  return std::nullopt;
}

void Room::tick(Now now) {
  if (!live() || now.steady_ms < deadline_ms()) return;
  Action action = clock_action(recorder_.state());
  // With nobody there, the fault is more likely the network's than one player's.
  if (action.is<act::Forfeit>() && !seats_[0] && !seats_[1]) action = {std::nullopt, act::Abort{}};
  database::Addition addition;
  add(addition, recorder_.record(action, now.steady_ms - epoch_ms_), now);
  finish(std::move(addition), now);
}

}  // namespace cuelock::matchserver

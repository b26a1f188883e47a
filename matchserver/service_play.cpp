// The part of the service that serves the players of a match, and its spectators.
#include "matchserver/refusals.hpp"
#include "matchserver/service.hpp"
#include "netcode/protocol/pose_rest.hpp"

namespace cuelock::matchserver {

std::optional<std::pair<Room*, Seat>> Service::seat_in(MatchId match, const AccountId& account) {
  Room* room = floor_.room(match);
  const std::optional<Seat> seat = room == nullptr ? std::nullopt : room->header().seat_of(account);
  return seat ? std::optional(std::pair(room, *seat)) : std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Queue& queue, Now now) {
  if (const Room* room = floor_.live_room(account)) return on(visitor, account, msg::Sync{room->header().id, 0}, now);
  return lobby_.queue(account, queue, now);
}

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Act& act, Now now) {
  const auto seated = seat_in(act.match, account);
  if (!seated) return unknown_match(act.match);
  const auto [room, seat] = *seated;
  if (const std::optional<std::int64_t> seq = room->seq_of(act))
    return on(visitor, account, msg::Sync{act.match, *seq}, now);
  return room->act(seat, act, now);
}

Service::Answer Service::on(Visitor& /*visitor*/, const AccountId& account, const msg::Report& report, Now now) {
  if (const auto seated = seat_in(report.match, account)) {
    seated->first->report(seated->second, report.seq, report.claim, now);
  }
  return std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Sync& sync, Now now) {
  send_log(visitor, {sync.match, sync.from, account}, now);
  return std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Trace& trace, Now now) {
  charge(visitor, archive_cost - 1);
  const auto room = reopen(visitor, trace.match, now);
  msg::Traced answer{trace.match, trace.seq};
  if (!room) {
    answer.fault = room.error().reason;
  } else {
    answer.fault = (*room)->header().seat_of(account) ? (*room)->take_trace(trace) : unknown_match(trace.match).reason;
  }
  outbox_.send(visitor.connection, answer);
  return std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Pose& pose, Now now) {
  const auto seated = seat_in(pose.match, account);
  // Half an interval of grace lets a steady 20 a second through a network that bunches them.
  if (!seated || !seated->first->live() || now.steady_ms < visitor.next_pose_ms - netcode::pose_interval_ms / 2)
    return std::nullopt;
  const bool relayed = may_pose(visitor.connection, now);
  visitor.next_pose_ms =
      std::max(visitor.next_pose_ms, now.steady_ms) + (relayed ? netcode::pose_interval_ms : netcode::pose_rest_ms);
  if (const std::optional<netcode::ConnectionId> other = seated->first->connection_at(opponent(seated->second))) {
    // An empty pose takes away a figure that would otherwise stand frozen.
    outbox_.offer(*other, relayed ? pose : msg::Pose{pose.match});
  }
  if (relayed) return std::nullopt;
  return Refusal{RefusalCode::too_many_posing, "The server is relaying all the poses that it can. Play goes on."};
}

/// Players keep their places for as long as they use them, so that figures do not come and go.
bool Service::may_pose(netcode::ConnectionId connection, Now now) {
  constexpr std::int64_t kept_ms = 10'000;
  const auto full = [&] { return std::ssize(last_pose_ms_) >= settings_.limits.posing_players; };
  if (!last_pose_ms_.contains(connection) && full()) {
    std::erase_if(last_pose_ms_, [&](const auto& last) { return now.steady_ms - last.second > kept_ms; });
    if (full()) return false;
  }
  last_pose_ms_[connection] = now.steady_ms;
  return true;
}

Service::Answer Service::on(Visitor& visitor, const AccountId& account, const msg::Rematch& rematch, Now now) {
  if (const Room* room = floor_.live_room(account)) {
    // The news of a rematch that has begun may have been lost.
    return rematch.want ? on(visitor, account, msg::Sync{room->header().id, 0}, now) : std::nullopt;
  }
  charge(visitor, archive_cost - 1);
  std::optional<Header> last;
  try {
    if (const Room* room = floor_.room(rematch.match)) {
      last = room->header();
    } else if (const std::optional<Replay> outline = database::read_part(database_, rematch.match, {})) {
      last = outline->header;
    }
  } catch (const database::BadRow&) {
    last.reset();
  }
  lobby_.rematch(account, last, rematch, now);
  return std::nullopt;
}

void Service::stop_watching(Visitor& visitor) {
  const std::optional<MatchId> match = std::exchange(visitor.watching, std::nullopt);
  if (!match) return;
  --spectators_;
  if (Room* room = floor_.room(*match)) room->spectators.erase(visitor.connection);
}

Service::Answer Service::on(Visitor& visitor, const msg::Watch& watch, Now now) {
  std::optional<MatchId> match = watch.code ? lobby_.match_of(*watch.code) : watch.match;
  // A room's code ends with its match, whose last pages may be wanted after that.
  if (!match && watch.code && watch.from > 0) match = visitor.watching;
  const bool invited = watch.code || (match && match == visitor.watching);
  if (match != visitor.watching) stop_watching(visitor);
  if (!match && watch.code) charge(visitor, heavy_cost - 1);
  if (!match) return watch.code ? std::optional(unknown_code()) : std::nullopt;

  if (Room* room = floor_.room(*match); room != nullptr && room->live() && !visitor.watching) {
    if (!room->header().ranked && !invited) return unknown_match(*match);
    if (std::ssize(room->spectators) >= settings_.limits.spectators_per_match) {
      return Refusal{RefusalCode::full, "That match has as many spectators as it can take."};
    }
    room->spectators.insert(visitor.connection);
    visitor.watching = match;
    ++spectators_;
  }
  send_log(visitor, {*match, watch.from, std::nullopt, invited}, now);
  return std::nullopt;
}

/// A room keeps only the end of its log. The rest is read back, in the same way for a live match and an old one.
void Service::send_log(Visitor& visitor, Recollection wanted, Now now) {
  const Room* room = floor_.room(wanted.match);
  const bool watching = !wanted.player;
  const std::optional<Seat> seat =
      room != nullptr && wanted.player ? room->header().seat_of(*wanted.player) : std::nullopt;
  if (room == nullptr || !room->live() || (!watching && !seat)) {
    return answer_from_archive(visitor, [wanted](database::Database& database) { return recall(database, wanted); });
  }
  if (wanted.from > 0 && room->remembers(wanted.from)) {
    charge(visitor, archive_cost - 1);
    return outbox_.send(visitor.connection, room->recap(wanted.from, now, watching));
  }
  wanted.players = floor_.introduce(room->header(), 0).players;
  wanted.clock_ms = room->clock_ms(now);
  wanted.paused = room->paused(now);
  // Actions that overtake the page must not leave its reader believing that the log ends there.
  const auto tell_length = [=, this, connection = visitor.connection, length = room->length()] {
    const Room* later = floor_.room(wanted.match);
    if (later == nullptr || later->length() == length) return;
    outbox_.send(connection, later->recap(later->length(), last_awake_, watching));
  };
  answer_from_archive(
      visitor, [wanted](database::Database& database) { return recall(database, wanted); }, tell_length);
}

}  // namespace cuelock::matchserver

// The part of the service that answers from the archive, and takes flags and rulings. None of it needs a seat.
#include <sstream>

#include "matchserver/refusals.hpp"
#include "matchserver/service.hpp"

namespace cuelock::matchserver {
namespace {

/// Of one connection's, so that it cannot put everyone else behind a long line of its own.
constexpr int most_reads_at_once = 8;

Refusal busy() {
  return {RefusalCode::busy, "The server has too much to look up. Ask again in a moment."};
}

}  // namespace

Reader Service::reader_of(const Visitor& visitor) const {
  return {accounts_.owner(visitor.key), accounts_.has(database::Role::referee, visitor.key)};
}

void Service::answer_from_archive(Visitor& visitor,
                                  const std::function<std::vector<netcode::ServerMessage>(database::Database&)>& read,
                                  const std::function<void()>& afterwards) {
  charge(visitor, archive_cost - 1);
  if (visitor.reading == most_reads_at_once) return refuse(visitor.connection, busy());
  ++visitor.reading;
  // An encoded message holds no line break.
  const auto as_lines = [read](database::Database& database) {
    try {
      std::string lines;
      for (const netcode::ServerMessage& message : read(database)) lines += netcode::encode(message) + "\n";
      return lines;
    } catch (const std::exception&) {
      return netcode::encode(
          msg::Refused{{RefusalCode::closed_record, "The server cannot read that from its database."}});
    }
  };
  const netcode::ConnectionId connection = visitor.connection;
  const auto finished = [this, connection] {
    if (const auto asker = visitors_.find(connection); asker != visitors_.end()) --asker->second.reading;
  };
  outbox_.then([=, this](netcode::Wire& wire) {
    const bool taken = surroundings_.read_aside(as_lines, [=, &wire](const std::string& text) {
      finished();
      std::istringstream lines(text);
      for (std::string line; std::getline(lines, line);) wire.send(connection, line);
      if (afterwards) afterwards();
    });
    if (taken) return;
    finished();
    refuse(connection, busy());
  });
}

Service::Answer Service::on(Visitor& visitor, const msg::Find& find, Now /*now*/) {
  answer_from_archive(visitor, [find, reader = reader_of(visitor)](database::Database& database) {
    return std::vector{look_up(database, reader, find)};
  });
  return std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const msg::Fetch& fetch, Now /*now*/) {
  answer_from_archive(visitor, [fetch, reader = reader_of(visitor)](database::Database& database) {
    return std::vector{look_up(database, reader, fetch)};
  });
  return std::nullopt;
}

Result<Room*, Refusal> Service::reopen(Visitor& visitor, MatchId match, Now now) {
  if (floor_.room(match) == nullptr) charge(visitor, heavy_cost - 1);
  try {
    const Reader reader = reader_of(visitor);
    if (Room* room = floor_.reopen(match, [&](const Header& header) { return reader.has_part_in(header); }, now))
      return room;
    return unknown_match(match);
  } catch (const InputError& error) {
    surroundings_.log({"closed_record", {{"match", match}, {"cause", error.what()}}});
    return Refusal{RefusalCode::closed_record,
                   "Nothing can be added to a match that is damaged or of another revision."};
  }
}

Service::Answer Service::on(Visitor& visitor, const msg::Raise& raise, Now now) {
  const auto room = reopen(visitor, raise.match, now);
  if (!room) return room.error();
  const std::optional<AccountId> account = accounts_.owner(visitor.key);
  const std::optional<Seat> seat = account ? (*room)->header().seat_of(*account) : std::nullopt;
  if (!seat) return unknown_match(raise.match);
  const auto noted = (*room)->flag(*seat, raise, now);
  if (!noted) return noted.error();
  floor_.announce((*room)->header(), *noted, visitor.connection);
  return std::nullopt;
}

Service::Answer Service::on(Visitor& visitor, const msg::Rule& rule, Now now) {
  if (!accounts_.has(database::Role::referee, visitor.key) || rule.ruling.referee != visitor.key) {
    return Refusal{RefusalCode::not_referee, "The operator has not made this key a referee."};
  }
  const auto room = reopen(visitor, rule.match, now);
  if (!room) return room.error();
  // The header lacks a key that was linked to a player's account later.
  if (const std::optional<AccountId> account = accounts_.owner(visitor.key);
      account && (*room)->header().seat_of(*account)) {
    return Refusal{RefusalCode::own_match, "Nobody rules on their own match."};
  }
  const auto ruled = (*room)->rule(rule.ruling, now);
  if (!ruled) return ruled.error();
  const Header header = (*room)->header();
  // A tournament may now void later matches, which moves the ratings again.
  spread_news(now);
  msg::Noted noted = *ruled;
  if (noted.ratings) noted.ratings = ledger_.ratings(header, now.unix_ms);
  floor_.announce(header, noted, visitor.connection);
  return std::nullopt;
}

}  // namespace cuelock::matchserver

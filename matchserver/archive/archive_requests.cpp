#include "matchserver/archive/archive_requests.hpp"

#include <exception>
#include <sstream>

#include "matchserver/archive/match_lookups.hpp"
#include "matchserver/archive/public_lookups.hpp"

namespace cuelock::matchserver {
namespace {

Refusal archive_busy() {
  return {RefusalCode::busy, "The server has too much to look up. Ask again in a moment."};
}

/// One message to a line, which is safe because an encoded message holds no line break.
std::string encoded_answer(const ArchiveRequests::Query& query, database::Database& database) {
  try {
    std::string lines;
    for (const netcode::ServerMessage& message : query(database)) lines += netcode::encode(message) + "\n";
    return lines;
  } catch (const std::exception&) {
    return netcode::encode(
        msg::Refused{{RefusalCode::closed_record, "The server cannot read that from its database."}});
  }
}

}  // namespace

void ArchiveRequests::find(Session& session, const msg::Find& request) {
  answer(session, [request, access = access_of(accounts_, session.key)](database::Database& database) {
    return std::vector{look_up(database, access, request)};
  });
}

void ArchiveRequests::fetch(Session& session, const msg::Fetch& request) {
  answer(session, [request, &key = key_, access = access_of(accounts_, session.key)](database::Database& database) {
    return std::vector{look_up(database, access, request, key)};
  });
}

void ArchiveRequests::look(Session& session, const msg::Look& request, Now now) {
  answer(session, [request, now, viewer = accounts_.owner(session.key)](database::Database& database) {
    const auto found = look_up(database, request, viewer, now.unix_ms);
    return std::vector{found ? netcode::ServerMessage(*found) : msg::Refused{found.error()}};
  });
}

void ArchiveRequests::answer(Session& session, const Query& query, const std::function<void()>& afterwards,
                             ReadLane lane) {
  session.rate.charge(RequestCost::database_read);
  const netcode::ConnectionId connection = session.connection;
  int& waiting = waiting_[{connection, lane}];
  if (waiting == max_waiting) return sessions_.refuse(connection, archive_busy());
  ++waiting;
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function that a lambda copies.
  outbox_.then([=, this](netcode::Wire& wire) {
    const auto read = [query](database::Database& database) { return encoded_answer(query, database); };
    const bool accepted = reader_(lane, read, [=, this, &wire](const std::string& text) {
      finish({connection, lane});
      std::istringstream lines(text);
      for (std::string line; std::getline(lines, line);) wire.send(connection, line);
      if (afterwards) afterwards();
    });
    if (accepted) return;
    finish({connection, lane});
    sessions_.refuse(connection, archive_busy());
  });
}

void ArchiveRequests::finish(const Asker& asker) {
  if (--waiting_[asker] == 0) waiting_.erase(asker);
}

}  // namespace cuelock::matchserver

#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "matchserver/players/accounts.hpp"
#include "matchserver/sessions/sessions.hpp"

namespace cuelock::matchserver {

/// Each has its own thread, so that getting back into a match never waits behind those who only look things up.
enum class ReadLane { browsing, playing };

using DatabaseRead = std::function<std::string(database::Database&)>;
using ReadDone = std::function<void(std::string)>;
/// Runs `read`, which does not throw, on another thread with its own database connection. Then it gives the result to
/// `done` on the service's thread. Returns false if too many reads are waiting already.
using BackgroundReader = std::function<bool(ReadLane lane, DatabaseRead read, ReadDone done)>;

/// Answers requests from the database in the background, so that no match waits for them.
class ArchiveRequests {
 public:
  /// For each connection, so that one cannot make everyone else wait.
  static constexpr int max_waiting = 8;

  using Query = std::function<std::vector<netcode::ServerMessage>(database::Database&)>;

  ArchiveRequests(const record::SigningKey& key, const Accounts& accounts, Sessions& sessions, Outbox& outbox,
                  const BackgroundReader& reader)
      : key_(key), accounts_(accounts), sessions_(sessions), outbox_(outbox), reader_(reader) {}

  void find(Session& session, const msg::Find& request);
  void fetch(Session& session, const msg::Fetch& request);
  void look(Session& session, const msg::Look& request, Now now);

  /// Runs `query` once everything written so far is committed, sends its messages, and then calls `afterwards`.
  void answer(Session& session, const Query& query, const std::function<void()>& afterwards = {},
              ReadLane lane = ReadLane::browsing);

 private:
  using Asker = std::pair<netcode::ConnectionId, ReadLane>;

  void finish(const Asker& asker);

  const record::SigningKey& key_;
  const Accounts& accounts_;
  Sessions& sessions_;
  Outbox& outbox_;
  const BackgroundReader& reader_;
  std::map<Asker, int> waiting_;  ///< The number of unanswered requests, where there are any.
};

}  // namespace cuelock::matchserver

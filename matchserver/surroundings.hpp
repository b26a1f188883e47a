#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/match/action.hpp"

// What passes between the server's logic and the program around it, besides messages and writes.
namespace cuelock::database {
class Database;
}  // namespace cuelock::database

namespace cuelock::matchserver {

struct Now {
  std::int64_t steady_ms = 0;  ///< For clocks and timeouts.
  std::int64_t unix_ms = 0;    ///< For records.
};

/// Something that happened, for the log and the metrics. docs/operating.md lists them. None holds a secret.
struct Happening {
  using Value = std::variant<std::int64_t, std::string>;
  std::string_view name;
  std::vector<std::pair<std::string_view, Value>> fields;
};

/// What the transport knows of a new connection.
struct Arrival {
  /// The network that it comes from, for the limits on each address. Empty for one that they do not apply to.
  std::string origin;
  /// The SHA-256 of each certificate that its client may have been shown. A login must sign one of them.
  std::vector<Digest> certificates;
};

/// The limits that need the messages' meaning. The transport keeps the rest.
struct ServiceLimits {
  int messages_per_second = 200;   ///< For each connection, which may also send two seconds' worth at once.
  int new_accounts_per_hour = 60;  ///< For each origin.
  int spectators_per_match = 200;
  int posing_players = 300;  ///< Whose poses are relayed at once. Each costs as much as two shots a second.
  int login_s = 10;
};

struct Census {
  std::int64_t live_matches = 0;
  std::int64_t players = 0;
  std::int64_t queued = 0;
  std::int64_t spectators = 0;
  bool draining = false;  ///< No match will start. Once none is live, the server should stop.
};

struct Surroundings {
  using Read = std::function<std::string(database::Database&)>;
  using Done = std::function<void(std::string)>;

  std::function<void(std::span<std::uint8_t>)> fill_random;
  std::function<void(const Happening&)> log;
  /// Runs `read`, which does not throw, where it holds up no match and with a connection of its own. Then it gives the
  /// result to `done` on the service's thread. False if too many are waiting already.
  std::function<bool(Read read, Done done)> read_aside;
};

}  // namespace cuelock::matchserver

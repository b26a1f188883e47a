#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "matchserver/outbox.hpp"
#include "record/trace_checks.hpp"

namespace cuelock::matchserver {

/// The stroke traces that a match's shots have promised. A shot signs its trace's digest, and the trace follows later.
class TracePromises {
 public:
  /// Traces are stored only for so many of a match's first actions, so that its replay is never too large to verify.
  static constexpr std::int64_t traced_actions = 2400;

  /// The first `stored_actions` of the log were recorded before this object was made. Their promises are read from
  /// the database when they are needed.
  TracePromises(database::Database& database, Outbox& outbox, std::int64_t stored_actions)
      : database_(database), outbox_(outbox), stored_actions_(stored_actions) {}

  /// Does nothing unless the entry is a shot that promises a trace.
  void add(const Entry& entry, const Game& game, const Situation& before);

  /// Stores the trace, or says why it is not the one that was promised. Refusing it means that no player can make a
  /// record that fails to verify.
  std::optional<std::string> store(const msg::Trace& trace, const Table& table);

 private:
  struct Promise {
    record::TracePromise promised;
    bool stored = false;  ///< By this object.
  };

  void load(const msg::Trace& trace);

  database::Database& database_;
  Outbox& outbox_;
  std::int64_t stored_actions_;
  std::map<std::int64_t, Promise> promises_;  ///< By `seq`.
};

}  // namespace cuelock::matchserver

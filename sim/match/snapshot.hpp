#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "sim/match/state.hpp"
#include "sim/math/hash.hpp"

namespace cuelock {

using Field = std::variant<std::int32_t, std::string>;
using Fields = std::map<std::string, Field>;

/// By ball name. An empty place is a ball that is not on the table.
using NamedPlaces = std::map<std::string, std::optional<Place>>;

/// A situation by names alone. It can be stored, sent, compared and hashed with no knowledge of the game or of the
/// revision that made it.
struct Snapshot {
  NamedPlaces balls;  ///< Only those on the table.
  Fields rules;
  bool operator==(const Snapshot&) const = default;
};

Snapshot snapshot(const MatchState& state);

/// As much of a recorded rules state as today's can hold.
RulesState readable_rules(const Fields& fields);

/// The state of `match` with its situation replaced. The error names what does not fit the game.
Result<MatchState, std::string> restore(const MatchState& match, const Snapshot& saved);

StateHash state_hash(const Snapshot& state);

/// A field whose values differ, with both as text.
struct Difference {
  std::string field;
  std::string first;
  std::string second;
};

/// Balls are compared before rules, each in the order of their names.
std::optional<Difference> first_difference(const Snapshot& first, const Snapshot& second);
std::optional<Difference> first_difference(const std::string& prefix, const Fields& first, const Fields& second);

}  // namespace cuelock

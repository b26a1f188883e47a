#pragma once

#include <string>
#include <utility>

#include "sim/formats/json_reader.hpp"
#include "sim/match/record.hpp"

// The refusals that several parts of the server give.
namespace cuelock::matchserver {

inline Refusal unknown_match(MatchId match) {
  return {RefusalCode::unknown_match,
          "There is no match " + std::to_string(match) + ", or this key has no part in it."};
}

inline Refusal unknown_game(const std::string& game) {
  return {RefusalCode::unknown_game, "This server has no game " + in_quotes(game) + "."};
}

inline Refusal unknown_code() {
  return {RefusalCode::unknown_code, "That code is wrong, has been used or has run out."};
}

inline Refusal still_in_match() {
  return {RefusalCode::in_match, "That must wait until the match is over."};
}

inline Refusal illegal_ruling(std::string reason) {
  return {RefusalCode::illegal_ruling, std::move(reason)};
}

inline Refusal illegal_arrangement(std::string reason) {
  return {RefusalCode::illegal_arrangement, std::move(reason)};
}

inline Refusal server_draining() {
  return {RefusalCode::draining, "The server is about to restart, and starts no match until then."};
}

inline Refusal client_too_old() {
  return {RefusalCode::wrong_version, "That match has hidden racks, which this client does not know. Update it."};
}

}  // namespace cuelock::matchserver

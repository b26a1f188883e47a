#include "sim/formats/position_json.hpp"

#include <nlohmann/json.hpp>

namespace cuelock {

Json position_json(const MatchState& state) {
  Header header = header_of(state);
  header.hidden_rack = state.now.hides_racks;
  // Nobody signs it, but a header must have keys.
  for (Player& player : header.players) player.keys = {PublicKey{}};
  return {{"header", json_of(header)}, {"state", json_of(snapshot(state))}};
}

MatchState read_position(const JsonReader& json) {
  auto state = start_under_todays_revisions(read_header(json["header"]));
  if (state) state = restore(*state, read_snapshot(json["state"]));
  if (!state) json.fail(state.error());
  return *state;
}

}  // namespace cuelock

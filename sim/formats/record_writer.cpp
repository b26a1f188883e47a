#include "sim/formats/json_object.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock {
namespace {

template <class Map>
Json object_of_variants(const Map& map) {
  Json json = object_with_room(map.size());
  for (const auto& [key, value] : map) json[key] = std::visit([](const auto& held) { return Json(held); }, value);
  return json;
}

Json json_of(Place place) {
  return {place.x_um, place.y_um};
}

Json json_of(const NamedPlaces& places) {
  Json json = object_with_room(places.size());
  for (const auto& [name, place] : places) json[name] = place ? json_of(*place) : Json();
  return json;
}

void add_shoot(Json& json, const act::Shoot& shoot) {
  const Shot& shot = shoot.shot;
  json["ball"] = shoot.ball;
  Json& numbers = json["shot"] = object_with_room(6);
  numbers["direction"] = shot.direction;
  numbers["speed"] = shot.speed;
  numbers["side"] = shot.side;
  numbers["vertical"] = shot.vertical;
  numbers["elevation"] = shot.elevation;
  numbers["squirt"] = shot.squirt;
  if (shoot.call) json["call"] = {{"ball", shoot.call->ball}, {"pocket", shoot.call->pocket}};
  if (shoot.safety) json["safety"] = true;
  if (shoot.trace) json["trace"] = hex(*shoot.trace);
}

void add_action(Json& json, const Action& action) {
  if (action.stored.json) return json.update(Json::parse(*action.stored.json));
  json["kind"] = action.kind();
  if (action.seat) json["seat"] = *action.seat;
  if (const auto* rack = std::get_if<act::Rack>(&action.body)) {
    json["seed"] = hex(rack->seed);
  } else if (const auto* placing = std::get_if<act::PlaceBall>(&action.body)) {
    json["ball"] = placing->ball;
    json["place"] = json_of(placing->place);
  } else if (const auto* shoot = std::get_if<act::Shoot>(&action.body)) {
    add_shoot(json, *shoot);
  } else if (const auto* choose = std::get_if<act::Choose>(&action.body)) {
    json["choice"] = choice_names[static_cast<std::size_t>(choose->choice)];
  } else if (const auto* overrule = std::get_if<act::Overrule>(&action.body)) {
    json["decision"] = name(overrule->decision);
    json["grounds"] = overrule->grounds;
    if (overrule->state) json["state"] = cuelock::json_of(*overrule->state);
  }
}

Json json_of(const std::pair<const std::int64_t, PackedTrace>& trace) {
  return {{"seq", trace.first}, {"packed", hex(trace.second)}};
}

template <class Records>
std::string one_a_line(const Records& records) {
  std::string text = "[";
  for (const auto& record : records) text += (text.size() > 1 ? ",\n  " : "\n  ") + json_of(record).dump();
  return text + (records.empty() ? "]" : "\n ]");
}

}  // namespace

Json json_of(const MatchOptions& options) {
  Json json{{"race_to", options.race_to}, {"shot_clock_s", options.shot_clock_s}};
  if (options.lag) json["lag"] = true;
  return json;
}

Json json_of(const TableValues& table) {
  return object_of_variants(table);
}

Json json_of(const TableStyle& style) {
  return {{"name", style.name},
          {"cloth", colour_text(style.look.cloth)},
          {"wood", colour_text(style.look.wood)},
          {"markings", markings_names[static_cast<std::size_t>(style.look.markings)]}};
}

Json json_of(const Header& header) {
  if (header.stored.json) return Json::parse(*header.stored.json);
  Json players = Json::array();
  for (const Player& player : header.players) {
    Json keys = Json::array();
    for (const PublicKey& key : player.keys) keys.push_back(hex(key));
    players.push_back({{"account", hex(player.account)}, {"keys", keys}});
    if (const std::optional<InputKind> input = player.input) players.back()["input"] = name(*input);
  }
  Json json{{"format", record_format},
            {"id", header.id},
            {"started_ms", header.started_ms},
            {"ranked", header.ranked},
            {"physics_revision", header.physics_revision},
            {"game", header.game},
            {"rules_revision", header.rules_revision},
            {"options", json_of(header.options)},
            {"table", json_of(header.table)},
            {"players", players},
            {"server_key", hex(header.server_key)}};
  if (header.table_style) json["table_style"] = json_of(*header.table_style);
  if (header.stroke_revision != 1) json["stroke_revision"] = header.stroke_revision;
  return json;
}

Json json_of(const Action& action) {
  Json json = object_with_room(7);
  add_action(json, action);
  return json;
}

Json json_of(const Ruling& ruling) {
  Json json = object_with_room(7);
  json["foul"] = ruling.foul;
  json["keeps_turn"] = ruling.keeps_turn;
  json["frame"] = frame_result_names[static_cast<std::size_t>(ruling.frame)];
  json["points"] = ruling.points;
  json["penalty"] = ruling.penalty;
  json["spotted"] = ruling.spotted;
  json["reason"] = ruling.reason;
  return json;
}

Json json_of(const Snapshot& state) {
  Json json = object_with_room(2);
  json["balls"] = json_of(state.balls);
  json["rules"] = object_of_variants(state.rules);
  return json;
}

Json json_of(const Entry& entry) {
  if (entry.stored.json) return Json::parse(*entry.stored.json);
  Json json = object_with_room(15);
  json["seq"] = entry.seq;
  add_action(json, entry.action);
  json["elapsed_ms"] = entry.elapsed_ms;
  json["hash"] = hex(entry.outcome.hash);
  json["ruling"] = json_of(entry.outcome.ruling);
  json["moved"] = json_of(entry.outcome.moved);
  json["rules"] = object_of_variants(entry.outcome.rules);
  json["signature"] = hex(entry.signature);
  json["digest"] = hex(entry.digest);
  return json;
}

Json json_of(const RefereeRuling& ruling) {
  if (ruling.stored.json) return Json::parse(*ruling.stored.json);
  Json json{{"decision", name(ruling.decision)}};
  if (ruling.shot) json["shot"] = *ruling.shot;
  if (ruling.winner) json["winner"] = *ruling.winner;
  json["reason"] = ruling.reason;
  json["follows"] = ruling.follows;
  json["referee"] = hex(ruling.referee);
  json["signature"] = hex(ruling.signature);
  return json;
}

Json json_of(const Note& note) {
  if (note.stored.json) return Json::parse(*note.stored.json);
  Json json{{"kind", note_kinds[note.body.index()]}, {"seq", note.seq}, {"time_ms", note.time_ms}};
  if (const auto* ruling = std::get_if<RefereeRuling>(&note.body)) {
    json["ruling"] = json_of(*ruling);
  } else if (const auto* flag = std::get_if<Flag>(&note.body)) {
    json["seat"] = flag->seat;
    json["reason"] = flag->reason;
    json["signature"] = hex(flag->signature);
  } else if (const auto* desync = std::get_if<Desync>(&note.body)) {
    json["seat"] = desync->seat;
    json["reported_hash"] = hex(desync->reported_hash);
    if (desync->reported) json["reported"] = json_of(*desync->reported);
    json["expected"] = json_of(desync->expected);
  } else if (const auto* revisions = std::get_if<Revisions>(&note.body)) {
    json["physics_revision"] = revisions->physics;
    json["rules_revision"] = revisions->rules;
    json["stroke_revision"] = revisions->stroke;
  }
  json["digest"] = hex(note.digest);
  return json;
}

Json json_of(const Seal& seal) {
  if (seal.stored.json) return Json::parse(*seal.stored.json);
  Json json = object_with_room(9);
  json["header_digest"] = hex(seal.header_digest);
  json["actions"] = seal.actions;
  json["actions_digest"] = hex(seal.actions_digest);
  json["notes"] = seal.notes;
  json["notes_digest"] = hex(seal.notes_digest);
  json["status"] = name(seal.status);
  json["time_ms"] = seal.time_ms;
  json["signature"] = hex(seal.signature);
  return json;
}

Json json_of(const Summary& summary) {
  return {{"id", summary.id},
          {"game", summary.game},
          {"players", summary.names},
          {"status", name(summary.status)},
          {"accounts", Json::array({hex(summary.accounts[0]), hex(summary.accounts[1])})},
          {"bots", summary.bots},
          {"score", summary.score},
          {"winner", summary.winner ? Json(*summary.winner) : Json()},
          {"dispute", dispute_names[static_cast<std::size_t>(summary.dispute)]},
          {"race_to", summary.race_to},
          {"actions", summary.actions},
          {"started_ms", summary.started_ms}};
}

Json json_of(const Replay& replay) {
  Json json{{"header", json_of(replay.header)},
            {"names", replay.names},
            {"actions", Json::array()},
            {"notes", Json::array()},
            {"seal", json_of(replay.seal)}};
  for (const Entry& entry : replay.actions) json["actions"].push_back(json_of(entry));
  for (const Note& note : replay.notes) json["notes"].push_back(json_of(note));
  for (const auto& trace : replay.traces) json["traces"].push_back(json_of(trace));
  return json;
}

std::string replay_text(const Replay& replay) {
  return "{\n \"header\": " + json_of(replay.header).dump() + ",\n \"names\": " + Json(replay.names).dump() +
         ",\n \"actions\": " + one_a_line(replay.actions) + ",\n \"notes\": " + one_a_line(replay.notes) +
         (replay.traces.empty() ? "" : ",\n \"traces\": " + one_a_line(replay.traces)) +
         ",\n \"seal\": " + json_of(replay.seal).dump() + "\n}\n";
}

}  // namespace cuelock

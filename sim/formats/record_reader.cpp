#include <nlohmann/json.hpp>

#include "sim/formats/record_json.hpp"
#include "sim/formats/stored_json.hpp"
#include "sim/physics/event_engine.hpp"
#include "sim/stroke/packed_trace.hpp"
#include "sim/table/design.hpp"

namespace cuelock {
namespace {

constexpr std::size_t max_label_characters = 40;
constexpr std::size_t max_ruling_characters = 1000;
constexpr std::size_t max_fields = 160;
constexpr std::size_t max_keys = 16;

/// The keys that an entry has besides its action's.
constexpr std::array<std::string_view, 8> entry_keys{"seq",   "elapsed_ms", "hash",      "ruling",
                                                     "moved", "rules",      "signature", "digest"};

template <class Record>
Record as_stored(const JsonReader& json, Record record) {
  record.stored = stored_form(json.unchecked(), json_of(record));
  return record;
}

std::string read_label(const JsonReader& json) {
  return read_plain_text(json, max_label_characters);
}

/// An object with names of our own for keys, as a map.
template <class Map, class Read>
Map read_map(const JsonReader& json, std::size_t most, Read read) {
  Map map;
  for (const auto& [key, value] : json.members()) {
    if (auto fault = plain_text_fault(key, max_label_characters)) value.fail("in the key, " + *fault);
    if (map.size() == most) json.fail("expected at most " + std::to_string(most) + " keys");
    map.emplace(key, read(value));
  }
  return map;
}

Place read_place(const JsonReader& json) {
  const auto xy = json.items(2, 2);
  return {xy[0].int32(), xy[1].int32()};
}

act::Shoot read_shoot(const JsonReader& json) {
  const JsonReader shot = json["shot"];
  shot.allow_only({"direction", "speed", "side", "vertical", "elevation", "squirt"});
  act::Shoot shoot{read_label(json["ball"]),
                   {shot["direction"].int32(), shot["speed"].int32(), shot["side"].int32(), shot["vertical"].int32(),
                    shot["elevation"].int32(), shot["squirt"].int32()}};
  if (const auto call = json.find("call")) {
    call->allow_only({"ball", "pocket"});
    shoot.call = Call{read_label((*call)["ball"]), (*call)["pocket"].int32()};
  }
  if (const auto safety = json.find("safety")) shoot.safety = safety->boolean();
  if (const auto trace = json.find("trace")) shoot.trace = trace->bytes<Digest>();
  return shoot;
}

Decision read_decision(const JsonReader& json) {
  return static_cast<Decision>(json["decision"].one_of(decision_names));
}

Seat read_seat(const JsonReader& json) {
  return static_cast<Seat>(json.integer(0, 1));
}

/// `keys` are the other keys that the object may have.
Action read_action_among(const JsonReader& json, std::vector<std::string_view> keys) {
  Action action{std::nullopt, blank_action(json["kind"].one_of(action_kinds))};
  if (const auto seat = json.find("seat")) action.seat = seat->int32();
  keys.insert(keys.end(), {"kind", "seat"});
  if (action.is<act::Rack>()) {
    action.body = act::Rack{json["seed"].bytes<RackSeed>()};
    keys.emplace_back("seed");
  } else if (action.is<act::PlaceBall>()) {
    action.body = act::PlaceBall{read_label(json["ball"]), read_place(json["place"])};
    keys.insert(keys.end(), {"ball", "place"});
  } else if (action.is<act::Shoot>()) {
    action.body = read_shoot(json);
    keys.insert(keys.end(), {"ball", "shot", "call", "safety", "trace"});
  } else if (action.is<act::Choose>()) {
    action.body = act::Choose{static_cast<Choice>(json["choice"].one_of(choice_names))};
    keys.emplace_back("choice");
  } else if (auto* overrule = std::get_if<act::Overrule>(&action.body)) {
    *overrule = {read_decision(json), read_reason(json["grounds"])};
    if (const auto state = json.find("state")) overrule->state = read_snapshot(*state);
    keys.insert(keys.end(), {"decision", "grounds", "state"});
  }
  json.allow_only(keys);
  return action;
}

Player read_player(const JsonReader& json) {
  json.allow_only({"account", "keys", "input"});
  Player player{json["account"].bytes<AccountId>(), {}};
  for (const JsonReader& key : json["keys"].items(1, max_keys)) player.keys.push_back(key.bytes<PublicKey>());
  if (const auto input = json.find("input")) player.input = read_input(*input);
  return player;
}

Fields read_fields(const JsonReader& json) {
  return read_map<Fields>(json, max_fields, [](const JsonReader& value) {
    return value.is_text() ? Field(read_plain_text(value, 200)) : Field(value.int32());
  });
}

NamedPlaces read_places(const JsonReader& json) {
  return read_map<NamedPlaces>(json, max_balls, [](const JsonReader& value) {
    return value.is_null() ? std::nullopt : std::optional(read_place(value));
  });
}

Ruling read_ruling(const JsonReader& json) {
  json.allow_only({"foul", "keeps_turn", "frame", "points", "penalty", "spotted", "reason"});
  Ruling ruling{.foul = json["foul"].boolean(),
                .keeps_turn = json["keeps_turn"].boolean(),
                .frame = static_cast<FrameResult>(json["frame"].one_of(frame_result_names)),
                .points = json["points"].int32(),
                .penalty = json["penalty"].int32(),
                .reason = read_plain_text(json["reason"], max_ruling_characters)};
  for (const JsonReader& ball : json["spotted"].items(0, max_balls)) ruling.spotted.push_back(read_label(ball));
  return ruling;
}

}  // namespace

std::string read_plain_text(const JsonReader& json, std::size_t most) {
  if (auto fault = plain_text_fault(json.text(), most)) json.fail(*fault);
  return json.text();
}

std::string read_name(const JsonReader& json) {
  if (auto fault = name_fault(json.text())) json.fail(*fault);
  return json.text();
}

std::string read_reason(const JsonReader& json) {
  if (auto fault = reason_fault(json.text())) json.fail(*fault);
  return json.text();
}

Snapshot read_snapshot(const JsonReader& json) {
  json.allow_only({"balls", "rules"});
  return {read_places(json["balls"]), read_fields(json["rules"])};
}

MatchOptions read_options(const JsonReader& json) {
  json.allow_only({"race_to", "shot_clock_s", "lag"});
  const auto lag = json.find("lag");
  return {json["race_to"].int32(), json["shot_clock_s"].int32(), lag && lag->boolean()};
}

TableValues read_table_values(const JsonReader& json) {
  return read_map<TableValues>(json, 1000, [](const JsonReader& value) -> TableValues::mapped_type {
    if (value.is_text()) return read_label(value);
    return value.number();
  });
}

TableStyle read_table_style(const JsonReader& json) {
  json.allow_only({"name", "cloth", "wood", "markings"});
  const auto colour = [](const JsonReader& text) {
    const std::uint32_t value = read_colour(text.text()).value_or(0);
    if (colour_text(value) != text.text()) text.fail("expected a colour as #rrggbb, in lower case");
    return value;
  };
  return {
      read_plain_text(json["name"], max_table_name_characters),
      {colour(json["cloth"]), colour(json["wood"]), static_cast<Markings>(json["markings"].one_of(markings_names))}};
}

InputKind read_input(const JsonReader& json) {
  return static_cast<InputKind>(json.one_of(input_names));
}

PackedTrace read_packed_trace(const JsonReader& json) {
  PackedTrace packed(std::min(json.text().size() / 2, max_packed_bytes));
  if (!read_hex(json.text(), packed)) {
    json.fail("expected up to " + std::to_string(max_packed_bytes) + " bytes, as pairs of hex digits");
  }
  return packed;
}

Header read_header(const JsonReader& json) {
  if (const std::int32_t format = json["format"].int32(); format != record_format) {
    json["format"].fail("this record has format " + std::to_string(format) + ", and this program reads format " +
                        std::to_string(record_format));
  }
  json.allow_only({"format", "id", "started_ms", "ranked", "physics_revision", "game", "rules_revision", "options",
                   "table", "players", "server_key", "table_style", "stroke_revision"});
  const auto stroke = json.find("stroke_revision");
  const auto style = json.find("table_style");
  const auto players = json["players"].items(2, 2);
  return as_stored(json, Header{json["id"].count(),
                                json["started_ms"].count(),
                                json["ranked"].boolean(),
                                json["physics_revision"].int32(),
                                read_label(json["game"]),
                                json["rules_revision"].int32(),
                                read_options(json["options"]),
                                read_table_values(json["table"]),
                                {read_player(players[0]), read_player(players[1])},
                                json["server_key"].bytes<PublicKey>(),
                                style ? std::optional(read_table_style(*style)) : std::nullopt,
                                stroke ? stroke->int32() : 1});
}

Action read_action(const JsonReader& json) {
  return as_stored(json, read_action_among(json, {}));
}

Entry read_entry(const JsonReader& json) {
  Entry entry = as_stored(json, Entry{json["seq"].count(),
                                      read_action_among(json, {entry_keys.begin(), entry_keys.end()}),
                                      json["elapsed_ms"].count(),
                                      {json["hash"].bytes<StateHash>(), read_ruling(json["ruling"]),
                                       read_fields(json["rules"]), read_places(json["moved"])},
                                      json["signature"].bytes<Signature>(),
                                      json["digest"].bytes<Digest>()});
  if (entry.stored.json) {
    nlohmann::json action = json.unchecked();
    for (const std::string_view key : entry_keys) action.erase(key);
    entry.action.stored = stored_form(action, json_of(entry.action));
  }
  return entry;
}

RefereeRuling read_referee_ruling(const JsonReader& json) {
  json.allow_only({"decision", "shot", "winner", "reason", "follows", "referee", "signature"});
  RefereeRuling ruling{.decision = read_decision(json),
                       .reason = read_reason(json["reason"]),
                       .follows = json["follows"].int32(),
                       .referee = json["referee"].bytes<PublicKey>(),
                       .signature = json["signature"].bytes<Signature>()};
  if (const auto shot = json.find("shot")) ruling.shot = shot->count();
  if (const auto winner = json.find("winner")) ruling.winner = read_seat(*winner);
  return as_stored(json, std::move(ruling));
}

Note read_note(const JsonReader& json) {
  Note note{json["seq"].count(), json["time_ms"].count(), Outage{}, json["digest"].bytes<Digest>()};
  std::vector<std::string_view> keys{"kind", "seq", "time_ms", "digest"};
  const std::string_view kind = note_kinds[json["kind"].one_of(note_kinds)];
  if (kind == "desync") {
    Desync desync{.seat = read_seat(json["seat"]),
                  .reported_hash = json["reported_hash"].bytes<StateHash>(),
                  .expected = read_snapshot(json["expected"])};
    if (const auto reported = json.find("reported")) desync.reported = read_snapshot(*reported);
    note.body = std::move(desync);
    keys.insert(keys.end(), {"seat", "reported_hash", "reported", "expected"});
  } else if (kind == "flag") {
    note.body = Flag{read_seat(json["seat"]), read_reason(json["reason"]), json["signature"].bytes<Signature>()};
    keys.insert(keys.end(), {"seat", "reason", "signature"});
  } else if (kind == "ruling") {
    note.body = read_referee_ruling(json["ruling"]);
    keys.emplace_back("ruling");
  } else if (kind == "revision") {
    note.body =
        Revisions{json["physics_revision"].int32(), json["rules_revision"].int32(), json["stroke_revision"].int32()};
    keys.insert(keys.end(), {"physics_revision", "rules_revision", "stroke_revision"});
  }
  json.allow_only(keys);
  return as_stored(json, std::move(note));
}

Seal read_seal(const JsonReader& json) {
  json.allow_only(
      {"header_digest", "actions", "actions_digest", "notes", "notes_digest", "status", "time_ms", "signature"});
  return as_stored(
      json, Seal{json["header_digest"].bytes<Digest>(), json["actions"].count(), json["actions_digest"].bytes<Digest>(),
                 json["notes"].count(), json["notes_digest"].bytes<Digest>(),
                 static_cast<MatchStatus>(json["status"].one_of(status_names)), json["time_ms"].count(),
                 json["signature"].bytes<Signature>()});
}

Summary read_summary(const JsonReader& json) {
  Summary summary{.id = json["id"].count(),
                  .game = read_label(json["game"]),
                  .started_ms = json["started_ms"].count(),
                  .race_to = json["race_to"].int32(),
                  .actions = json["actions"].count(),
                  .status = static_cast<MatchStatus>(json["status"].one_of(status_names)),
                  .dispute = static_cast<Dispute>(json["dispute"].one_of(dispute_names))};
  for (const Seat seat : {0, 1}) {
    summary.names[seat] = read_name(json["players"].items(2, 2)[seat]);
    summary.accounts[seat] = json["accounts"].items(2, 2)[seat].bytes<AccountId>();
    summary.bots[seat] = json["bots"].items(2, 2)[seat].boolean();
    summary.score[seat] = json["score"].items(2, 2)[seat].int32();
  }
  if (const auto winner = json.find("winner")) summary.winner = read_seat(*winner);
  return summary;
}

Replay read_record(const JsonReader& json) {
  Replay replay{.header = read_header(json["header"])};
  json.allow_only({"header", "names", "actions", "notes", "seal", "traces"});
  const auto names = json["names"].items(2, 2);
  replay.names = {read_name(names[0]), read_name(names[1])};
  for (const JsonReader& entry : json["actions"].items()) replay.actions.push_back(read_entry(entry));
  for (const JsonReader& note : json["notes"].items()) replay.notes.push_back(read_note(note));
  replay.seal = read_seal(json["seal"]);
  if (const auto traces = json.find("traces")) {
    for (const JsonReader& trace : traces->items()) {
      trace.allow_only({"seq", "packed"});
      if (!replay.traces.emplace(trace["seq"].count(), read_packed_trace(trace["packed"])).second) {
        trace["seq"].fail("this action has a trace already");
      }
    }
  }
  return replay;
}

Replay read_replay(std::string_view text, const std::string& file) {
  return from_json_text(text, file, read_record);
}

}  // namespace cuelock

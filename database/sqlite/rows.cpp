#include "database/sqlite/rows.hpp"

#include "database/sqlite/mapping.hpp"

namespace cuelock::database {
namespace {

using namespace mapped;

const Mapping& matches() {
  static const Mapping mapping("matches", {},
                               {{"id"},
                                {"format"},
                                {"started_ms"},
                                {"ranked", Holds::boolean},
                                {"game"},
                                {"physics_revision"},
                                {"rules_revision"},
                                {"race_to", "/options/race_to"},
                                {"shot_clock_s", "/options/shot_clock_s"},
                                {"lag", "/options/lag", Holds::boolean},
                                {"account_0", "/players/0/account"},
                                {"account_1", "/players/1/account"},
                                {"keys_0", "/players/0/keys", Holds::json},
                                {"keys_1", "/players/1/keys", Holds::json},
                                {"input_0", "/players/0/input"},
                                {"input_1", "/players/1/input"},
                                {"server_key"},
                                {"table_values", "/table", Holds::json},
                                {"table_style", Holds::json},
                                {"stroke_revision"},
                                {"hidden_rack", Holds::boolean},
                                {"chosen", Holds::boolean},
                                {"unrated", Holds::boolean},
                                {"other_options", Holds::json}});
  return mapping;
}

const Mapping& actions() {
  static const Mapping mapping("actions", {"match_id"},
                               {{"seq"},
                                {"kind"},
                                {"seat"},
                                {"direction", "/shot/direction"},
                                {"speed", "/shot/speed"},
                                {"side", "/shot/side"},
                                {"vertical", "/shot/vertical"},
                                {"elevation", "/shot/elevation"},
                                {"squirt", "/shot/squirt"},
                                {"hash"},
                                {"ball"},
                                {"call_ball", "/call/ball"},
                                {"call_pocket", "/call/pocket"},
                                {"safety", Holds::boolean},
                                {"trace"},
                                {"x_um", "/place/0"},
                                {"y_um", "/place/1"},
                                {"choice"},
                                {"seed"},
                                {"decision"},
                                {"grounds"},
                                {"state", Holds::json},
                                {"elapsed_ms"},
                                {"foul", "/ruling/foul", Holds::boolean},
                                {"keeps_turn", "/ruling/keeps_turn", Holds::boolean},
                                {"frame", "/ruling/frame"},
                                {"points", "/ruling/points"},
                                {"penalty", "/ruling/penalty"},
                                {"spotted", "/ruling/spotted", Holds::json},
                                {"reason", "/ruling/reason"},
                                {"moved", Holds::json},
                                {"rules", Holds::json},
                                {"commitment"},
                                {"secret"},
                                {"gaps"},
                                {"seal"},
                                {"salt"},
                                {"chess_ms", Holds::json},
                                {"frame_ms"},
                                {"signature"},
                                {"digest"}});
  return mapping;
}

const Mapping& notes() {
  static const Mapping mapping("notes", {"match_id", "number"},
                               {{"kind"},
                                {"seq"},
                                {"time_ms"},
                                {"seat"},
                                {"reported_hash"},
                                {"reported", Holds::json},
                                {"expected", Holds::json},
                                {"flag_reason", "/reason"},
                                {"player_signed", "/signature"},
                                {"withheld"},
                                {"decision", "/ruling/decision"},
                                {"shot", "/ruling/shot"},
                                {"winner", "/ruling/winner"},
                                {"ruling_reason", "/ruling/reason"},
                                {"follows", "/ruling/follows"},
                                {"referee", "/ruling/referee"},
                                {"referee_signed", "/ruling/signature"},
                                {"physics_revision"},
                                {"rules_revision"},
                                {"stroke_revision"},
                                {"seconds"},
                                {"digest"}});
  return mapping;
}

const Mapping& seals() {
  static const Mapping mapping("seals", {"match_id"},
                               {{"status"},
                                {"actions"},
                                {"notes"},
                                {"time_ms"},
                                {"header_digest"},
                                {"actions_digest"},
                                {"notes_digest"},
                                {"signature"},
                                {"position", Holds::json}});
  return mapping;
}

}  // namespace

void insert_row(Database& database, const Header& header) {
  Json record = json_of(header);
  Json others = record["options"];
  for (const char* in_a_column : {"race_to", "shot_clock_s", "lag"}) others.erase(in_a_column);
  if (!others.empty()) record["other_options"] = std::move(others);
  insert(database, matches(), {}, record);
}

void insert_row(Database& database, MatchId match, const Entry& entry) {
  insert(database, actions(), {match}, json_of(entry));
}

void insert_row(Database& database, MatchId match, std::int64_t number, const Note& note) {
  insert(database, notes(), {match, number}, json_of(note));
}

void insert_row(Database& database, MatchId match, const Seal& seal, const NamedPlaces& position) {
  Json record = json_of(seal);
  record["position"] = std::move(json_of(Snapshot{position})["balls"]);
  insert(database, seals(), {match}, record);
}

Header header_row(SQLite::Statement& row) {
  Json record = record_in(row, matches());
  // Anything but an object stays where it is, and the reader refuses it by name.
  if (const Json others = record.value("other_options", Json()); others.is_object()) {
    record.erase("other_options");
    record["options"].update(others);
  }
  return checked(record, read_header);
}

Entry entry_row(SQLite::Statement& row) {
  return checked(record_in(row, actions()), read_entry);
}

Note note_row(SQLite::Statement& row) {
  return checked(record_in(row, notes()), read_note);
}

Seal seal_row(SQLite::Statement& row) {
  Json record = record_in(row, seals());
  record.erase("position");
  return checked(record, read_seal);
}

NamedPlaces position_row(SQLite::Statement& row) {
  const Json state{{"balls", record_in(row, seals())["position"]}, {"rules", Json::object()}};
  return checked(state, read_snapshot).balls;
}

Fields rules_in(const std::string& text) {
  try {
    return from_json_text(R"({"balls":{},"rules":)" + text + "}", "", read_snapshot).rules;
  } catch (const InputError& error) {
    throw BadRow(error.what());
  }
}

MatchOptions other_options_in(const std::string& text) {
  try {
    return text.empty() ? MatchOptions() : from_json_text(text, "", read_options);
  } catch (const InputError& error) {
    throw BadRow(error.what());
  }
}

std::string checked_name(const std::string& name) {
  if (auto fault = name_fault(name)) throw BadRow(*fault);
  return name;
}

}  // namespace cuelock::database

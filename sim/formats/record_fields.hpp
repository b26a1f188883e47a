#pragma once

#include "sim/formats/json_fields.hpp"
#include "sim/physics/event_engine.hpp"
#include "sim/table/design.hpp"

// The keys of each part of a match record, in the order in which they are written. Only record_json.cpp includes this.
namespace cuelock {

/// Reads a struct by its list of fields, and refuses any other key.
template <class Value>
Value read_exactly(const JsonReader& json);

/// A list of that many items, each read by a function.
template <class Read>
auto list_of(std::size_t least, std::size_t most, Read read) {
  return [=](const JsonReader& json) {
    std::vector<decltype(read(json))> list;
    for (const JsonReader& item : json.items(least, most)) list.push_back(read(item));
    return list;
  };
}

/// One item for each seat.
template <class Read>
auto pair_of(Read read) {
  return [=](const JsonReader& json) {
    const std::vector<JsonReader> items = json.items(2, 2);
    return std::array{read(items[0]), read(items[1])};
  };
}

/// The name of a ball, a game or a field.
std::string read_label(const JsonReader& json);
Seat read_seat(const JsonReader& json);

/// `[x, y]`, in micrometres.
struct PlaceForm {
  static Json write(Place place) { return {place.x_um, place.y_um}; }
  static Place read(const JsonReader& json);
};

struct PlacesForm {
  static Json write(const NamedPlaces& places);
  static NamedPlaces read(const JsonReader& json);
};

struct RulesForm {
  static Json write(const Fields& fields);
  static Fields read(const JsonReader& json);
};

/// `#rrggbb`, in lower case.
struct ColourForm {
  static Json write(std::uint32_t colour) { return colour_text(colour); }
  static std::uint32_t read(const JsonReader& json);
};

constexpr const auto& names_of(Markings /*any*/) {
  return markings_names;
}
constexpr const auto& names_of(Choice /*any*/) {
  return choice_names;
}
constexpr const auto& names_of(FrameResult /*any*/) {
  return frame_result_names;
}
constexpr const auto& names_of(MatchStatus /*any*/) {
  return status_names;
}

void each_field(Like<TableStyle> auto& style, auto field) {
  field("name", style.name, [](const JsonReader& json) { return read_plain_text(json, max_table_name_characters); });
  field("cloth", style.look.cloth, ColourForm());
  field("wood", style.look.wood, ColourForm());
  field("markings", style.look.markings);
}

void each_field(Like<Player> auto& player, auto field) {
  constexpr std::size_t max_keys = 16;
  field("account", player.account);
  field("keys", player.keys, list_of(1, max_keys, [](const JsonReader& key) { return key.bytes<PublicKey>(); }));
  field("input", player.input);
}

void each_field(Like<Header> auto& header, auto field) {
  field.derived("format", [] { return record_format; });
  field("id", header.id);
  field("started_ms", header.started_ms);
  field("ranked", header.ranked);
  field("physics_revision", header.physics_revision);
  field("game", header.game, read_label);
  field("rules_revision", header.rules_revision);
  field("options", header.options);
  field("table", header.table);
  field("players", header.players, pair_of(read_exactly<Player>));
  field("server_key", header.server_key);
  field("table_style", header.table_style);
  if (field.reading || header.stroke_revision != 1) field("stroke_revision", header.stroke_revision, may_lack);
  field("hidden_rack", header.hidden_rack, omitted_if_zero);
  field("chosen", header.chosen, omitted_if_zero);
  field("unrated", header.unrated, omitted_if_zero);
}

void each_field(Like<Snapshot> auto& state, auto field) {
  field("balls", state.balls, PlacesForm());
  field("rules", state.rules, RulesForm());
}

void each_field(Like<Shot> auto& shot, auto field) {
  field("direction", shot.direction);
  field("speed", shot.speed);
  field("side", shot.side);
  field("vertical", shot.vertical);
  field("elevation", shot.elevation);
  field("squirt", shot.squirt);
}

void each_field(Like<Call> auto& call, auto field) {
  field("ball", call.ball, read_label);
  field("pocket", call.pocket);
}

void each_field(Like<act::Rack> auto& rack, auto field) {
  field("seed", rack.seed);
}

void each_field(Like<act::PlaceBall> auto& placing, auto field) {
  field("ball", placing.ball, read_label);
  field("place", placing.place, PlaceForm());
}

void each_field(Like<act::Shoot> auto& shoot, auto field) {
  field("ball", shoot.ball, read_label);
  field("shot", shoot.shot, read_exactly<Shot>);
  field("call", shoot.call, read_exactly<Call>);
  field("safety", shoot.safety, omitted_if_zero);
  field("trace", shoot.trace);
  field("salt", shoot.salt);
}

void each_field(Like<act::SealLag> auto& sealing, auto field) {
  field("seal", sealing.seal);
}

void each_field(Like<act::Choose> auto& choose, auto field) {
  field("choice", choose.choice);
}

void each_field(Like<act::Overrule> auto& overrule, auto field) {
  field("decision", overrule.decision);
  field("grounds", overrule.grounds, read_reason);
  field("state", overrule.state);
}

/// The fields of whichever kind a variant holds. A reader chooses the kind first.
void each_field_of_kind(auto& variant, auto field) {
  std::visit(
      [&]<class Kind>(Kind& held) {
        if constexpr (Like<Kind, RefereeRuling>) {
          field("ruling", held);
        } else if constexpr (!std::is_empty_v<Kind>) {
          each_field(held, field);
        }
      },
      variant);
}

void each_field(Like<Action> auto& action, auto field) {
  field.derived("kind", [&] { return std::string(action.kind()); });
  field("seat", action.seat);
  each_field_of_kind(action.body, field);
}

void each_field(Like<Ruling> auto& ruling, auto field) {
  field("foul", ruling.foul);
  field("keeps_turn", ruling.keeps_turn);
  field("frame", ruling.frame);
  field("points", ruling.points);
  field("penalty", ruling.penalty);
  field("spotted", ruling.spotted, list_of(0, max_balls, read_label));
  field("reason", ruling.reason);
}

/// All of an entry that follows its action.
void each_outcome_field(Like<Entry> auto& entry, auto field) {
  field("elapsed_ms", entry.elapsed_ms);
  field("chess_ms", entry.clocks.chess_ms);
  field("frame_ms", entry.clocks.frame_ms);
  field("hash", entry.outcome.hash);
  field("ruling", entry.outcome.ruling, read_exactly<Ruling>);
  field("moved", entry.outcome.moved, PlacesForm());
  field("rules", entry.outcome.rules, RulesForm());
  field("commitment", entry.commitment);
  field("secret", entry.secret);
  field("gaps", entry.action.gaps);
  field("signature", entry.signature);
  field("digest", entry.digest);
}

void each_field(Like<Entry> auto& entry, auto field) {
  field("seq", entry.seq);
  each_field(entry.action, field);
  each_outcome_field(entry, field);
}

void each_field(Like<Desync> auto& desync, auto field) {
  field("seat", desync.seat, read_seat);
  field("reported_hash", desync.reported_hash);
  field("reported", desync.reported);
  field("expected", desync.expected);
}

void each_field(Like<Flag> auto& flag, auto field) {
  field("seat", flag.seat, read_seat);
  field("withheld", flag.withheld);
  if (flag.withheld) return;
  field("reason", flag.reason, read_reason);
  field("signature", flag.signature);
}

void each_field(Like<RefereeRuling> auto& ruling, auto field) {
  field("decision", ruling.decision);
  field("shot", ruling.shot);
  field("winner", ruling.winner, read_seat);
  field("reason", ruling.reason, read_reason);
  field("follows", ruling.follows);
  field("referee", ruling.referee);
  field("signature", ruling.signature);
}

void each_field(Like<Revisions> auto& revisions, auto field) {
  field("physics_revision", revisions.physics);
  field("rules_revision", revisions.rules);
  field("stroke_revision", revisions.stroke);
}

void each_field(Like<Interval> auto& interval, auto field) {
  field("seconds", interval.seconds);
}

void each_field(Like<Note> auto& note, auto field) {
  field.derived("kind", [&] { return std::string(note_kinds[note.body.index()]); });
  field("seq", note.seq);
  field("time_ms", note.time_ms);
  each_field_of_kind(note.body, field);
  field("digest", note.digest);
}

void each_field(Like<Seal> auto& seal, auto field) {
  field("header_digest", seal.header_digest);
  field("actions", seal.actions);
  field("actions_digest", seal.actions_digest);
  field("notes", seal.notes);
  field("notes_digest", seal.notes_digest);
  field("status", seal.status);
  field("time_ms", seal.time_ms);
  field("signature", seal.signature);
}

void each_field(Like<Summary> auto& summary, auto field) {
  field("id", summary.id);
  field("game", summary.game, read_label);
  field("players", summary.names, pair_of(read_name));
  field("status", summary.status);
  field("accounts", summary.accounts);
  field("bots", summary.bots);
  field("score", summary.score);
  field("winner", summary.winner, null_if_empty, read_seat);
  field("dispute", summary.dispute);
  field("race_to", summary.race_to);
  field("actions", summary.actions);
  field("started_ms", summary.started_ms);
  field("ending", summary.ending);
  field("paused", summary.paused, omitted_if_zero);
}

}  // namespace cuelock

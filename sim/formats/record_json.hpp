#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "sim/formats/json_reader.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/match/summary.hpp"

// Match records as JSON, as docs/reference/formats.md describes them. A signed record that was read is written again
// as it was stored, whatever fields have been added since: see StoredForm. Even so, leave a new key out of records that
// do not use it, because released clients refuse a record with a key that they do not know.
namespace cuelock {

using Json = nlohmann::ordered_json;

Json json_of(const Header& header);
Json json_of(const MatchOptions& options);
Json json_of(const TableValues& table);
Json json_of(const TableStyle& style);
Json json_of(const Action& action);
Json json_of(const Ruling& ruling);
Json json_of(const Snapshot& state);
Json json_of(const Entry& entry);
Json json_of(const Note& note);
Json json_of(const RefereeRuling& ruling);
Json json_of(const Seal& seal);
Json json_of(const Summary& summary);
Json json_of(const Replay& replay);

/// A replay file: one JSON document, with an action on each line.
std::string replay_text(const Replay& replay);

Header read_header(const JsonReader& json);
MatchOptions read_options(const JsonReader& json);
TableValues read_table_values(const JsonReader& json);
TableStyle read_table_style(const JsonReader& json);
PackedTrace read_packed_trace(const JsonReader& json);
Action read_action(const JsonReader& json);
Snapshot read_snapshot(const JsonReader& json);
Entry read_entry(const JsonReader& json);
Note read_note(const JsonReader& json);
RefereeRuling read_referee_ruling(const JsonReader& json);
Seal read_seal(const JsonReader& json);
Summary read_summary(const JsonReader& json);
Replay read_record(const JsonReader& json);

constexpr std::size_t max_replay_bytes = std::size_t{64} << 20U;

/// Throws InputError, with `file` and the line. It checks form alone: whether the record is true is `verify`'s job.
Replay read_replay(std::string_view text, const std::string& file);

/// These refuse what plain_text.hpp finds fault with.
std::string read_plain_text(const JsonReader& json, std::size_t most);
std::string read_name(const JsonReader& json);
std::string read_reason(const JsonReader& json);

}  // namespace cuelock

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "sim/league/tournament.hpp"
#include "sim/match/record.hpp"
#include "sim/match/refusal.hpp"
#include "sim/math/hex.hpp"

// Everything that the server logs or counts. docs/reference/server.md lists each event, and none may hold a secret.
// To add one, write its struct and add it to LogEvent.
namespace cuelock::matchserver {

/// An event's name and fields as they are written.
struct LogLine {
  using Value = std::variant<std::int64_t, std::string>;
  std::string_view event;
  std::vector<std::pair<std::string_view, Value>> fields;
};

namespace event {

struct Started {
  std::string url;
  std::string metrics_url;
  PublicKey server_key{};
  Digest certificate{};
  LogLine line() const {
    return {
        "started",
        {{"url", url}, {"metrics", metrics_url}, {"server_key", hex(server_key)}, {"certificate", hex(certificate)}}};
  }
};

struct Stopped {
  std::string cause;
  LogLine line() const { return {"stopped", {{"cause", cause}}}; }
};

struct Failed {
  std::string error;
  LogLine line() const { return {"failed", {{"error", error}}}; }
};

struct FileMade {
  std::string file;
  LogLine line() const { return {"file_made", {{"file", file}}}; }
};

/// The process may not open enough files for the connections that were asked for.
struct FewFiles {
  std::int64_t connections_asked = 0;
  std::int64_t connections = 0;
  LogLine line() const {
    return {"few_files", {{"connections_asked", connections_asked}, {"connections", connections}}};
  }
};

struct CertificateLoaded {
  std::string file;
  Digest certificate{};
  LogLine line() const { return {"certificate_loaded", {{"file", file}, {"certificate", hex(certificate)}}}; }
};

/// A new certificate could not be read, so the old one is still in use.
struct CertificateKept {
  std::string error;
  LogLine line() const { return {"certificate_kept", {{"error", error}}}; }
};

struct PageFailed {
  std::string error;
  LogLine line() const { return {"page_failed", {{"error", error}}}; }
};

struct DatabaseStall {
  bool stalled = false;
  LogLine line() const { return {stalled ? "database_stalled" : "database_recovered"}; }
};

/// A reader keeps the write-ahead log from being moved into the database's main file.
struct LogBacklog {
  std::int64_t bytes = 0;
  bool full = false;
  LogLine line() const {
    const std::string advice = "end the program that holds a read open on cuelock.db";
    return {"wal_backlog", {{"bytes", bytes}, {"advice", full ? "no match starts until you " + advice : advice}}};
  }
};

struct LogBacklogCleared {
  static LogLine line() { return {"wal_cleared"}; }
};

/// The server has started on a backup.
struct HistoryLost {
  std::int64_t commands = 0;
  LogLine line() const { return {"from_backup", {{"commands", commands}}}; }
};

struct ExaminationFailed {
  MatchId match = 0;  ///< 0 if the fault is not in one match.
  std::string error;
  LogLine line() const { return {"examination_failed", {{"match", match}, {"error", error}}}; }
};

struct Resumed {
  std::int64_t matches = 0;
  LogLine line() const { return {"resumed", {{"matches", matches}}}; }
};

struct Migrated {
  int from = 0;
  int to = 0;
  std::string backup;
  LogLine line() const { return {"migrated", {{"from", from}, {"to", to}, {"backup", backup}}}; }
};

/// A live match goes on under this program's revisions.
struct Revised {
  MatchId match = 0;
  std::int64_t seq = 0;
  Revisions now;
  LogLine line() const {
    return {"revised",
            {{"match", match}, {"seq", seq}, {"physics", now.physics}, {"rules", now.rules}, {"stroke", now.stroke}}};
  }
};

/// A live match cannot go on under them, and is voided.
struct Unplayable {
  MatchId match = 0;
  std::string cause;
  LogLine line() const { return {"unplayable", {{"match", match}, {"cause", cause}}}; }
};

struct MatchStarted {
  MatchId match = 0;
  std::string game;
  std::array<AccountId, 2> accounts{};
  LogLine line() const {
    return {"match_started",
            {{"match", match}, {"game", game}, {"seat_0", hex(accounts[0])}, {"seat_1", hex(accounts[1])}}};
  }
};

struct MatchEnded {
  MatchId match = 0;
  MatchStatus status = MatchStatus::finished;
  LogLine line() const { return {"match_ended", {{"match", match}, {"status", std::string(name(status))}}}; }
};

struct Desynced {
  MatchId match = 0;
  std::int64_t seq = 0;
  Seat seat = 0;
  std::string difference;
  LogLine line() const {
    return {"desync", {{"match", match}, {"seq", seq}, {"seat", seat}, {"difference", difference}}};
  }
};

struct Flagged {
  MatchId match = 0;
  std::int64_t seq = 0;
  Seat seat = 0;
  LogLine line() const { return {"flag", {{"match", match}, {"seq", seq}, {"seat", seat}}}; }
};

struct Ruled {
  MatchId match = 0;
  PublicKey referee{};
  Decision decision = Decision::uphold;
  LogLine line() const {
    return {"ruling", {{"match", match}, {"referee", hex(referee)}, {"decision", std::string(name(decision))}}};
  }
};

/// A stored match could not be opened to add to it.
struct ClosedRecord {
  MatchId match = 0;
  std::string cause;
  LogLine line() const { return {"closed_record", {{"match", match}, {"cause", cause}}}; }
};

struct DeviceLinked {
  AccountId account{};
  bool recovery = false;
  LogLine line() const { return {recovery ? "recovered" : "linked", {{"account", hex(account)}}}; }
};

struct TournamentChanged {
  TournamentId tournament = 0;
  TournamentStatus status = TournamentStatus::open;
  LogLine line() const {
    const std::string status_name(tournament_status_names[static_cast<std::size_t>(status)]);
    return {"tournament", {{"tournament", tournament}, {"status", status_name}}};
  }
};

struct Walkover {
  TournamentId tournament = 0;
  int fixture = 0;
  LogLine line() const { return {"walkover", {{"tournament", tournament}, {"fixture", fixture}}}; }
};

struct CommandRun {
  std::string command;
  std::string outcome;
  LogLine line() const { return {"admin", {{"command", command}, {"outcome", outcome}}}; }
};

// These two are too frequent to log. They have no line, and are only counted in the metrics.

struct Refused {
  RefusalCode code{};
};

struct Paired {
  std::int64_t waited_ms = 0;
};

}  // namespace event

using LogEvent =
    std::variant<event::Started, event::Stopped, event::Failed, event::FileMade, event::FewFiles,
                 event::CertificateLoaded, event::CertificateKept, event::PageFailed, event::Resumed, event::Migrated,
                 event::Revised, event::Unplayable, event::MatchStarted, event::MatchEnded, event::Desynced,
                 event::Flagged, event::Ruled, event::ClosedRecord, event::DeviceLinked, event::TournamentChanged,
                 event::Walkover, event::CommandRun, event::Refused, event::Paired, event::DatabaseStall,
                 event::LogBacklog, event::LogBacklogCleared, event::HistoryLost, event::ExaminationFailed>;

using LogSink = std::function<void(const LogEvent&)>;

}  // namespace cuelock::matchserver

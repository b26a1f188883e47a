#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/league/ladder.hpp"
#include "sim/league/shot_evidence.hpp"

// What referees see of accounts that may be getting a program's help. None of it is public.
namespace cuelock {

/// How an account stands in the referees' queue.
struct Suspect {
  PlayerTag player;
  std::optional<std::int64_t> since_ms;    ///< When it entered the queue. Empty if it is not in it.
  std::optional<std::int64_t> flagged_ms;  ///< When its shots were found suspect. Empty if only reports put it there.
  std::string grounds;                     ///< The kinds of evidence that were against it then.
  std::int64_t reports = 0;                ///< Those that no dismissal has covered.
  bool operator==(const Suspect&) const = default;
};
void each_field(Like<Suspect> auto& suspect, auto field) {
  field("player", suspect.player);
  field("since_ms", suspect.since_ms);
  field("flagged_ms", suspect.flagged_ms);
  field("grounds", suspect.grounds, may_lack);
  field("reports", suspect.reports);
}

/// These limits keep a queue and a case within one message.
constexpr std::int64_t listed_suspects = 500;
constexpr std::int64_t listed_reports = 100;

struct SuspectQueue {
  std::vector<Suspect> suspects;  ///< Flagged accounts first, and then the longest waiting.
  std::int64_t waiting = 0;       ///< With those that are not listed.
  bool operator==(const SuspectQueue&) const = default;
};
void each_field(Like<SuspectQueue> auto& queue, auto field) {
  field("suspects", queue.suspects);
  field("waiting", queue.waiting);
}

struct ReportedLine {
  bool by_reporter = false;
  std::string text;
  bool operator==(const ReportedLine&) const = default;
};
void each_field(Like<ReportedLine> auto& line, auto field) {
  field("by_reporter", line.by_reporter);
  field("text", line.text);
}

/// What the server itself had seen of a match's talk when a report was made.
struct ReportedTalk {
  std::vector<ReportedLine> lines;
  std::int64_t voice_s = 0;  ///< For how long the reported player's voice was relayed. No sound is kept.
  bool operator==(const ReportedTalk&) const = default;
};
void each_field(Like<ReportedTalk> auto& talk, auto field) {
  field("lines", talk.lines);
  field("voice_s", talk.voice_s);
}

struct PlayerReport {
  PlayerTag reporter;
  MatchId match = 0;
  std::int64_t time_ms = 0;
  std::string reason;
  bool dismissed = false;
  ReportedTalk talk;
  bool operator==(const PlayerReport&) const = default;
};
void each_field(Like<PlayerReport> auto& report, auto field) {
  field("reporter", report.reporter);
  field("match", report.match);
  field("time_ms", report.time_ms);
  field("reason", report.reason);
  field("dismissed", report.dismissed);
  field("talk", report.talk, omitted_if_zero);
}

struct Dismissal {
  PublicKey referee{};
  std::int64_t time_ms = 0;
  std::string reason;
  bool operator==(const Dismissal&) const = default;
};
void each_field(Like<Dismissal> auto& dismissal, auto field) {
  field("referee", dismissal.referee);
  field("time_ms", dismissal.time_ms);
  field("reason", dismissal.reason);
}

/// All that is held on one account. The reader assesses the shots, so a database and a server give the same words.
struct FairPlayCase {
  Suspect standing;
  AccountStatus status = AccountStatus::active;
  /// How many reports and examined matches the case has had. A dismissal names it, to say what the referee has seen.
  std::int64_t items = 0;
  std::vector<ShotEvidence> shots;     ///< The latest, oldest first.
  bool since_dismissal = false;        ///< The shots are only those that have opened a dismissed case again.
  std::vector<PlayerReport> reports;   ///< Newest first.
  std::optional<Dismissal> dismissal;  ///< The latest.
  bool operator==(const FairPlayCase&) const = default;
};
void each_field(Like<FairPlayCase> auto& held, auto field) {
  field("standing", held.standing);
  field("status", held.status);
  field("items", held.items);
  field("shots", held.shots);
  field("since_dismissal", held.since_dismissal);
  field("reports", held.reports);
  field("dismissal", held.dismissal);
}

}  // namespace cuelock

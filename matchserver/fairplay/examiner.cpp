#include "matchserver/fairplay/examiner.hpp"

#include <algorithm>
#include <exception>

#include "analysis/fairplay/assessment.hpp"
#include "analysis/fairplay/examine.hpp"
#include "database/queries.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t assessments_per_step = 16;

/// The headings of the evidence against a player, or nothing if the shots are not suspect.
std::optional<std::string> grounds_for_suspicion(std::span<const ShotEvidence> shots) {
  if (!analysis::is_suspect(shots)) return std::nullopt;
  std::string grounds;
  for (const analysis::Observation& observation : analysis::assess(shots).observations) {
    if (observation.against) grounds += (grounds.empty() ? "" : ", ") + observation.heading;
  }
  return grounds;
}

std::vector<database::Write> assess_changed_cases(database::Database& database, std::int64_t unix_ms) {
  std::vector<database::Write> writes;
  for (const database::CaseVersion& version : database::unassessed_cases(database, assessments_per_step)) {
    const auto shots = database::read_shots(database, version.account, version.dismissed, analysis::assessed_shots);
    writes.emplace_back(database::CaseAssessment{version, unix_ms, grounds_for_suspicion(shots)});
  }
  return writes;
}

database::Examination examination_of(MatchId match, const Replay& replay, const std::stop_token& stop) {
  const std::array<Player, 2>& players = replay.header.players;
  try {
    return {match, {players[0].account, players[1].account}, analysis::examine(replay, stop)};
  } catch (const std::exception& error) {
    return {.match = match, .fault = error.what()};
  }
}

/// Nothing while traces may still come. Throws InputError if the database, and not just this match, cannot be read.
std::optional<database::Examination> examine_if_due(database::Database& database, MatchId match, std::int64_t unix_ms,
                                                    const std::stop_token& stop) {
  try {
    const std::optional<Replay> outline = database::read_part(database, match, {});
    if (outline && unix_ms - Examiner::trace_wait_ms < outline->seal.time_ms &&
        database::awaits_traces(database, match))
      return std::nullopt;
    const std::optional<Replay> replay = database::read_match(database, match);
    return replay ? examination_of(match, *replay, stop)
                  : database::Examination{.match = match, .fault = "it is missing"};
  } catch (const database::BadRow& bad) {
    return database::Examination{.match = match, .fault = bad.fault()};
  }
}

}  // namespace

std::vector<database::Write> Examiner::step(database::Database& database, std::int64_t unix_ms,
                                            const std::stop_token& stop) {
  if (unix_ms < resume_ms_ || stop.stop_requested()) return {};
  try {
    std::vector<database::Write> assessed = assess_changed_cases(database, unix_ms);
    if (!assessed.empty()) return assessed;
    return examine_next(database, unix_ms, stop);
  } catch (const std::exception& error) {
    log_(event::ExaminationFailed{0, error.what()});
    resume_ms_ = unix_ms + retry_ms;
    return {};
  }
}

std::vector<database::Write> Examiner::examine_next(database::Database& database, std::int64_t unix_ms,
                                                    const std::stop_token& stop) {
  const MatchId last = database::last_match(database);
  for (const MatchId match : database::unexamined_matches(database, known_, last)) waiting_.emplace(match, 0);
  known_ = last;
  const std::vector<MatchId> live = database::live_matches(database);
  for (auto& [match, not_before_ms] : waiting_) {
    if (unix_ms < not_before_ms || std::ranges::binary_search(live, match)) continue;
    try {
      std::optional<database::Examination> found = examine_if_due(database, match, unix_ms, stop);
      if (stop.stop_requested()) return {};
      if (!found) continue;
      if (const std::optional<std::string>& fault = found->fault) log_(event::ExaminationFailed{match, *fault});
      waiting_.erase(found->match);
      return {*std::move(found)};
    } catch (const InputError& error) {
      log_(event::ExaminationFailed{match, error.what()});
      not_before_ms = unix_ms + retry_ms;
    }
  }
  return {};
}

}  // namespace cuelock::matchserver

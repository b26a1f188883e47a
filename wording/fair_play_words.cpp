#include "wording/fair_play_words.hpp"

#include <set>

#include <fmt/core.h>

#include "wording/match_words.hpp"

namespace cuelock::wording {
namespace {

std::string reports_counted(std::int64_t reports) {
  return fmt::format("{} {}", reports, reports == 1 ? "report" : "reports");
}

}  // namespace

std::string shown_name(const PlayerTag& player) {
  return player.name.empty() ? "An anonymised player" : player.name;
}

std::string suspicion_words(const Suspect& suspect) {
  if (!suspect.flagged_ms) return reports_counted(suspect.reports);
  return (suspect.grounds.empty() ? "Flagged" : "Flagged: " + suspect.grounds) +
         (suspect.reports > 0 ? ". " + reports_counted(suspect.reports) : "");
}

std::string case_words(const FairPlayCase& held, bool suspect_now) {
  if (held.status == AccountStatus::banned) return "This account is banned, so it is not in the queue.";
  if (held.status == AccountStatus::anonymised) return "This account has been anonymised, so it is not in the queue.";
  const Suspect& standing = held.standing;
  if (!standing.since_ms) return "This account is not in the queue.";
  std::string words = "Its shots have not been flagged.";
  if (standing.flagged_ms) {
    const std::string time = utc(*standing.flagged_ms);
    words = fmt::format("Its shots were flagged on {}.", time.substr(0, time.find('T')));
    if (!suspect_now) words += " The shots that it has played since then no longer bear that out.";
  }
  if (standing.reports > 0) {
    words += fmt::format(" {} {} for a referee.", reports_counted(standing.reports),
                         standing.reports == 1 ? "waits" : "wait");
  }
  if (standing.reports > listed_reports) words += fmt::format(" The latest {} are shown.", listed_reports);
  return words + " This is evidence, and not a verdict.";
}

std::string evidence_scope_words(const FairPlayCase& held) {
  if (held.shots.empty()) return "No shot of this account has been examined. Only ranked matches between people are.";
  std::set<MatchId> matches;
  for (const ShotEvidence& shot : held.shots) matches.insert(shot.match);
  return fmt::format("The latest {} {}{}, from {} ranked {}.", held.shots.size(),
                     held.shots.size() == 1 ? "shot" : "shots", held.since_dismissal ? " since the dismissal" : "",
                     matches.size(), matches.size() == 1 ? "match" : "matches");
}

std::string margin_words(const ShotEvidence& shot) {
  if (shot.chance < 0.01) return "A top professional makes it less than 1% of the time";
  return fmt::format("A top professional makes it {:.0f}% of the time", 100 * shot.chance);
}

std::string reported_talk_words(const ReportedTalk& talk) {
  std::string words;
  for (const ReportedLine& line : talk.lines)
    words += fmt::format("\n    {} wrote: {}", line.by_reporter ? "The reporter" : "The reported player", line.text);
  if (talk.voice_s > 0)
    words += fmt::format("\n    The reported player spoke for about {} s. Voice is never recorded.", talk.voice_s);
  return words;
}

std::string report_receipt_words() {
  return "Your report has reached the referees. Your opponent is not told.";
}

}  // namespace cuelock::wording

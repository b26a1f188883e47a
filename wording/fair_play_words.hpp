#pragma once

#include <string>

#include "sim/league/suspects.hpp"

// The referees' queue of suspect accounts.
namespace cuelock::wording {

/// A player's name, or what stands for one that has been removed.
std::string shown_name(const PlayerTag& player);

/// Why an account is in the queue: "Flagged: traces. 2 reports".
std::string suspicion_words(const Suspect& suspect);

/// Whether and why the account is in the queue. `suspect_now` is whether the case's shots are suspect.
std::string case_words(const FairPlayCase& held, bool suspect_now);

/// Which shots the evidence is of: "The latest 412 shots, from 31 ranked matches."
std::string evidence_scope_words(const FairPlayCase& held);

/// "A top professional makes it 3% of the time".
std::string margin_words(const ShotEvidence& shot);

/// A line for each line of chat, and one for any voice. Each starts with a line break.
std::string reported_talk_words(const ReportedTalk& talk);

/// For a player whose report has been stored.
std::string report_receipt_words();

}  // namespace cuelock::wording

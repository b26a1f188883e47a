#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "database/database.hpp"
#include "sim/league/suspects.hpp"

// The referees' queue of suspect accounts. The queries throw as those of queries.hpp do.
namespace cuelock::database {

/// What a match's shots showed. Storing one twice does no harm.
struct Examination {
  MatchId match = 0;
  std::array<AccountId, 2> accounts{};
  std::array<std::vector<ShotEvidence>, 2> shots;
  std::optional<std::string> fault;  ///< Why it has no shots, if the match is damaged.
};

/// One state of an account's case.
struct CaseVersion {
  AccountId account{};
  std::int64_t items = 0;
  std::int64_t dismissed = 0;  ///< The last item that a referee has dismissed.
};

/// What the shots since the last dismissal showed. It is dropped if the case has changed since they were read, and the
/// case then stays unassessed. An account that is flagged stays so until a dismissal.
struct CaseAssessment {
  CaseVersion of;
  std::int64_t time_ms = 0;
  std::optional<std::string> grounds;  ///< Empty unless the shots are suspect.
};

/// Only the first from each reporter on each match is kept.
struct FiledReport {
  AccountId reporter{};
  MatchId match = 0;
  AccountId account{};
  std::int64_t time_ms = 0;
  std::string reason;
  ReportedTalk talk;
};

/// It covers the first `seen` items of the case, and none that came later.
struct CaseDismissal {
  AccountId account{};
  std::int64_t seen = 0;
  Dismissal dismissal;
};

using FairPlayChange = std::variant<Examination, CaseAssessment, FiledReport, CaseDismissal>;

/// For `commit`, inside its transaction.
void store_fair_play(Database& database, const FairPlayChange& change);

/// The ranked matches between people, live or not, with an id above `after` and up to `last`.
std::vector<MatchId> unexamined_matches(Database& database, MatchId after, MatchId last);
/// Whether a shot of the match has signed a trace that has not arrived.
bool awaits_traces(Database& database, MatchId match);
std::vector<CaseVersion> unassessed_cases(Database& database, std::int64_t count);
/// The latest `count` of an account's shots among the items after `item`, oldest first. A damaged row is left out.
std::vector<ShotEvidence> read_shots(Database& database, const AccountId& account, std::int64_t item,
                                     std::size_t count);

/// Without their reasons.
std::vector<FiledReport> reports_since(Database& database, std::int64_t since_ms);
bool has_reported(Database& database, const AccountId& reporter, MatchId match);

/// The active accounts that are flagged or reported, other than the reader's own.
SuspectQueue read_suspects(Database& database, const std::optional<AccountId>& reader);
/// With up to `shots` shots. Empty if there is no such account.
std::optional<FairPlayCase> read_case(Database& database, const AccountId& account, std::size_t shots);
/// By its id, one of its keys, or a name that no other has in any letter case. The error says why there is no one such.
Result<AccountId, std::string> identify_account(Database& database, const std::string& player);
/// Both together. Throws InputError if `player` names no one account.
FairPlayCase read_case_of(Database& database, const std::string& player, std::size_t shots);

}  // namespace cuelock::database

#pragma once

#include <deque>
#include <optional>

#include "matchserver/archive/archive_requests.hpp"
#include "matchserver/now.hpp"

namespace cuelock::matchserver {

/// Takes players' reports, and shows referees the queue of suspect accounts. Each function returns a refusal that it
/// can give at once. Any other answer follows a reading of the database in the background.
class FairPlayRequests {
 public:
  static constexpr int reports_per_day = 5;

  FairPlayRequests(database::Database& database, const Accounts& accounts, Sessions& sessions, ArchiveRequests& archive,
                   Outbox& outbox, Now now);

  std::optional<Refusal> report(Session& session, const msg::ReportPlayer& request, Now now, const ReportedTalk& talk);
  std::optional<Refusal> investigate(Session& session, const msg::Investigate& request);
  std::optional<Refusal> dismiss(Session& session, const msg::DismissCase& request, Now now);

 private:
  std::optional<Refusal> file(const database::FiledReport& report);

  const Accounts& accounts_;
  Sessions& sessions_;
  ArchiveRequests& archive_;
  Outbox& outbox_;
  /// Those of the last day, oldest first and without their reasons. Some may not be in the database yet.
  std::deque<database::FiledReport> recent_;
};

}  // namespace cuelock::matchserver

#include "matchserver/fairplay/fair_play_requests.hpp"

#include <algorithm>
#include <memory>

#include "analysis/fairplay/assessment.hpp"
#include "database/queries.hpp"
#include "matchserver/refusals.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/math/hex.hpp"
#include "sim/rules/text_template.hpp"

namespace cuelock::matchserver {
namespace {

using FairPlayReplies = std::vector<netcode::ServerMessage>;

Refusal referees_only() {
  return {RefusalCode::not_referee, "The operator has not made this key a referee."};
}

/// It is the same whether or not there is anything in the case.
Refusal own_case() {
  return {RefusalCode::own_match, "Nobody can read or dismiss their own case."};
}

Refusal reported_already() {
  return {RefusalCode::illegal_report, "You have reported your opponent in this match already."};
}

Refusal unknown_suspect(const std::string& why) {
  return {RefusalCode::unknown_player, capital(why) + "."};
}

Result<AccountId, Refusal> opponent_to_report(database::Database& database, const AccountId& reporter, MatchId match) {
  const std::optional<Replay> outline = database::read_part(database, match, {});
  if (!outline) return unknown_match(match);
  const std::optional<Seat> seat = outline->header.seat_of(reporter);
  if (!seat) return unknown_match(match);
  if (database::has_reported(database, reporter, match)) return reported_already();
  return outline->header.players[opponent(*seat)].account;
}

netcode::ServerMessage case_page(database::Database& database, const std::string& player,
                                 const std::optional<AccountId>& reader) {
  const auto account = database::identify_account(database, player);
  if (!account) return msg::Refused{unknown_suspect(account.error())};
  if (reader == *account) return msg::Refused{own_case()};
  std::optional<FairPlayCase> held = database::read_case(database, *account, analysis::assessed_shots);
  if (!held) return msg::Refused{unknown_suspect("there is no such account")};
  return msg::CasePage{*std::move(held)};
}

std::optional<Refusal> dismissal_fault(database::Database& database, const msg::DismissCase& request) {
  const std::optional<FairPlayCase> held = database::read_case(database, request.account, 0);
  if (!held) return unknown_suspect("there is no such account");
  if (!held->standing.since_ms) return illegal_ruling("That account is not in the queue.");
  if (held->items != request.seen)
    return Refusal{RefusalCode::stale_ruling, "The case has changed since you read it. Read it again."};
  return std::nullopt;
}

}  // namespace

FairPlayRequests::FairPlayRequests(database::Database& database, const Accounts& accounts, Sessions& sessions,
                                   ArchiveRequests& archive, Outbox& outbox, Now now)
    : accounts_(accounts), sessions_(sessions), archive_(archive), outbox_(outbox) {
  const std::vector<database::FiledReport> stored = database::reports_since(database, now.unix_ms - day_ms);
  recent_.assign(stored.begin(), stored.end());
}

std::optional<Refusal> FairPlayRequests::report(Session& session, const msg::ReportPlayer& request, Now now,
                                                const ReportedTalk& talk) {
  const std::optional<AccountId> owner = accounts_.owner(session.key);
  if (!owner) return unknown_match(request.match);
  if (const auto fault = reason_fault(request.reason))
    return Refusal{RefusalCode::illegal_report, "The reason: " + *fault};

  const AccountId reporter = *owner;
  const auto reported = std::make_shared<std::optional<AccountId>>();
  const auto look_up = [reporter, reported, match = request.match](database::Database& database) -> FairPlayReplies {
    const auto found = opponent_to_report(database, reporter, match);
    if (!found) return {msg::Refused{found.error()}};
    *reported = *found;
    return {};
  };
  archive_.answer(session, look_up, [=, this, connection = session.connection] {
    const std::optional<AccountId> account = *reported;
    if (!account) return;
    const std::optional<Refusal> refusal = file({reporter, request.match, *account, now.unix_ms, request.reason, talk});
    if (refusal) return sessions_.refuse(connection, *refusal);
    outbox_.send(connection, msg::PlayerReported{request.match});
  });
  return std::nullopt;
}

std::optional<Refusal> FairPlayRequests::file(const database::FiledReport& report) {
  // Either account may have been closed while the database was being read.
  for (const AccountId& account : {report.reporter, report.account}) {
    if (!accounts_.contains(account) || accounts_[account].status != AccountStatus::active)
      return Refusal{RefusalCode::illegal_report, "That account has been closed."};
  }
  while (!recent_.empty() && recent_.front().time_ms <= report.time_ms - day_ms) recent_.pop_front();
  int today = 0;
  for (const database::FiledReport& earlier : recent_) {
    if (earlier.reporter != report.reporter) continue;
    if (earlier.match == report.match) return reported_already();
    ++today;
  }
  if (today >= reports_per_day) {
    return Refusal{RefusalCode::illegal_report,
                   "You can report " + std::to_string(reports_per_day) + " times in 24 hours. Try again later."};
  }
  recent_.push_back({report.reporter, report.match, report.account, report.time_ms});
  outbox_.write(report);
  return std::nullopt;
}

std::optional<Refusal> FairPlayRequests::investigate(Session& session, const msg::Investigate& request) {
  if (!accounts_.has(database::Role::referee, session.key)) return referees_only();
  archive_.answer(session, [request, reader = accounts_.owner(session.key)](database::Database& database) {
    if (request.player) return FairPlayReplies{case_page(database, *request.player, reader)};
    return FairPlayReplies{msg::SuspectsPage{database::read_suspects(database, reader)}};
  });
  return std::nullopt;
}

std::optional<Refusal> FairPlayRequests::dismiss(Session& session, const msg::DismissCase& request, Now now) {
  if (!accounts_.has(database::Role::referee, session.key)) return referees_only();
  if (accounts_.owner(session.key) == request.account) return own_case();
  if (const auto fault = reason_fault(request.reason)) return illegal_ruling("The reason: " + *fault);

  const auto allowed = std::make_shared<bool>(false);
  const auto check = [request, allowed](database::Database& database) -> FairPlayReplies {
    if (const std::optional<Refusal> refusal = dismissal_fault(database, request)) return {msg::Refused{*refusal}};
    *allowed = true;
    return {};
  };
  archive_.answer(session, check, [=, this, connection = session.connection, referee = session.key] {
    if (!*allowed) return;
    outbox_.write(database::CaseDismissal{request.account, request.seen, {referee, now.unix_ms, request.reason}});
    outbox_.write(database::AuditLine{now.unix_ms, "dismiss " + hex(request.account) + " " + request.reason, true,
                                      "dismissed by the referee " + hex(referee)});
    outbox_.send(connection, msg::CaseDismissed{request.account});
  });
  return std::nullopt;
}

}  // namespace cuelock::matchserver

#include "database/fair_play.hpp"

#include <SQLiteCpp/Transaction.h>

#include "database/players.hpp"
#include "database/sqlite/statements.hpp"
#include "os/unicode.hpp"
#include "sim/formats/json_fields.hpp"
#include "sim/formats/plain_text.hpp"

namespace cuelock::database {
namespace {

/// Returns the number of the case's new item.
std::int64_t add_case_item(Database& database, const AccountId& account, bool changes_evidence) {
  execute(database,
          "INSERT INTO cases VALUES (?1, 1, 0, ?2, NULL, NULL) ON CONFLICT (account) DO UPDATE "
          "SET items = cases.items + 1, unassessed = CASE WHEN ?2 = 1 THEN 1 ELSE cases.unassessed END",
          hex(account), changes_evidence ? 1 : 0);
  return select(database, first_number, "SELECT items FROM cases WHERE account = ?", hex(account)).at(0);
}

void store_change(Database& database, const Examination& found) {
  execute(database, "INSERT INTO examinations VALUES (?, NULLIF(?, '')) ON CONFLICT DO NOTHING", found.match,
          found.fault.value_or(""));
  for (const Seat seat : {0, 1}) {
    if (found.shots[seat].empty()) continue;
    const std::int64_t item = add_case_item(database, found.accounts[seat], true);
    execute(database, "INSERT INTO evidence VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", hex(found.accounts[seat]),
            found.match, item, to_json_value(found.shots[seat]).dump());
  }
}

void store_change(Database& database, const CaseAssessment& assessment) {
  const CaseVersion& of = assessment.of;
  const std::string unchanged = " WHERE account = ? AND items = ? AND dismissed = ?";
  execute(database, "UPDATE cases SET unassessed = 0" + unchanged, hex(of.account), of.items, of.dismissed);
  if (!assessment.grounds) return;
  execute(database, "UPDATE cases SET flagged_ms = COALESCE(flagged_ms, ?), grounds = ?" + unchanged,
          assessment.time_ms, *assessment.grounds, hex(of.account), of.items, of.dismissed);
}

void store_change(Database& database, const FiledReport& report) {
  if (has_reported(database, report.reporter, report.match)) return;
  const std::int64_t item = add_case_item(database, report.account, false);
  execute(database, "INSERT INTO reports VALUES (?, ?, ?, ?, ?, ?)", hex(report.reporter), report.match,
          hex(report.account), item, report.time_ms, report.reason);
  if (report.talk == ReportedTalk()) return;
  execute(database, "INSERT INTO reported_talk VALUES (?, ?, ?, ?)", hex(report.reporter), report.match,
          hex(report.account), to_json_value(report.talk).dump());
}

void store_change(Database& database, const CaseDismissal& change) {
  execute(database, "INSERT INTO dismissals (account, items, referee, time_ms, reason) VALUES (?, ?, ?, ?, ?)",
          hex(change.account), change.seen, hex(change.dismissal.referee), change.dismissal.time_ms,
          change.dismissal.reason);
  execute(database,
          "UPDATE cases SET dismissed = ?2, unassessed = 1, flagged_ms = NULL, grounds = NULL "
          "WHERE account = ?1 AND dismissed < ?2",
          hex(change.account), change.seen);
}

/// Someone's words, which are printed as they are. Only an edited database holds any that are not safe.
std::string printable_words(const SQLite::Column& cell) {
  std::string words = cell.getString();
  return is_utf8(words) && !plain_text_fault(words, max_reason_characters) ? words : "(These words are damaged.)";
}

PlayerTag player_tag_row(SQLite::Statement& row) {
  return {bytes_in<AccountId>(row.getColumn("id")), checked_name(row.getColumn("name").getString()),
          row.getColumn("bot").getInt() != 0};
}

/// Each active account that is flagged or has an open report, for `suspect_row`.
constexpr std::string_view open_cases_sql = R"sql(
  SELECT accounts.id, name, bot, flagged_ms, grounds, COUNT(reports.item) AS reports, MIN(time_ms) AS reported_ms
  FROM cases JOIN accounts ON accounts.id = cases.account
       LEFT JOIN reports ON reports.account = cases.account AND reports.item > dismissed
  WHERE status = 'active' AND (flagged_ms IS NOT NULL OR reports.item IS NOT NULL))sql";

Suspect suspect_row(SQLite::Statement& row) {
  Suspect suspect{.player = player_tag_row(row),
                  .grounds = printable_words(row.getColumn("grounds")),
                  .reports = row.getColumn("reports").getInt64()};
  if (const SQLite::Column reported = row.getColumn("reported_ms"); !reported.isNull())
    suspect.since_ms = reported.getInt64();
  if (const SQLite::Column flagged = row.getColumn("flagged_ms"); !flagged.isNull()) {
    const std::int64_t flagged_ms = flagged.getInt64();
    suspect.flagged_ms = flagged_ms;
    suspect.since_ms = std::min(flagged_ms, suspect.since_ms.value_or(flagged_ms));
  }
  return suspect;
}

CaseVersion case_version_row(SQLite::Statement& row) {
  return {bytes_in<AccountId>(row.getColumn("account")), row.getColumn("items").getInt64(),
          row.getColumn("dismissed").getInt64()};
}

/// Empty if the cell is damaged.
template <class Value>
Value stored_json_or_none(const std::string& text) {
  try {
    return from_json_text(text, "", [](const JsonReader& json) {
      Value value;
      read_value(json, value);
      return value;
    });
  } catch (const InputError&) {
    return {};
  }
}

std::vector<PlayerReport> reports_on(Database& database, const CaseVersion& version) {
  // A case must fit one message, so the oldest of very many reports go without their talk.
  std::size_t talk_bytes = 0;
  const auto talk_in = [&](const std::string& text) {
    constexpr std::size_t most_talk_bytes = 400'000;
    talk_bytes += text.size();
    return text.empty() || talk_bytes > most_talk_bytes ? ReportedTalk() : stored_json_or_none<ReportedTalk>(text);
  };
  const auto report_row = [&](SQLite::Statement& row) {
    return PlayerReport{player_tag_row(row),
                        row.getColumn("match_id").getInt64(),
                        row.getColumn("time_ms").getInt64(),
                        printable_words(row.getColumn("reason")),
                        row.getColumn("item").getInt64() <= version.dismissed,
                        talk_in(row.getColumn("talk").getString())};
  };
  return select(database, report_row,
                "SELECT * FROM reports LEFT JOIN reported_talk USING (reporter, match_id, account) "
                "JOIN accounts ON id = reporter WHERE account = ? ORDER BY item DESC LIMIT ?",
                hex(version.account), listed_reports);
}

std::optional<Dismissal> latest_dismissal(Database& database, const AccountId& account) {
  const auto dismissal_row = [](SQLite::Statement& row) {
    return Dismissal{bytes_in<PublicKey>(row.getColumn("referee")), row.getColumn("time_ms").getInt64(),
                     printable_words(row.getColumn("reason"))};
  };
  const std::vector<Dismissal> rows = select(
      database, dismissal_row, "SELECT * FROM dismissals WHERE account = ? ORDER BY id DESC LIMIT 1", hex(account));
  return rows.empty() ? std::nullopt : std::optional(rows.front());
}

}  // namespace

void store_fair_play(Database& database, const FairPlayChange& change) {
  std::visit([&](const auto& held) { store_change(database, held); }, change);
}

std::vector<MatchId> unexamined_matches(Database& database, MatchId after, MatchId last) {
  // A player who declared no input is a person, unless the account is a bot's.
  return select(database, first_number, R"sql(
    SELECT id FROM matches
    WHERE id > ? AND id <= ? AND ranked = 1 AND NOT EXISTS (SELECT 1 FROM examinations WHERE match_id = matches.id)
      AND COALESCE(input_0, (SELECT 'bot' FROM accounts WHERE accounts.id = account_0 AND bot = 1), '') != 'bot'
      AND COALESCE(input_1, (SELECT 'bot' FROM accounts WHERE accounts.id = account_1 AND bot = 1), '') != 'bot'
    ORDER BY id)sql",
                after, last);
}

bool awaits_traces(Database& database, MatchId match) {
  return !select(database, first_number,
                 "SELECT seq FROM actions WHERE match_id = ?1 AND trace IS NOT NULL "
                 "AND seq NOT IN (SELECT seq FROM traces WHERE match_id = ?1) LIMIT 1",
                 match)
              .empty();
}

std::vector<CaseVersion> unassessed_cases(Database& database, std::int64_t count) {
  return select(database, case_version_row, "SELECT * FROM cases WHERE unassessed = 1 LIMIT ?", count);
}

std::vector<ShotEvidence> read_shots(Database& database, const AccountId& account, std::int64_t item,
                                     std::size_t count) {
  std::size_t found = 0;
  const auto until_enough = [&](SQLite::Statement& row) {
    std::vector<ShotEvidence> of_match;
    if (found < count) of_match = stored_json_or_none<std::vector<ShotEvidence>>(row.getColumn(0).getString());
    found += of_match.size();
    return of_match;
  };
  std::vector<ShotEvidence> shots;
  for (const std::vector<ShotEvidence>& of_match :
       select(database, until_enough,
              "SELECT shots FROM evidence WHERE account = ? AND item > ? ORDER BY match_id DESC LIMIT ?", hex(account),
              item, static_cast<std::int64_t>(count))) {
    shots.insert(shots.end(), of_match.rbegin(), of_match.rend());
  }
  shots.resize(std::min(shots.size(), count));
  std::ranges::reverse(shots);
  return shots;
}

std::vector<FiledReport> reports_since(Database& database, std::int64_t since_ms) {
  const auto filed_row = [](SQLite::Statement& row) {
    return FiledReport{bytes_in<AccountId>(row.getColumn("reporter")), row.getColumn("match_id").getInt64(),
                       bytes_in<AccountId>(row.getColumn("account")), row.getColumn("time_ms").getInt64()};
  };
  return select(database, filed_row, "SELECT * FROM reports WHERE time_ms > ? ORDER BY time_ms", since_ms);
}

bool has_reported(Database& database, const AccountId& reporter, MatchId match) {
  return !select(database, first_number, "SELECT item FROM reports WHERE reporter = ? AND match_id = ?", hex(reporter),
                 match)
              .empty();
}

SuspectQueue read_suspects(Database& database, const std::optional<AccountId>& reader) {
  std::vector<Suspect> suspects =
      select(database, suspect_row, std::string(open_cases_sql) + " AND accounts.id != ? GROUP BY accounts.id",
             reader ? hex(*reader) : "");
  std::ranges::sort(suspects, {}, [](const Suspect& suspect) {
    return std::tuple(!suspect.flagged_ms, suspect.since_ms, suspect.player.account);
  });
  const std::int64_t waiting = std::ssize(suspects);
  suspects.resize(static_cast<std::size_t>(std::min(waiting, listed_suspects)));
  return {std::move(suspects), waiting};
}

std::optional<FairPlayCase> read_case(Database& database, const AccountId& account, std::size_t shots) {
  const SQLite::Transaction one_moment(database.handle());
  const std::optional<Account> holder = read_account(database, account);
  if (!holder) return std::nullopt;
  FairPlayCase held{.standing = {holder->tag()}, .status = holder->status};
  const std::vector<CaseVersion> versions =
      select(database, case_version_row, "SELECT * FROM cases WHERE account = ?", hex(account));
  if (versions.empty()) return held;
  const CaseVersion& version = versions.front();
  const std::vector<Suspect> open = select(
      database, suspect_row, std::string(open_cases_sql) + " AND accounts.id = ? GROUP BY accounts.id", hex(account));
  if (!open.empty()) held.standing = open.front();
  held.items = version.items;
  held.since_dismissal = held.standing.flagged_ms && version.dismissed > 0;
  held.shots = read_shots(database, account, held.since_dismissal ? version.dismissed : 0, shots);
  held.reports = reports_on(database, version);
  held.dismissal = latest_dismissal(database, account);
  return held;
}

Result<AccountId, std::string> identify_account(Database& database, const std::string& player) {
  const auto id_row = [](SQLite::Statement& row) { return bytes_in<AccountId>(row.getColumn(0)); };
  const std::string wanted = os::case_folded(player);
  std::vector<AccountId> found = select(
      database, id_row,
      "SELECT id FROM accounts WHERE id = ?1 UNION SELECT account FROM account_keys WHERE public_key = ?1", wanted);
  if (found.empty() && !wanted.empty())
    found = select(database, id_row, "SELECT id FROM accounts WHERE LOWER(name) = ? ORDER BY id LIMIT 5", wanted);
  if (found.size() == 1) return found.front();
  if (found.empty()) return "no player has the name, account or key " + in_quotes(player);
  std::string ids;
  for (const AccountId& id : found) ids += (ids.empty() ? "" : ", ") + hex(id);
  return "several players are called " + in_quotes(player) + ", so give the account, such as " + ids;
}

FairPlayCase read_case_of(Database& database, const std::string& player, std::size_t shots) {
  const auto account = identify_account(database, player);
  if (!account) throw InputError(account.error());
  std::optional<FairPlayCase> held = read_case(database, *account, shots);
  if (!held) throw BadRow(database.name() + ": the key " + in_quotes(player) + " belongs to a missing account");
  return *std::move(held);
}

}  // namespace cuelock::database

#include "cli/tournament/list_matching.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/tournament/columns.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/quoted_name.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/league/rounds.hpp"

namespace cuelock::cli {
namespace {

struct MatchedRow {
  analysis::EntryRow listed;
  msg::NameMatch match;
  std::string doubt;  ///< Why it has no account, if that is not for want of one.
};

/// Null if no row has that account.
const MatchedRow* row_with(const std::vector<MatchedRow>& rows, const PlayerTag& player) {
  const auto found = std::ranges::find(rows, player, [](const MatchedRow& row) { return row.match.player; });
  return found == rows.end() ? nullptr : &*found;
}

std::vector<MatchedRow> matched_rows(Desk& desk, const analysis::EntryList& list) {
  std::vector<std::string> names(list.rows.size());
  std::ranges::transform(list.rows, names.begin(), &analysis::EntryRow::name);
  std::vector<MatchedRow> rows;
  for (const msg::NameMatch& match : desk.visit().match_names(desk.options().tournament, names)) {
    MatchedRow row{list.rows[rows.size()], match};
    if (const MatchedRow* earlier = match.player ? row_with(rows, *match.player) : nullptr) {
      row.doubt = fmt::format("The same account as line {}", earlier->listed.line);
      row.match.player.reset();
    }
    rows.push_back(std::move(row));
  }
  for (MatchedRow& row : rows)
    std::erase_if(row.match.similar, [&](const PlayerTag& player) { return row_with(rows, player) != nullptr; });
  return rows;
}

std::string row_note(const MatchedRow& row, const Tournament& tournament) {
  const std::string others = choice_of_names(row.match.similar);
  if (row.match.player) {
    if (!others.empty()) return "There is also " + others;
    return tournament.entrant_of(row.match.player->account) ? "Has entered" : "";
  }
  if (!row.doubt.empty()) return row.doubt;
  return others.empty() ? "No account has a name like that" : "Did you mean " + others + "?";
}

void print_rows(const std::vector<MatchedRow>& rows, const Tournament& tournament, std::ostream& out) {
  const TournamentPlan& plan = tournament.head.plan;
  const auto number = [](std::optional<int> value) { return value ? std::to_string(*value) : ""; };
  Columns table("><<><<><",
                {"Line", "Listed as", "Account", "Seed", plan.season ? "Division" : "Group", "Team", "Handicap", ""});
  for (const MatchedRow& row : rows) {
    const EntryDetails& details = row.listed.details;
    table.add({std::to_string(row.listed.line), row.listed.name, row.match.player ? row.match.player->name : "?",
               number(details.seed), group_title(plan, details.group.value_or(0)), details.team.value_or(""),
               number(details.handicap), row_note(row, tournament)});
  }
  table.print(out);
}

/// Asks until the row has an account or is left out. Returns false if the user gives up.
bool settle_row(Desk& desk, const std::vector<MatchedRow>& rows, MatchedRow& row) {
  for (;;) {
    const std::vector<PlayerTag> offered = row.match.similar;
    std::cerr << fmt::format("\nWho is {}, on line {}?\n", quoted_name(row.listed.name), row.listed.line);
    for (int number = 0; const PlayerTag& player : offered)
      std::cerr << fmt::format("  {}  {}{}  {}\n", ++number, player.name, player.bot ? " (bot)" : "",
                               hex(player.account));
    std::cerr << (offered.empty() ? "A name" : "A number, another name")
              << ", s to skip the row, or q to quit: " << std::flush;
    std::string line;
    if (!std::getline(std::cin, line) || folded(line) == "q") return false;
    const std::string answer = folded(line);
    if (answer == "s") return true;
    std::optional<PlayerTag> chosen;
    for (int number = 0; const PlayerTag& player : offered) {
      if (answer == std::to_string(++number)) chosen = player;
    }
    if (!chosen && !reason_fault(answer)) {
      const msg::NameMatch found = desk.visit().match_names(desk.options().tournament, {answer}).front();
      chosen = found.player;
      if (!chosen) std::cerr << "No one account has that name.\n";
      if (!found.similar.empty()) row.match.similar = found.similar;
    }
    if (const MatchedRow* other = chosen ? row_with(rows, *chosen) : nullptr) {
      std::cerr << fmt::format("Line {} has that account.\n", other->listed.line);
    } else if (chosen) {
      row.match.player = chosen;
      return true;
    }
  }
}

}  // namespace

std::optional<std::vector<analysis::EntryRow>> match_list(Desk& desk, const analysis::EntryList& list,
                                                          bool skip_unmatched) {
  const ChangeOptions& options = desk.options();
  std::ostream& out = options.preview ? std::cout : std::cerr;
  std::vector<MatchedRow> rows = matched_rows(desk, list);
  print_rows(rows, desk.tournament(), out);
  for (const std::string& sentence : list.ignored) out << sentence << '\n';
  out.flush();

  const bool may_ask =
      !skip_unmatched && !options.preview && !options.yes && isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
  std::vector<analysis::EntryRow> sure;
  for (MatchedRow& row : rows) {
    if (may_ask && !row.match.player && !settle_row(desk, rows, row)) {
      say("Nothing was changed.");
      return std::nullopt;
    }
    if (row.match.player) sure.push_back({row.listed.line, hex(row.match.player->account), row.listed.details});
  }
  const std::size_t unmatched = rows.size() - sure.size();
  if (unmatched == 0) return sure;
  const std::string count = unmatched == 1 ? "1 row has" : fmt::format("{} rows have", unmatched);
  if (sure.empty() || !(skip_unmatched || may_ask)) {
    say(
        fmt::format("Nothing was changed: {} no sure account. Mend the list{}. A member who has no account can make "
                    "one with the sign-up link.",
                    count, sure.empty() ? "" : ", or add --skip-unmatched"));
    return std::nullopt;
  }
  out << count << " no sure account, and will be left out.\n";
  return sure;
}

}  // namespace cuelock::cli

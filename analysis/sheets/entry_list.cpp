#include "analysis/sheets/entry_list.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "analysis/sheets/sheet.hpp"
#include "os/unicode.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/spelling.hpp"

namespace cuelock::analysis {
namespace {

constexpr std::size_t most_players = 256;
constexpr std::size_t most_title_rows = 10;

struct Sheet {
  std::vector<SheetRow> rows;        ///< Below the headings.
  std::vector<std::size_t> columns;  ///< That say who a player is, best first. Empty if there are no headings.
  std::size_t width = 0;             ///< Of the headings.
  std::size_t letters = 0;
  bool closed = true;  ///< Whether every quotation mark is.
};

Sheet sheet_of(std::string_view text, char separator, const std::string& file) {
  constexpr std::array<std::string_view, 9> headings{"account",     "account id", "key",     "name",    "player",
                                                     "player name", "names",      "players", "entrants"};
  Sheet sheet;
  const bool closed = read_rows(text, separator, [&](const SheetRow& row) {
    std::vector<std::size_t> columns;
    for (const std::string_view heading : headings) {
      const auto cell = std::ranges::find(row.cells, heading, [](const std::string& held) { return folded(held); });
      if (cell != row.cells.end()) columns.push_back(cell - row.cells.begin());
    }
    // A title such as "Players" may stand above the true headings.
    if (!columns.empty() && row.cells.size() > sheet.width &&
        sheet.rows.size() < (sheet.width == 0 ? most_title_rows : 1)) {
      sheet = {{}, columns, row.cells.size()};
    } else {
      sheet.rows.push_back(row);
      sheet.letters += row.cells.front().size();
    }
    return sheet.rows.size() <= most_players;
  });
  if (sheet.rows.size() > most_players) throw InputError(file + ": a tournament has 256 players at most");
  sheet.closed = closed;
  return sheet;
}

/// The separator that finds the most headings; or else one that leaves a single column, less any trailing separators.
Sheet best_sheet(std::string_view text, const std::string& file) {
  std::vector<Sheet> sheets;
  for (const char separator : {'\t', ';', ','}) sheets.push_back(sheet_of(text, separator, file));
  const auto merit = [](const Sheet& sheet) {
    const bool fits = std::ranges::all_of(
        sheet.rows, [&](const SheetRow& row) { return row.cells.size() <= std::max<std::size_t>(sheet.width, 1); });
    return std::tuple(sheet.width, sheet.closed, fits, -static_cast<std::ptrdiff_t>(sheet.letters));
  };
  return *std::ranges::max_element(sheets, {}, merit);
}

}  // namespace

std::vector<std::string> read_entry_list(std::string_view bytes, const std::string& file) {
  Sheet sheet = best_sheet(sheet_text(bytes, file), file);
  if (!sheet.closed) throw InputError(file + ": a quotation mark is never closed");
  if (sheet.columns.empty()) sheet.columns = {0};
  std::vector<std::string> players;
  std::map<std::string, std::size_t> lines;
  for (const SheetRow& row : sheet.rows) {
    const std::string place = file + ":" + std::to_string(row.line) + ": ";
    const auto filled = std::ranges::find_if(
        sheet.columns, [&](std::size_t column) { return column < row.cells.size() && !row.cells[column].empty(); });
    if (filled == sheet.columns.end()) throw InputError(place + "the row names no player");
    const std::string& player = row.cells[*filled];
    if (plain_text_fault(player, 64)) {
      throw InputError(place + in_quotes(player) +
                       " is no name, account or key. A sheet of several columns needs one headed Name or Account");
    }
    if (const auto [first, is_new] = lines.emplace(os::case_folded(player), row.line); !is_new) {
      throw InputError(place + in_quotes(player) + " is also on line " + std::to_string(first->second));
    }
    players.push_back(player);
  }
  if (players.empty()) throw InputError(file + ": it lists no player");
  return players;
}

}  // namespace cuelock::analysis

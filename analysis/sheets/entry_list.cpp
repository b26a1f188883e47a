#include "analysis/sheets/entry_list.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "analysis/sheets/entry_headings.hpp"
#include "analysis/sheets/sheet.hpp"
#include "os/unicode.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/quoted_name.hpp"
#include "sim/formats/spelling.hpp"

namespace cuelock::analysis {
namespace {

constexpr std::size_t most_players = 256;
constexpr std::size_t most_title_rows = 10;

struct Sheet {
  std::vector<SheetRow> titles;
  std::vector<std::string> headings;           ///< Empty if there are none.
  std::map<EntryColumn, std::size_t> columns;  ///< The first of each kind.
  std::vector<SheetRow> rows;
  bool closed = true;  ///< Whether every quotation mark is.
};

/// Nothing if the row is not one of headings.
std::map<EntryColumn, std::size_t> columns_headed(const SheetRow& row) {
  std::map<EntryColumn, std::size_t> columns;
  for (std::size_t index = 0; index < row.cells.size(); ++index) {
    if (const auto column = entry_column_headed(row.cells[index])) columns.emplace(*column, index);
  }
  const bool has_names = !columns.empty() && names_player(columns.begin()->first);
  // Somebody may be called Last.
  const bool lone_half = columns.size() == 1 && row.cells.size() == 1 &&
                         (columns.contains(EntryColumn::first_name) || columns.contains(EntryColumn::surname)) &&
                         row.line > 1;
  return has_names && !lone_half ? columns : std::map<EntryColumn, std::size_t>();
}

Sheet sheet_of(std::string_view text, char separator) {
  Sheet sheet;
  sheet.closed = read_rows(text, separator, [&](const SheetRow& row) {
    // A title such as "Players" may stand above the true headings.
    const bool may_head =
        row.cells.size() > sheet.headings.size() && sheet.rows.size() < (sheet.headings.empty() ? most_title_rows : 1);
    if (auto columns = may_head ? columns_headed(row) : decltype(sheet.columns)(); !columns.empty()) {
      std::ranges::move(std::exchange(sheet.rows, {}), std::back_inserter(sheet.titles));
      sheet.headings = row.cells;
      sheet.columns = std::move(columns);
    } else if (row.cells != sheet.headings) {
      sheet.rows.push_back(row);
    }
    return sheet.rows.size() <= most_players;
  });
  if (sheet.headings.empty()) {
    for (SheetRow& row : sheet.rows) std::erase(row.cells, "");
  }
  return sheet;
}

/// The separator that finds the most headings; or else one that leaves a name, or its two halves, in each row.
Sheet best_sheet(std::string_view text) {
  std::vector<Sheet> sheets;
  for (const char separator : {'\t', ';', ','}) sheets.push_back(sheet_of(text, separator));
  const auto merit = [](const Sheet& sheet) {
    const std::size_t width = sheet.headings.empty() ? 2 : sheet.headings.size();
    bool fits = true;
    std::ptrdiff_t letters = 0;
    for (const SheetRow& row : sheet.rows) {
      fits = fits && row.cells.size() <= width;
      for (const std::string& cell : row.cells) letters += std::ssize(cell);
    }
    return std::tuple(sheet.columns.size(), sheet.headings.size(), sheet.closed, fits, -letters);
  };
  return *std::ranges::max_element(sheets, {}, merit);
}

std::optional<int> whole_number(std::string_view typed) {
  // A name's key has plain digits and signs, but it puts a space after a comma.
  const double number = decimal_mark(typed) == ',' ? sheet_number(typed, ',') : sheet_number(os::name_key(typed), '.');
  if (!(std::abs(number) < 1e6) || number != std::floor(number)) return std::nullopt;
  return static_cast<int>(number);
}

/// Reads the rows of a sheet, and keeps track of the columns that it had no use for.
class EntryReader {
 public:
  EntryReader(Sheet sheet, const std::string& file, const std::optional<TournamentPlan>& plan)
      : sheet_(std::move(sheet)), file_(file), plan_(plan) {
    pair_halves();
    if (plan && plan->team_size() == 0) set_aside(EntryColumn::team, ", because the tournament has no teams");
    if (plan && plan->groups == 1) set_aside(EntryColumn::group, ", because the tournament has no groups or divisions");
  }

  EntryList read() {
    EntryList list;
    for (const SheetRow& row : sheet_.rows) list.rows.push_back({row.line, name_in(row), details_in(row)});
    for (const SheetRow& title : sheet_.titles)
      list.ignored.push_back(fmt::format("Line {} is above the headings, and is ignored.", title.line));
    std::set<std::size_t> unused;
    for (const SheetRow& row : sheet_.rows) {
      for (std::size_t index = 0; index < row.cells.size(); ++index) {
        if (!row.cells[index].empty() && !used_.contains(index)) unused.insert(index);
      }
    }
    for (const std::size_t index : unused) {
      const bool headed = index < sheet_.headings.size() && !sheet_.headings[index].empty();
      list.ignored.push_back(
          headed ? fmt::format("The column {} is ignored{}.", quoted_name(sheet_.headings[index]), reasons_[index])
                 : fmt::format("Column {} has no heading, and is ignored.", index + 1));
    }
    return list;
  }

 private:
  [[noreturn]] void fail(const SheetRow& row, const std::string& fault) const {
    throw InputError(fmt::format("{}:{}: {}", file_, row.line, fault));
  }

  /// Beside a surname, "Name" is the first name; and beside a first name, it is the surname.
  void pair_halves() {
    auto& columns = sheet_.columns;
    const bool has_first = columns.contains(EntryColumn::first_name);
    if (has_first == columns.contains(EntryColumn::surname)) return;
    const EntryColumn half = has_first ? EntryColumn::first_name : EntryColumn::surname;
    if (auto name = columns.extract(EntryColumn::name)) {
      columns[has_first ? EntryColumn::surname : EntryColumn::first_name] = name.mapped();
      return;
    }
    const std::string heading = quoted_name(sheet_.headings[columns[half]]);
    columns.erase(half);
    if (columns.empty() || !names_player(columns.begin()->first)) {
      throw InputError(fmt::format("{}: the column {} is half of a name. Add one headed {}, or head it Name", file_,
                                   heading, has_first ? "Surname" : "First name"));
    }
  }

  void set_aside(EntryColumn column, const char* reason) {
    if (const auto found = sheet_.columns.extract(column)) reasons_[found.mapped()] = reason;
  }

  std::string take(const SheetRow& row, EntryColumn column) {
    const auto found = sheet_.columns.find(column);
    if (found == sheet_.columns.end() || found->second >= row.cells.size()) return {};
    if (!row.cells[found->second].empty()) used_.insert(found->second);
    return row.cells[found->second];
  }

  std::string both_halves(const SheetRow& row) {
    std::string first = take(row, EntryColumn::first_name);
    std::string last = take(row, EntryColumn::surname);
    if (first.empty() || last.empty()) {
      std::string half = first + last;
      if (half.empty() || half.find(' ') != std::string::npos) return half;
      // The account that has this half for its name may be somebody else's, so it must be no more than a near miss.
      const std::string nickname = take(row, EntryColumn::nickname);
      return nickname.empty() ? half + " ?" : nickname;
    }
    // Some sheets have the whole name under Name, and one half again to sort by.
    if (os::name_key(first).ends_with(" " + os::name_key(last))) return first;
    if (os::name_key(last).starts_with(os::name_key(first) + " ")) return last;
    return first + " " + last;
  }

  std::string name_in(const SheetRow& row) {
    using enum EntryColumn;
    std::string player;
    if (sheet_.headings.empty()) {
      if (row.cells.size() > 2) fail(row, "a sheet of several columns needs one headed Name or Account");
      // The server reads two halves with a comma between them in either order.
      player = row.cells.size() == 2 ? row.cells[0] + ", " + row.cells[1] : row.cells[0];
      used_ = {0, 1};
    }
    for (const EntryColumn column : {account, key, full_name, name, first_name, nickname}) {
      if (player.empty()) player = column == first_name ? both_halves(row) : take(row, column);
    }
    if (player.empty()) fail(row, "the row names no player");
    // Word processors and address books wrap names in marks of direction.
    if (plain_text_fault(player, 64) && player.find_first_of("\t\r\n") == std::string::npos)
      player = os::name_key(player);
    if (player.empty() || plain_text_fault(player, 64)) {
      fail(row, quoted_name(player) +
                    " is no name, account or key. A sheet of several columns needs one headed Name or Account");
    }
    if (const auto [first, is_new] = name_lines_.emplace(os::name_key(player), row.line); !is_new)
      fail(row, fmt::format("{} is also on line {}", quoted_name(player), first->second));
    return player;
  }

  std::optional<std::string> detail(const SheetRow& row, EntryColumn column) {
    const std::string cell = take(row, column);
    const std::string key = os::name_key(cell);
    const bool blank = key.empty() || key == "-" || key == "n/a" || key == "none" || key == "unseeded";
    return blank ? std::nullopt : std::optional(cell);
  }

  EntryDetails details_in(const SheetRow& row) {
    EntryDetails details{.team = detail(row, EntryColumn::team)};
    if (const auto fault = details.team ? name_fault(*details.team) : std::nullopt)
      fail(row, fmt::format("{} is no name for a team: {}", quoted_name(*details.team), *fault));
    if (const auto cell = detail(row, EntryColumn::group)) {
      details.group = group_number(*cell);
      if (!details.group) fail(row, quoted_name(*cell) + " is no group or division. Give a letter, or a number from 1");
      if (plan_ && details.group > plan_->groups)
        fail(row,
             fmt::format("there is no group or division {}: the tournament has {}", quoted_name(*cell), plan_->groups));
    }
    if (const auto cell = detail(row, EntryColumn::handicap)) {
      const int most = !plan_ || plan_->handicaps_in_points ? 1000 : max_race - 1;
      details.handicap = folded(*cell) == "scratch" ? 0 : whole_number(*cell);
      if (!details.handicap || std::abs(*details.handicap) > most)
        fail(row, fmt::format("the handicap {} is not a whole number from -{} to {}", quoted_name(*cell), most, most));
    }
    if (const auto cell = detail(row, EntryColumn::seed)) {
      details.seed = whole_number(std::string_view(*cell).substr(cell->starts_with('#') ? 1 : 0));
      if (details.seed.value_or(-1) < 0) fail(row, "the seed " + quoted_name(*cell) + " is not a whole number from 1");
      // Each division may count its own seeds, and a team's players may share one.
      const auto [first, is_new] = seed_lines_.emplace(std::pair(details.group, details.seed), row.line);
      if (!is_new && details.seed > 0 && !details.team)
        fail(row, fmt::format("the seed {} is also on line {}", quoted_name(*cell), first->second));
    }
    return details;
  }

  Sheet sheet_;
  const std::string& file_;
  const std::optional<TournamentPlan>& plan_;
  std::set<std::size_t> used_;
  std::map<std::size_t, std::string> reasons_;
  std::map<std::string, std::size_t> name_lines_;
  std::map<std::pair<std::optional<int>, std::optional<int>>, std::size_t> seed_lines_;
};

}  // namespace

EntryList read_entry_list(std::string_view bytes, const std::string& file, const std::optional<TournamentPlan>& plan) {
  Sheet sheet = best_sheet(sheet_text(bytes, file));
  if (sheet.rows.size() > most_players) throw InputError(file + ": a tournament has 256 players at most");
  if (!sheet.closed) throw InputError(file + ": a quotation mark is never closed");
  if (sheet.rows.empty()) throw InputError(file + ": it lists no player");
  return EntryReader(std::move(sheet), file, plan).read();
}

std::optional<int> group_number(std::string_view text) {
  std::string name = os::name_key(text);
  for (const std::string_view word : {"group", "division", "div.", "div", "pool"}) {
    if (name.starts_with(word)) name = folded(name.substr(word.size()));
  }
  if (name.size() == 1 && name[0] >= 'a' && name[0] <= 'z') return name[0] - 'a' + 1;
  const std::optional<int> number = whole_number(name);
  return number > 0 ? number : std::nullopt;
}

}  // namespace cuelock::analysis

#include "cli/tournament/columns.hpp"

#include <algorithm>
#include <utility>

#include "os/unicode.hpp"

namespace cuelock::cli {

Columns::Columns(std::string alignments, std::vector<std::string> headings)
    : alignments_(std::move(alignments)), headings_(std::move(headings)) {}

void Columns::add(std::vector<std::string> cells) {
  cells.resize(alignments_.size());
  rows_.push_back({{}, std::move(cells)});
}

void Columns::add_title(std::string title) {
  rows_.push_back({std::move(title), {}});
}

void Columns::print(std::ostream& out) const {
  std::vector<std::size_t> widths(alignments_.size());
  for (const Row& row : rows_) {
    for (std::size_t column = 0; column < row.cells.size(); ++column)
      widths[column] = std::max(widths[column], os::terminal_width(row.cells[column]));
  }
  for (std::size_t column = 0; column < headings_.size(); ++column) {
    if (widths[column] > 0) widths[column] = std::max(widths[column], os::terminal_width(headings_[column]));
  }
  const auto print_cells = [&](const std::vector<std::string>& cells) {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (widths[column] == 0) continue;
      const std::size_t spare = widths[column] - os::terminal_width(cells[column]);
      const std::size_t before = alignments_[column] == '<' ? 0 : spare / (alignments_[column] == '^' ? 2 : 1);
      line += std::string(2 + before, ' ') + cells[column] + std::string(spare - before, ' ');
    }
    out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  };
  bool headed = headings_.empty();
  for (const Row& row : rows_) {
    if (row.cells.empty()) {
      out << '\n' << row.title << '\n';
      headed = headings_.empty();
      continue;
    }
    if (!std::exchange(headed, true)) print_cells(headings_);
    print_cells(row.cells);
  }
}

}  // namespace cuelock::cli

#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace cuelock::cli {

/// Lines of cells, which are printed under each other. A column that is blank in every row is left out.
class Columns {
 public:
  /// One of '<', '>' and '^' for each column. There are headings for all of them or for none.
  explicit Columns(std::string alignments, std::vector<std::string> headings = {});

  void add(std::vector<std::string> cells);
  /// A blank line and a title before the next row. It does not widen any column.
  void add_title(std::string title);
  void print(std::ostream& out) const;

 private:
  struct Row {
    std::string title;
    std::vector<std::string> cells;
  };

  std::string alignments_;
  std::vector<std::string> headings_;
  std::vector<Row> rows_;
};

}  // namespace cuelock::cli

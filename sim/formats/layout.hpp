#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/physics/event_engine.hpp"

namespace cuelock {

constexpr std::size_t max_layout_bytes = std::size_t{256} * 1024;
constexpr std::size_t max_ball_name_bytes = 64;

/// One line of a layout file, not yet parsed.
struct LayoutLine {
  std::string text;
  std::size_t number = 0;
};

/// The lines of a layout file that are not blank, one at a time.
class LayoutLines {
 public:
  LayoutLines(std::istream& input, std::string file);

  /// Empty at the end. Throws InputError if a line is too long or the stream fails.
  std::optional<LayoutLine> next();

  /// Whether more than line ends has already arrived.
  bool ready();

 private:
  std::istream* input_;
  std::string file_;
  std::vector<char> buffer_;
  std::size_t number_ = 0;
};

/// The order of a layout's balls: "cue" first, then shorter names before longer ones. Ties between contacts are broken
/// by this order, so it must not depend on the order of a line's keys.
bool ball_name_precedes(std::string_view first, std::string_view second);

/// Balls on a table, and perhaps a shot at the one named "cue".
struct Layout {
  std::string id_json;  ///< The id as JSON text: a quoted string or a number. The line's number if it had none.
  std::vector<std::string> names;  ///< Sorted by `ball_name_precedes`.
  std::vector<Ball> balls;
  std::optional<Strike> strike;

  ShotStart start() const { return {balls, strike, 0}; }
};

/// A layout from which the engine can start. Throws InputError, with `file` and the line.
Layout read_layout(const LayoutLine& line, const std::string& file, const Table& table);

/// Every layout of a stream. Throws InputError.
std::vector<Layout> read_layouts(std::istream& input, const std::string& file, const Table& table);

/// One line, with its line end, that reads back on `table` as exactly this layout. An empty id is left out.
std::string write_layout(const Layout& layout, const Table& table);

}  // namespace cuelock

#include "analysis/fit/tracks.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>

#include <fmt/format.h>

#include "analysis/sheets/sheet.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/input_error.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::analysis {
namespace {

enum Field : std::size_t { shot_field, ball_field, t_field, x_field, y_field };
constexpr std::array<std::string_view, 5> field_names{"shot", "ball", "t", "x", "y"};
constexpr std::array number_fields{t_field, x_field, y_field};

constexpr std::size_t most_title_lines = 100;
constexpr std::size_t most_shots = 5000;
constexpr std::size_t most_name_characters = 64;
constexpr double furthest = 10;  ///< From the middle of any bed, m.
constexpr double latest = 1e10;  ///< Unix time fits, s.

struct Column {
  std::size_t index = 0;
  std::string unit;
  double per_unit = 1;  ///< How many of them make a second or a metre.
};

struct Heading {
  char separator = ',';
  SheetRow row;
  std::multimap<Field, Column> columns;

  const Column& operator[](Field field) const { return columns.find(field)->second; }
  std::string_view cell(const SheetRow& data, Field field) const {
    const std::size_t index = (*this)[field].index;
    return index < data.cells.size() ? std::string_view(data.cells[index]) : "";
  }
};

/// "X (mm)", "x_mm" and "x [mm]" are all {"x", "mm"}.
std::vector<std::string> words_of(std::string_view title) {
  std::vector<std::string> words(1);
  for (const char letter : folded(title)) {
    if (std::string_view(" _-/()[]#:\r\n").find(letter) == std::string_view::npos) {
      words.back() += letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.size() > 1 && words.back().empty()) words.pop_back();
  return words;
}

std::multimap<Field, Column> columns_of(const SheetRow& row) {
  std::multimap<Field, Column> columns;
  for (std::size_t index = 0; index < row.cells.size(); ++index) {
    const std::vector<std::string> words = words_of(row.cells[index]);
    const auto* found = std::ranges::find(field_names, words[0] == "time" ? "t" : words[0]);
    if (found == field_names.end() || words.size() > 2) continue;
    columns.emplace(static_cast<Field>(found - field_names.begin()), Column{index, words.size() > 1 ? words[1] : ""});
  }
  return columns;
}

/// 0 for a unit that the field does not take.
double per_unit(Field field, const std::string& unit) {
  static const std::map<std::string, double> times{{"", 1}, {"s", 1}, {"sec", 1}, {"seconds", 1}, {"ms", 1000}};
  static const std::map<std::string, double> lengths{{"", 1}, {"m", 1}, {"cm", 100}, {"mm", 1000}, {"in", 1 / 0.0254}};
  static const std::map<std::string, double> labels{{"", 1}, {"id", 1}, {"name", 1}, {"no", 1}, {"number", 1}};
  const auto& measures = field == t_field ? times : lengths;
  const auto& units = field < t_field ? labels : measures;
  return units.contains(unit) ? units.at(unit) : 0;
}

/// Leaves one column for each field. A title such as "x error" names some other column.
void settle_columns(Heading& heading, const std::string& file) {
  for (auto& [field, column] : heading.columns) column.per_unit = per_unit(field, column.unit);
  std::erase_if(heading.columns, [](const auto& entry) { return entry.second.per_unit == 0; });
  for (std::size_t field = 0; field < field_names.size(); ++field) {
    const std::size_t count = heading.columns.count(static_cast<Field>(field));
    if (count == 1) continue;
    throw InputError(
        file, heading.row.line,
        fmt::format("{} {}; the columns are shot, ball, t (s or ms), x and y (m, cm, mm or in)",
                    count == 0 ? "there is no column" : "more than one column could be", field_names[field]));
  }
}

/// The row near the top, under any separator, that names the most columns.
Heading find_heading(std::string_view text, const std::string& file) {
  Heading best;
  for (const char separator : {',', ';', '\t', '|'}) {
    read_rows(text, separator, [&](const SheetRow& row) {
      auto columns = columns_of(row);
      if (columns.size() > best.columns.size()) best = {separator, row, std::move(columns)};
      return row.line < most_title_lines;
    });
  }
  if (best.columns.size() < 2) {
    throw InputError(file + ": no row names the columns shot, ball, t, x and y, between commas, semicolons or tabs");
  }
  settle_columns(best, file);
  return best;
}

/// Every row under the heading, but for repeats of it.
void each_data_row(std::string_view text, const Heading& heading, const std::string& file,
                   const std::function<void(const SheetRow&)>& take) {
  std::size_t last = heading.row.line;
  const bool closed = read_rows(text, heading.separator, [&](const SheetRow& row) {
    if (row.line > heading.row.line && row.cells != heading.row.cells) take(row);
    last = row.line;
    return true;
  });
  if (!closed) throw InputError(file, last + 1, "a quote is never closed");
}

/// The first number that tells decides for the whole file.
char find_decimal_mark(std::string_view text, const Heading& heading, const std::string& file) {
  char mark = 0;
  std::size_t doubt_line = 0;
  std::string doubt;
  each_data_row(text, heading, file, [&](const SheetRow& row) {
    for (const Field field : number_fields) {
      const std::string_view cell = heading.cell(row, field);
      const char told = decimal_mark(cell);
      if (mark == 0 && told != 0 && !std::isnan(sheet_number(cell, told))) mark = told;
      if (doubt.empty() && cell.find(',') != std::string_view::npos) {
        doubt = cell;
        doubt_line = row.line;
      }
    }
  });
  if (mark != 0 || doubt.empty()) return mark != 0 ? mark : '.';
  throw InputError(file, doubt_line,
                   in_quotes(doubt) + " is ambiguous: its comma may be decimal or mark thousands; use a decimal point");
}

bool is_missing(std::string_view cell) {
  constexpr std::array<std::string_view, 7> words{"", "-", "na", "n/a", "#n/a", "nan", "null"};
  return std::ranges::count(words, folded(cell)) > 0;
}

/// Gathers rows, in any order, into shots.
class TrackCollector {
 public:
  TrackCollector(const Heading& heading, char mark, const std::string& file)
      : heading_(heading), mark_(mark), file_(file) {}

  void add(const SheetRow& row) {
    if (row.cells.size() > heading_.row.cells.size()) {
      throw InputError(file_, row.line,
                       "more cells than the heading has; numbers with decimal commas need quotes, or semicolons "
                       "between them");
    }
    // The tracker lost the ball.
    if (is_missing(heading_.cell(row, x_field)) && is_missing(heading_.cell(row, y_field))) return;
    const TrackPoint fix{number(row, t_field), {number(row, x_field), number(row, y_field)}};
    const auto [place, added] = places_.emplace(name(row, shot_field), shots_.size());
    if (added) shots_.push_back({.name = place->first});
    if (shots_.size() > most_shots) throw InputError(file_, row.line, fmt::format("over {} shots", most_shots));
    std::vector<Track>& tracks = shots_[place->second].tracks;
    const std::string ball = folded(name(row, ball_field));
    auto track = std::ranges::find(tracks, ball, &Track::ball);
    if (track == tracks.end()) track = tracks.insert(ball == "cue" ? tracks.begin() : tracks.end(), Track{ball});
    if (tracks.size() > max_balls) throw InputError(file_, row.line, fmt::format("over {} balls in a shot", max_balls));
    track->fixes.push_back(fix);
  }

  std::vector<TrackedShot> finish() && {
    if (shots_.empty()) throw InputError(file_, heading_.row.line, "there are no positions under the heading");
    for (TrackedShot& shot : shots_) {
      const std::string place = file_ + ": shot " + in_quotes(shot.name);
      if (shot.tracks.front().ball != "cue") throw InputError(place + " needs its struck ball to be named cue");
      for (auto& [ball, fixes] : shot.tracks) {
        std::ranges::stable_sort(fixes, {}, &TrackPoint::time);
        fixes.erase(std::unique(fixes.begin(), fixes.end()), fixes.end());
        const auto twice = std::ranges::adjacent_find(fixes, {}, &TrackPoint::time);
        if (twice == fixes.end()) continue;
        throw InputError(fmt::format("{} has ball {} in two places at {} s", place, in_quotes(ball), twice->time));
      }
    }
    return std::move(shots_);
  }

 private:
  std::string name(const SheetRow& row, Field field) const {
    std::string text(heading_.cell(row, field));
    const std::string fault = text.empty() ? "it is blank" : plain_text_fault(text, most_name_characters).value_or("");
    if (!fault.empty()) throw InputError(file_, row.line, fmt::format("{}: {}", field_names[field], fault));
    return text;
  }

  double number(const SheetRow& row, Field field) const {
    const std::string_view cell = heading_.cell(row, field);
    const double value = sheet_number(cell, mark_) / heading_[field].per_unit;
    if (std::abs(value) <= (field == t_field ? latest : furthest)) return value;
    const std::string cause =
        std::isnan(value)
            ? fmt::format("is not a number with a decimal {}, as in the rest", mark_ == '.' ? "point" : "comma")
            : "is too large; units are seconds and metres unless the heading says otherwise, as in \"x (mm)\"";
    throw InputError(file_, row.line, fmt::format("{} {} {}", field_names[field], in_quotes(cell), cause));
  }

  const Heading& heading_;
  char mark_;
  const std::string& file_;
  std::map<std::string, std::size_t> places_;
  std::vector<TrackedShot> shots_;
};

}  // namespace

std::vector<TrackedShot> read_tracks(std::string_view bytes, const std::string& file) {
  if (bytes.size() > max_tracks_bytes) {
    throw InputError(fmt::format("{}: a file of tracks may be at most {} MB", file, max_tracks_bytes >> 20U));
  }
  const std::string text = sheet_text(bytes, file);
  const Heading heading = find_heading(text, file);
  TrackCollector collector(heading, find_decimal_mark(text, heading, file), file);
  each_data_row(text, heading, file, [&](const SheetRow& row) { collector.add(row); });
  return std::move(collector).finish();
}

std::vector<TrackedShot> load_tracks(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(max_tracks_bytes + 1, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (!file.is_open() || file.bad()) throw InputError(path + ": not a file that can be read");
  bytes.resize(file.gcount());
  return read_tracks(bytes, path);
}

}  // namespace cuelock::analysis

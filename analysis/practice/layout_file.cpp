#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/practice/saved_layout.hpp"
#include "sim/formats/layout.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::analysis {
namespace {

/// What a line says that must be known before its table is built. Its balls have no places yet.
SavedLayout read_layout_heading(const LayoutLine& line, const std::string& file) {
  SavedLayout layout{.name = fmt::format("Layout {}", line.number)};
  // `read_layout` has better words than the parser for an object that is spread over several lines.
  if (line.text.find('}') == std::string::npos) return layout;
  read_json(line.text, file, line.number, [&](const JsonReader& root) {
    refuse_near_misses(root, {"id", "balls", "game", "table", "table_file"});
    if (const auto id = root.find("id"); id && id->is_text() && !layout_name_fault(id->text()))
      layout.name = id->text();
    if (const auto game = root.find("game")) layout.game = game->text();
    if (const auto table = root.find("table")) layout.table = table->text();
    if (const auto own = root.find("table_file"); own && layout.table.empty()) layout.table_file = own->text();
    for (const auto& [name, place] : root["balls"].members()) layout.balls[name] = {};
  });
  return layout;
}

/// The games and tables that the line could be meant for, the likeliest first.
std::vector<SavedLayout> layout_candidates(const SavedLayout& heading, const SavedLayout& usual) {
  std::vector<SavedLayout> candidates;
  const bool has_table = !heading.table.empty() || !heading.table_file.empty();
  const auto add = [&](const std::string& game, const std::string& table, const std::string& table_file) {
    candidates.push_back(
        {heading.name, game, has_table ? heading.table : table, has_table ? heading.table_file : table_file});
  };
  if (!heading.game.empty()) {
    const Game* game = find_game(heading.game);
    add(heading.game, game != nullptr ? std::string(game->default_table()) : usual.table,
        game != nullptr ? "" : usual.table_file);
    return candidates;
  }
  add(usual.game, usual.table, usual.table_file);
  std::set<std::string_view> tables;
  for (const Game* game : games()) {
    const auto is_its = [&](const auto& ball) { return find_ball(*game, game->usual_name(ball.first)).has_value(); };
    if (std::ranges::all_of(heading.balls, is_its) && tables.insert(game->default_table()).second)
      add(std::string(game->name()), std::string(game->default_table()), "");
  }
  return candidates;
}

SavedLayout with_balls_of_line(SavedLayout layout, const LayoutLine& line, const std::string& file) {
  // An error from a table or a game would not otherwise name the line.
  const auto on_this_line = [&](const auto& work) {
    try {
      return work();
    } catch (const InputError& error) {
      throw InputError(file, line.number, error.what());
    }
  };
  const Table table = on_this_line(
      [&] { return layout.table.empty() ? read_table(layout.table_file, "table_file") : preset_table(layout.table); });
  const Layout read = read_layout(line, file, table);
  for (std::size_t index = 0; index < read.balls.size(); ++index) {
    const Motion& motion = read.balls[index].motion;
    if (motion.velocity != Vec3{} || motion.spin != Vec3{})
      throw InputError(file, line.number, "ball " + in_quotes(read.names[index]) + " is moving, and must be at rest");
    layout.balls[read.names[index]] = place_at(plan(motion.position));
  }
  on_this_line([&] { return position_of(layout); });
  return layout;
}

SavedLayout read_layout_line(const LayoutLine& line, const std::string& file, const SavedLayout& usual) {
  const std::vector<SavedLayout> candidates = layout_candidates(read_layout_heading(line, file), usual);
  std::exception_ptr first_fault;
  for (const SavedLayout& candidate : candidates) {
    try {
      return with_balls_of_line(candidate, line, file);
    } catch (const InputError&) {
      if (!first_fault) first_fault = std::current_exception();
    }
  }
  std::rethrow_exception(first_fault);
}

}  // namespace

std::string layout_file_text(const SavedLayout& layout) {
  nlohmann::ordered_json line{{"id", layout.name}, {"game", layout.game}};
  if (!layout.table.empty()) line["table"] = layout.table;
  for (const auto& [name, place] : layout.balls) line["balls"][name] = {metres(place).x, metres(place).y};
  if (layout.table.empty()) line["table_file"] = layout.table_file;
  return line.dump() + "\n";
}

std::vector<SavedLayout> read_layout_file(const std::string& text, const std::string& file, const SavedLayout& usual) {
  if (text.size() > max_layout_file_bytes) throw InputError(file + ": a file of layouts may be at most 1 MB");
  std::istringstream input(text);
  LayoutLines lines(input, file);
  std::vector<SavedLayout> layouts;
  while (const std::optional<LayoutLine> line = lines.next()) {
    if (layouts.size() == max_layouts_in_file)
      throw InputError(file, line->number, fmt::format("a file may have at most {} layouts", max_layouts_in_file));
    layouts.push_back(read_layout_line(*line, file, usual));
  }
  if (layouts.empty()) throw InputError(file + ": it has no layout");
  return layouts;
}

}  // namespace cuelock::analysis

#include "analysis/practice/saved_layout.hpp"

#include <utility>

#include <fmt/core.h>

#include "sim/formats/json_reader.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/math/hex.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::analysis {

SavedLayout layout_of(const MatchState& state, const std::string& preset, const TableLook& look) {
  SavedLayout layout{.game = std::string(state.game().name()), .table = preset};
  if (preset.empty()) layout.table_file = write_design({"", state.table().spec(), look}, LengthUnit::millimetres);
  for (BallId ball = 0; ball < state.now.balls.size(); ++ball) {
    if (const std::optional<Place>& place = state.now.balls[ball])
      layout.balls[state.game().ball_names()[ball]] = *place;
  }
  return layout;
}

MatchState position_of(std::shared_ptr<const MatchSetup> setup, Places balls, Hand hand) {
  RulesState rules{.phase = Phase::shoot, .stage = Stage::play};
  if (!balls[cue_ball]) rules = {.phase = Phase::place, .stage = Stage::play, .hand = hand};
  return {std::move(setup), {std::move(balls), rules}};
}

TableDesign design_of(const SavedLayout& layout) {
  return layout.table.empty() ? read_design(layout.table_file, "the layout's table") : preset_design(layout.table);
}

MatchState position_of(const SavedLayout& layout) {
  const Game* game = find_game(layout.game);
  if (game == nullptr) throw InputError("there is no game called " + in_quotes(layout.game));
  const auto table = Table::build(design_of(layout).spec);
  if (!table) throw InputError("the layout's table cannot be played on: " + table.error());
  if (layout.balls.empty()) throw InputError("the layout has no balls");
  Places balls(game->ball_names().size());
  for (const auto& [name, place] : layout.balls) {
    const std::optional<BallId> ball = find_ball(*game, game->usual_name(name));
    if (!ball) throw InputError(fmt::format("{} has no ball {}", layout.game, in_quotes(name)));
    if (std::exchange(balls[*ball], place)) throw InputError(in_quotes(name) + " is a second name for another ball");
  }
  MatchState state = position_of(std::make_shared<const MatchSetup>(MatchSetup{*game, *table, {}}), std::move(balls));
  const BallsInPlay play = balls_in_play(state);
  std::vector<std::string> names;
  names.reserve(play.ids.size());
  for (const BallId ball : play.ids) names.push_back(game->ball_names()[ball]);
  if (const auto fault = start_fault(*table, {play.balls, std::nullopt, 0}, names)) throw InputError(*fault);
  return state;
}

std::string layout_key(const SavedLayout& layout) {
  std::string text = layout.game + " " + layout.table + layout.table_file;
  for (const auto& [name, place] : layout.balls) text += fmt::format(" {} {} {}", name, place.x_um, place.y_um);
  return hex(hash_bytes(text));
}

std::optional<std::string> layout_name_fault(const std::string& name) {
  if (!is_utf8(name)) return "a name must be in UTF-8";
  if (name.find_first_not_of(' ') == std::string::npos) return "a layout needs a name";
  return plain_text_fault(name, max_layout_name_characters);
}

}  // namespace cuelock::analysis

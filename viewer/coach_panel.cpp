#include "viewer/coach_panel.hpp"

#include <nlohmann/json.hpp>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_pictures.hpp"
#include "analysis/coach/coach_words.hpp"
#include "analysis/practice/saved_layout.hpp"
#include "sim/formats/table_file.hpp"
#include "viewer/panel_templates.hpp"

namespace cuelock::viewer {
namespace {

using CoachValues = nlohmann::ordered_json;

CoachValues coached_player_values(const ShownMatch& match, const analysis::CoachedMatch& coached, Seat seat,
                                  const analysis::CoachedShot* shown) {
  CoachValues faults = CoachValues::array();
  for (const analysis::CoachedShot* shot : analysis::faults_of(coached.report, seat)) {
    faults.push_back({{"title", analysis::coached_shot_title(*shot)},
                      {"summary", analysis::coached_shot_summary(coached, *shot)},
                      {"fault", analysis::fault_names.at(static_cast<std::size_t>(shot->fault()))},
                      {"action", shot->action},
                      {"link", match.outline().link(shot->action)},
                      {"shown", shot == shown}});
  }
  return {{"seat", seat},
          {"name", coached.names[seat]},
          {"accuracy", analysis::accuracy_words(coached.report.players[seat])},
          {"advice", analysis::player_advice(coached.report, seat)},
          {"has_faults", !faults.empty()},
          {"faults", std::move(faults)}};
}

/// The position as a layout for the game's page. Null unless the table is a preset, since a link cannot hold any other.
CoachValues second_try_link(const analysis::CoachedMatch& coached, const analysis::CoachedShot& shot) {
  static const std::map<TableValues, std::string> presets = [] {
    std::map<TableValues, std::string> names;
    for (const std::string& name : preset_names()) names.emplace(table_values(preset_table(name).spec()), name);
    return names;
  }();
  const MatchState& state = coached.chosen_in(shot);
  const auto preset = presets.find(table_values(state.table().spec()));
  if (preset == presets.end()) return {};
  analysis::SavedLayout layout = analysis::layout_of(state, preset->second, coached.look);
  layout.name = "Shot " + std::to_string(shot.number);
  const std::string link = analysis::layout_link(layout, "");
  return link.substr(link.find("/play"));
}

CoachValues coached_shot_values(const analysis::CoachedMatch& coached, const analysis::CoachedShot& shot) {
  CoachValues remarks = CoachValues::array();
  for (const analysis::CoachRemark& remark : analysis::coach_remarks(coached, shot))
    remarks.push_back({{"subject", remark.subject}, {"words", remark.words}});
  return {{"title", analysis::coached_shot_title(shot)},
          {"remarks", std::move(remarks)},
          {"again", second_try_link(coached, shot)},
          {"diagram", analysis::coached_shot_svg(coached, shot)}};
}

}  // namespace

std::string coach_panel(const ShownMatch& match, const analysis::CoachedMatch& coached, std::size_t action) {
  const analysis::CoachedShot* shot = coached.shot_at(action);
  return render_panel("coach.html", {{"graph", analysis::chance_graph_svg(coached, 0, shot)},
                                     {"shot", shot != nullptr ? coached_shot_values(coached, *shot) : CoachValues()},
                                     {"players", CoachValues::array({coached_player_values(match, coached, 0, shot),
                                                                     coached_player_values(match, coached, 1, shot)})},
                                     {"key", analysis::coach_key_words()}});
}

}  // namespace cuelock::viewer

#include "viewer/coach_panel.hpp"

#include <nlohmann/json.hpp>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_pictures.hpp"
#include "analysis/coach/coach_words.hpp"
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

CoachValues coached_shot_values(const analysis::CoachedMatch& coached, const analysis::CoachedShot& shot) {
  CoachValues remarks = CoachValues::array();
  for (const analysis::CoachRemark& remark : analysis::coach_remarks(coached, shot))
    remarks.push_back({{"subject", remark.subject}, {"words", remark.words}});
  return {{"title", analysis::coached_shot_title(shot)},
          {"remarks", std::move(remarks)},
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

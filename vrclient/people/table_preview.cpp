#include "vrclient/people/table_preview.hpp"

#include <utility>

#include "analysis/review/diagram.hpp"
#include "sim/formats/units.hpp"
#include "sim/match/apply.hpp"
#include "wording/table_words.hpp"

namespace cuelock::vrclient {
namespace {

std::vector<TableDifference> table_differences(const TableSpec& own, const TableSpec& usual) {
  std::vector<TableDifference> differences;
  for (const Parameter& parameter : parameters()) {
    const ParameterValue value = parameter_value(own, parameter.key);
    const ParameterValue usual_value = parameter_value(usual, parameter.key);
    const bool comparable = parameter.applies(usual);
    if (!parameter.applies(own) || (comparable && value == usual_value)) continue;
    const auto words = [&](const ParameterValue& of) {
      return format_value(of, parameter.quantity, LengthUnit::millimetres);
    };
    differences.push_back({std::string(parameter.group) + " · " + std::string(parameter.label), words(value),
                           comparable ? words(usual_value) : ""});
  }
  return differences;
}

TablePreview table_preview(const msg::Invitation& invitation, const netcode::OwnTable& own, const Lobby& lobby) {
  const Game* game = find_game(invitation.game);
  if (game == nullptr) return {"this program does not have that game"};
  const auto spec = table_spec(own.values);
  if (!spec) return {spec.error()};
  const auto table = Table::build(*spec);
  if (!table) return {table.error()};
  MatchOptions options = invitation.options;
  options.lag = false;
  const auto start = start_match(*game, *table, options);
  if (!start) return {start.error()};
  const auto racked = apply(*start, {start->now.rules.turn, act::Rack{}});

  const TableStyle style = own.style.value_or(TableStyle{"", usual_look(*spec)});
  TablePreview preview{.words = (style.name.empty() ? "" : style.name + ", ") + wording::table_words(*table)};
  preview.picture = std::make_shared<const PagePicture>(
      PagePicture{analysis::shot_diagram(*table, style.look, analysis::shot_in(racked ? racked->state : *start)),
                  "The table from above: " + preview.words});
  const auto offer = lobby.games.find(invitation.game);
  const auto usual = table_spec(offer != lobby.games.end() ? offer->second.table : TableValues());
  preview.differences = table_differences(*spec, usual ? *usual : TableSpec());
  return preview;
}

}  // namespace

const TablePreview& TablePreviews::of(const msg::Invitation& invitation, const Lobby& lobby) {
  if (std::exchange(code_, invitation.code) != invitation.code)
    preview_ = table_preview(invitation, invitation.table.value_or(netcode::OwnTable()), lobby);
  return preview_;
}

}  // namespace cuelock::vrclient

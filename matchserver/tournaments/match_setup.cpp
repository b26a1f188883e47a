#include "matchserver/tournaments/match_setup.hpp"

#include "matchserver/refusals.hpp"
#include "os/time_zones.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/match/option_list.hpp"

namespace cuelock::matchserver {

TournamentPlan with_table(TournamentPlan plan, const ServiceSettings& settings) {
  if (plan.table) return plan;
  plan.table = header_of(settings.games.at(plan.game)).table;
  plan.table_style = settings.table_style(plan.game);
  return plan;
}

std::optional<Refusal> setup_fault(const TournamentPlan& plan, const ServiceSettings& settings) {
  constexpr std::size_t max_title_characters = 60;
  if (!settings.games.contains(plan.game)) return unknown_game(plan.game);
  if (auto fault = plan_fault(plan)) return illegal_arrangement(*fault);
  if (plain_text_fault(plan.name, max_title_characters) || reason_fault(plan.name))
    return illegal_arrangement("A tournament's name has from 1 to " + std::to_string(max_title_characters) +
                               " characters.");
  if (!plan.time_zone.empty() && !os::is_time_zone(plan.time_zone))
    return illegal_arrangement("There is no time zone " + in_quotes(plan.time_zone) + ". One is Europe/London.");
  if (plan.handicaps_in_points && !find_match_option("handicap_points")->applies(settings.games.at(plan.game).game()))
    return illegal_arrangement("That game has no points, so its handicaps are in frames.");

  const TournamentHead trial{.plan = with_table(plan, settings)};
  if (const auto start = tournament_match_start(trial, match_options_in(plan)); !start)
    return illegal_arrangement("No match could start: " + start.error() + ".");
  for (const RoundOptions& round : plan.round_options) {
    if (auto fault = options_fault(settings.games.at(plan.game).game(), round.options))
      return illegal_arrangement("No match could start in a round with options of its own: " + *fault + ".");
  }
  return std::nullopt;
}

Result<MatchState, std::string> tournament_match_start(const TournamentHead& head, const MatchOptions& options) {
  return start_under_todays_revisions(
      Header{.game = head.plan.game, .options = options, .table = head.plan.table.value_or(TableValues())});
}

}  // namespace cuelock::matchserver

#include "matchserver/web/tournament_values.hpp"

#include <algorithm>

#include "database/tournaments.hpp"
#include "matchserver/tournaments/sign_up_code.hpp"
#include "matchserver/web/shared_values.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::matchserver::web {
namespace {

/// The head has only the organiser's key. The name is in the trail: in the first step, if in no later one.
Official organiser_of(database::Database& database, const Tournament& tournament) {
  const TournamentHead& head = tournament.head;
  for (const TrailStep& step : tournament.trail) {
    if (step.by && step.by->key == head.organiser) return *step.by;
  }
  const std::vector<TrailStep> first = database::read_tournament(database, head.id, 2).value_or(Tournament()).trail;
  const Official creator = first.empty() ? Official() : first.front().by.value_or(Official());
  return creator.key == head.organiser ? creator : Official{head.organiser};
}

}  // namespace

std::string tournament_description(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  return wording::sentences(wording::game_title(plan.game) + ", " + wording::format_words(plan) + ", " +
                                wording::player_count(static_cast<int>(tournament.entrants.size())) + ".",
                            wording::outcome_words(tournament));
}

Values heading_values(const PageRequest& request, const Tournament& tournament) {
  const TournamentHead& head = tournament.head;
  const std::string outcome = wording::outcome_words(tournament);
  Values values{{"id", head.id},
                {"name", head.plan.name},
                {"game_title", wording::game_title(head.plan.game)},
                {"format", wording::format_words(head.plan)},
                {"player_count", wording::player_count(static_cast<int>(tournament.entrants.size()))},
                {"status", tournament_status_names[static_cast<std::size_t>(head.status)]},
                {"open", head.status == TournamentStatus::open},
                {"running", head.status == TournamentStatus::running},
                {"cancelled", head.status == TournamentStatus::cancelled},
                {"start", start_values(head)},
                {"outcome", outcome.empty() ? nullptr : Values(outcome)}};
  values["origin"] = request.origin();
  values["league"] = head.plan.season.has_value();
  values["section"] = head.plan.season ? "leagues" : "tournaments";
  values["kind"] = head.plan.season ? "season" : "edition";
  values["has_grid"] = head.plan.format == Format::round_robin && !tournament.fixtures.empty();
  if (head.status == TournamentStatus::open && head.plan.sign_up) values["public_code"] = public_sign_up_code(head);
  if (head.next) values["next"] = *head.next;
  if (const auto previous = database::previous_edition(request.database, head.id)) values["previous"] = *previous;
  return values;
}

Values fact_rows(database::Database& database, const Tournament& tournament) {
  std::vector<wording::Fact> facts = wording::plan_facts(tournament.head.plan);
  facts.push_back({"Organiser", wording::official_words(organiser_of(database, tournament))});
  for (const Official& official : tournament.head.co_organisers)
    facts.push_back({"Co-organiser", wording::official_words(official)});
  return table_of(facts,
                  [](const wording::Fact& fact) { return Values{{"label", fact.label}, {"value", fact.value}}; });
}

Values announcement_rows(const Tournament& tournament, std::size_t most_shown) {
  Values rows;
  for (auto step = tournament.trail.rbegin(); step != tournament.trail.rend() && rows.size() < most_shown; ++step) {
    if (step->what != Arrangement::announce) continue;
    rows.push_back(
        {{"words", step->text}, {"by", wording::official_words(step->by)}, {"when", time_values(step->time_ms)}});
  }
  return rows;
}

Values trail_rows(std::span<const TrailStep> steps) {
  Values table = table_of(steps, [](const TrailStep& step) {
    return Values{{"number", step.number},
                  {"when", time_values(step.time_ms)},
                  {"by", wording::official_words(step.by)},
                  {"words", wording::step_words(step)},
                  {"at", step.at_ms ? time_values(*step.at_ms) : nullptr},
                  {"undone", step.undone}};
  });
  if (!table.is_null()) std::ranges::reverse(table["rows"].get_ref<Values::array_t&>());
  return table;
}

}  // namespace cuelock::matchserver::web

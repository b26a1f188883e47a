#include "matchserver/web/big_screen.hpp"

#include <algorithm>

#include "matchserver/web/match_values.hpp"
#include "matchserver/web/tournament_values.hpp"

namespace cuelock::matchserver::web {

PageContent screen_content(const PageRequest& request, const Tournament& tournament) {
  constexpr std::int64_t usual_s = 30;
  const std::int64_t seconds = std::clamp<std::int64_t>(request.number("seconds").value_or(usual_s), 5, 3600);
  std::vector<MatchId> live;
  for (const Fixture& fixture : tournament.fixtures) {
    if (fixture.state == FixtureState::live && fixture.match) live.push_back(*fixture.match);
  }
  const std::optional<viewer::ShownMatch> match =
      live.empty() ? std::nullopt : public_match(request, live[request.unix_ms / 1000 / seconds % std::ssize(live)]);
  Values values = heading_values(request, tournament);
  analysis::BracketStyles styles;
  values.update({{"viewer", viewer_values(request, match ? &*match : nullptr, match ? match->review().size() - 1 : 0)},
                 {"channel", {{"matches", live}, {"seconds", seconds}}},
                 {"playing", !live.empty()},
                 {"current", current_fixtures(tournament)},
                 {"latest", latest_results(tournament, 6)},
                 {"announcements", announcement_rows(tournament, 1)},
                 {"entries", entry_tables(tournament)},
                 {"trees", tree_values(tournament, styles)},
                 {"tables", group_table_values(tournament)}});
  return {.template_file = "screen.html",
          .title = tournament.head.plan.name,
          .values = std::move(values),
          .live = tournament.head.status <= TournamentStatus::running || !live.empty(),
          .layout = Layout::screen,
          .viewer = true,
          .styles = styles.css()};
}

}  // namespace cuelock::matchserver::web

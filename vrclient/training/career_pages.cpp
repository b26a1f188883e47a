#include <algorithm>

#include <fmt/core.h>

#include "sim/league/standings.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/training/task_pages.hpp"
#include "vrclient/training/training_pages.hpp"
#include "wording/game_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

using analysis::Career;
using analysis::career_player;

std::string career_name(const Career& played, int entrant) {
  return entrant == career_player ? "You" : std::string(career_bot(played, entrant).title);
}

const char* career_place_word(int place) {
  constexpr std::array<const char*, analysis::career_entrants> words{"first", "second", "third", "fourth", "fifth"};
  return words[place - 1];
}

Row career_table_row(const Career& played, int place, int entrant, std::string value) {
  return {.label = (place > 0 ? fmt::format("{}. ", place) : "") + career_name(played, entrant),
          .value = std::move(value),
          .icon = entrant == career_player ? Icon::person : Icon::bot};
}

std::string season_outcome_words(const Career& played) {
  const int place = season_place(played);
  const int next = next_division(played);
  const std::string_view title = analysis::divisions()[next].title;
  const std::string words = fmt::format("You finish the season {}", career_place_word(place));
  if (next != played.division)
    return fmt::format("{}, and go {} to the {}.", words, next > played.division ? "up" : "down", title);
  return place == 1 ? words + ", and are the champion." : fmt::format("{}, and stay in the {}.", words, title);
}

/// For an event that is over.
std::string event_outcome_words(const CareerPlay& play) {
  const std::vector<Standing> rows = standings(play.draw());
  const int place = std::ranges::find(rows, career_player, &Standing::entrant)->place;
  const std::string words =
      place == 1 ? fmt::format("You win the {}.", event_of(play.career()).title)
                 : fmt::format("{} wins the {}, and you are {}.", career_name(play.career(), rows.front().entrant),
                               event_of(play.career()).title, career_place_word(place));
  return is_last_event(play.career()) ? words + " " + season_outcome_words(play.career()) : words;
}

Page career_results(Menu& menu) {
  const CareerPlay& play = menu.session.training->career;
  const std::vector<Fixture>& fixtures = play.draw().fixtures;
  Page page{std::string(event_of(play.career()).title)};
  page.footnote = "Matches between bots are drawn by lot, at the odds of their ratings.";
  add_list(page, menu, fixtures.size(), 6, [&](std::size_t index) {
    const Fixture& fixture = fixtures[index];
    const auto name = [&](const std::optional<int>& entrant) {
      return entrant ? career_name(play.career(), *entrant) : "To be decided";
    };
    return Row{.label = name(fixture.entrants[0]) + " v " + name(fixture.entrants[1]),
               .value = fixture.settled() ? fmt::format("{} – {}", fixture.score[0], fixture.score[1]) : "",
               .detail = round_title(play.draw(), fixture),
               .id = fmt::format("fixture {}", index)};
  });
  return page;
}

Page career_season(Menu& menu) {
  const CareerPlay& play = menu.session.training->career;
  const Career& played = play.career();
  Page page{std::string(division_of(played).title)};
  for (const analysis::CareerEvent& event : division_of(played).events)
    page.text += fmt::format("{}{}: {}", page.text.empty() ? "" : "\n", event.title, wording::game_title(event.game));
  for (int place = 1; const analysis::SeasonRow& row : play.season())
    page.rows.push_back(career_table_row(played, row.points > 0 ? place++ : 0, row.entrant,
                                         score_words(analysis::ScoreKind::points, row.points)));
  page.footnote =
      played.division + 1 < std::ssize(analysis::divisions()) ? "The first two go up." : "The first is the champion.";
  if (played.division > 0) page.footnote += " The last goes down.";
  return page;
}

Page career_record(Menu& menu) {
  const Career& played = menu.session.training->career.career();
  Page page{"Your record", fmt::format("Matches won: {}. Lost: {}.", played.wins, played.losses)};
  add_list(page, menu, played.seasons.size(), 6, [&](std::size_t index) {
    const std::size_t number = played.seasons.size() - index;
    const analysis::PastSeason& season = played.seasons[number - 1];
    return Row{
        .label = fmt::format("Season {}", number),
        .value = career_place_word(season.place),
        .detail = fmt::format("{} · events won: {}", analysis::divisions()[season.division].title, season.events_won),
        .icon = season.place == 1 ? Icon::trophy : Icon::calendar};
  });
  return page;
}

Row career_step_row(CareerPlay& play) {
  const std::optional<analysis::CareerFixture>& fixture = play.fixture();
  if (!fixture) {
    return with_icon(Icon::next, button(is_last_event(play.career()) ? "Start the next season" : "Go to the next event",
                                        [&play] { play.start_next_event(); }));
  }
  const Character& bot = career_bot(play.career(), fixture->opponent);
  const char* label = play.match_begun()  ? "Resume the match"
                      : fixture->is_final ? "Play the final"
                                          : "Play the next match";
  return explained(with_icon(Icon::play, button(label, [&play] { play.play(); })),
                   fmt::format("{}, rated {} · race to {}", bot.title, bot.rating, fixture->race));
}

}  // namespace

Page career(Menu& menu) {
  CareerPlay& play = menu.session.training->career;
  const Career& played = play.career();
  const analysis::CareerEvent& event = event_of(played);
  Page page{std::string(event.title),
            fmt::format("Season {}, {}, event {} of {}.\n", played.seasons.size() + 1, division_of(played).title,
                        played.places.size() + 1, division_of(played).events.size()),
            {strong(career_step_row(play))}};
  page.text += play.fixture() ? fmt::format("{} on {}. The first two meet in a final.", wording::game_title(event.game),
                                            event.table)
                              : event_outcome_words(play);
  const std::vector<Standing> rows = play.fixture() ? group_tables(play.draw()).front().rows : standings(play.draw());
  for (const Standing& row : rows)
    page.rows.push_back(
        career_table_row(played, row.place, row.entrant, fmt::format("Won {}, lost {}", row.wins, row.losses)));
  page.rows.insert(page.rows.end(), {half(with_icon(Icon::list, link_row("Results", menu, career_results))),
                                     half(with_icon(Icon::ladder, link_row("The season", menu, career_season))),
                                     with_icon(Icon::trophy, link_row("Your record", menu, career_record))});
  return page;
}

void add_career_result(Page& page, Menu& menu) {
  const CareerPlay& play = menu.session.training->career;
  if (!play.on_table()) return;
  if (!play.fixture()) page.text += "\n" + event_outcome_words(play);
  const auto go_on = [&menu] {
    menu.session.training->table.come_back();
    menu.open(home);
    menu.go(career);
  };
  page.rows = {with_icon(Icon::career, strong(button("Back to the career", go_on, "›")))};
}

}  // namespace cuelock::vrclient::pages

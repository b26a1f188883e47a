#include <algorithm>

#include <fmt/core.h>

#include "sim/formats/table_file.hpp"
#include "vrclient/matches/bot_match.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/menu/scoreboard.hpp"
#include "wording/game_words.hpp"
#include "wording/option_words.hpp"
#include "wording/table_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

/// A match steps over the tables that do not suit its game.
Row table_row(OfflinePlay& offline, const Preferences& chosen, bool for_match) {
  const auto turn = [&offline, &chosen, for_match](int step) {
    const std::vector<std::string> names = preset_names();
    const auto count = std::ssize(names);
    auto index = std::ranges::find(names, chosen.table) - names.begin();
    for (std::ptrdiff_t tried = 0; tried < count; ++tried) {
      index = (index + count + step) % count;
      if (!for_match || !offline.game().table_fault(preset_table(names[index]))) break;
    }
    offline.choose_table(names[index]);
    offline.practise();
  };
  return stepper("Table", offline.has_own_table() ? "as opened" : chosen.table, turn);
}

Page practice(Menu& menu) {
  GameSession& session = menu.session;
  Preferences& chosen = session.preferences();
  const auto swap_referee = [&session] {
    session.preferences().referee = !session.preferences().referee;
    session.offline.practise();
  };
  const auto rack = [&session] {
    if (FreePractice* free = session.current.free_practice()) return free->rack();
    session.offline.practise();
  };
  std::string text = wording::table_words(session.current.match().state().table());
  if (chosen.referee && !session.current.match().refereed())
    text += "\nThis table does not suit the game, so it has no referee.";
  Page page{"Practice",
            text,
            {strong(closing_row("Go to the table", menu)), game_row(menu), table_row(session.offline, chosen, false),
             explained(button("Referee", swap_referee, chosen.referee ? "On" : "Off"),
                       chosen.referee ? "You play both sides, by the rules." : "No fouls, and any ball can be moved."),
             toggle("Guide to the first impact", chosen.guide), closing_row("Rack again", menu, rack)}};
  if (chosen.referee) page.rows.insert(page.rows.end() - 2, options_row(menu, MatchKind::practice));
  return page;
}

Row character_row(std::string label, const Character& character, const std::function<void()>& press) {
  return explained(button(std::move(label), press, fmt::format("Rated {}", character.rating)),
                   std::string(character.description));
}

Page character_choice(Menu& menu) {
  Page page{"Choose an opponent"};
  for (const Character& character : characters()) {
    page.rows.push_back(character_row(std::string(character.title), character, [&menu, &character] {
      menu.session.preferences().opponent = character.name;
      menu.back();
    }));
    page.rows.back().strong = character.name == menu.session.preferences().opponent;
  }
  return page;
}

Page bot(Menu& menu) {
  GameSession& session = menu.session;
  Preferences& chosen = session.preferences();
  const Character& character = character_called(chosen.opponent);
  Page page{
      "Play a bot",
      "Unrated and offline: " +
          wording::options_words(&session.offline.game(), session.offline.options(MatchKind::bot),
                                 {chosen.name, "the bot"}) +
          ".",
      {strong(button("Start the match", [&session] { session.offline.play_bot(); })),
       character_row("Opponent: " + std::string(character.title), character, [&menu] { menu.go(character_choice); }),
       game_row(menu), table_row(session.offline, chosen, true), race_row(menu), options_row(menu, MatchKind::bot)}};
  page.rows[1].value += "  ›";
  if (session.offline.game().info().lags) page.rows.push_back(toggle("Lag for the break", chosen.lag));
  page.rows.push_back(toggle("Guide to the first impact", chosen.guide));
  if (session.offline.has_unfinished_match()) {
    page.rows[0] = explained(button("Start a new match", page.rows[0].press), "It replaces the unfinished one.");
    page.rows.insert(page.rows.begin(),
                     strong(button("Resume the unfinished match", [&session] { session.offline.resume_bot_match(); })));
  }
  return page;
}

}  // namespace

Row race_row(Menu& menu) {
  return number_row("Race to", menu.session.preferences().race_to, race_range, 1, "{:.0f}");
}

Page home(Menu& menu) {
  Page page{
      "Cuelock",
      "Playing as " + menu.session.preferences().name,
      {link_row("Practice", menu, practice), link_row("Play a bot", menu, bot), link_row("Play online", menu, online)}};
  if (!menu.session.server.community().challenges.empty()) page.rows.push_back(challenge_row(menu));
  if (!menu.session.inbox.messages().empty()) page.rows.push_back(messages_row(menu));
  if (menu.headset != nullptr) page.rows.push_back(link_row("Move the table", menu, move_table));
  page.rows.insert(page.rows.end(), {link_row("Settings", menu, settings), link_row("How to play", menu, lesson),
                                     button("Quit", [&menu] { menu.leaving = Menu::Leaving::quit; })});
  return page;
}

}  // namespace cuelock::vrclient::pages

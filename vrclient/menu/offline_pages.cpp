#include "vrclient/menu/offline_pages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/formats/table_file.hpp"
#include "vrclient/matches/bot_match.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/menu/scoreboard.hpp"
#include "vrclient/puzzles/puzzle_pages.hpp"
#include "vrclient/statistics/statistics_pages.hpp"
#include "vrclient/training/training_pages.hpp"
#include "wording/game_words.hpp"
#include "wording/option_words.hpp"
#include "wording/table_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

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
            {with_icon(Icon::play, strong(closing_row("Go to the table", menu))), game_row(menu),
             table_row(session.offline, chosen, false),
             explained(with_icon(Icon::referee, switch_row("Referee", chosen.referee, swap_referee)),
                       chosen.referee ? "You play both sides, by the rules." : "No fouls, and any ball can be moved."),
             guide_row(chosen), with_icon(Icon::repeat, closing_row("Rack again", menu, rack))}};
  if (chosen.referee) page.rows.insert(page.rows.end() - 2, options_row(menu, MatchKind::practice));
  add_layout_rows(page, menu);
  return page;
}

Row character_row(std::string label, const Character& character, const std::function<void()>& press) {
  return explained(with_icon(Icon::bot, button(std::move(label), press, fmt::format("Rated {}", character.rating))),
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

Row start_row(GameSession& session) {
  OfflinePlay& offline = session.offline;
  // It may have been chosen for practice, which takes any table at all.
  if (const std::optional<std::string> fault = offline.game().table_fault(offline.table())) {
    const auto change = [&offline] {
      offline.choose_table(std::string(offline.game().default_table()));
      offline.practise();
    };
    return explained(with_icon(Icon::table, strong(button("Use the game's usual table", change))),
                     "This one will not do: " + *fault + ".");
  }
  const Row start = with_icon(Icon::play, button("Start the match", [&offline] { offline.play_bot(); }));
  if (!offline.has_unfinished_match()) return strong(start);
  Row again = destructive(explained(start, "It replaces the unfinished one."));
  again.label = "Start a new match";
  return again;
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
      {start_row(session),
       character_row("Opponent: " + std::string(character.title), character, [&menu] { menu.go(character_choice); }),
       game_row(menu), table_row(session.offline, chosen, true), race_row(menu), options_row(menu, MatchKind::bot)}};
  page.rows[1].value += "  ›";
  if (session.offline.game().info().lags) page.rows.push_back(toggle("Lag for the break", chosen.lag));
  page.rows.push_back(guide_row(chosen));
  if (session.offline.has_unfinished_match()) {
    page.rows.insert(page.rows.begin(), with_icon(Icon::play, strong(button("Resume the unfinished match", [&session] {
                                                    session.offline.resume_bot_match();
                                                  }))));
  }
  return page;
}

/// A page has only its own server to connect to.
Row online_row(Menu& menu) {
  const auto go = [&menu] {
    menu.go(online);
    if (menu.browser != nullptr) connect(menu);
  };
  return with_icon(Icon::online, button("Play online", go, "›"));
}

}  // namespace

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
  return with_icon(Icon::table, stepper("Table", offline.has_own_table() ? "as opened" : chosen.table, turn));
}

Row guide_row(Preferences& chosen) {
  return with_icon(Icon::guide, toggle("Guide to the first impact", chosen.guide));
}

Row race_row(Menu& menu) {
  return number_row("Race to", menu.session.preferences().race_to, race_range, 1, "{:.0f}");
}

Page home(Menu& menu) {
  Page page{"Cuelock",
            "Playing as " + menu.session.preferences().name,
            {with_icon(Icon::practice, link_row("Practice", menu, practice)),
             with_icon(Icon::bot, link_row("Play a bot", menu, bot)), online_row(menu)}};
  // A headset cannot scroll.
  page.rows[0].half = page.rows[1].half = menu.headset != nullptr;
  const std::size_t first_half = page.rows.size();
  add_training_rows(page, menu);
  add_puzzles_row(page, menu);
  add_statistics_row(page, menu);
  page.rows.push_back(saved_matches_row(menu));
  for (std::size_t index = first_half; index < page.rows.size(); ++index) page.rows[index].half = true;
  page.banner = Banner::wordmark;
  add_browser_rows(page, menu);
  if (!menu.session.server.community().challenges.empty()) page.rows.push_back(challenge_row(menu));
  if (!menu.session.inbox.messages().empty()) page.rows.push_back(messages_row(menu));
  page.rows.insert(page.rows.end(), {half(with_icon(Icon::settings, link_row("Settings", menu, settings))),
                                     half(with_icon(Icon::help, link_row("How to play", menu, lesson)))});
  if (menu.headset != nullptr)
    page.rows.push_back(half(with_icon(Icon::move, link_row("Move the table", menu, move_table))));
  page.rows.push_back(quit_row(menu));
  page.rows.back().half = menu.headset != nullptr;
  return page;
}

}  // namespace cuelock::vrclient::pages

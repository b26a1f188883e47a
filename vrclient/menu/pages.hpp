#pragma once

#include "vrclient/menu/menu.hpp"

namespace cuelock::vrclient::pages {

// offline_pages.cpp
Page home(Menu& menu);
Row race_row(Menu& menu);

// option_pages.cpp
Row game_row(Menu& menu);
/// Leads to the options of the next match of that kind.
Row options_row(Menu& menu, MatchKind kind);
/// The server's own for the chosen game, with the chosen race.
MatchOptions standard_online_options(const GameSession& session);

// online_pages.cpp
Page online(Menu& menu);
Page ready_check(Menu& menu);
/// Sets up a challenge to the open page's player, or a private room if it names none.
Page invitation(Menu& menu);
/// For the oldest challenge. There must be one.
Row challenge_row(Menu& menu);

// player_pages.cpp
Page ladder(Menu& menu);
Page account(Menu& menu);
Row link_device_row(Menu& menu);
void open_profile(Menu& menu, const AccountId& player);

// tournament_pages.cpp
Page tournaments(Menu& menu);
/// `code` is that of a sign-up link, if the player has one.
OpenPage tournament_page(TournamentId id, const std::string& code = "");
inline void open_tournament(Menu& menu, TournamentId id) {
  menu.go(tournament_page(id));
}

// sign_up_pages.cpp
/// For the session's sign-up link.
Page sign_up(Menu& menu);
Row sign_up_link_row(Menu& menu);

// message_pages.cpp
Row messages_row(Menu& menu);
/// For the one on the scoreboard, if there is one.
void add_message_shortcuts(std::vector<Row>& rows, Menu& menu);

// browser_pages.cpp
/// Adds what only a browser's first page has.
void add_browser_rows(Page& page, Menu& menu);
/// Ends the program, or in a browser leaves VR or the page.
Row quit_row(Menu& menu);
Row headset_row(Menu& menu);
/// Whether this is a flat page of a browser that has a headset.
bool may_enter_vr(const Menu& menu);
/// Where a room's link leads. The open page has the room's code.
Page linked_room(Menu& menu);
/// Asks for a name if the player has none yet, and connects.
void connect(Menu& menu);

// key_pages.cpp
/// Whether the key is only in a browser, which may forget it.
bool key_needs_backup(const Menu& menu);
/// Stands in for "Play online" until it has been answered.
Page backup_prompt(Menu& menu);
/// For a page from which a rating can be put at stake. It adds nothing unless the key needs a backup.
void add_backup_row(Page& page, Menu& menu);
Row key_row(Menu& menu);
/// Asks whether to play with the key in a file that the player has chosen, or says what is wrong with it.
void offer_key(Menu& menu, const std::string& file_name, const std::string& contents);
std::string key_backup_name(const std::string& player);

// welcome_pages.cpp
Page welcome(Menu& menu);
Page lesson(Menu& menu);

// match_pages.cpp
Page introduction(Menu& menu);
Page match(Menu& menu);
Page call(Menu& menu);
Page decision(Menu& menu);
Page result(Menu& menu);
Page watching(Menu& menu);
/// Asks for an interval or agrees to one; or else declines, or says that the player is back.
std::function<void()> interval_answer(Menu& menu, bool want);
Row claim_row(Menu& menu);

// flag_page.cpp
/// Adds nothing if no shot can be flagged.
void add_flag_row(Page& page, Menu& menu);

// saved_match_page.cpp
Row saved_matches_row(Menu& menu);

// report_page.cpp
/// For the opponent in the match on the table.
Row report_row(Menu& menu);

// appearance_pages.cpp
Page equipment(Menu& menu);
Page picture(Menu& menu);

// sound_page.cpp
Page sound_settings(Menu& menu);

// control_pages.cpp
Page control_settings(Menu& menu);

// headset_pages.cpp
Page headset_settings(Menu& menu);
Page move_table(Menu& menu);
Row hand_row(Menu& menu);
Row height_row(Menu& menu);
Row squirt_row(StrokeFeel& feel);

// settings_pages.cpp
Page settings(Menu& menu);
Row name_row(Menu& menu);
/// `then` is called once one has been taken.
void ask_for_name(Menu& menu, const std::function<void()>& then = [] {});
/// `value` must outlive the row. It is shown times `scale`, through a format such as "{:.0f} cm".
Row number_row(std::string label, double& value, const SettingRange& range, double step, const std::string& format,
               double scale = 1);

inline Row link_row(std::string label, Menu& menu, PageMaker page) {
  return button(std::move(label), [&menu, page] { menu.go(page); }, "›");
}

/// Closes the menu, and then does something.
inline Row closing_row(std::string label, Menu& menu, std::function<void()> then = [] {}) {
  return button(std::move(label), [&menu, then = std::move(then)] {
    menu.close();
    then();
  });
}

}  // namespace cuelock::vrclient::pages

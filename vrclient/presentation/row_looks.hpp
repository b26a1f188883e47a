#pragma once

#include "vrclient/menu/menu_focus.hpp"
#include "vrclient/session/commands.hpp"

// How the menu's rows and pages are to be drawn, whatever draws them.
namespace cuelock::vrclient {

/// Whether it leads to another page.
bool leads_on(const Row& row);
/// Without the mark of a row that leads on.
std::string shown_value(const Row& row);
/// The command that does what this shortcut does.
std::optional<Command> command_for(const Row& row);
/// While it is held down.
bool repeats_when_held(const Row& row);
/// For each row, whether it is one of a pair on a line.
std::vector<bool> half_rows(const std::vector<Row>& rows);
std::vector<Row> key_rows(const ScreenKeyboard& keyboard);

/// All of the open page but its rows.
struct PageLook {
  std::string title;
  std::string text;
  std::string footnote;
  std::string code;
  std::string notice;
  std::string typed;
  bool typing = false;
  bool selected = false;  ///< The next letter replaces what is typed.
  bool can_go_back = false;
  Banner banner = Banner::none;
  int text_part = -1;
  std::size_t depth = 0;
  std::uint64_t openings = 0;
  std::shared_ptr<const PagePicture> picture;
  bool operator==(const PageLook&) const = default;

  /// False if another page has taken its place.
  bool is_same_page(const PageLook& other) const {
    return title == other.title && depth == other.depth && openings == other.openings;
  }
};

/// `page` is the menu's own.
PageLook page_look(const Page& page, const Menu& menu, const MenuFocus& focus);

}  // namespace cuelock::vrclient

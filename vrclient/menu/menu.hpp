#pragma once

#include "vrclient/controls/shooter.hpp"
#include "vrclient/menu/page.hpp"
#include "vrclient/menu/text_entry.hpp"
#include "vrclient/session/game_session.hpp"

namespace cuelock::vrclient {

class BrowserControls;
class HeadsetControls;
class Menu;
using PageMaker = Page (*)(Menu&);

/// Where the player left the focus among some rows.
struct FocusMark {
  std::string key;  ///< Empty until the player moves it.
  std::size_t index = 0;
  std::size_t row_count = 0;
  std::optional<int> text_part;  ///< Set while it is above the rows, on a text that is too long to be seen at once.
};

/// A page that is open, with what it is about.
struct OpenPage {
  PageMaker maker = nullptr;
  std::optional<msg::Look> look;  ///< What the server is asked, every so often, while the page is on top.
  std::optional<PlayerTag> player;
  std::string code;
  std::size_t list_page = 0;          ///< Which part of a long list is shown.
  std::optional<int> item;            ///< Which round, table or fixture of a tournament.
  std::optional<std::int64_t> at_ms;  ///< The time that is being picked.
  std::function<Page(Menu&)> bound;   ///< What a page shows that carries values of its own: see `bound_page`.
  Page fixed;                         ///< What a page that never changes shows.
  FocusMark focus;
};

/// The menus, which are the same in a headset, at a desk and in a browser. They pause only a match that has no server.
class Menu {
 public:
  enum class Leaving { no, quit, for_headset };

  Menu(GameSession& game, Shooter& player, BrowserControls* page = nullptr);

  /// Call it in each frame: it opens the pages that a match calls for.
  void follow();

  bool is_open() const { return !stack_.empty(); }
  std::size_t depth() const { return stack_.size(); }
  /// Rises whenever the menu opens, or a page takes over from what the player was reading.
  std::uint64_t openings() const { return openings_; }
  /// The first page for what is being played.
  void open();
  void open(PageMaker maker) { open(OpenPage{maker}); }
  void open(const OpenPage& target);
  void go(PageMaker maker) { go(OpenPage{maker}); }
  void go(const OpenPage& target);
  /// Opens that page, with "Play online" behind it.
  void open_online(const OpenPage& target);
  /// Goes to what the program was started for, if that was a sign-up link or a server.
  void go_as_started();
  /// Has the page on top ask for another part of its list, at once.
  void look_from(std::int64_t from);
  /// The page on top, of a menu that is open.
  OpenPage& top() { return stack_.back(); }
  /// Goes back to practice, and to the page from which the match was chosen.
  void stop_watching();
  bool can_go_back() const { return stack_.size() > 1 || typing_; }
  void back();
  void close();
  void toggle() { is_open() ? close() : open(); }

  Page page();
  /// Whether the rules wait for this player to make a choice.
  bool must_decide() const;

  const std::optional<TextEntry>& typing() const { return typing_; }
  void ask(TextEntry typing) { typing_ = std::move(typing); }
  void type(const std::string& letters) {
    if (typing_) typing_->type(letters);
  }
  void erase() {
    if (typing_) typing_->erase();
  }
  void enter();

  GameSession& session;
  Shooter& shooter;
  HeadsetControls* headset = nullptr;  ///< Null at a desk.
  BrowserControls* const browser;      ///< Null outside one.
  Leaving leaving = Leaving::no;
  bool by_touch = false;        ///< The player last used a finger.
  bool backup_put_off = false;  ///< The player has been asked to back their key up, and has said "Not now".
  bool speech_missing = false;  ///< The spoken referee is on, and the system has no speech.
  std::size_t lesson = 0;
  std::size_t flagged = 0;  ///< Which of the shots is to be flagged.

 private:
  void follow_match();
  void follow_ready_check();
  void poll_server();

  std::vector<OpenPage> stack_;
  std::vector<OpenPage> before_watching_;
  std::optional<double> polled_s_;  ///< When the page on top last asked the server.
  std::optional<TextEntry> typing_;
  std::uint64_t openings_ = 0;
  std::uint64_t match_version_ = 0;
  std::uint64_t asked_at_ = 0;
  bool introduced_ = false;
  bool concluded_ = false;
  bool asked_if_ready_ = false;
};

/// A page that `make` shows afresh in each frame, from whatever it has captured.
OpenPage bound_page(std::function<Page(Menu&)> make);

/// The few buttons that are shown while the menu is closed.
std::vector<Row> shortcut_rows(Menu& menu);

}  // namespace cuelock::vrclient

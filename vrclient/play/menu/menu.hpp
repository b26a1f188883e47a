#pragma once

#include "vrclient/play/menu/page.hpp"
#include "vrclient/play/shooter.hpp"

namespace cuelock::vrclient {

/// What the menus can ask of a headset. Everything that a stick or a button does is here too, for controllers that
/// have neither.
class Gear {
 public:
  virtual ~Gear() = default;
  virtual bool offers_passthrough() const = 0;
  virtual void go_to_cue_ball() = 0;
  /// To the player's right, by one snap.
  virtual void snap_turn(int step) = 0;
  /// The table, to the player's right and away from them, m.
  virtual void slide_table(Vec2 step) = 0;
  virtual void look_from_above() = 0;
  virtual bool has_rest() const = 0;
  virtual void toggle_rest() = 0;
  virtual void fit_cue(bool by_pivots) = 0;
  /// What to do next, while a cue is being fitted.
  virtual std::optional<std::string> fitting() const = 0;
  virtual void stop_fitting() = 0;
};

class Menu;
using PageMaker = Page (*)(Menu&);

/// A page that is open, with what it is about.
struct Stop {
  PageMaker maker = nullptr;
  std::optional<msg::Look> look;  ///< What the server is asked, every so often, while the page is on top.
  std::optional<PlayerTag> player;
  std::string code;
  std::size_t leaf = 0;  ///< Of a long list.
};

/// The menus, which are the same in a headset and at a desk. They never stop the match.
class Menu {
 public:
  enum class Leaving { no, quit, for_headset };

  Menu(Club& played, Shooter& player);

  /// Call it in each frame: it opens the pages that a match calls for.
  void follow();

  bool is_open() const { return !trail_.empty(); }
  /// Rises whenever the menu opens, or a page takes over from what the player was reading.
  std::uint64_t openings() const { return openings_; }
  /// The first page for what is being played.
  void open();
  void open(PageMaker maker) { open(Stop{maker}); }
  void open(const Stop& stop);
  void go(PageMaker maker) { go(Stop{maker}); }
  void go(const Stop& stop);
  /// The page on top, of a menu that is open.
  Stop& here() { return trail_.back(); }
  /// Goes back to practice, and to the page from which the match was chosen.
  void stop_watching();
  bool can_go_back() const { return trail_.size() > 1 || typing_; }
  void back();
  void close();
  void toggle() { is_open() ? close() : open(); }

  Page page();
  /// The few buttons that are always in sight.
  std::vector<Row> shortcuts();

  const std::optional<Typing>& typing() const { return typing_; }
  void ask(Typing typing) { typing_ = std::move(typing); }
  void type(const std::string& letters);
  void erase();
  void enter();

  Club& club;
  Shooter& shooter;
  Gear* gear = nullptr;  ///< Null at a desk.
  Leaving leaving = Leaving::no;
  std::size_t lesson = 0;
  std::size_t flagged = 0;  ///< Which of the shots is to be flagged.

 private:
  bool must_decide() const;
  void follow_contest();
  void keep_looking();
  void add_table_shortcuts(std::vector<Row>& rows);

  std::vector<Stop> trail_;
  std::vector<Stop> before_watching_;
  std::optional<double> looked_s_;  ///< When the page on top last asked the server.
  std::optional<Typing> typing_;
  std::uint64_t openings_ = 0;
  std::uint64_t contest_ = 0;
  std::uint64_t asked_at_ = 0;
  bool introduced_ = false;
  bool concluded_ = false;
};

}  // namespace cuelock::vrclient

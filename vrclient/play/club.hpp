#pragma once

#include "sim/table/look.hpp"
#include "vrclient/play/bot_match.hpp"
#include "vrclient/play/hint.hpp"
#include "vrclient/play/online_match.hpp"
#include "vrclient/play/practice.hpp"
#include "vrclient/play/preferences.hpp"
#include "vrclient/play/projector.hpp"

namespace cuelock::vrclient {

/// A player's evening: their settings, what is on the table, and their link to a server. It has no clock and no window,
/// and none of its functions but the constructor and destructor waits for a disk, the bot or the network.
class Club {
 public:
  /// Takes up a match that was live when the program last ran, if `resume`. Throws InputError if `home` is no folder.
  Club(std::filesystem::path home, InputKind input, bool resume = true);
  ~Club();
  Club(const Club&) = delete;
  Club& operator=(const Club&) = delete;

  void advance(double seconds);
  /// All the seconds by which it has advanced.
  double time() const { return time_s_; }

  /// Changes are saved by themselves.
  Preferences& preferences() { return preferences_; }
  const Preferences& preferences() const { return preferences_; }
  InputKind input() const { return input_; }
  void set_input(InputKind input);

  /// Something for the player to read, which stays for a while.
  void say(const std::string& words);
  const std::string& notice() const { return notice_; }

  const Contest& contest() const { return *contest_; }
  /// Rises whenever the contest is replaced.
  std::uint64_t contests() const { return contests_; }
  /// Null wherever there is a referee.
  Practice* practice() { return dynamic_cast<Practice*>(contest_.get()); }
  Projector& projector() { return projector_; }
  const Projector& projector() const { return projector_; }
  bool in_match() const {
    return (contest_->kind() == ContestKind::bot || contest_->kind() == ContestKind::online) && !contest_->over();
  }
  bool may_act() const { return contest_->my_turn() && projector_.settled(*contest_); }
  /// False, with a notice, if it is refused.
  bool act(const ActionBody& body, std::optional<StrokeTrace> trace = {});

  /// On the table of the preferences, unless another has been given since that was chosen.
  void practise();
  void practise_on(const Table& table, const std::optional<TableLook>& look = std::nullopt);
  /// Of the table in play. Empty for the usual one.
  const std::optional<TableLook>& look() const { return look_; }
  bool has_own_table() const { return own_table_.has_value(); }
  const Game& game() const;
  /// With its own table, unless a table has been opened. Practice starts afresh.
  void choose_game(const Game& chosen);
  void choose_table(const std::string& preset);
  void play_bot();
  /// Whether an unfinished match against a bot has been set aside. `play_bot` replaces it.
  bool has_kept_match() const { return kept_match_; }
  void resume_bot_match();
  /// These two are for practice alone.
  void undo() { contest_->undo(); }
  void ask_for_hint();
  bool seeking_hint() const { return seeking_.started(); }
  /// Null unless there is one for the table as it lies.
  const Hint* hint() const { return hint_ && may_act() ? &*hint_ : nullptr; }

  void review_last_shot();
  void review_match();
  /// Into the home's `replays` folder, with a notice when it is done.
  void save_match();

  /// Connects to the server of the preferences.
  void join();
  void leave_server();
  /// Null unless a server has been joined.
  Link* link() { return link_.get(); }
  bool linked() const { return link_ != nullptr; }
  const LinkStatus& status() const { return status_; }
  const Lobby& lobby() const { return lobby_; }
  const netcode::Community& community() const { return community_; }
  /// The answer comes to `community`, or as a notice, or as a new contest.
  void request(const netcode::Request& request);
  const netcode::Presence& opponent() const { return opponent_; }

 private:
  Table table() const;
  void seat(std::unique_ptr<Contest> contest);
  void seat_with_bot(std::unique_ptr<Contest> match);
  void hear(LinkNews news);
  void store(const std::function<Replay()>& replay);
  void keep_preferences();
  void report_chores();
  void follow_hint();
  void take_seat(const Seating& seating, LinkNews& news);

  std::filesystem::path home_;
  InputKind input_;
  Preferences preferences_;
  Preferences saved_;
  double time_s_ = 0;
  double unsaved_s_ = 0;
  std::string notice_;
  bool notice_seen_ = true;
  double notice_s_ = 0;
  Random random_;

  Chores chores_;
  std::vector<std::future<std::string>> reports_;
  std::optional<Table> own_table_;
  std::optional<TableLook> own_look_;
  std::optional<TableLook> look_;
  std::unique_ptr<Contest> contest_;
  std::uint64_t contests_ = 0;
  bool kept_match_ = false;
  Projector projector_;
  Search<Hint> seeking_;
  std::vector<Situation> hinted_;  ///< The positions in which the hint, or the search for it, is of use.
  std::optional<Hint> hint_;

  std::shared_ptr<Link> link_;
  LinkStatus status_;
  Lobby lobby_;
  netcode::Community community_;
  bool wants_to_watch_ = false;
  netcode::Presence opponent_;
};

}  // namespace cuelock::vrclient

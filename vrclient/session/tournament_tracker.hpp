#pragma once

#include <deque>
#include <map>
#include <memory>

#include "netcode/protocol/community.hpp"
#include "vrclient/session/message.hpp"
#include "vrclient/session/tournament_view.hpp"

namespace cuelock::vrclient {

/// What a server has said of its tournaments.
struct KnownTournaments {
  std::optional<netcode::msg::TournamentList> list;
  std::int64_t list_from = 0;
  /// The player's own, and the one that was last asked for.
  std::map<TournamentId, std::shared_ptr<const TournamentView>> views;

  /// Null if it is not among them.
  const TournamentView* find(TournamentId id) const;
};

/// Finds the player's tournaments after each login, and reads one again whenever it sends a notice. So no page need be
/// open for the player to hear of an announcement or an offer.
class TournamentTracker {
 public:
  void logged_in();
  /// Call it for each request of the player's, as it is sent. An answer does not say what it answers.
  void asked(const netcode::Request& request);
  /// What to ask while the player is asking nothing.
  std::optional<netcode::msg::Look> next_look();
  /// Returns the messages that it holds, new or not. They name no server.
  std::vector<Message> take(const netcode::Announcement& announcement, const AccountId& player, std::int64_t now_ms);

  const KnownTournaments& known() const { return known_; }

 private:
  void take_list(const netcode::msg::TournamentList& list, std::int64_t now_ms);
  std::vector<Message> take_page(const Tournament& tournament, const AccountId& player, std::int64_t now_ms);
  void want(TournamentId id);

  KnownTournaments known_;
  TournamentId shown_ = 0;
  std::int64_t asked_from_ = 0;
  bool wants_list_ = false;
  bool searching_ = false;  ///< The next list says which tournaments to read.
  std::deque<TournamentId> to_read_;
};

}  // namespace cuelock::vrclient

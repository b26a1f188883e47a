#pragma once

#include "matchserver/people/friends.hpp"
#include "matchserver/people/match_talk.hpp"
#include "matchserver/sessions/sessions.hpp"

namespace cuelock::matchserver {

/// Routes the messages about the lobby, friends and talk, and tells those components what players do.
class PeopleRequests {
 public:
  PeopleRequests(const ServiceLimits& limits, database::Database& database, Outbox& outbox, Accounts& accounts,
                 const BlockList& blocks, OnlinePlayers& online, RoomRegistry& rooms, Lobby& lobby);
  PeopleRequests(const PeopleRequests&) = delete;
  PeopleRequests& operator=(const PeopleRequests&) = delete;

  std::optional<Refusal> answer(Session& session, const AccountId& account, const netcode::PeopleRequest& request,
                                Now now);
  /// For the topics `lobby` and `search`.
  void look(Session& session, const AccountId& account, const msg::Look& look, Now now);

  void logged_in(const AccountId& account);
  void left(const AccountId& account);
  void match_started(const Header& match);
  void match_ended(const Header& match, Now now);
  void blocked(const AccountId& account, const AccountId& other);
  void expire(Now now) { talk_.expire(now); }

  ReportedTalk talk_seen_by(const AccountId& reporter, MatchId match) const { return talk_.seen_by(reporter, match); }

 private:
  Outbox& outbox_;
  RoomRegistry& rooms_;
  Lobby& lobby_;
  PlayerDirectory directory_;
  Friends friends_;
  MatchTalk talk_;
};

}  // namespace cuelock::matchserver

#pragma once

#include <optional>
#include <vector>

#include "netcode/client/home.hpp"
#include "netcode/transport/connection.hpp"

namespace cuelock::netcode {

/// The server has no account, or more than one, for a player who was named.
class UnknownPlayer : public ServerFault {
 public:
  using ServerFault::ServerFault;
};

/// A connection for looking matches up and disputing them. It takes no seat, so it does not disturb the same key's
/// play. Everything throws ServerFault if the server refuses, and ConnectionLost if it cannot be reached.
class Visit {
 public:
  /// With a `new_name` it logs in as a player, which gives the key an account. Use that only for a key that has none:
  /// it would rename an account, and take the place of its client.
  Visit(const Address& server, const std::optional<Digest>& certificate, Home& home, const PrintLine& say,
        const std::optional<std::string>& new_name = {});

  const PublicKey& server_key() const { return server_key_; }
  /// Empty if this key has no account.
  std::optional<PlayerTag> own_account();

  /// The page that follows `after`, or the first if it is 0. A referee sees every match, and a player their own.
  std::vector<Summary> find(const MatchFilter& filter, MatchId after);
  /// The whole record, as it stood at one moment.
  /// A `public_copy` has only what anyone may see, whoever asks.
  Replay fetch(MatchId match, bool public_copy = false);
  /// Tells whether a record has grown from the one that `known` seals.
  Seal seal(MatchId match, const Seal& known);

  msg::Noted flag(const Header& match, std::int64_t seq, const std::string& reason);
  /// Signs the ruling, as one that follows all that `seen` holds.
  /// With `previewed`, it is refused if it would no longer void and restore the matches that the preview showed.
  msg::Noted rule(const Replay& seen, RefereeRuling ruling, std::optional<int> previewed = {});
  msg::Preview preview(MatchId match, const RefereeRuling& ruling);

  /// Reports this key's opponent in that match to the referees.
  void report_opponent(MatchId match, const std::string& reason);
  /// These three are for referees. A player is an account's id, a key, or a name that only one account has.
  SuspectQueue suspects();
  FairPlayCase fair_play_case(const std::string& player);
  void dismiss(const msg::DismissCase& request);

  /// The page that starts at a list's `older`, or the first.
  msg::TournamentList tournaments(std::int64_t from = 0);
  /// Its trail has the latest steps or, with `before_step`, those before that one.
  Tournament tournament(TournamentId id, int before_step = 0);
  /// Returns the tournament as that has left it.
  Tournament arrange(const msg::Arrange& request);
  msg::Preview preview(msg::Arrange request);
  /// Returns its code. With `renew`, the old link stops working.
  std::string sign_up_link(TournamentId id, bool renew, const std::string& reason = {});
  /// One answer for each name.
  std::vector<msg::NameMatch> match_names(TournamentId id, const std::vector<std::string>& names);

  msg::Moderated moderate(const msg::Moderate& request);

 private:
  template <class Answer>
  Answer await();
  template <class Answer>
  Answer ask(const ClientMessage& question);

  const record::SigningKey& key_;
  Connection connection_;
  PublicKey server_key_{};
  std::chrono::steady_clock::time_point last_question_;
};

}  // namespace cuelock::netcode

#pragma once

#include <filesystem>
#include <memory>

#include "analysis/sheets/tournament_export.hpp"
#include "footage/checked_match.hpp"
#include "netcode/client/home.hpp"
#include "netcode/protocol/messages.hpp"

namespace cuelock::editor {

using footage::CheckedMatch;

/// Where matches and tournaments come from. Any thread may call it, and any call may take seconds, or throw with words
/// for the user.
class Source {
 public:
  virtual ~Source() = default;

  /// Up to a page of those that follow `after`, or the first page if it is 0.
  virtual std::vector<Summary> find(const MatchFilter& filter, MatchId after) = 0;
  virtual std::shared_ptr<const CheckedMatch> open(MatchId match) = 0;
  /// Whether anything has been added to the match since.
  virtual bool has_grown(const Replay& seen) = 0;

  /// The page that starts at a list's `older`, or the first. Those under way come first, and then the newest.
  virtual msg::TournamentList tournaments(std::int64_t from = 0) = 0;
  /// Its trail has the latest steps or, with `before_step`, those before that one.
  virtual Tournament tournament(TournamentId id, int before_step) = 0;
  /// No other call waits for it.
  virtual analysis::Exported export_tournament(TournamentId id, const std::filesystem::path& folder) = 0;
  virtual PublicKey server_key() = 0;

  virtual SuspectQueue suspects() = 0;
  /// A player is an account's id, a key, or a name that only one account has.
  virtual FairPlayCase fair_play_case(const std::string& player) = 0;
};

constexpr std::size_t page_size = 100;

/// Only a server can add to a record.
class ServerSource : public Source {
 public:
  virtual msg::Noted flag(const Replay& seen, std::int64_t action, const std::string& reason) = 0;
  virtual msg::Preview preview(MatchId match, const RefereeRuling& ruling) = 0;
  virtual msg::Noted rule(const Replay& seen, const RefereeRuling& ruling, std::optional<int> previewed) = 0;
  virtual msg::Preview preview(const msg::Arrange& request) = 0;
  /// A request that names too many players for one message goes in parts.
  virtual Tournament arrange(const msg::Arrange& request) = 0;
  /// The whole link, with the address at which we reach the server.
  virtual std::string sign_up_link(TournamentId id) = 0;
  /// One answer for each name.
  virtual std::vector<msg::NameMatch> match_names(TournamentId id, const std::vector<std::string>& names) = 0;
  virtual void dismiss(const msg::DismissCase& request) = 0;
};

/// Read-only, and also while its server runs.
std::shared_ptr<Source> open_database(const std::filesystem::path& file);
std::shared_ptr<Source> open_replay(Replay replay);
/// `home` holds the key that says who is calling, and the certificates of known servers.
std::shared_ptr<ServerSource> open_server(const netcode::Address& address, const std::filesystem::path& home,
                                          netcode::PrintLine say);

}  // namespace cuelock::editor

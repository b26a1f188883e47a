#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/formats/field_list.hpp"
#include "sim/league/suspects.hpp"

// The messages of docs/reference/protocol.md that are about the referees' queue of suspect accounts.
namespace cuelock::netcode::msg {

/// Reports the sender's opponent in that match, who is never told.
struct ReportPlayer {
  static constexpr std::string_view type = "report_player";
  MatchId match = 0;
  std::string reason;
};
void each_field(Like<ReportPlayer> auto& report, auto field) {
  field("match", report.match);
  field("reason", report.reason);
}

/// A referee asks for the queue, or for one player's case.
struct Investigate {
  static constexpr std::string_view type = "investigate";
  std::optional<std::string> player;  ///< An account's id, a key, or a name that only one account has.
};
void each_field(Like<Investigate> auto& request, auto field) {
  field("player", request.player);
}

struct DismissCase {
  static constexpr std::string_view type = "dismiss_case";
  AccountId account{};
  std::int64_t seen = 0;  ///< The `items` of the case as the referee read it.
  std::string reason;
};
void each_field(Like<DismissCase> auto& dismiss, auto field) {
  field("account", dismiss.account);
  field("seen", dismiss.seen);
  field("reason", dismiss.reason);
}

struct PlayerReported {
  static constexpr std::string_view type = "player_reported";
  MatchId match = 0;
};
void each_field(Like<PlayerReported> auto& reported, auto field) {
  field("match", reported.match);
}

struct SuspectsPage {
  static constexpr std::string_view type = "suspects";
  SuspectQueue queue;
};
void each_field(Like<SuspectsPage> auto& page, auto field) {
  each_field(page.queue, field);
}

struct CasePage {
  static constexpr std::string_view type = "case";
  FairPlayCase held;
};
void each_field(Like<CasePage> auto& page, auto field) {
  each_field(page.held, field);
}

struct CaseDismissed {
  static constexpr std::string_view type = "case_dismissed";
  AccountId account{};
};
void each_field(Like<CaseDismissed> auto& dismissed, auto field) {
  field("account", dismissed.account);
}

}  // namespace cuelock::netcode::msg

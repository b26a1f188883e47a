#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/formats/field_list.hpp"
#include "sim/league/tournament.hpp"

// The messages of docs/reference/protocol.md that are about tournaments, and the preview of a ruling.
namespace cuelock::netcode {

using cuelock::Arrangement;

namespace msg {

/// A player enters, checks in and withdraws with no `players`, and schedules by naming the opponent alone. The rest is
/// for the tournament's organisers.
struct Arrange {
  static constexpr std::string_view type = "arrange";
  Arrangement what = Arrangement::enter;
  TournamentId tournament = 0;
  std::optional<TournamentPlan> plan;
  /// Each an account's id, a key, or a name that only one account has. A walkover or a result has its winner first,
  /// and a substitution the player who leaves.
  std::vector<std::string> players;
  std::vector<EntryDetails> details;  ///< One for each of the players, or none.
  std::optional<int> fixture;         ///< Its number, where the players alone do not say which.
  std::optional<PerSeat> score;       ///< The winner's first. A result with none is a walkover.
  std::optional<RoundId> round;       ///< To hold or release. With none, every round.
  std::optional<std::int64_t> at_ms;  ///< To schedule. With none, now.
  std::optional<Seeding> seeding;     ///< For those whom `seed` does not name.
  std::string text;                   ///< An announcement, a message, or a reason for the trail.
  std::string code;                   ///< Of the sign-up link.
  std::optional<int> step;            ///< To undo. It is refused if another is the latest.
  bool preview = false;               ///< Changes nothing, and is answered with a Preview.
  std::optional<int> seen;            ///< As a Rule's.
};
void each_field(Like<Arrange> auto& arrange, auto field) {
  field("what", arrange.what);
  field("tournament", arrange.tournament, may_lack);
  field("plan", arrange.plan);
  field("players", arrange.players, may_lack);
  field("details", arrange.details, omitted_if_zero);
  field("fixture", arrange.fixture);
  field("score", arrange.score);
  field("round", arrange.round);
  field("at_ms", arrange.at_ms);
  field("seeding", arrange.seeding);
  field("text", arrange.text, omitted_if_zero);
  field("code", arrange.code, omitted_if_zero);
  field("step", arrange.step);
  field("preview", arrange.preview, omitted_if_zero);
  field("seen", arrange.seen);
}

/// A referee asks what a ruling would change.
struct PreviewRuling {
  static constexpr std::string_view type = "preview_ruling";
  MatchId match = 0;
  Decision decision = Decision::uphold;
  std::optional<std::int64_t> shot;
  std::optional<Seat> winner;
};
void each_field(Like<PreviewRuling> auto& ask, auto field) {
  field("match", ask.match);
  field("decision", ask.decision);
  field("shot", ask.shot);
  field("winner", ask.winner);
}

/// All that a ruling or an arrangement would change.
struct Preview {
  static constexpr std::string_view type = "preview";
  std::vector<std::string> changes;  ///< A sentence each.
  std::vector<MatchId> voided;       ///< Finished matches, other than one that is ruled on.
  std::vector<MatchId> restored;
  std::vector<MatchId> stopped;  ///< Live matches that would end now. No reversal can resume them.
  int seen = 0;                  ///< To send with the request itself.

  bool disturbs_matches() const { return !voided.empty() || !restored.empty() || !stopped.empty(); }
};
void each_field(Like<Preview> auto& preview, auto field) {
  field("changes", preview.changes);
  field("voided", preview.voided);
  field("restored", preview.restored);
  field("stopped", preview.stopped);
  field("seen", preview.seen);
}

/// An organiser asks which accounts the rows of a list mean.
struct MatchNames {
  static constexpr std::string_view type = "match_names";
  static constexpr std::size_t most_names = 64;
  TournamentId tournament = 0;
  std::vector<std::string> names;
};
void each_field(Like<MatchNames> auto& ask, auto field) {
  field("tournament", ask.tournament);
  field("names", ask.names);
  field.check([&] { return ask.names.size() <= MatchNames::most_names; }, "there may be 64 at most", "names");
}

struct NameMatch {
  std::optional<PlayerTag> player;  ///< If there is no doubt.
  std::vector<PlayerTag> similar;   ///< Otherwise the likeliest, best first.
};
void each_field(Like<NameMatch> auto& match, auto field) {
  field("player", match.player);
  field("similar", match.similar, may_lack);
}

struct NameMatches {
  static constexpr std::string_view type = "name_matches";
  std::vector<NameMatch> matches;  ///< One for each name.
};
void each_field(Like<NameMatches> auto& answer, auto field) {
  field("matches", answer.matches);
}

/// Answers `link` and `new_link`. The link is the server's https address, then /join/ and the code.
struct SignUpLink {
  static constexpr std::string_view type = "sign_up_link";
  std::string code;  ///< The tournament's number, a hyphen and a secret.
};
void each_field(Like<SignUpLink> auto& link, auto field) {
  field("code", link.code);
}

struct TournamentList {
  static constexpr std::string_view type = "tournaments";
  std::vector<TournamentHead> tournaments;  ///< One page, without their tables.
  std::optional<std::int64_t> older;        ///< Where the next page starts, if there is one.
};
void each_field(Like<TournamentList> auto& list, auto field) {
  field("tournaments", list.tournaments);
  field("older", list.older);
}

/// Answers `look` and `arrange`.
struct TournamentPage {
  static constexpr std::string_view type = "tournament";
  Tournament tournament;
};
void each_field(Like<TournamentPage> auto& page, auto field) {
  each_field(page.tournament, field);
  field.derived("standings", [&] { return standings(page.tournament); });
  field.derived("tables", [&] { return group_tables(page.tournament); });
  field.derived("winners", [&] { return winners(page.tournament); });
  field.check([&] { return is_sound(page.tournament); }, "one names an entrant or a side that there is not",
              "fixtures");
}

}  // namespace msg
}  // namespace cuelock::netcode

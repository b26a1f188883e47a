#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/league/ladder.hpp"
#include "sim/league/plan.hpp"
#include "sim/league/trail.hpp"
#include "sim/rules/text_template.hpp"

namespace cuelock {

using TournamentId = std::int64_t;

enum class TournamentStatus { open, running, finished, cancelled };
constexpr std::array<std::string_view, 4> tournament_status_names{"open", "running", "finished", "cancelled"};

/// `final` is the finals of a double elimination, or the whole knockout that follows a first stage.
enum class Section { main, losers, final };
constexpr std::array<std::string_view, 3> section_names{"main", "losers", "final"};

struct RoundId {
  Section section = Section::main;
  int round = 0;  ///< Zero stands for every round of every section.
  bool operator==(const RoundId&) const = default;
};

/// A tournament without its players and matches.
struct TournamentHead {
  TournamentId id = 0;
  TournamentPlan plan;
  PublicKey organiser{};
  TournamentStatus status = TournamentStatus::open;
  std::int64_t since_ms = 0;  ///< When it came to that status.
  int physics_revision = 0;   ///< This and the next are frozen at the start.
  int rules_revision = 0;
  int players = 0;
  std::vector<Official> co_organisers;
  std::vector<RoundId> held;  ///< No match of these is called.
  std::int64_t started_ms = 0;
  std::optional<TournamentId> next;  ///< Its next edition or season.
  int link_version = 0;              ///< Raising it ends the sign-up link.
  int steps = 0;                     ///< In its audit trail.

  bool is_organised_by(const PublicKey& key) const;
  bool operator==(const TournamentHead&) const = default;
};

struct Entrant {
  PlayerTag player;
  double rating = 0;  ///< On entering, and from the start the one that it had then.
  bool checked_in = false;
  bool withdrawn = false;
  std::optional<int> seed;  ///< Given by hand or by a list. The lowest comes first, and all come before the unseeded.
  int group = 0;            ///< Or division, from 1. Zero if there is only one, or the start is to decide it.
  std::string team;
  int handicap = 0;          ///< A match starts with the difference between its players' handicaps.
  std::optional<int> line;   ///< The seed, from 0, whose place in an elimination a late entrant has taken.
  bool keeps_place = false;  ///< They withdrew after their group had finished, so their place in its table stands.
  bool banned = false;       ///< It follows the account.
  std::optional<PlayerTag> replaces;  ///< The player whose place and results a substitute has taken over.
  bool operator==(const Entrant&) const = default;
};

/// What an organiser gives with a player. Whatever is left out stays as it is.
struct EntryDetails {
  std::optional<int> seed;  ///< Zero takes it away.
  std::optional<int> group;
  std::optional<std::string> team;
  std::optional<int> handicap;
  bool operator==(const EntryDetails&) const = default;
};

enum class FixtureState {
  waiting,  ///< For earlier fixtures, for a hold to end, or for its agreed time.
  called,   ///< It starts as soon as both players are there.
  live,
  played,
  walkover,
  bye,  ///< With one player or none. A second final that is not needed is one too.
};
constexpr std::array<std::string_view, 6> fixture_state_names{"waiting", "called", "live", "played", "walkover", "bye"};

/// What settled a fixture, if it was not played out and nobody failed to turn up.
enum class DecidedBy { play, forfeit, referee, organiser, withdrawal };
constexpr std::array<std::string_view, 5> decided_by_names{"play", "forfeit", "referee", "organiser", "withdrawal"};

/// When a league's fixture is to be played.
struct Appointment {
  std::optional<std::int64_t> at_ms;
  std::optional<Seat> offered_by;           ///< Until the other has agreed.
  std::array<bool, 2> willing{};            ///< Who has offered a time with fair notice, or agreed to one.
  std::optional<std::int64_t> extended_ms;  ///< The window's end, if that has been put back.

  bool agreed() const { return at_ms && !offered_by; }
  bool operator==(const Appointment&) const = default;
};

/// A place in the draw. Its sides are its match's seats.
struct Fixture {
  int number = 0;
  Section section = Section::main;
  int round = 0;  ///< From 1 in each section.
  int race_to = 0;
  std::array<std::optional<int>, 2> entrants;
  FixtureState state = FixtureState::waiting;
  std::optional<Seat> winner;  ///< A walkover for which nobody came may have none.
  std::optional<MatchId> match;
  PerSeat score{};
  std::optional<std::int64_t> walkover_ms;  ///< When a called fixture's grace ends.
  std::array<bool, 2> absent{};
  bool paused = false;
  bool disputed = false;  ///< A flag awaits a referee.
  int group = 0;          ///< As an entrant's.
  bool return_leg = false;
  bool third_place = false;  ///< It has the final's section and round, and comes just before it.
  bool held = false;
  DecidedBy decided_by = DecidedBy::play;
  Appointment appointment;

  bool settled() const { return state >= FixtureState::played; }
  bool stalled() const { return paused || absent[0] || absent[1]; }
  bool operator==(const Fixture&) const = default;
};

/// A result, or a league's appointment, that is not in the draw. Its match, if it had one, is void.
struct SetAside {
  Fixture fixture;
  /// It was struck out itself. Otherwise it only lost its place, and comes back if its players meet there again.
  bool annulled = false;
  bool operator==(const SetAside&) const = default;
};

/// Where a place in a group leads, as the table stands.
enum class Prospect { none, qualifies, promoted, relegated };
constexpr std::array<std::string_view, 4> prospect_names{"none", "qualifies", "promoted", "relegated"};

struct Standing {
  int place = 0;  ///< Equals share one. Zero for a player who has none, or none yet.
  int entrant = 0;
  int wins = 0;  ///< With walkovers, and with a Swiss's byes.
  int losses = 0;
  int racks_won = 0;
  int racks_lost = 0;
  double tiebreak = 0;  ///< Wins against those level in a round robin; the Buchholz score in a Swiss.
  Prospect prospect = Prospect::none;
};

struct Tournament {
  TournamentHead head;
  /// From the start on, in the order of their seeds.
  std::vector<Entrant> entrants;
  std::vector<Fixture> fixtures;
  /// First come first. From the start on, it also has those who had not checked in.
  std::vector<Entrant> waiting_list;
  std::vector<SetAside> set_aside;
  /// Oldest first: the latest steps, and before them the latest announcements. Only a reader of the database fills it.
  std::vector<TrailStep> trail;

  std::optional<int> entrant_of(const AccountId& account) const;
  bool operator==(const Tournament&) const = default;
};

/// Whether every entrant, group and winner that it names exists. The functions below rely on it.
bool is_sound(const Tournament& tournament);

/// Best first, over all its stages. standings.hpp has the groups' tables and the winners.
std::vector<Standing> standings(const Tournament& tournament);

/// "Round 2", "Semi-finals", "Losers' round 3", "Group B, round 1". The exported sheets use it too, which is why it is
/// not in wording/.
std::string round_title(const Tournament& tournament, const Fixture& fixture, const Catalogue& catalogue = english());

}  // namespace cuelock

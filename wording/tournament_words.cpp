#include "wording/tournament_words.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"
#include "sim/math/hex.hpp"
#include "wording/language.hpp"

namespace cuelock::wording {
namespace {

/// "Red, Blue and Green".
std::string listed_names(const std::vector<std::string>& names) {
  std::string words;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const char* form = index + 1 == names.size() ? "{first} and {next}" : "{first}, {next}";
    words = index == 0 ? names[0] : say(form, {{"first", words}, {"next", names[index]}});
  }
  return words;
}

std::string waiting_words(const Tournament& tournament, const Fixture& fixture) {
  const Appointment& appointment = fixture.appointment;
  if (fixture.held) return say("Held");
  if (appointment.agreed()) return say("Arranged");
  if (const std::optional<Seat> seat = appointment.offered_by)
    return say("{player} has offered a time",
               {{"player", tournament.entrants[fixture.entrants[*seat].value_or(0)].player.name}});
  if (tournament.head.plan.season) return say("To be arranged");
  const bool second_final =
      fixture.section == Section::final && tournament.head.plan.knockout_of == 0 && fixture.round == 2;
  return say(second_final && !fixture.entrants[0] ? "If needed" : "To come");
}

std::string result_words(const Fixture& fixture) {
  if (fixture.state == FixtureState::bye) return say("Bye");
  if (fixture.state == FixtureState::walkover) {
    if (fixture.winner) return say("Walkover");
    return say(fixture.decided_by == DecidedBy::withdrawal ? "Both withdrew" : "Neither played");
  }
  constexpr std::array words{"Played", "Forfeited", "Awarded", "Entered by hand", "Walkover"};
  static_assert(words.size() == decided_by_names.size(), "every way of deciding needs its word");
  return say(has_score(fixture) ? words[static_cast<std::size_t>(fixture.decided_by)] : "Awarded");
}

}  // namespace

std::string round_words(const Tournament& tournament, const Fixture& fixture) {
  return round_title(tournament, fixture, catalogue());
}

std::string fixture_words(const Tournament& tournament, const Fixture& fixture) {
  if (fixture.disputed) return say("Disputed");
  if (fixture.settled()) return result_words(fixture);
  if (tournament.head.status == TournamentStatus::cancelled) return say(fixture.match ? "Live" : "Cancelled");
  if (fixture.paused) return say("Stalled: paused");
  if (fixture.absent[0] && fixture.absent[1]) return say("Stalled: waiting for both");
  if (const std::optional<int> missing = fixture.entrants[fixture.absent[0] ? 0 : 1]; missing && fixture.stalled()) {
    return say("Stalled: waiting for {player}", {{"player", tournament.entrants[*missing].player.name}});
  }
  if (fixture.state == FixtureState::waiting) return waiting_words(tournament, fixture);
  return say(fixture.state == FixtureState::called ? "Called" : "Live");
}

std::string entrant_words(const Entrant& entrant) {
  if (!entrant.replaces) return entrant.player.name;
  return say("{player} (for {other})", {{"player", entrant.player.name}, {"other", entrant.replaces->name}});
}

std::string place_words(int place) {
  return place > 0 ? std::to_string(place) : "–";
}

std::string tiebreak_words(double tiebreak) {
  const auto whole = static_cast<long long>(tiebreak);
  return std::to_string(whole) + (tiebreak > static_cast<double>(whole) ? ".5" : "");
}

std::string prospect_words(Prospect prospect) {
  constexpr std::array words{"", "qualifies", "promoted", "relegated"};
  static_assert(words.size() == prospect_names.size(), "every prospect needs its word");
  return prospect == Prospect::none ? "" : say(words[static_cast<std::size_t>(prospect)]);
}

std::string standing_note(const Tournament& tournament, const Standing& row) {
  const Entrant& entrant = tournament.entrants[row.entrant];
  if (entrant.banned) return say("banned");
  if (entrant.withdrawn) return say("withdrawn");
  // Before anyone has played, the order is only that of the seeds.
  return row.wins + row.losses > 0 ? prospect_words(row.prospect) : "";
}

std::string outcome_words(const Tournament& tournament) {
  if (tournament.head.status != TournamentStatus::finished) return "";
  if (is_disputed(tournament)) return say("The result awaits a referee");
  std::vector<std::string> names;
  for (const int winner : winners(tournament)) {
    const Entrant& entrant = tournament.entrants[winner];
    const std::string& name = tournament.head.plan.team_size() > 0 ? entrant.team : entrant.player.name;
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names.empty() ? say("Nobody won") : say("Won by {names}", {{"names", listed_names(names)}});
}

std::string player_count(int players) {
  return say_counted("{count} player", "{count} players", players, {{"count", players}});
}

std::string official_words(const std::optional<Official>& official) {
  if (!official) return say("The server");
  return official->name.empty() ? say("Key {digits}", {{"digits", hex(official->key).substr(0, 8)}}) : official->name;
}

std::string step_words(const TrailStep& step) {
  constexpr std::array templates{"Created the tournament",
                                 "Entered {players}",
                                 "Checked in {players}",
                                 "Withdrew {players}",
                                 "Started the tournament",
                                 "Gave a walkover to {players}",
                                 "Cancelled the tournament",
                                 "Changed the plan",
                                 "Seeded {players} first, and then the rest",
                                 "Changed the entry of {players}",
                                 "Put {second} in place of {first}",
                                 "Entered that {first} beat {second}",
                                 "Ordered {first} and {second} to play again",
                                 "Held play",
                                 "Released play",
                                 "Set the time for {first} and {second}",
                                 "Added a co-organiser{named}",
                                 "Removed a co-organiser{named}",
                                 "Announced",
                                 "Sent a message to {players}",
                                 "Looked at the sign-up link",
                                 "Replaced the sign-up link",
                                 "Opened the next one",
                                 "Undid",
                                 "Ruled on {first} against {second}",
                                 "Put the start back, after an outage"};
  static_assert(templates.size() == arrangement_names.size(), "every arrangement needs its words");
  std::vector<std::string> names;
  names.reserve(step.players.size() + 1);
  for (const PlayerTag& player : step.players) names.push_back(player.name);
  if (const auto more = step.player_count - std::ssize(names); more > 0)
    names.push_back(say("{count} more", {{"count", more}}));
  const std::string all = listed_names(names);
  const bool unnamed = step.what == Arrangement::seed && names.empty();
  names.resize(2);
  std::string words =
      say(unnamed ? "Seeded everyone" : templates[static_cast<std::size_t>(step.what)],
          {{"players", all}, {"first", names[0]}, {"second", names[1]}, {"named", all.empty() ? "" : ": " + all}});
  const bool runs_on = step.what == Arrangement::undo || step.what == Arrangement::seed;
  if (!step.detail.empty()) words += (runs_on ? " " : ": ") + step.detail;
  words = step.what == Arrangement::announce ? words + ": " + step.text : words + ".";
  if (step.voided > 0)
    words = sentences(words, say_counted("That voided a match.", "That voided {count} matches.", step.voided,
                                         {{"count", step.voided}}));
  if (step.restored > 0)
    words = sentences(words, say_counted("That restored a match.", "That restored {count} matches.", step.restored,
                                         {{"count", step.restored}}));
  if (step.undone) words = sentences(words, say("It has been undone."));
  if (step.what == Arrangement::announce || step.text.empty()) return words;
  return sentences(words, say("Reason: {text}", {{"text", step.text}}));
}

}  // namespace cuelock::wording

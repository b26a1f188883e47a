#include "wording/match_words.hpp"

#include <array>
#include <variant>

#include <fmt/chrono.h>

#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"
#include "wording/option_words.hpp"

namespace cuelock::wording {
namespace {

std::string_view decision_template(const RefereeRuling& ruling) {
  constexpr std::array<std::string_view, decision_names.size()> templates{
      "Referee {referee} upheld play",
      "Referee {referee} paused the match",
      "Referee {referee} resumed the match",
      "Referee {referee} restored the position before action {action}",
      "Referee {referee} awarded the frame to {winner}",
      "Referee {referee} awarded the match to {winner}",
      "Referee {referee} voided the match"};
  return templates[static_cast<std::size_t>(ruling.decision)];
}

std::string flag_words(const Flag& flag) {
  return flag.withheld ? say("The player's words are withheld.") : flag.reason;
}

}  // namespace

std::string result_words(const Summary& match) {
  const Seat first = match.winner.value_or(0);
  const TextSlot score("score", fmt::format("{}–{}", match.score[first], match.score[opponent(first)]));
  if (match.status == MatchStatus::live) return say(match.paused ? "Paused at {score}" : "Live at {score}", {score});
  if (!match.winner) return say(match.ending ? "Voided by a referee at {score}" : "Aborted at {score}", {score});
  const TextSlot winner("winner", match.names[first]);
  if (!match.ending) return say("{winner} won {score}", {winner, score});
  const TextSlot loser("loser", match.names[opponent(first)]);
  std::string_view source = "{winner} won by a referee's award";
  if (match.ending == EarlyEnding::concession) source = "{winner} won: {loser} conceded";
  if (match.ending == EarlyEnding::time) source = "{winner} won: {loser} ran out of time";
  return say(source, {winner, loser});
}

std::string result_words(const Replay& replay) {
  return result_words(summary_of(replay));
}

std::string score_left_words(const Summary& match) {
  if (!match.winner || !match.ending || match.score == PerSeat{}) return "";
  return say("At the table, the score stood at {first} {first_score}, {second} {second_score}.",
             {{"first", match.names[0]},
              {"first_score", match.score[0]},
              {"second", match.names[1]},
              {"second_score", match.score[1]}});
}

std::string match_title(std::string_view game_id, bool ranked) {
  return say(ranked ? "Ranked {game}" : "Friendly {game}", {{"game", game_title(game_id)}});
}

std::string standing_words(const MatchState& state, const PlayerNames& names, Seat first) {
  const RulesState& rules = state.now.rules;
  const auto score = [&](const PerSeat& of) { return fmt::format("{} – {}", of[first], of[opponent(first)]); };
  std::string in_set =
      say(state.game().scoring().points ? "{first} {frames} {second}, on points {points}" : "{first} {frames} {second}",
          {{"first", names[first]},
           {"second", names[opponent(first)]},
           {"frames", score(rules.frames)},
           {"points", score(rules.points)}});
  if (state.options().sets == 1) return in_set;
  return say("{standing}, in sets {sets}", {{"standing", in_set}, {"sets", score(rules.sets)}});
}

std::string outcome_title(const RulesState& rules, const PlayerNames& names, std::optional<Seat> reader) {
  if (!rules.winner) return say("The match is void");
  return say(rules.winner == reader ? "You win the match" : "{player} wins the match",
             {{"player", names[*rules.winner]}});
}

std::string rating_words(double rating, bool provisional) {
  return say(provisional ? "{rating} (provisional)" : "{rating}", {{"rating", fmt::format("{:.0f}", rating)}});
}

std::string minutes_words(std::int64_t ms) {
  return minutes_and_seconds((ms + 999) / 1000);
}

Fact note_words(const Note& note, const PlayerNames& names) {
  const TextSlot action("action", note.seq);
  if (const auto* desync = std::get_if<Desync>(&note.body)) {
    return {say("{player}'s simulation differed at action {action}", {{"player", names[desync->seat]}, action}),
            say("{difference}. The server's result stood.", {{"difference", describe(*desync)}})};
  }
  if (const auto* flag = std::get_if<Flag>(&note.body)) {
    return {say("{player} flagged action {action}", {{"player", names[flag->seat]}, action}), flag_words(*flag)};
  }
  if (const auto* ruling = std::get_if<RefereeRuling>(&note.body)) {
    return {say(decision_template(*ruling), {{"referee", hex(ruling->referee).substr(0, 8)},
                                             {"action", ruling->shot.value_or(note.seq)},
                                             {"winner", ruling->winner ? names[*ruling->winner] : "?"}}),
            ruling->reason};
  }
  if (const auto* now = std::get_if<Revisions>(&note.body)) {
    return {say("The server was upgraded after action {action}", {action}),
            say("Play went on under physics revision {physics}, rules revision {rules} and stroke revision {stroke}.",
                {{"physics", now->physics}, {"rules", now->rules}, {"stroke", now->stroke}})};
  }
  if (const auto* interval = std::get_if<Interval>(&note.body)) {
    if (interval->seconds == 0) return {say("The interval ended"), say("Both players were back.")};
    return {say("The players agreed to an interval after action {action}", {action}),
            say("The clocks stood still for up to {time}.", {{"time", minutes_and_seconds(interval->seconds)}})};
  }
  return {say("The server was down after action {action}", {action}), say("The clock stood still until it came back.")};
}

std::string note_line(const Note& note, const PlayerNames& names) {
  const auto player = [&](Seat seat) {
    return TextSlot("player", say("{name} in seat {seat}", {{"name", names[seat]}, {"seat", seat}}));
  };
  const TextSlot action("action", note.seq);
  const TextSlot time("time", utc(note.time_ms));
  if (const auto* desync = std::get_if<Desync>(&note.body)) {
    return say("desync at action {action}, from {player}: {difference}",
               {action, player(desync->seat), {"difference", describe(*desync)}});
  }
  if (const auto* flag = std::get_if<Flag>(&note.body)) {
    return say("flag on action {action}, from {player}: {reason}",
               {action, player(flag->seat), {"reason", flag_words(*flag)}});
  }
  if (const auto* now = std::get_if<Revisions>(&note.body)) {
    return say(
        "upgrade after action {action}, to physics revision {physics}, rules revision {rules} and stroke revision "
        "{stroke}",
        {action, {"physics", now->physics}, {"rules", now->rules}, {"stroke", now->stroke}});
  }
  if (const auto* interval = std::get_if<Interval>(&note.body)) {
    return say(interval->seconds > 0 ? "interval after action {action}, from {time}" : "end of the interval, at {time}",
               {action, time});
  }
  const auto* ruling = std::get_if<RefereeRuling>(&note.body);
  if (ruling == nullptr) return say("outage after action {action}, until {time}", {action, time});
  std::string_view source = "ruling at {time} by referee {referee}: {decision}: {reason}";
  if (ruling->shot) source = "ruling at {time} by referee {referee}: {decision} to before action {shot}: {reason}";
  if (ruling->winner) source = "ruling at {time} by referee {referee}: {decision} to {player}: {reason}";
  return say(source, {time,
                      {"referee", hex(ruling->referee).substr(0, 16)},
                      {"decision", name(ruling->decision)},
                      {"shot", ruling->shot.value_or(0)},
                      player(ruling->winner.value_or(0)),
                      {"reason", ruling->reason}});
}

std::string referee_notice(const RefereeRuling& ruling) {
  constexpr std::array<std::string_view, decision_names.size()> templates{
      "A referee has upheld play: {reason}",       "A referee has paused the match: {reason}",
      "A referee has resumed the match: {reason}", "A referee has restored an earlier position: {reason}",
      "A referee has awarded the frame: {reason}", "A referee has awarded the match: {reason}",
      "A referee has voided the match: {reason}"};
  return say(templates[static_cast<std::size_t>(ruling.decision)], {{"reason", ruling.reason}});
}

std::vector<Fact> record_facts(const Replay& replay) {
  const Header& header = replay.header;
  const std::string_view if_public = header.unrated ? "{game}, {options}, unrated" : "{game}, {options}, ranked";
  std::vector<Fact> facts{
      {say("Game"), say(header.ranked ? if_public : "{game}, {options}, unranked",
                        {{"game", game_title(header.game)},
                         {"options", options_words(find_game(header.game), header.options, replay.names)}})},
      {say("Started"), utc(header.started_ms)},
      {say("Revisions"), say("Physics {physics}, rules {rules}",
                             {{"physics", header.physics_revision}, {"rules", header.rules_revision}})}};
  for (const Seat seat : {0, 1}) {
    const Player& player = replay.header.players[seat];
    facts.push_back(
        {say(player.input ? "Seat {seat}: {player} ({input})" : "Seat {seat}: {player}",
             {{"seat", seat}, {"player", replay.names[seat]}, {"input", player.input ? name(*player.input) : ""}}),
         hex(player.account)});
  }
  facts.push_back({say("Server's key"), hex(header.server_key)});
  facts.push_back({say("Digest of the actions"), hex(replay.seal.actions_digest)});
  return facts;
}

std::vector<Fact> six_numbers(const Strike& strike) {
  return {{say("Direction"), fmt::format("{:.6f}°", strike.direction_deg)},
          {say("Speed"), fmt::format("{:.6f} m/s", strike.speed)},
          {say("Side"), fmt::format("{:.6f} R", strike.side)},
          {say("Vertical"), fmt::format("{:.6f} R", strike.vertical)},
          {say("Elevation"), fmt::format("{:.6f}°", strike.elevation_deg)},
          {say("Squirt"), fmt::format("{:.6f}°", strike.squirt_deg)}};
}

std::string utc(std::int64_t time_ms) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(time_ms / 1000));
}

std::string utc_words(std::int64_t time_ms) {
  return fmt::format("{:%F %R} UTC", fmt::gmtime(time_ms / 1000));
}

}  // namespace cuelock::wording

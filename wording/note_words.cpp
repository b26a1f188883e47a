#include "wording/note_words.hpp"

#include <array>

#include "wording/game_words.hpp"
#include "wording/language.hpp"

namespace cuelock::wording {
namespace {

std::string flags_answered(const MatchContext& match, std::span<const Note> flags, const ActionNamer& name_of) {
  std::string list;
  for (const Note& note : flags) {
    const std::string one =
        say("{player}'s flag on {action}",
            {{"player", seat_name(std::get<Flag>(note.body).seat, match.names)}, {"action", name_of(note.seq)}});
    list = list.empty()
               ? one
               : say(&note == &flags.back() ? "{list} and {last}" : "{list}, {last}", {{"list", list}, {"last", one}});
  }
  return list;
}

std::string decision_in_full(const MatchContext& match, const RefereeRuling& ruling, std::span<const Note> answered,
                             const ActionNamer& name_of) {
  const TextSlot flags("flags", flags_answered(match, answered, name_of));
  if (ruling.decision == Decision::uphold && !answered.empty())
    return say("A referee looked into {flags}, and upheld the play: it stands as it was played and ruled.", {flags});
  constexpr std::array<std::string_view, decision_names.size()> templates{
      "A referee looked over the match, and upheld the play: it stands as it was played and ruled.",
      "A referee paused the match.",
      "A referee let play go on.",
      "A referee put the balls and the score back as they were before {action}.",
      "A referee awarded the {frame} to {winner}.",
      "A referee awarded the match to {winner}.",
      "A referee voided the match, so it has no result."};
  const std::string decided =
      say(templates[static_cast<std::size_t>(ruling.decision)], {{"action", name_of(ruling.shot.value_or(0))},
                                                                 {"frame", frame_word(match.game)},
                                                                 {"winner", seat_name(ruling.winner, match.names)}});
  return answered.empty() ? decided : sentences(decided, say("That answers {flags}.", {flags}));
}

}  // namespace

Fact spectators_note_words(const MatchContext& match, const Note& note, std::span<const Note> answered,
                           const ActionNamer& name_of) {
  const TextSlot action("action", name_of(note.seq));
  if (const auto* flag = std::get_if<Flag>(&note.body)) {
    return {say("{player} flagged {action} for a referee.", {{"player", seat_name(flag->seat, match.names)}, action}),
            flag->reason};
  }
  if (const auto* ruling = std::get_if<RefereeRuling>(&note.body))
    return {decision_in_full(match, *ruling, answered, name_of), ruling->reason};
  if (const auto* desync = std::get_if<Desync>(&note.body)) {
    return {say("{player}'s computer gave another outcome for {action}. The server's stood.",
                {{"player", seat_name(desync->seat, match.names)}, action})};
  }
  if (const auto* interval = std::get_if<Interval>(&note.body)) {
    return {say(interval->seconds > 0 ? "The players agreed to an interval after {action}." : "The interval ended.",
                {action})};
  }
  return {say(std::holds_alternative<Outage>(note.body)
                  ? "The server was down after {action}. The clocks stood still until it came back."
                  : "The server was upgraded after {action}, and play went on.",
              {action})};
}

}  // namespace cuelock::wording

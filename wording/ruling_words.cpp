#include "wording/ruling_words.hpp"

#include <array>

#include "wording/game_words.hpp"
#include "wording/language.hpp"

namespace cuelock::wording {

std::string ruling_order_words(const RefereeRuling& ruling, const Replay& match) {
  constexpr std::array<std::string_view, decision_names.size()> templates{"Uphold",
                                                                          "Pause the match",
                                                                          "Resume play",
                                                                          "Restore the position before action {action}",
                                                                          "Award the {frame} to {winner}",
                                                                          "Award the match to {winner}",
                                                                          "Void the match"};
  return say(templates[static_cast<std::size_t>(ruling.decision)],
             {{"action", ruling.shot.value_or(0)},
              {"frame", frame_word(find_game(match.header.game))},
              {"winner", match.names[ruling.winner.value_or(0)]}});
}

std::string ruling_readers_words(const Header& match) {
  return say(match.ranked
                 ? "Your reason is public: anyone can read it, on the match's web page and in its replay. It stays in "
                   "the record for good."
                 : "This match is not public. Your reason can be read by its players, the referees and the server's "
                   "operator, and by anyone whom they let watch or give the replay. It stays in the record for good.");
}

std::string flag_readers_words(const Header& match) {
  return sentences(say("Your opponent, the referees and the server's operator can read your words, and a replay that "
                       "any of them exports has them too."),
                   match.ranked ? say("Anyone can see that you flagged this action, but not why.") : "");
}

}  // namespace cuelock::wording

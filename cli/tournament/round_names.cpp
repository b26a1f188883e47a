#include "cli/tournament/round_names.hpp"

#include "os/unicode.hpp"
#include "sim/formats/json_reader.hpp"
#include "sim/league/rounds.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::cli {
namespace {

/// The same for "Semi-finals" and "semifinal", and for "Round 2" and "2".
std::u32string round_key(const std::string& text) {
  std::u32string key;
  for (std::u32string word : os::bare_words(text)) {
    if (word.ends_with(U's')) word.pop_back();
    key += word;
  }
  if (key == U"semi" || key == U"quarter") key += U"final";
  return key.starts_with(U"round") ? key.substr(std::u32string_view(U"round").size()) : key;
}

}  // namespace

int planned_round_named(const TournamentPlan& plan, const std::string& text) {
  constexpr int earliest_from_end = -8;
  constexpr int latest_from_start = 64;
  // "-1" would otherwise lose its sign, and be read as the first round.
  const std::u32string key = text.starts_with('-') ? U"" : round_key(text);
  if (key == U"group" && plan.format == Format::round_robin && plan.knockout_of > 0) return 1;
  for (int round = earliest_from_end; round <= latest_from_start; ++round) {
    if (round != 0 && key == round_key(wording::option_round_words(round))) return round;
    if (round < 0 && key == round_key("last " + std::to_string(1 << -round))) return round;
  }
  throw InputError("--round-option: there is no round " + in_quotes(text) +
                   ". Give a number, groups, last-16, quarter-finals, semi-finals or final");
}

RoundId drawn_round_named(const Tournament& tournament, const std::string& text) {
  const std::u32string key = round_key(text);
  std::string titles;
  for (const RoundId round : rounds_of(tournament)) {
    const std::string title = round_title(tournament, round);
    if (key == round_key(title) || (round.section == Section::main && key == round_key(std::to_string(round.round))))
      return round;
    titles += (titles.empty() ? "" : ", ") + in_quotes(title);
  }
  if (titles.empty()) throw InputError("there is no draw yet. Name no round, for all of them");
  throw InputError("the draw has no round " + in_quotes(text) + ". Its rounds are " + titles);
}

}  // namespace cuelock::cli

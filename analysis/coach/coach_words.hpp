#pragma once

#include "analysis/coach/coached_match.hpp"

namespace cuelock::analysis {

/// "62%".
std::string chance_words(double chance);
/// "87", or a dash if there is none.
std::string accuracy_words(const CoachedPlayer& player);
/// "1 blunder and 3 mistakes".
std::string fault_count_words(const CoachReport& report, Seat seat);
/// A few sentences: where the player lost most, whose stroke theirs is like, and any habit that their traces show.
std::string player_advice(const CoachReport& report, Seat seat);

/// "Shot 12: a blunder", or with no fault "Shot 12".
std::string coached_shot_title(const CoachedShot& shot);
/// For a list: "Rack 2 · choice cost 14%, execution 9%".
std::string coached_shot_summary(const CoachedMatch& match, const CoachedShot& shot);

struct CoachRemark {
  std::string subject;  ///< "Chance", "Choice", "Better", "Execution" or "Stroke".
  std::string words;
};
std::vector<CoachRemark> coach_remarks(const CoachedMatch& match, const CoachedShot& shot);

std::string stroke_findings_words(const StrokeFindings& stroke);
/// The better shot as an instruction, with its speed.
std::string better_shot_words(const ShotJudgement& judgement);
/// What the figures mean, for a footnote.
std::string coach_key_words();

}  // namespace cuelock::analysis

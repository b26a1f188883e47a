#include "analysis/practice/task.hpp"

#include <fmt/core.h>

namespace cuelock::analysis {

std::string score_words(ScoreKind kind, std::int64_t score) {
  if (kind == ScoreKind::passes) return fmt::format("{} of {}", score, tries_at_a_shot);
  if (kind == ScoreKind::milliseconds)
    return fmt::format("{}:{:02}.{}", score / 60'000, score / 1000 % 60, score / 100 % 10);
  const char* counted = kind == ScoreKind::pots ? "ball" : kind == ScoreKind::points ? "point" : "shot";
  return fmt::format("{} {}{}", score, counted, score == 1 ? "" : "s");
}

}  // namespace cuelock::analysis

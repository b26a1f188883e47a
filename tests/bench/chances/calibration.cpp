#include "tests/bench/chances/calibration.hpp"

#include <algorithm>
#include <cmath>

namespace cuelock::test {

void ChanceCalibration::add(const analysis::MatchSurvey& match, const analysis::ChanceWeights& weights) {
  ChanceCalibration own;
  for (const analysis::SurveyedShot& shot : match.shots) {
    const std::optional<Seat> winner = match.frame_winners[shot.frame];
    if (!winner) continue;
    const double chance = analysis::WinChances(weights, shot.forms).of(shot.position);
    const double won = winner == shot.position.turn ? 1 : 0;
    for (const auto& [given, result] : {std::pair(chance, won), {1 - chance, 1 - won}}) {
      Band& band = own.bands_.at(static_cast<std::size_t>(std::lround(10 * given)));
      band = {band.positions + 1, band.given + given, band.won + result};
    }
    own.squares_ += (chance - won) * (chance - won);
    ++own.positions_;
  }
  for (Band& band : own.bands_) band.variance = (band.won - band.given) * (band.won - band.given);
  own.frames_ = static_cast<int>(std::ranges::count_if(match.frame_winners, &std::optional<Seat>::has_value));
  add(own);
}

void ChanceCalibration::add(const ChanceCalibration& other) {
  std::ranges::transform(bands_, other.bands_, bands_.begin(), [](const Band& a, const Band& b) {
    return Band{a.positions + b.positions, a.given + b.given, a.won + b.won, a.variance + b.variance};
  });
  frames_ += other.frames_;
  squares_ += other.squares_;
  positions_ += other.positions_;
}

}  // namespace cuelock::test

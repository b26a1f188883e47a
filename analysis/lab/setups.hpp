#pragma once

#include "analysis/lab/lab_shot.hpp"

namespace cuelock::analysis {

/// The cue ball and one other, with a cut that is ready to play.
Layout two_balls(const Table& table);

/// A game's rack, with a break. The error says why the game cannot be played on the table.
Result<Layout, std::string> racked(const Table& table, std::string_view game);

/// Puts a ball with the next free number near the foot spot. False if there is no room.
bool add_ball(Layout& layout, const Table& table);

/// How far apart two shots of the same balls end: "The two end up to 3.1 mm apart."
std::string difference_words(const LabShot& first, const LabShot& second);

}  // namespace cuelock::analysis

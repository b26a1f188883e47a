#pragma once

#include <string>

#include "footage/checked_match.hpp"

namespace cuelock::footage {

/// The caption's bars over and under the table, in a frame that is 1,080 pixels high.
constexpr int top_bar_pixels = 108;
constexpr int bottom_bar_pixels = 132;

/// The players, the score and the stroke, which at `ruled_s` give way to the new score and the ruling. It is a script
/// in the subtitle format ASS, whose renderer knows every writing system and finds the fonts for it.
std::string caption_script(const CheckedMatch& match, std::size_t action, const analysis::ReplayedShot& shot,
                           int slowness, double ruled_s);

}  // namespace cuelock::footage

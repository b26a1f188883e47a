#pragma once

#include <string>
#include <string_view>

#include "sim/match/action.hpp"

// A game's own terms, and a position under its rules.
namespace cuelock::wording {

/// "Six-red snooker".
std::string game_title(const Game& game);
/// For the id in a record or a message. A game that this version does not have can only be shown by its id.
std::string game_title(std::string_view id);

/// "rack", "frame" or "game". A game that is not known has racks.
std::string frame_word(const Game* game);
/// "racks".
std::string frames_word(const Game* game);
/// "1 rack", "3 frames".
std::string frame_count(const Game* game, int count);

/// "the cue ball", "the 3", "a red".
std::string ball_name(std::string_view name);
/// "the 3 in the left side pocket", or for a nomination "the blue".
std::string call_words(const Call& call, const Table& table);
/// Where the ball in hand may go: "in the D".
std::string zone_words(const MatchState& state);

/// For a button: "Hand the shot back".
std::string choice_label(const Game& game, Choice choice);
/// What the choice does, said to the player who has it.
std::string choice_explanation(const Game& game, Choice choice);

FrameScore frame_score(const MatchState& state);

/// What the rules ask of a shot from `state`: "Balls on: the 1 and the 3. Called: the 3 in the left side pocket."
std::string requirement_words(const MatchState& state, const act::Shoot& shoot);

}  // namespace cuelock::wording

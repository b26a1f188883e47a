#pragma once

// What a referee reads of a shot and a match, in words.

#include "analysis/review/review.hpp"

namespace cuelock::analysis {

struct Contact {
  double time = 0;
  std::string words;  ///< "The cue ball hits the 3".
  bool of_cue_ball = false;
};

/// In time order. It leaves out hops of under 2 mm, and balls that only go on pressing.
std::vector<Contact> contacts(const Table& table, const ReplayedShot& shot);

/// "The cue ball hit the 3 before the 7, by 0.4 ms."
std::string first_contact(const ReplayedShot& shot);

/// In ms or s, to a precision that suits its size.
std::string duration_words(double seconds);

struct Fact {
  std::string label;
  std::string value;
};

/// To their last recorded digit.
std::vector<Fact> six_numbers(const Strike& strike);

/// Who did what.
std::string deed_words(const Review& review, std::size_t action);

/// What the rules asked of a shot: "Balls on: the 1 and the 3. Called: the 3 in the left side pocket."
std::string requirement(const Review& review, std::size_t action);

/// "Foul", "Keeps the table", "Scores 7", "Wins the rack" and so on, for the player who acted.
std::string ruling_title(const Ruling& ruling, const Game* game);

struct Scoreboard {
  FrameScore frame;
  PerSeat frames{};
  std::optional<Seat> turn;  ///< Empty unless the match awaits a player.
};

/// As it stands with the balls that `Review::replay_shot` shows: before a shot, and after any other action. If today's
/// rules cannot hold the position, it has the frames and the turn alone.
Scoreboard scoreboard_at(const Review& review, std::size_t action);

/// "Red won 3-1", as any referee has left it.
std::string result_words(const Replay& replay);

/// A flag, ruling, desync or outage: who and what, and then the reason or the difference.
Fact note_words(const Note& note, const std::array<std::string, 2>& names);

/// What identifies a record: its game, time, players, server and digest.
std::vector<Fact> record_facts(const Replay& replay);

}  // namespace cuelock::analysis

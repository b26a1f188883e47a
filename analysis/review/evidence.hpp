#pragma once

// Picks out what a referee needs to know of a recorded action. The words come from wording/.

#include "analysis/review/review.hpp"
#include "wording/action_words.hpp"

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

/// It refers to the review, which must outlive it.
wording::MatchContext context_of(const Review& review);

/// Who did what.
std::string action_description(const Review& review, std::size_t action);

/// The ruling with the players' names. If today's rules do not give it, the record's own words are quoted after it.
/// `shot` is what `Review::replay_shot` gave for that action.
std::string ruling_evidence(const Review& review, std::size_t action, const ReplayedShot& shot);

/// What the rules asked of a shot: "Balls on: the 1 and the 3. Called: the 3 in the left side pocket."
std::string requirement(const Review& review, std::size_t action);

struct Scoreboard {
  FrameScore frame;
  PerSeat frames{};
  std::optional<PerSeat> sets;  ///< In a match of sets.
  std::optional<Seat> turn;     ///< Empty unless the match awaits a player.
};

/// If today's rules cannot hold the position, it has the frames and the turn alone. `Review::size` gives the end.
Scoreboard scoreboard_before(const Review& review, std::size_t action);
/// As it stands with the balls that `Review::replay_shot` shows: before a shot, and after any other action.
Scoreboard scoreboard_at(const Review& review, std::size_t action);

}  // namespace cuelock::analysis

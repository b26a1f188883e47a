#pragma once

#include <array>
#include <bit>
#include <span>

#include "database/puzzles.hpp"
#include "matchserver/now.hpp"
#include "matchserver/random_source.hpp"

// The rules of the day's puzzle, which the players' requests and the site share.
namespace cuelock::matchserver {

constexpr int puzzle_tries_a_day = 3;
constexpr std::int64_t puzzle_try_ms = 120'000;
/// For a shot's way to the server, or for a connection to be made again.
constexpr std::int64_t puzzle_try_grace_ms = 10'000;

constexpr std::int64_t day_at(std::int64_t unix_ms) {
  return unix_ms / day_ms;
}

inline std::uint64_t random_seed(const RandomSource& random) {
  std::array<std::uint8_t, 8> bytes{};
  random(bytes);
  return std::bit_cast<std::uint64_t>(bytes);
}

/// Empty unless players may see it. Throws InputError if it is damaged.
std::optional<database::StoredPuzzle> published_puzzle(database::Database& database, record::PuzzleId id,
                                                       std::int64_t unix_ms);

bool awaits_shot(const database::StoredTry& tried, std::int64_t unix_ms);
int puzzle_tries_left(const database::StoredPuzzle& stored, std::span<const database::StoredTry> tries,
                      std::int64_t unix_ms);
/// To the player who has had those tries: once they are over, or once nobody's can be under way.
bool shows_solution(const database::StoredPuzzle& stored, std::span<const database::StoredTry> tries,
                    std::int64_t unix_ms);

}  // namespace cuelock::matchserver

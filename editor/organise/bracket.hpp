#pragma once

#include <string>
#include <vector>

#include "sim/league/tournament.hpp"

namespace cuelock::editor {

/// Where a tournament's fixtures go on a page. A card is one column wide and one row high.
struct Bracket {
  struct Spot {
    int column = 0;
    double row = 0;
    bool operator==(const Spot&) const = default;
  };
  struct Card {
    std::size_t fixture = 0;
    Spot spot;
  };
  struct Title {
    std::string words;
    Spot spot;
  };
  /// From a fixture to its winner's next one.
  struct Link {
    Spot from;
    Spot to;
  };

  static constexpr double title_rows = 0.5;

  std::vector<Card> cards;
  std::vector<Title> titles;
  std::vector<Link> links;
  int columns = 0;
  double rows = 0;
};

/// A column for each round. A knockout is a tree without its byes, and its losers' side goes below.
Bracket lay_out(const Tournament& tournament);

}  // namespace cuelock::editor

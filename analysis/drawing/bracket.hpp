#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/league/tournament.hpp"

namespace cuelock::analysis {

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
  /// Of a round, or of a tie between two teams. It is one column wide and `title_rows` high.
  struct Title {
    std::string words;
    Spot spot;
    std::optional<RoundId> round;  ///< A tie's has none.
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

/// A piece of a draw that can be shown by itself: a group, a division, a Swiss, or one tree of an elimination.
struct DrawPart {
  struct Place {
    std::size_t fixture = 0;
    bool hidden = false;  ///< A tree leaves out its byes, and the fixtures that are bound to become byes.
  };
  using Round = std::vector<Place>;

  std::string heading;  ///< "Group A", "Losers' side", "Knockout".
  bool tree = false;    ///< Each round is fed by the one before it, which is as large or twice as large.
  int group = 0;
  std::vector<Round> rounds;
  std::optional<std::size_t> third_place;
};

/// From the first stage to the last.
std::vector<DrawPart> draw_parts(const Tournament& tournament);

/// A column for each round. The match for third place goes below the final.
Bracket lay_out(const Tournament& tournament, const DrawPart& part);
/// All the parts, one below another.
Bracket lay_out(const Tournament& tournament);

/// A round of a league of teams, cut into its ties. Any other round is one piece.
std::vector<std::span<const DrawPart::Place>> ties_of(const Tournament& tournament, const DrawPart::Round& round);

struct TeamTie {
  std::array<std::string, 2> teams;
  PerSeat wins{};
  bool begun = false;  ///< One of its matches has a result.
};
TeamTie team_tie(const Tournament& tournament, std::span<const DrawPart::Place> tie);
/// "Reds v Blues", or "Reds 2–1 Blues".
std::string tie_words(const TeamTie& tie);

/// The links as the data of an SVG path, in columns and rows. They run from the middle of one card to that of the next.
std::string links_path(const Bracket& bracket);

}  // namespace cuelock::analysis

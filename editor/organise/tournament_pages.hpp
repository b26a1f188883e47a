#pragma once

#include <QSizeF>
#include <memory>
#include <vector>

#include "editor/organise/fixture_rows.hpp"
#include "editor/organise/tournament_rows.hpp"
#include "editor/shell/rows.hpp"

namespace cuelock {
struct Tournament;
struct TournamentHead;
}  // namespace cuelock

namespace cuelock::editor {

/// The rows that are about fixtures.
struct FixturePages {
  QSizeF extent;  ///< In columns and rows of cards.
  std::vector<BracketCard> cards;
  std::vector<BracketTitle> titles;
  std::vector<BracketLink> links;
  std::vector<ScheduleRow> schedule;
  /// The fixtures that are disputed, stalled, live or called, in that order.
  std::vector<FixtureSummary> under_way;
};
FixturePages fixture_pages(const Tournament& tournament);

/// The rows that are about players.
struct PlayerPages {
  std::vector<EntrantRow> entrants;
  std::vector<StandingRow> tables;
  std::vector<StandingRow> standings;
};
PlayerPages player_pages(const Tournament& tournament);

/// A whole tournament in words and rows. A large one takes too long to word on the window's thread.
struct TournamentPages {
  TournamentOutline outline;
  FixturePages fixtures;
  PlayerPages players;
  std::vector<LabelledValue> facts;
  std::vector<LabelledValue> co_organisers;  ///< Each one's name and key.
  std::vector<TrailRow> trail;               ///< Newest first.
};
TournamentPages tournament_pages(const Tournament& tournament);

TournamentRow tournament_row(const TournamentHead& head);

/// The number of the earliest step from which the trail that has been read has no gap. Announcements may come before.
int first_unbroken_step(const Tournament& tournament);

}  // namespace cuelock::editor

#include "editor/organise/tournament_view.hpp"

namespace cuelock::editor {
namespace {

template <class Row, class Wanted>
std::vector<Row> rows_where(const std::vector<Row>& all, Wanted wanted) {
  std::vector<Row> rows;
  std::ranges::copy_if(all, std::back_inserter(rows), wanted);
  return rows;
}

/// Keeps a heading only above rows that are wanted.
template <class Row, class IsHeading, class Wanted>
std::vector<Row> sections_where(const std::vector<Row>& all, IsHeading is_heading, Wanted wanted) {
  std::vector<Row> rows;
  const Row* heading = nullptr;
  for (const Row& row : all) {
    if (is_heading(row)) {
      heading = &row;
    } else if (wanted(row)) {
      if (heading != nullptr) rows.push_back(*std::exchange(heading, nullptr));
      rows.push_back(row);
    }
  }
  return rows;
}

}  // namespace

void TournamentView::show(std::shared_ptr<const TournamentPages> pages) {
  const bool another = pages->outline.number != outline().number;
  pages_ = std::move(pages);
  if (another) sought_.clear();
  facts_.assign(pages_->facts);
  co_organisers_.assign(pages_->co_organisers);
  list_rows();
  list_cards();
  Q_EMIT changed();
  if (another) Q_EMIT replaced();
}

void TournamentView::search(const QString& part) {
  sought_ = part.trimmed();
  list_rows();
  list_cards();
  const auto is_sought = [&](const BracketCard& card) { return !sought_.isEmpty() && card.fixture.names(sought_); };
  const std::vector<BracketCard> found = rows_where(pages_->fixtures.cards, is_sought);
  const auto precedence = [](const BracketCard& card) {
    return std::pair(card.fixture.settled, card.fixture.settled ? -card.fixture.number : card.fixture.number);
  };
  if (found.empty()) return;
  const BracketCard latest = std::ranges::min(found, {}, precedence);
  Q_EMIT cardFound(latest.column, latest.row);
}

void TournamentView::lookAt(const QRectF& area) {
  // A card that begins just outside reaches into view.
  const QRect around = area.toAlignedRect().adjusted(-1, -1, 0, 0);
  if (std::exchange(area_, around) != around) list_cards();
}

void TournamentView::list_rows() {
  constexpr std::size_t most_under_way = 16;
  const auto has = [&](const QString& words) { return words.contains(sought_, Qt::CaseInsensitive); };
  const auto is_titled = [](const auto& row) { return !row.heading.isEmpty(); };
  const auto narrowed = [&](const std::vector<StandingRow>& table) {
    return sections_where(table, std::mem_fn(&StandingRow::heading), [&](const auto& row) { return has(row.name); });
  };
  const PlayerPages& players = pages_->players;
  const FixturePages& fixtures = pages_->fixtures;
  entrants_.assign(
      sections_where(players.entrants, is_titled, [&](const auto& row) { return has(row.name) || has(row.team); }));
  tables_.assign(narrowed(players.tables));
  standings_.assign(narrowed(players.standings));
  schedule_.assign(sought_.isEmpty() ? fixtures.schedule
                                     : sections_where(fixtures.schedule, is_titled,
                                                      [&](const auto& row) { return row.fixture.names(sought_); }));
  trail_.assign(rows_where(pages_->trail, [&](const TrailRow& row) { return has(row.words) || has(row.heading); }));
  auto under_way = rows_where(fixtures.under_way, [&](const FixtureSummary& one) { return one.names(sought_); });
  under_way.resize(std::min(under_way.size(), most_under_way));
  under_way_.assign(std::move(under_way));
}

void TournamentView::list_cards() {
  const FixturePages& fixtures = pages_->fixtures;
  const auto in_view = [&](const auto& placed) { return area_.contains(placed.column, static_cast<int>(placed.row)); };
  std::vector<BracketCard> cards = rows_where(fixtures.cards, in_view);
  for (BracketCard& card : cards) card.found = !sought_.isEmpty() && card.fixture.names(sought_);
  cards_.assign(std::move(cards));
  titles_.assign(rows_where(fixtures.titles, in_view));
  links_.assign(rows_where(fixtures.links, [&](const BracketLink& link) {
    const auto [top, bottom] = std::minmax(link.from_row, link.to_row);
    return area_.intersects(
        {QPoint(link.from_column, static_cast<int>(top)), QPoint(link.to_column, static_cast<int>(bottom))});
  }));
}

}  // namespace cuelock::editor

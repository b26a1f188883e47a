#pragma once

#include <QRectF>

#include "editor/organise/tournament_pages.hpp"

namespace cuelock::editor {

/// The pages of one tournament, narrowed to the player who is searched for and to the part of the draw that is in view.
class TournamentView : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::TournamentOutline outline READ outline NOTIFY changed)
  Q_PROPERTY(QSizeF extent READ extent NOTIFY changed)
  Q_PROPERTY(cuelock::editor::RowModel* facts READ facts CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* coOrganisers READ coOrganisers CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* entrants READ entrants CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* tables READ tables CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* standings READ standingRows CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* schedule READ schedule CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* trail READ trail CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* cards READ cards CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* titles READ titles CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* links READ links CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* underWay READ underWay CONSTANT)

 public:
  void show(std::shared_ptr<const TournamentPages> pages);

  const TournamentOutline& outline() const { return pages_->outline; }
  QSizeF extent() const { return pages_->fixtures.extent; }
  RowModel* facts() { return &facts_; }
  RowModel* coOrganisers() { return &co_organisers_; }
  RowModel* entrants() { return &entrants_; }
  RowModel* tables() { return &tables_; }
  RowModel* standingRows() { return &standings_; }
  RowModel* schedule() { return &schedule_; }
  RowModel* trail() { return &trail_; }
  RowModel* cards() { return &cards_; }
  RowModel* titles() { return &titles_; }
  RowModel* links() { return &links_; }
  /// The most urgent of them.
  RowModel* underWay() { return &under_way_; }

  /// For a part of a player's name or team.
  Q_INVOKABLE void search(const QString& part);
  /// The part of the draw that can be seen, in columns and rows of cards.
  Q_INVOKABLE void lookAt(const QRectF& area);

 Q_SIGNALS:
  void changed();
  /// Another tournament is shown.
  void replaced();
  /// The card of the match that the player who is searched for has now, or had last.
  void cardFound(int column, double row);

 private:
  void list_rows();
  void list_cards();

  std::shared_ptr<const TournamentPages> pages_ = std::make_shared<TournamentPages>();
  QString sought_;
  QRect area_;
  Rows<LabelledValue> facts_;
  Rows<LabelledValue> co_organisers_;
  Rows<EntrantRow> entrants_;
  Rows<StandingRow> tables_;
  Rows<StandingRow> standings_;
  Rows<ScheduleRow> schedule_;
  Rows<TrailRow> trail_;
  Rows<BracketCard> cards_;
  Rows<BracketTitle> titles_;
  Rows<BracketLink> links_;
  Rows<FixtureSummary> under_way_;
};

}  // namespace cuelock::editor

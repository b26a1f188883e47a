#pragma once

#include "analysis/lab/lab_shot.hpp"
#include "editor/design/document.hpp"
#include "editor/design/inspector.hpp"
#include "editor/review/strike_controls.hpp"

namespace cuelock::editor {

/// Balls to place and shoot on the document's table. An edit during a shot takes effect from that moment.
class Lab : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the designer.")
  Q_PROPERTY(cuelock::editor::StrikeControls* controls READ controls CONSTANT)
  Q_PROPERTY(cuelock::editor::Inspector* inspector READ inspector CONSTANT)
  Q_PROPERTY(QStringList games MEMBER games_ NOTIFY gamesChanged)
  Q_PROPERTY(int overlay READ overlay WRITE setOverlay NOTIFY changed)
  Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)
  Q_PROPERTY(QString fault MEMBER fault_ NOTIFY changed)

 public:
  /// What is dashed under the shot.
  enum Overlay { LastShot, Stepped2kHz, Stepped480Hz, NoOverlay };

  Lab(Document& document, TableViewer& viewer);

  /// Only the designer's active page draws in the viewer.
  void set_active(bool active);
  const std::optional<analysis::LabShot>& shot() const { return shot_; }

  StrikeControls* controls() { return &controls_; }
  Inspector* inspector() { return &inspector_; }
  int overlay() const { return overlay_; }
  void setOverlay(int overlay);

  /// The rack of the game with that title, or with no title two balls.
  Q_INVOKABLE void setUp(const QString& title);
  Q_INVOKABLE void addBall();
  /// The one that is inspected.
  Q_INVOKABLE void removeBall();
  Q_INVOKABLE void shoot();
  /// Back to the same start, on the table as it now is.
  Q_INVOKABLE void rerack() { restart(); }
  Q_INVOKABLE void openLayout();
  Q_INVOKABLE void saveLayout();

  // These take a pixel of the view.
  Q_INVOKABLE void moveBall(int ball, double x, double y);
  Q_INVOKABLE void aimAt(double x, double y);
  /// Draws the spring cue back from the cue ball to there.
  Q_INVOKABLE void drawBack(double x, double y);

 Q_SIGNALS:
  void changed();
  void gamesChanged();
  void failed(const QString& message);
  void noticed(const QString& words);

 private:
  std::optional<Vec2> place_under(double x, double y) const;
  void follow_table();
  void restart();
  void show_shot(bool stay);
  void list_games();

  Document& document_;
  TableViewer& viewer_;
  bool active_ = false;
  Table table_;        ///< The table that `layout_` is placed on.
  QStringList games_;  ///< Those that can be played on `table_`.
  Layout layout_;
  std::optional<analysis::LabShot> shot_;
  bool played_ = false;                    ///< Whether the user has played `shot_`.
  std::optional<analysis::LabShot> last_;  ///< The last shot before it that they played.
  int overlay_ = LastShot;
  QString remark_;
  QString fault_;
  StrikeControls controls_;
  Inspector inspector_;
};

}  // namespace cuelock::editor

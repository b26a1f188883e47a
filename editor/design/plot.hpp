#pragma once

#include <QImage>
#include <QQuickPaintedItem>

#include "analysis/charts/chart.hpp"

namespace cuelock::editor {

/// A chart that is ready to be drawn.
class Plot : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")

 public:
  /// `backdrop` fills the area between the axes, under the series.
  void set(analysis::Chart drawn, QImage backdrop = {});
  const analysis::Chart& chart() const { return chart_; }
  const QImage& backdrop() const { return backdrop_; }

 Q_SIGNALS:
  void changed();

 private:
  analysis::Chart chart_;
  QImage backdrop_;
};

class PlotView : public QQuickPaintedItem {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(cuelock::editor::Plot* plot READ plot WRITE setPlot NOTIFY restyled)
  Q_PROPERTY(QColor foreground MEMBER foreground_ NOTIFY restyled)
  Q_PROPERTY(double dotSize MEMBER dot_px_ NOTIFY restyled)
  Q_PROPERTY(QString title READ title NOTIFY laidOut)
  Q_PROPERTY(QRectF area MEMBER area_ NOTIFY laidOut)
  Q_PROPERTY(double high READ high NOTIFY laidOut)

 public:
  PlotView();

  Plot* plot() const { return plot_; }
  void setPlot(Plot* plot);
  QString title() const;
  /// The end of the x axis.
  double high() const { return plot_ != nullptr ? plot_->chart().x.high : 1; }
  void paint(QPainter* painter) override;

 Q_SIGNALS:
  void restyled();
  void laidOut();

 private:
  void lay_out();
  QPointF pixel_of(Vec2 point) const;
  void paint_axes(QPainter& painter) const;

  Plot* plot_ = nullptr;
  QColor foreground_;
  double dot_px_ = 1.7;
  QRectF area_;                  ///< Between the axes.
  std::vector<QPointF> legend_;  ///< Where each series' entry starts.
};

}  // namespace cuelock::editor

#include "editor/design/plot.hpp"

#include <QPainter>

#include "editor/shell/text.hpp"

namespace cuelock::editor {
namespace {

constexpr double line_px = 15;
constexpr double sample_px = 24;

QFont small_font() {
  QFont font;
  font.setPixelSize(11);
  return font;
}

/// Okabe and Ito's colours, which stay apart for the colour-blind, on light and dark.
QPen pen_for(const analysis::Series& series) {
  constexpr std::array<QRgb, 6> colours{0x2b8fd6, 0xe06c1a, 0x12a77c, 0xcc79a7, 0xd9a400, 0x8f98a3};
  return {QColor(colours[series.colour % colours.size()]), 1.7,
          series.mark == analysis::Mark::dashes ? Qt::DashLine : Qt::SolidLine};
}

/// A series' mark in the legend.
void paint_sample(QPainter& painter, analysis::Mark mark, QPointF start) {
  if (mark != analysis::Mark::dots) return painter.drawLine(start, start + QPointF(sample_px - 6, 0));
  for (const double offset : {3, 9, 15}) painter.drawPoint(start + QPointF(offset, 0));
}

}  // namespace

void Plot::set(analysis::Chart drawn, QImage backdrop) {
  chart_ = std::move(drawn);
  backdrop_ = std::move(backdrop);
  Q_EMIT changed();
}

PlotView::PlotView() {
  setAntialiasing(true);
  for (const auto signal : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
    connect(this, signal, this, &PlotView::lay_out);
  connect(this, &PlotView::restyled, this, &PlotView::lay_out);
}

void PlotView::setPlot(Plot* plot) {
  plot_ = plot;
  if (plot != nullptr) connect(plot, &Plot::changed, this, &PlotView::lay_out);
  Q_EMIT restyled();
}

QString PlotView::title() const {
  return plot_ != nullptr ? text(plot_->chart().title) : "";
}

void PlotView::lay_out() {
  if (plot_ == nullptr) return;
  legend_.clear();
  const QFontMetricsF metrics(small_font());
  QPointF next;
  for (const analysis::Series& series : plot_->chart().series) {
    const double wide = series.label.empty() ? 0 : sample_px + metrics.horizontalAdvance(text(series.label)) + 12;
    if (next.x() > 0 && next.x() + wide > width()) next = {0, next.y() + line_px};
    legend_.push_back(next);
    next.rx() += wide;
  }
  const double top = next.y() + line_px + 8;
  area_ = {52, top, std::max(1.0, width() - 66), std::max(1.0, height() - top - 2.3 * line_px)};
  Q_EMIT laidOut();
  update();
}

QPointF PlotView::pixel_of(Vec2 point) const {
  const auto share = [](const analysis::Axis& axis, double value) {
    return (value - axis.low) / (axis.high - axis.low);
  };
  return area_.bottomLeft() +
         QPointF(area_.width() * share(plot_->chart().x, point.x), -area_.height() * share(plot_->chart().y, point.y));
}

void PlotView::paint_axes(QPainter& painter) const {
  const analysis::Chart& chart = plot_->chart();
  QColor grid = foreground_;
  grid.setAlpha(45);
  const auto each_tick = [](const analysis::Axis& axis, double room_px, double least_px, const auto& draw) {
    const double tick = axis.tick * std::ceil(least_px * (axis.high - axis.low) / (axis.tick * room_px));
    for (double count = std::ceil(axis.low / tick - 1e-9); count * tick <= axis.high + 1e-9 * tick; ++count) {
      draw(count * tick + 0.0);
    }
  };
  each_tick(chart.x, area_.width(), 32, [&](double value) {
    const double x = pixel_of({value, 0}).x();
    painter.fillRect(QRectF(x, area_.top(), 1, area_.height()), grid);
    painter.drawText(QRectF(x - 30, area_.bottom() + 2, 60, line_px), Qt::AlignCenter, QString::number(value));
  });
  each_tick(chart.y, area_.height(), 18, [&](double value) {
    const double y = pixel_of({0, value}).y();
    painter.fillRect(QRectF(area_.left(), y, area_.width(), 1), grid);
    painter.drawText(QRectF(0, y - 10, area_.left() - 5, 20), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(value));
  });
  painter.drawText(QRectF(0, height() - line_px, width(), line_px), Qt::AlignCenter, text(chart.x.label));
  painter.save();
  painter.rotate(-90);
  painter.drawText(QRectF(-area_.center().y() - height() / 2, 0, height(), line_px), Qt::AlignCenter,
                   text(chart.y.label));
  painter.restore();
}

void PlotView::paint(QPainter* painter) {
  if (plot_ == nullptr || plot_->chart().title.empty()) return;
  const std::vector<analysis::Series>& all = plot_->chart().series;
  painter->setFont(small_font());
  painter->setPen(foreground_);
  if (!plot_->backdrop().isNull()) painter->drawImage(area_, plot_->backdrop());
  paint_axes(*painter);
  for (std::size_t index = 0; index < all.size(); ++index) {
    const analysis::Series& series = all[index];
    const QPointF entry = legend_[index];
    painter->setPen(foreground_);
    painter->drawText(entry + QPointF(sample_px, 11), text(series.label));
    QPen pen = pen_for(series);
    if (series.mark == analysis::Mark::dots) pen = QPen(pen.color(), dot_px_, Qt::SolidLine, Qt::RoundCap);
    painter->setPen(pen);
    if (!series.label.empty()) paint_sample(*painter, series.mark, entry + QPointF(1, 7));

    QPolygonF pixels;
    for (const Vec2 point : series.points) pixels.push_back(pixel_of(point));
    painter->setClipRect(area_.adjusted(-2, -2, 2, 2));
    if (series.mark == analysis::Mark::dots) {
      painter->drawPoints(pixels);
    } else {
      painter->drawPolyline(pixels);
    }
    painter->setClipping(false);
  }
}

}  // namespace cuelock::editor

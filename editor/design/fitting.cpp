#include "editor/design/fitting.hpp"

#include <QFileInfo>
#include <QPainter>

#include "editor/shell/file_dialogs.hpp"

namespace cuelock::editor {
namespace {

constexpr std::size_t held_back_every = 4;

QString centimetres(double metres) {
  return QString::number(100 * metres, 'f', 1) + " cm";
}

}  // namespace

Fitting::Fitting(Document& document) : document_(document) {
  connect(&document, &Document::changed, this, &Fitting::changed);
  connect(&document, &Document::replaced, this, [this] {
    task_.cancel();
    fit_.reset();
    results_.assign({});
    shots_.assign({});
    Q_EMIT changed();
  });
}

const analysis::FittedShot* Fitting::shown() const {
  return fit_ && chosen_ >= 0 && chosen_ < std::ssize(fit_->shots) ? &fit_->shots[chosen_] : nullptr;
}

TableDesign Fitting::with_constants() const {
  TableDesign design = document_.design();
  if (!fit_) return design;
  for (const auto& [key, value] : fit_->constants) {
    if (set_parameter(design.spec, key, value)) return document_.design();
  }
  return design;
}

void Fitting::chooseTracks() {
  choose_file_to_open(QFileInfo(file_).path(), "Tracked positions (*.csv *.tsv *.txt)", [this](const QString& path) {
    file_ = path;
    Q_EMIT changed();
    run();
  });
}

void Fitting::run() {
  if (file_.isEmpty()) return chooseTracks();
  if (document_.fault()) return;
  using Fits = std::array<analysis::TableFit, 2>;
  task_.start(
      [file = file_.toStdString(), table = document_.table(),
       every = hold_back_ ? held_back_every : 0](const os::Job& job) {
        const std::vector<analysis::TrackedShot> shots = analysis::load_tracks(file);
        const auto before = analysis::fit_table(table, shots, {.keep_constants = true}, job.stage(0, 0.4));
        const auto after = analysis::fit_table(table, shots, {.leave_out_every = every}, job.stage(0.4, 1));
        return before && after ? std::optional(Fits{*before, *after}) : std::nullopt;
      },
      [this](const Fits& fits) {
        fit_ = fits[1];
        chosen_ = 0;
        list(fits[1], fits[0]);
        Q_EMIT changed();
      });
}

void Fitting::list(const analysis::TableFit& fit, const analysis::TableFit& before) {
  std::vector<LabelledValue> rows;
  const auto add_errors = [&](const QString& which, const analysis::FitErrors& errors) {
    if (errors.shots == 0) return;
    rows.push_back({QString("%1 %2: cue ball, others").arg(errors.shots).arg(which),
                    centimetres(errors.cue) + ", " + centimetres(errors.others)});
  };
  add_errors("before", before.fitted);
  add_errors("fitted", fit.fitted);
  add_errors("held back", fit.left_out);
  for (const auto& [key, value] : fit.constants) {
    const std::optional<Parameter> parameter = find_parameter(key);
    if (!parameter) continue;
    const ParameterValue was = parameter_value(before.spec, key);
    const QString old = std::holds_alternative<double>(was) ? QString::number(std::get<double>(was)) + " → " : "";
    rows.push_back({text(parameter->group) + ": " + text(parameter->label).toLower(), old + QString::number(value)});
  }
  results_.assign(rows);

  std::vector<FindingRow> shots;
  for (const analysis::FittedShot& shot : fit.shots) {
    QStringList errors;
    for (const analysis::FittedBall& ball : shot.balls)
      errors.push_back(text(ball.name) + ": " + centimetres(ball.rms_error));
    const bool poor =
        std::ranges::any_of(shot.balls, [](const analysis::FittedBall& ball) { return ball.rms_error > 0.15; });
    const QString speed = shot.fault.empty() ? QString(", %1 m/s").arg(shot.strike.speed, 0, 'f', 2) : "";
    shots.push_back({"Shot " + text(shot.name) + speed + (shot.left_out ? ", held back" : ""),
                     shot.fault.empty() ? errors.join("  ·  ") : as_sentence(shot.fault), poor || !shot.fault.empty()});
  }
  shots_.assign(shots);
}

void FitPlan::setFitting(Fitting* fitting) {
  fitting_ = fitting;
  if (fitting != nullptr) connect(fitting, &Fitting::changed, this, [this] { update(); });
  Q_EMIT fittingChanged();
}

void FitPlan::paint_over(QPainter& painter) {
  const analysis::FittedShot* shot = fitting_ != nullptr ? fitting_->shown() : nullptr;
  if (shot == nullptr) return;
  constexpr std::array<QRgb, 4> colours{0xffffff, 0xffd23d, 0xff6b57, 0xd9a6ff};
  const double radius = pixels_per_metre() * document()->table().radius(BallRole::object);
  for (std::size_t index = 0; index < shot->balls.size(); ++index) {
    const analysis::FittedBall& ball = shot->balls[index];
    const QColor colour(colours[index % colours.size()]);
    painter.setPen(QPen(QColor(0, 0, 0, 70), 1));
    for (std::size_t fix = 0; fix < ball.measured.size(); ++fix) {
      painter.drawLine(pixel_of(ball.measured[fix].position), pixel_of(ball.simulated[fix].position));
    }
    painter.setPen(QPen(colour, 1.2));
    painter.drawPolyline(polygon(ball.path));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const analysis::TrackPoint& fix : ball.measured) painter.drawEllipse(pixel_of(fix.position), 1.8, 1.8);
    const QPointF start = pixel_of(ball.measured.front().position);
    painter.drawEllipse(start, radius, radius);
    painter.setPen(colour);
    painter.drawText(start + QPointF(radius + 3, -radius), text(ball.name));
  }
}

}  // namespace cuelock::editor

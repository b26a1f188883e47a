#include "editor/review/exporter.hpp"

#include <QBuffer>
#include <QDir>
#include <QPainter>

#include "analysis/review/exports.hpp"
#include "editor/review/records/verdict_words.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::editor {

QString suggested_export(const Preferences& preferences, const QString& name) {
  const bool known = !preferences.export_folder.isEmpty() && QDir(preferences.export_folder).exists();
  return QDir(known ? preferences.export_folder : QDir::homePath()).filePath(name);
}

void Exporter::save(const QString& ending, const QString& filter, const std::function<QByteArray()>& make) {
  const QString name = QString("match-%1%2").arg(match_.shown()->replay().header.id).arg(ending);
  const auto start = [this, make](const QString& path) {
    preferences_.setProperty("exportFolder", QFileInfo(path).path());
    pool_.submit([this, make, path] {
      try {
        save_file(path, make());
        Q_EMIT saved("Saved " + path);
      } catch (const std::exception& error) {
        Q_EMIT failed(as_sentence(error.what()));
      }
    });
  };
  choose_file_to_save(suggested_export(preferences_, name), filter, start);
}

void Exporter::replay() {
  save(".json", "Replays (*.json)",
       [shown = match_.shown()] { return QByteArray::fromStdString(replay_text(shown->replay())); });
}

void Exporter::shots() {
  save("-shots.csv", "Spreadsheets (*.csv)",
       [shown = match_.shown()] { return QByteArray::fromStdString(analysis::shots_csv(shown->review())); });
}

void Exporter::report() {
  const auto selected = match_.atShot() ? std::optional<std::size_t>(match_.current()) : std::nullopt;
  save("-report.html", "Web pages (*.html)", [shown = match_.shown(), selected] {
    const std::string verification = verdict_title(*shown) + ". " + verdict_words(*shown);
    return QByteArray::fromStdString(analysis::dispute_report(shown->review(), verification, selected));
  });
}

void Exporter::picture(const QImage& view, double time, bool what_if) {
  if (!match_.open()) return;
  const CheckedMatch& shown = *match_.shown();
  const Replay& replay = shown.replay();
  QString caption = what_if ? "WHAT IF, not the record" : text(verdict_title(shown));
  caption += QString(" · Match %1, action %2").arg(replay.header.id).arg(match_.current());
  if (match_.atShot() && time >= 0) caption += QString(", at %1 s").arg(time, 0, 'f', 5);
  caption += text(" · " + replay.names[0] + " v " + replay.names[1]);

  const int strip = std::max(28, view.width() / 36);
  QImage image(view.width(), view.height() + strip, QImage::Format_RGB32);
  image.fill(QColor(0x15181c));
  QPainter painter(&image);
  painter.drawImage(view.rect(), view);
  QFont font;
  font.setPixelSize(strip / 2);
  painter.setFont(font);
  painter.setPen(Qt::white);
  painter.drawText(QRect(strip / 3, view.height(), view.width(), strip), Qt::AlignVCenter, caption);
  painter.end();
  save(QString("-action-%1.png").arg(match_.current()), "Pictures (*.png)", [image] {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
  });
}

}  // namespace cuelock::editor

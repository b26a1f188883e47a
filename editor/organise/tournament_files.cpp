#include "editor/organise/tournament_files.hpp"

#include <QDateTime>
#include <QDir>

#include "analysis/drawing/printable_draw.hpp"
#include "analysis/sheets/calendar.hpp"
#include "editor/review/records/source.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "editor/shell/text.hpp"

namespace cuelock::editor {

std::function<void(const QString&)> TournamentFiles::in_background(const Saving& saving) {
  return [this, saving, source = source_](const QString& path) {
    if (!source) return;
    folder_ = QFileInfo(path).isDir() ? path : QFileInfo(path).path();
    pool_.submit([this, saving, source, path] {
      try {
        Q_EMIT saved(saving(*source, path));
      } catch (const std::exception& error) {
        Q_EMIT failed(as_sentence(error.what()));
      }
    });
  };
}

QString TournamentFiles::in_last_folder(const QString& name) const {
  return QDir(folder_.isEmpty() ? QDir::homePath() : folder_).filePath(name);
}

void TournamentFiles::saveDraw(int tournament) {
  const auto save = [tournament](Source& source, const QString& path) {
    const analysis::PrintSetting setting{QDateTime::currentMSecsSinceEpoch()};
    save_file(path, QByteArray::fromStdString(analysis::printable_draw(source.tournament(tournament, 0), setting)));
    return "Saved " + path + ". Open it in a browser to print it.";
  };
  choose_file_to_save(in_last_folder(QString("tournament-%1-draw.html").arg(tournament)), "Web pages (*.html)",
                      in_background(save));
}

void TournamentFiles::saveCalendar(int tournament) {
  const auto save = [tournament](Source& source, const QString& path) {
    const std::string calendar = analysis::tournament_calendar(source.tournament(tournament, 0), source.server_key(),
                                                               QDateTime::currentMSecsSinceEpoch());
    save_file(path, QByteArray::fromStdString(calendar));
    return "Saved " + path;
  };
  choose_file_to_save(in_last_folder(QString("tournament-%1.ics").arg(tournament)), "Calendars (*.ics)",
                      in_background(save));
}

void TournamentFiles::exportAll(int tournament) {
  const auto save = [this, tournament](Source& source, const QString& parent) {
    const QString folder = QDir(parent).filePath(QString("tournament-%1").arg(tournament));
    Q_EMIT saved("Exporting to " + folder + "…");
    const analysis::Exported exported = source.export_tournament(tournament, folder.toStdString());
    return QString("Saved the results and %1 %2 in %3. %4")
        .arg(QString::number(exported.replays), exported.replays == 1 ? "replay" : "replays", folder,
             text(analysis::left_out_words(exported)))
        .trimmed();
  };
  choose_folder(in_last_folder(""), in_background(save));
}

}  // namespace cuelock::editor

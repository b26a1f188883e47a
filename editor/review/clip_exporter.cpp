#include "editor/review/clip_exporter.hpp"

#include <QFileInfo>

#include "editor/review/exporter.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "footage/clip/clip.hpp"

namespace cuelock::editor {

ClipExporter::ClipExporter(const MatchView& match, Preferences& preferences)
    : match_(match), preferences_(preferences) {
  connect(&task_, &Task::changed, this, [this] {
    if (const QString failure = task_.property("failure").toString(); !failure.isEmpty()) Q_EMIT failed(failure);
  });
}

void ClipExporter::save(int view, int speed, int size) {
  if (!match_.atShot()) return;
  const footage::ClipStyle style{static_cast<footage::ClipView>(view), std::array{1, 2, 4}.at(speed),
                                 std::array{1080, 720, 360}.at(size)};
  const auto action = static_cast<std::size_t>(match_.current());
  const auto start = [this, shown = match_.shown(), action, style](const QString& path) {
    preferences_.setProperty("exportFolder", QFileInfo(path).path());
    // The dialog has asked about a file that is there now, but not about one that appears while the clip is made.
    const auto if_it_exists = QFileInfo::exists(path) ? footage::IfItExists::replace : footage::IfItExists::refuse;
    task_.start([=, file = path.toStdString()](
                    const os::Job& job) { return footage::save_clip(*shown, action, style, file, if_it_exists, job); },
                [this, path](double /*seconds*/) { Q_EMIT saved("Saved " + path); });
  };
  const QString name = text(footage::clip_file_name(match_.shown()->replay(), action));
  choose_file_to_save(suggested_export(preferences_, name), "Videos (*.mp4)", start);
}

}  // namespace cuelock::editor

#pragma once

#include "editor/review/match_view.hpp"
#include "editor/shell/preferences.hpp"
#include "editor/shell/task.hpp"

namespace cuelock::editor {

/// Saves the selected shot as a video, in the background.
class ClipExporter : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(QStringList views READ views CONSTANT)
  Q_PROPERTY(QStringList speeds READ speeds CONSTANT)
  Q_PROPERTY(QStringList sizes READ sizes CONSTANT)
  Q_PROPERTY(cuelock::editor::Task* task READ task CONSTANT)

 public:
  ClipExporter(const MatchView& match, Preferences& preferences);

  static QStringList views() { return {"From the side", "Overhead", "Behind the cue"}; }
  static QStringList speeds() { return {"As it was played", "Half speed", "Quarter speed"}; }
  static QStringList sizes() { return {"1920 × 1080", "1280 × 720", "640 × 360"}; }
  Task* task() { return &task_; }

  /// Asks for the file first. The arguments index the three lists.
  Q_INVOKABLE void save(int view, int speed, int size);

 Q_SIGNALS:
  void saved(const QString& words);
  void failed(const QString& message);

 private:
  const MatchView& match_;
  Preferences& preferences_;
  Task task_;
};

}  // namespace cuelock::editor

// What an organiser waits for, in the real window. Usage: xvfb-run -a editor_bench DATABASE

#include <QApplication>
#include <QElapsedTimer>
#include <QQuickItem>
#include <iostream>

#include <benchmark/benchmark.h>

#include "editor/review/records/open_source.hpp"
#include "editor/shell/window.hpp"

namespace cuelock {
namespace {

using namespace editor;

void lay_out(QQuickItem& item) {
  if (!item.isVisible()) return;
  item.ensurePolished();
  for (QQuickItem* child : item.childItems()) lay_out(*child);
}

/// Everything up to the drawing: simulating, building the paths, and filling and laying out the panes.
void go_to_shot(benchmark::State& state, Editor& editor, QQuickWindow& window) {
  const int actions = editor.match()->actions()->rowCount();
  int action = 0;
  qint64 worst_ns = 0;
  while (state.KeepRunning()) {
    QElapsedTimer timer;
    timer.start();
    editor.match()->select(action = (action + 37) % actions);
    lay_out(*window.contentItem());
    worst_ns = std::max(worst_ns, timer.nsecsElapsed());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
  state.counters["worst_ms"] = static_cast<double>(worst_ns) / 1e6;
}

/// One step of a drag in a what-if of the break.
void vary_break(benchmark::State& state, Editor& editor) {
  editor.match()->select(2);
  editor.whatIf()->setWanted(true);
  for (int step = 0; state.KeepRunning(); ++step) editor.whatIf()->controls()->set(1, 8 + 0.01 * (step % 100));
  editor.whatIf()->setWanted(false);
}

/// The scene's own work for one frame of the break.
void pose_frame(benchmark::State& state, Editor& editor) {
  editor.match()->select(2);
  TableViewer& viewer = *editor.viewer();
  for (int frame = 0; state.KeepRunning(); ++frame) viewer.stage()->set_balls(*viewer.playback(), frame % 270 / 90.0);
}

void search(benchmark::State& state, Source& source, const MatchFilter& filter) {
  while (state.KeepRunning()) state.counters["found"] = static_cast<double>(source.find(filter, 0).size());
}

int run(const QString& database) {
  Editor editor("");
  const EditorWindow shown(editor);
  QEventLoop loop;
  QObject::connect(&editor, &Editor::opened, &loop, &QEventLoop::quit);
  QObject::connect(&editor, &Editor::failed, &loop, [&](const QString& message) {
    std::cerr << message.toStdString() << std::endl;
    loop.exit(2);
  });
  editor.open({database, 1, 2});
  if (loop.exec() != 0) return 2;

  const std::shared_ptr<Source> source = open_database(database.toStdString());
  const auto add = [](const char* name, const std::function<void(benchmark::State&)>& measure) {
    benchmark::RegisterBenchmark(name, measure)->Unit(benchmark::kMillisecond);
  };
  add("go_to_shot", [&](auto& state) { go_to_shot(state, editor, shown.window()); });
  add("vary_break", [&](auto& state) { vary_break(state, editor); });
  add("pose_frame", [&](auto& state) { pose_frame(state, editor); });
  add("first_page", [&](auto& state) { search(state, *source, {.newest_first = true}); });
  add("search_nobody", [&](auto& state) { search(state, *source, {.player = "nobody", .newest_first = true}); });
  add("search_disputes",
      [&](auto& state) { search(state, *source, {.dispute = Dispute::open, .newest_first = true}); });
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}

}  // namespace
}  // namespace cuelock

int main(int count, char** arguments) {
  benchmark::Initialize(&count, arguments);
  const QApplication application(count, arguments);
  try {
    return cuelock::run(QApplication::arguments().value(1));
  } catch (const std::exception& error) {
    std::cerr << error.what() << std::endl;
    return 1;
  }
}

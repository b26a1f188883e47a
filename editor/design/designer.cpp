#include "editor/design/designer.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include "analysis/lab/setups.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "footage/checked_match.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/formats/usual_game.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::editor {

Designer::Designer(const Preferences& preferences) : viewer_(preferences) {
  connect(&document_, &Document::rebuilt, this, &Designer::show_table);
  connect(&document_, &Document::failed, this, &Designer::failed);
  connect(&calibrating_, &Calibrating::failed, this, &Designer::failed);
  connect(&calibrating_, &Calibrating::noticed, this, &Designer::noticed);
  connect(&lab_, &Lab::failed, this, &Designer::failed);
  connect(&lab_, &Lab::noticed, this, &Designer::noticed);
  connect(&document_, &Document::replaced, this, [this] {
    viewer_.look(TableViewer::Orbit);
    Q_EMIT opened(document_.path());
  });
}

void Designer::prepare() {
  if (std::exchange(prepared_, true)) return;
  form_.refresh();
  show_table();
}

void Designer::show_table() {
  if (page_ == HistoryPage) history_.set_active(true);
  if (page_ != DesignPage || !prepared_) return;
  const Table& table = document_.table();
  viewer_.set_table(table, document_.design().look);
  const auto rack = analysis::racked(table, usual_game(table).name());
  const Layout layout = rack ? *rack : analysis::two_balls(table);
  viewer_.show(footage::playback_of(table, {layout.names, layout.balls}), {});
}

void Designer::setPage(Page page) {
  if (std::exchange(page_, page) == page) return;
  viewer_.playhead()->stop();
  measuring_.set_active(page == MeasurePage);
  history_.set_active(page == HistoryPage);
  calibrating_.set_active(page == CalibratePage);
  lab_.set_active(page == LabPage);
  if (page == DesignPage) show_table();
  viewer_.look(TableViewer::Orbit);
  Q_EMIT pageChanged();
}

QStringList Designer::presets() {
  QStringList titles;
  for (const std::string& name : preset_names()) titles.push_back(text(preset_title(name)));
  return titles;
}

void Designer::attempt(const std::function<void()>& step) {
  try {
    step();
  } catch (const InputError& error) {
    Q_EMIT failed(as_sentence(error.what()));
  }
}

void Designer::when_safe_to_replace(const std::function<void()>& step) {
  if (!document_.modified()) return attempt(step);
  pending_ = step;
  Q_EMIT unsaved();
}

void Designer::proceed(bool saving) {
  const std::function<void()> step = std::exchange(pending_, {});
  if (saving) return save_then(step, false);
  if (step) attempt(step);
}

void Designer::save_then(const std::function<void()>& step, bool elsewhere) {
  const auto save_to = [this, step](const QString& path) {
    attempt([&] {
      document_.save(path);
      Q_EMIT opened(path);
      Q_EMIT noticed("Saved " + path + (document_.fault() ? ", though it cannot be played on yet" : ""));
      if (step) step();
    });
  };
  const QString path = document_.path();
  if (!elsewhere && !path.isEmpty()) return save_to(path);
  choose_file_to_save(path.isEmpty() ? QDir::current().filePath("table.toml") : path, "Tables (*.toml)", save_to);
}

void Designer::open(const QString& path) {
  when_safe_to_replace([this, path] { document_.open(path); });
}

void Designer::startFrom(int preset) {
  when_safe_to_replace([this, preset] { document_.start_from(preset_names().at(preset)); });
}

void Designer::recover() {
  when_safe_to_replace([this] {
    if (!recoverable_) return;
    document_.recover(recoverable_->work());
    discardRecoverable();
  });
}

void Designer::discardRecoverable() {
  if (recoverable_) recoverable_->discard();
  recoverable_.reset();
  find_recoverable();
}

void Designer::find_recoverable() {
  if (!recoverable_) recoverable_ = RecoverableTable::find();
  Q_EMIT recoverableChanged();
}

void Designer::leave() {
  when_safe_to_replace([this] {
    document_.abandon();
    Q_EMIT left();
  });
}

void Designer::play() {
  attempt([this] {
    if (const std::optional<TableFault>& fault = document_.fault())
      throw InputError("it cannot be played on: " + fault->reason);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/cuelock");
    folder.mkpath(".");
    const QString file = folder.filePath("designed-table.toml");
    save_file(file, document_.file_text());
    const QString beside = QStandardPaths::findExecutable("cuelock-client", {QCoreApplication::applicationDirPath()});
    if (!QProcess::startDetached(beside.isEmpty() ? "cuelock-client" : beside, {"--table", file})) {
      throw InputError("cuelock-client could not be started. It should be beside the editor, or on the PATH");
    }
    Q_EMIT noticed("The client is opening the table.");
  });
}

}  // namespace cuelock::editor

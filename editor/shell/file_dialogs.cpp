#include "editor/shell/file_dialogs.hpp"

#include <QApplication>
#include <QColorDialog>
#include <QFileDialog>
#include <QSaveFile>
#include <QWindow>

#include "database/database.hpp"
#include "os/durable_file.hpp"
#include "sim/input_error.hpp"

namespace cuelock::editor {
namespace {

void present(QDialog* dialog) {
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->winId();  // Makes its window, so that it can be kept over ours.
  dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
  dialog->setModal(true);
  dialog->show();
}

}  // namespace

void choose_file_to_open(const QString& folder, const QString& filter, const Chosen& chosen) {
  auto* dialog = new QFileDialog(nullptr, "Open", folder, filter + ";;All files (*)");
  dialog->setFileMode(QFileDialog::ExistingFile);
  QObject::connect(dialog, &QFileDialog::fileSelected, chosen);
  present(dialog);
}

void choose_file_to_save(const QString& suggestion, const QString& filter, const Chosen& chosen) {
  const QFileInfo file(suggestion);
  auto* dialog = new QFileDialog(nullptr, "Save", file.path(), filter);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(file.suffix());
  dialog->selectFile(file.fileName());
  QObject::connect(dialog, &QFileDialog::fileSelected, chosen);
  present(dialog);
}

void choose_folder(const QString& start, const Chosen& chosen) {
  auto* dialog = new QFileDialog(nullptr, "Choose a folder", start);
  dialog->setFileMode(QFileDialog::Directory);
  dialog->setOption(QFileDialog::ShowDirsOnly);
  QObject::connect(dialog, &QFileDialog::fileSelected, chosen);
  present(dialog);
}

void choose_colour(const QString& colour, const Chosen& chosen) {
  auto* dialog = new QColorDialog(QColor(colour));
  QObject::connect(dialog, &QColorDialog::colorSelected, [chosen](const QColor& picked) { chosen(picked.name()); });
  present(dialog);
}

void theme_dialogs(bool dark) {
  const QPalette wanted(QColor(dark ? "#2b3139" : "#eceff2"));
  if (QApplication::palette().window() != wanted.window()) QApplication::setPalette(wanted);
}

void save_file(const QString& path, const QByteArray& bytes) {
  if (database::is_database(path.toStdString()))
    throw InputError(path.toStdString() + ": that is a database, so it is not replaced");
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
    throw InputError(path.toStdString() + ": cannot write it: " + file.errorString().toStdString());
  }
  // QSaveFile syncs the contents, but not the folder in which it renames the file.
  os::make_name_durable(path.toStdString());
}

}  // namespace cuelock::editor

#include "editor/design/recovery.hpp"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include "editor/shell/file_dialogs.hpp"

namespace cuelock::editor {
namespace {

QDir folder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/cuelock/unsaved-tables";
}

}  // namespace

RecoveryFile::RecoveryFile()
    : file_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")), lock_(file_ + ".lock") {}

void RecoveryFile::write(const UnsavedTable& work) {
  if (!lock_.isLocked() && folder().mkpath(".")) lock_.tryLock();
  const QJsonObject copy{{"path", work.path},
                         {"title", work.title},
                         {"text", QString::fromUtf8(work.text)},
                         {"baseline", QString::fromUtf8(work.baseline)}};
  save_file(file_, QJsonDocument(copy).toJson());
}

void RecoveryFile::discard() const {
  QFile::remove(file_);
}

RecoverableTable::RecoverableTable(const QString& file) : file_(file), lock_(file + ".lock") {
  // A lock is then stale only if its process has gone, and not by its age.
  lock_.setStaleLockTime(0);
  QFile stored(file);
  if (!lock_.tryLock() || !stored.open(QIODevice::ReadOnly)) return;
  const QJsonDocument copy = QJsonDocument::fromJson(stored.readAll());
  work_ = {copy["path"].toString(), copy["text"].toString().toUtf8(), copy["baseline"].toString().toUtf8(),
           copy["title"].toString() + QFileInfo(file).lastModified().toString(", yyyy-MM-dd HH:mm")};
}

std::unique_ptr<RecoverableTable> RecoverableTable::find() {
  for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
    auto recoverable = std::make_unique<RecoverableTable>(file.filePath());
    if (!recoverable->work_.text.isEmpty()) return recoverable;
  }
  return nullptr;
}

void RecoverableTable::discard() const {
  QFile::remove(file_);
}

}  // namespace cuelock::editor

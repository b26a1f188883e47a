#pragma once

#include <QLockFile>
#include <QString>
#include <memory>

namespace cuelock::editor {

/// A table with edits that were not saved.
struct UnsavedTable {
  QString path;  ///< Of its own file, or empty.
  QByteArray text;
  QByteArray baseline;
  QString title;
};

/// One editor's copy of its unsaved table. The copy is locked while that editor runs, and outlives it until it is
/// discarded.
class RecoveryFile {
 public:
  RecoveryFile();

  /// Throws InputError.
  void write(const UnsavedTable& work);
  void discard() const;

 private:
  QString file_;
  QLockFile lock_;
};

/// A copy that was left by an editor which has exited. It is locked, so that no other editor offers it too.
class RecoverableTable {
 public:
  /// The newest, or null if there is none.
  static std::unique_ptr<RecoverableTable> find();
  explicit RecoverableTable(const QString& file);

  const UnsavedTable& work() const { return work_; }
  void discard() const;

 private:
  QString file_;
  QLockFile lock_;
  UnsavedTable work_;
};

}  // namespace cuelock::editor

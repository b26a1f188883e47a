#pragma once

#include <QLockFile>
#include <QString>
#include <memory>
#include <optional>

namespace cuelock::editor {

/// A table with edits that were not saved.
struct Recovered {
  QString path;  ///< Of its own file, or empty.
  QByteArray text;
  QByteArray baseline;
  QString title;
};

/// One editor's copy of its unsaved table. The copy is locked while that editor runs, and outlives it until it is
/// discarded.
class Recovery {
 public:
  Recovery();

  /// Throws InputError.
  void keep(const Recovered& work);
  void discard() const;

 private:
  QString file_;
  QLockFile lock_;
};

/// The newest copy whose editor has gone. No other editor is offered it meanwhile.
class Orphan {
 public:
  /// Null if there is none.
  static std::unique_ptr<Orphan> find();
  explicit Orphan(const QString& file);

  const Recovered& work() const { return work_; }
  void discard() const;

 private:
  QString file_;
  QLockFile lock_;
  Recovered work_;
};

}  // namespace cuelock::editor

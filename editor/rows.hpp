#pragma once

#include <QAbstractListModel>

#include <QtQml/qqmlregistration.h>

namespace cuelock::editor {

/// A list for QML, whose rows are plain values under fixed names.
class Rows : public QAbstractListModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is filled in C++.")
  Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

 public:
  explicit Rows(QByteArrayList names) : names_(std::move(names)) {}

  /// Each row has a value for each name. Rows change in place, so a view keeps its position.
  void assign(QList<QVariantList> rows);

  int rowCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
  }
  QVariant data(const QModelIndex& index, int role) const override;
  QHash<int, QByteArray> roleNames() const override;

 Q_SIGNALS:
  void countChanged();

 private:
  QByteArrayList names_;
  QList<QVariantList> rows_;
};

inline QString text(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Unix time as "2026-12-31 23:59", in the user's zone.
QString local_time(std::int64_t time_ms);

}  // namespace cuelock::editor

#pragma once

#include <QAbstractListModel>
#include <algorithm>
#include <utility>
#include <vector>

#include <QtQml/qqmlregistration.h>

#include "editor/shell/text.hpp"

namespace cuelock::editor {

/// What QML sees of `Rows`, since moc cannot read a template. A delegate gets its row as the property `entry`.
class RowModel : public QAbstractListModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is filled in C++.")
  Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

 public:
  QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "entry"}}; }

 Q_SIGNALS:
  void countChanged();
};

/// A list of structs for QML. `Row` is a value type like `LabelledValue`. A delegate declares
/// `required property labelledValue entry`, so that qmllint checks each field that it reads.
template <class Row>
class Rows : public RowModel {
 public:
  /// Rows change in place, so a view keeps its position.
  void assign(std::vector<Row> rows) {
    const int old_count = count();
    const auto new_count = static_cast<int>(rows.size());
    if (new_count < old_count) beginRemoveRows({}, new_count, old_count - 1);
    if (new_count > old_count) beginInsertRows({}, old_count, new_count - 1);
    const std::vector<Row> old_rows = std::exchange(rows_, std::move(rows));
    if (new_count < old_count) endRemoveRows();
    if (new_count > old_count) endInsertRows();
    for (int row = 0; row < std::min(old_count, count()); ++row) {
      if (rows_[row] != old_rows[row]) Q_EMIT dataChanged(index(row), index(row));
    }
    if (new_count != old_count) Q_EMIT countChanged();
  }

  int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(); }

  QVariant data(const QModelIndex& at, int /*role*/) const override {
    return QVariant::fromValue(at.isValid() && at.row() < count() ? rows_[at.row()] : Row());
  }

 private:
  int count() const { return static_cast<int>(rows_.size()); }

  std::vector<Row> rows_;
};

struct LabelledValue {
  Q_GADGET
  QML_VALUE_TYPE(labelledValue)
  Q_PROPERTY(QString label MEMBER label CONSTANT)
  Q_PROPERTY(QString value MEMBER value CONSTANT)

 public:
  QString label;
  QString value;
  bool operator==(const LabelledValue&) const = default;
};

}  // namespace cuelock::editor

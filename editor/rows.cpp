#include "editor/rows.hpp"

#include <QDateTime>

namespace cuelock::editor {

void Rows::assign(QList<QVariantList> rows) {
  if (rows == rows_) return;
  const int had = rowCount();
  const auto wanted = static_cast<int>(rows.size());
  if (wanted < had) beginRemoveRows({}, wanted, had - 1);
  if (wanted > had) beginInsertRows({}, had, wanted - 1);
  rows_ = std::move(rows);
  if (wanted < had) endRemoveRows();
  if (wanted > had) endInsertRows();
  if (const int kept = std::min(had, wanted); kept > 0) Q_EMIT dataChanged(index(0), index(kept - 1));
  Q_EMIT countChanged();
}

QVariant Rows::data(const QModelIndex& index, int role) const {
  return rows_.value(index.row()).value(role - Qt::UserRole);
}

QHash<int, QByteArray> Rows::roleNames() const {
  QHash<int, QByteArray> roles;
  for (const QByteArray& name : names_) roles.insert(Qt::UserRole + static_cast<int>(roles.size()), name);
  return roles;
}

QString local_time(std::int64_t time_ms) {
  return QDateTime::fromMSecsSinceEpoch(time_ms).toString("yyyy-MM-dd HH:mm");
}

}  // namespace cuelock::editor

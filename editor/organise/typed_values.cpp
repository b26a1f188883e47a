#include "editor/organise/typed_values.hpp"

#include <QDateTime>
#include <QLocale>

#include "os/time_zones.hpp"
#include "sim/input_error.hpp"

namespace cuelock::editor {

int typed_number(const QString& typed, const std::string& label) {
  bool read = false;
  const int number = typed.trimmed().toInt(&read);
  if (read) return number;
  const std::string given = typed.simplified().left(20).toStdString();
  throw InputError(label + " needs a whole number" + (given.empty() ? "" : ", not \"" + given + "\""));
}

std::optional<int> typed_number_or_blank(const QString& typed, const std::string& label) {
  return typed.trimmed().isEmpty() ? std::nullopt : std::optional(typed_number(typed, label));
}

std::optional<std::int64_t> typed_time_or_blank(const QString& typed, const std::string& label) {
  if (typed.trimmed().isEmpty()) return std::nullopt;
  const QDateTime time = QDateTime::fromString(typed.simplified(), "yyyy-M-d H:mm");
  if (!time.isValid()) throw InputError("write " + label + " with its year first, as 2027-01-31 18:30");
  return std::max<qint64>(0, time.toMSecsSinceEpoch());
}

QString full_time(std::int64_t time_ms) {
  return QString::fromStdString(os::local_time_text(time_ms));
}

QString brief_time(std::int64_t time_ms) {
  return QLocale::c().toString(QDateTime::fromMSecsSinceEpoch(time_ms), "ddd d MMM, HH:mm");
}

}  // namespace cuelock::editor

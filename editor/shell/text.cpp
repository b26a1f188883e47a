#include "editor/shell/text.hpp"

#include <QDateTime>

namespace cuelock::editor {

QString as_sentence(const std::string& message) {
  QString sentence = QString::fromStdString(message);
  // A file's name keeps its case.
  const QString first_word = sentence.section(' ', 0, 0);
  if (!first_word.isEmpty() && !first_word.contains('.') && !first_word.contains(':'))
    sentence[0] = sentence[0].toUpper();
  return sentence.endsWith('.') ? sentence : sentence + '.';
}

QString local_time(std::int64_t time_ms) {
  return QDateTime::fromMSecsSinceEpoch(time_ms).toString("yyyy-MM-dd HH:mm");
}

}  // namespace cuelock::editor

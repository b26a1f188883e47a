#pragma once

#include <QStringList>
#include <memory>
#include <optional>

#include <QtQml/qqmlregistration.h>

#include "editor/shell/worker.hpp"
#include "sim/match/record.hpp"

namespace cuelock::editor {

class ServerSource;

/// All that the server says a ruling would change.
class RulingPreview : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool ready READ ready NOTIFY changed)
  Q_PROPERTY(QStringList changes MEMBER changes_ NOTIFY changed)
  Q_PROPERTY(QString warning MEMBER warning_ NOTIFY changed)
  Q_PROPERTY(QString failure MEMBER failure_ NOTIFY changed)
  Q_PROPERTY(bool revised MEMBER revised_ NOTIFY changed)

 public:
  void clear();
  /// What is shown stays until the answer comes. Call `clear` first for another ruling.
  void ask(const std::shared_ptr<ServerSource>& server, MatchId match, const RefereeRuling& ruling);

  bool ready() const { return seen_.has_value() && failure_.isEmpty(); }
  /// To send with the ruling.
  std::optional<int> seen() const { return seen_; }

 Q_SIGNALS:
  void changed();

 private:
  std::optional<int> seen_;
  QStringList changes_;
  QString warning_;  ///< What no reversal can bring back.
  QString failure_;
  bool revised_ = false;  ///< It affects other matches than it did when it was first shown.
  Worker worker_{1};
};

}  // namespace cuelock::editor

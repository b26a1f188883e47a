#pragma once

#include <memory>

#include "editor/fairplay/case_view.hpp"
#include "editor/shell/worker.hpp"

namespace cuelock::editor {

class ServerSource;
class Source;

/// Lists a source's suspect accounts, shows the chosen one's case, and sends a referee's dismissal to the server.
/// A case that is shown takes in no new report or evidence until the referee asks, so a dismissal covers nothing
/// unread.
class FairPlayController : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::RowModel* queue READ queue CONSTANT)
  Q_PROPERTY(cuelock::editor::CaseView* shown READ shown CONSTANT)
  Q_PROPERTY(bool loaded MEMBER loaded_ NOTIFY changed)
  Q_PROPERTY(QString waiting MEMBER waiting_ NOTIFY changed)
  Q_PROPERTY(bool connected READ connected NOTIFY changed)
  Q_PROPERTY(bool outdated MEMBER outdated_ NOTIFY changed)
  Q_PROPERTY(bool sending READ sending NOTIFY changed)
  Q_PROPERTY(QString notFound MEMBER not_found_ NOTIFY changed)
  Q_PROPERTY(QString refusal MEMBER refusal_ NOTIFY changed)
  Q_PROPERTY(QString outage MEMBER outage_ NOTIFY changed)

 public:
  /// `server` is the same as `source`, or null.
  void set_source(std::shared_ptr<Source> source, std::shared_ptr<ServerSource> server);
  void refresh();

  RowModel* queue() { return &queue_; }
  CaseView* shown() { return &view_; }
  bool connected() const { return server_ != nullptr; }
  bool sending() const { return sender_.busy(); }

  /// Shows a case as it is now. A player is an account's id, a key, or a name that only one account has.
  Q_INVOKABLE void choose(const QString& player);
  /// Of the case as it is shown.
  Q_INVOKABLE void dismiss(const QString& reason);

 Q_SIGNALS:
  void changed();
  void dismissed(const QString& words);

 private:
  struct AssessedCase;
  struct Fetched;
  static std::shared_ptr<const AssessedCase> assessed(FairPlayCase held);
  void take(const Fetched& fetched);
  void show(std::shared_ptr<const AssessedCase> chosen);

  std::shared_ptr<Source> source_;
  std::shared_ptr<ServerSource> server_;
  std::shared_ptr<const AssessedCase> case_;
  bool loaded_ = false;
  bool outdated_ = false;
  QString waiting_;
  QString not_found_;
  QString refusal_;
  QString outage_;
  Rows<SuspectRow> queue_;
  CaseView view_;
  Worker watcher_{2};
  Worker chooser_{2};
  Worker sender_{1};
};

}  // namespace cuelock::editor

#pragma once

#include "editor/organise/plan_form.hpp"
#include "editor/organise/tournament_view.hpp"
#include "editor/shell/worker.hpp"

namespace cuelock {
enum class Arrangement;
}

namespace cuelock::editor {

class ServerSource;
class Source;

/// Lists a source's tournaments, keeps the chosen one up to date, and sends its organiser's decisions to the server.
class TournamentController : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::RowModel* list READ list CONSTANT)
  Q_PROPERTY(cuelock::editor::TournamentView* shown READ shown CONSTANT)
  Q_PROPERTY(bool loaded MEMBER loaded_ NOTIFY changed)
  Q_PROPERTY(bool connected READ connected NOTIFY changed)
  Q_PROPERTY(bool editable READ editable NOTIFY changed)
  Q_PROPERTY(bool sending READ sending NOTIFY changed)
  Q_PROPERTY(bool exporting READ exporting NOTIFY changed)
  Q_PROPERTY(QString refusal MEMBER refusal_ NOTIFY changed)
  Q_PROPERTY(QString outage MEMBER outage_ NOTIFY changed)
  Q_PROPERTY(QStringList games READ gameTitles CONSTANT)
  Q_PROPERTY(QStringList formats READ formatTitles CONSTANT)
  Q_PROPERTY(QStringList presets READ presets CONSTANT)

 public:
  TournamentController();
  ~TournamentController() override;

  /// `server` is the same as `source`, or null. `key` is ours, in hex.
  void set_source(std::shared_ptr<Source> source, std::shared_ptr<ServerSource> server, const QString& key);
  void refresh();

  RowModel* list() { return &list_; }
  TournamentView* shown() { return &view_; }
  bool connected() const { return server_ != nullptr; }
  /// Whether the tournament that is shown is ours, and not over.
  bool editable() const;
  bool sending() const { return sender_.busy(); }
  bool exporting() const { return exporter_.busy(); }
  static QStringList gameTitles();
  static QStringList formatTitles();
  static QStringList presets();

  Q_INVOKABLE void choose(int number);
  Q_INVOKABLE void chooseTableFile();
  Q_INVOKABLE void create(cuelock::editor::PlanForm* form);
  /// A player is an account's id, a key, or a name that only one account has.
  Q_INVOKABLE void enter(const QString& player);
  Q_INVOKABLE void importList();
  Q_INVOKABLE void checkIn(const QString& player);
  Q_INVOKABLE void checkInAll();
  Q_INVOKABLE void withdraw(const QString& player);
  Q_INVOKABLE void start();
  Q_INVOKABLE void giveWalkover(const QString& player);
  Q_INVOKABLE void cancel();
  Q_INVOKABLE void exportAll();

 Q_SIGNALS:
  void changed();
  /// The server has done what was asked.
  void arranged();
  void tableFileChosen(const QString& path);
  void noticed(const QString& words);
  void failed(const QString& message);

 private:
  struct Fetched;
  void fetch();
  void show(const Tournament& tournament);
  void arrange(Arrangement what, const std::function<std::vector<std::string>()>& players);
  void arrange_for(Arrangement what, const QString& player);
  void send(const std::function<Tournament()>& call);

  std::shared_ptr<Source> source_;
  std::shared_ptr<ServerSource> server_;
  QString key_;
  std::int64_t chosen_ = 0;  ///< 0 for the first in the list.
  std::unique_ptr<Tournament> tournament_;
  bool loaded_ = false;
  QString refusal_;
  QString outage_;
  Rows<TournamentRow> list_;
  TournamentView view_;
  Worker watcher_{2};
  Worker sender_{1};
  Worker exporter_{1};
};

}  // namespace cuelock::editor

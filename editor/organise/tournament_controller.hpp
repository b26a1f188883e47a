#pragma once

#include "editor/shell/rows.hpp"
#include "editor/shell/worker.hpp"

Q_MOC_INCLUDE("editor/organise/entry_import.hpp")
Q_MOC_INCLUDE("editor/organise/plan_form.hpp")
Q_MOC_INCLUDE("editor/organise/seeding_form.hpp")
Q_MOC_INCLUDE("editor/organise/tournament_actions.hpp")
Q_MOC_INCLUDE("editor/organise/tournament_files.hpp")
Q_MOC_INCLUDE("editor/organise/tournament_view.hpp")

namespace cuelock::editor {

class Arranger;
class EntryImport;
class PlanForm;
class SeedingForm;
class ServerSource;
class Source;
class TournamentActions;
class TournamentFiles;
class TournamentView;

/// Lists a source's tournaments, keeps the chosen one up to date, and holds the parts that show and arrange it.
class TournamentController : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::RowModel* list READ list CONSTANT)
  Q_PROPERTY(cuelock::editor::TournamentView* shown READ shown CONSTANT)
  Q_PROPERTY(cuelock::editor::Arranger* arranger READ arranger CONSTANT)
  Q_PROPERTY(cuelock::editor::TournamentActions* actions READ actions CONSTANT)
  Q_PROPERTY(cuelock::editor::PlanForm* plan READ plan CONSTANT)
  Q_PROPERTY(cuelock::editor::SeedingForm* seeding READ seeding CONSTANT)
  Q_PROPERTY(cuelock::editor::EntryImport* entryImport READ entryImport CONSTANT)
  Q_PROPERTY(cuelock::editor::TournamentFiles* files READ files CONSTANT)
  Q_PROPERTY(bool loaded READ loaded NOTIFY changed)
  Q_PROPERTY(bool hasOlder READ hasOlder NOTIFY changed)
  Q_PROPERTY(bool connected MEMBER connected_ NOTIFY changed)
  Q_PROPERTY(QString outage MEMBER outage_ NOTIFY changed)

 public:
  TournamentController();
  ~TournamentController() override;

  /// `server` is the same as `source`, or null. `key` is ours, in hex.
  void set_source(std::shared_ptr<Source> source, std::shared_ptr<ServerSource> server, const QString& key);
  void refresh();

  RowModel* list();
  TournamentView* shown();
  Arranger* arranger();
  TournamentActions* actions();
  PlanForm* plan();
  SeedingForm* seeding();
  EntryImport* entryImport();
  TournamentFiles* files();
  bool loaded() const;
  bool hasOlder() const;

  Q_INVOKABLE void choose(qint64 number);
  Q_INVOKABLE void showOlder();
  Q_INVOKABLE void showOlderSteps();

 Q_SIGNALS:
  void changed();
  void noticed(const QString& words);
  void failed(const QString& message);

 private:
  struct Parts;
  void fetch();

  std::shared_ptr<Source> source_;
  bool connected_ = false;
  QString outage_;
  std::unique_ptr<Parts> parts_;
  Worker watcher_{2};
};

}  // namespace cuelock::editor

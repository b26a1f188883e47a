#pragma once

#include <QTimer>
#include <QUrl>

#include "editor/design/designer.hpp"
#include "editor/fairplay/fair_play_controller.hpp"
#include "editor/organise/tournament_controller.hpp"
#include "editor/review/best_shot_search.hpp"
#include "editor/review/clip_exporter.hpp"
#include "editor/review/coach_view.hpp"
#include "editor/review/dispute_controller.hpp"
#include "editor/review/exporter.hpp"
#include "editor/review/match_list.hpp"
#include "editor/review/what_if.hpp"

namespace cuelock::editor {

/// What to open: a file's path or a server's wss:// address, and perhaps a match and an action in it.
struct OpenRequest {
  QString location;
  std::optional<MatchId> match;
  std::optional<int> action;
};

/// Opens files and servers, keeps what is open up to date, and holds the models of the four workspaces.
class Editor : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The program makes it.")
  Q_PROPERTY(cuelock::editor::Preferences* preferences READ preferences CONSTANT)
  Q_PROPERTY(cuelock::editor::MatchList* matches READ matches CONSTANT)
  Q_PROPERTY(cuelock::editor::MatchView* match READ match CONSTANT)
  Q_PROPERTY(cuelock::editor::TableViewer* viewer READ viewer CONSTANT)
  Q_PROPERTY(cuelock::editor::WhatIf* whatIf READ whatIf CONSTANT)
  Q_PROPERTY(cuelock::editor::BestShotSearch* bestShot READ bestShot CONSTANT)
  Q_PROPERTY(cuelock::editor::CoachView* coach READ coach CONSTANT)
  Q_PROPERTY(cuelock::editor::TournamentController* tournaments READ tournaments CONSTANT)
  Q_PROPERTY(cuelock::editor::FairPlayController* fairPlay READ fairPlay CONSTANT)
  Q_PROPERTY(cuelock::editor::DisputeController* disputes READ disputes CONSTANT)
  Q_PROPERTY(cuelock::editor::Exporter* exporter READ exporter CONSTANT)
  Q_PROPERTY(cuelock::editor::ClipExporter* clips READ clips CONSTANT)
  Q_PROPERTY(SourceKind sourceKind MEMBER source_kind_ NOTIFY opened)
  Q_PROPERTY(QString location MEMBER location_ NOTIFY opened)
  Q_PROPERTY(QString guest MEMBER guest_ NOTIFY statusChanged)
  Q_PROPERTY(cuelock::editor::Designer* designer READ designer CONSTANT)
  Q_PROPERTY(Workspace workspace MEMBER workspace_ WRITE setWorkspace NOTIFY workspaceChanged)
  Q_PROPERTY(QString activity MEMBER activity_ NOTIFY statusChanged)
  Q_PROPERTY(QString outage MEMBER outage_ NOTIFY statusChanged)
  Q_PROPERTY(QString version READ version CONSTANT)

 public:
  enum SourceKind { Nothing, ReplayFile, DatabaseFile, Server };
  Q_ENUM(SourceKind)
  enum Workspace { Reviewing, Designing, Organising, Investigating };
  Q_ENUM(Workspace)

  /// `home` is the folder with the user's key.
  explicit Editor(QString home);

  /// Ends in `opened` or `failed`. What is open stays so until then, and after a failure. A replay is shown as
  /// a guest if a server or a database is open, which then stays open too.
  void open(const OpenRequest& request);

  void setWorkspace(Workspace workspace);

  Preferences* preferences() { return &preferences_; }
  MatchList* matches() { return &matches_; }
  MatchView* match() { return &match_; }
  TableViewer* viewer() { return &viewer_; }
  WhatIf* whatIf() { return &what_if_; }
  BestShotSearch* bestShot() { return &best_shot_; }
  CoachView* coach() { return &coach_; }
  TournamentController* tournaments() { return &tournaments_; }
  FairPlayController* fairPlay() { return &fair_play_; }
  DisputeController* disputes() { return &disputes_; }
  Exporter* exporter() { return &exporter_; }
  ClipExporter* clips() { return &clips_; }
  Designer* designer() { return &designer_; }
  static QString version() { return CUELOCK_VERSION; }

  Q_INVOKABLE void chooseFile();
  Q_INVOKABLE void openLocation(const QString& location) { open({location}); }
  Q_INVOKABLE void openUrl(const QUrl& url);
  /// If the open match is that server's, it stays open.
  Q_INVOKABLE void connectTo(const QString& address);
  Q_INVOKABLE void openSample();
  /// At that action, unless it is negative.
  Q_INVOKABLE void openMatch(qint64 match, int action = -1);
  /// In place of the guest, if the server has that very match.
  Q_INVOKABLE void openServersCopy();
  /// Closes the guest, and shows the match that it displaced. With no guest, it closes everything.
  Q_INVOKABLE void close();
  Q_INVOKABLE void cancel();
  /// The user's key in hex. It is created if there is none yet.
  Q_INVOKABLE QString publicKey();
  Q_INVOKABLE static void copy(const QString& words);

 Q_SIGNALS:
  void opened();
  void failed(const QString& message);
  void noticed(const QString& words);
  void statusChanged();
  void workspaceChanged();
  void cancelled();

 private:
  struct Loaded;
  void load(const QString& activity, const std::function<Loaded()>& work);
  void adopt(const Loaded& loaded);
  void admit_guest(const Loaded& loaded);
  bool has_lists() const { return source_kind_ == DatabaseFile || source_kind_ == Server; }
  /// One of the source's own, so any guest leaves.
  void show_own_match(const std::shared_ptr<const CheckedMatch>& shown, std::optional<int> action);
  void show_match(const std::shared_ptr<const CheckedMatch>& shown, std::optional<int> action);
  void refresh();
  void set_activity(const QString& activity);
  void fail(const QString& message);

  QString home_;
  SourceKind source_kind_ = Nothing;
  Workspace workspace_ = Reviewing;
  QString location_;
  QString activity_;
  QString outage_;
  std::shared_ptr<Source> source_;
  std::shared_ptr<ServerSource> server_;           ///< The same as `source_`, or null.
  QString guest_;                                  ///< The replay file that is shown, if it is not the source.
  std::shared_ptr<const CheckedMatch> displaced_;  ///< What was shown before the guest.
  std::optional<int> displaced_action_;
  Preferences preferences_;
  MatchList matches_;
  MatchView match_;
  TableViewer viewer_{preferences_};
  WhatIf what_if_{match_, viewer_};
  BestShotSearch best_shot_{match_, viewer_, what_if_};
  CoachView coach_{match_};
  TournamentController tournaments_;
  FairPlayController fair_play_;
  DisputeController disputes_{match_};
  Exporter exporter_{match_, preferences_};
  ClipExporter clips_{match_, preferences_};
  Designer designer_{preferences_};
  QTimer refresh_timer_;
  Worker loader_{4};
  Worker watcher_{2};
};

}  // namespace cuelock::editor

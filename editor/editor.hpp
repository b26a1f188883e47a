#pragma once

#include <QTimer>
#include <QUrl>

#include "editor/advisor.hpp"
#include "editor/design/designer.hpp"
#include "editor/exporter.hpp"
#include "editor/match_list.hpp"
#include "editor/organise/tournament_desk.hpp"
#include "editor/referee_desk.hpp"
#include "editor/what_if_view.hpp"

namespace cuelock::editor {

/// What to open: a file's path or a server's wss:// address, and perhaps a place in it.
struct Opening {
  QString place;
  std::optional<MatchId> match;
  std::optional<int> action;
};

/// Opens things, keeps what is open up to date, and holds the parts of the window.
class Editor : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The program makes it.")
  Q_PROPERTY(cuelock::editor::Preferences* preferences READ preferences CONSTANT)
  Q_PROPERTY(cuelock::editor::MatchList* matches READ matches CONSTANT)
  Q_PROPERTY(cuelock::editor::MatchView* match READ match CONSTANT)
  Q_PROPERTY(cuelock::editor::Theatre* theatre READ theatre CONSTANT)
  Q_PROPERTY(cuelock::editor::WhatIf* whatIf READ whatIf CONSTANT)
  Q_PROPERTY(cuelock::editor::Advisor* advisor READ advisor CONSTANT)
  Q_PROPERTY(cuelock::editor::TournamentDesk* tournaments READ tournaments CONSTANT)
  Q_PROPERTY(cuelock::editor::RefereeDesk* desk READ desk CONSTANT)
  Q_PROPERTY(cuelock::editor::Exporter* exporter READ exporter CONSTANT)
  Q_PROPERTY(Holding holding MEMBER holding_ NOTIFY opened)
  Q_PROPERTY(QString place MEMBER place_ NOTIFY opened)
  Q_PROPERTY(cuelock::editor::Designer* designer READ designer CONSTANT)
  Q_PROPERTY(Space space MEMBER space_ WRITE setSpace NOTIFY spaceChanged)
  Q_PROPERTY(QString activity MEMBER activity_ NOTIFY statusChanged)
  Q_PROPERTY(QString outage MEMBER outage_ NOTIFY statusChanged)
  Q_PROPERTY(QString version READ version CONSTANT)

 public:
  enum Holding { Nothing, ReplayFile, DatabaseFile, Server };
  Q_ENUM(Holding)
  enum Space { Reviewing, Designing, Organising };
  Q_ENUM(Space)

  /// `home` is the folder with the user's key.
  explicit Editor(QString home);

  /// Ends in `opened` or `failed`. What is open stays so until then, and after a failure.
  void open(const Opening& opening);

  void setSpace(Space space);

  Preferences* preferences() { return &preferences_; }
  MatchList* matches() { return &matches_; }
  MatchView* match() { return &match_; }
  Theatre* theatre() { return &theatre_; }
  WhatIf* whatIf() { return &what_if_; }
  Advisor* advisor() { return &advisor_; }
  TournamentDesk* tournaments() { return &tournaments_; }
  RefereeDesk* desk() { return &desk_; }
  Exporter* exporter() { return &exporter_; }
  Designer* designer() { return &designer_; }
  static QString version() { return CUELOCK_VERSION; }

  Q_INVOKABLE void chooseFile();
  Q_INVOKABLE void openPlace(const QString& place) { open({place}); }
  Q_INVOKABLE void openUrl(const QUrl& url);
  /// If the open match is that server's, it stays open.
  Q_INVOKABLE void connectTo(const QString& address);
  Q_INVOKABLE void openSample();
  Q_INVOKABLE void openMatch(qint64 match);
  Q_INVOKABLE void close();
  Q_INVOKABLE void cancel();
  /// In hex. It is made at the first call.
  Q_INVOKABLE QString publicKey();
  Q_INVOKABLE static void copy(const QString& words);

 Q_SIGNALS:
  void opened();
  void failed(const QString& message);
  void noticed(const QString& words);
  void statusChanged();
  void spaceChanged();
  void cancelled();

 private:
  struct Found;
  void load(const QString& activity, const std::function<Found()>& work);
  void take(const Found& found);
  void show_case(const std::shared_ptr<const Case>& shown, std::optional<int> action);
  void refresh();
  void set_activity(const QString& activity);
  void fail(const QString& message);

  QString home_;
  Holding holding_ = Nothing;
  Space space_ = Reviewing;
  QString place_;
  QString activity_;
  QString outage_;
  std::shared_ptr<Source> source_;
  Preferences preferences_;
  MatchList matches_;
  MatchView match_;
  Theatre theatre_{preferences_};
  WhatIf what_if_{match_, theatre_};
  Advisor advisor_{match_, theatre_, what_if_};
  TournamentDesk tournaments_;
  RefereeDesk desk_{match_};
  Exporter exporter_{match_, preferences_};
  Designer designer_{preferences_};
  QTimer refresh_timer_;
  Worker loader_{4};
  Worker watcher_{2};
};

}  // namespace cuelock::editor

#pragma once

#include "editor/organise/arranger.hpp"
#include "editor/organise/fixture_rows.hpp"
#include "editor/organise/tournament_rows.hpp"

namespace cuelock::editor {

/// Makes a request of each thing that an organiser can ask for, and decides whether it needs confirming. A player who
/// is typed is an account's id, a key, or a name that only one account has.
class TournamentActions : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")

 public:
  explicit TournamentActions(Arranger& arranger) : arranger_(arranger) {}

  Q_INVOKABLE void start();
  Q_INVOKABLE void cancel();
  Q_INVOKABLE void undo(const cuelock::editor::TournamentOutline& seen);
  /// Round 0 stands for all of them.
  Q_INVOKABLE void hold(int section, int round, bool held);
  Q_INVOKABLE void announce(const QString& words);
  /// With no time, its organiser starts it.
  Q_INVOKABLE void openNext(const QString& starts);
  Q_INVOKABLE void addOrganiser(const QString& player);
  Q_INVOKABLE void removeOrganiser(const QString& key);
  /// Ends in `linkFetched`.
  Q_INVOKABLE void fetchLink();
  Q_INVOKABLE void replaceLink();

  /// Also a late entry, and the return of a player who withdrew.
  Q_INVOKABLE void enter(const QString& account, const QString& name);
  Q_INVOKABLE void checkIn(const QString& account);
  Q_INVOKABLE void checkInAll();
  Q_INVOKABLE void withdraw(const cuelock::editor::EntrantRow& entrant);
  Q_INVOKABLE void substitute(const QString& leaving, const QString& coming);
  Q_INVOKABLE void assign(const cuelock::editor::EntrantRow& entrant, int group, const QString& team,
                          const QString& handicap);

  Q_INVOKABLE void enterResult(const cuelock::editor::FixtureSummary& fixture, const QString& first,
                               const QString& second);
  Q_INVOKABLE void giveWalkover(const cuelock::editor::FixtureSummary& fixture, int seat);
  Q_INVOKABLE void playAgain(const cuelock::editor::FixtureSummary& fixture);
  Q_INVOKABLE void message(const cuelock::editor::FixtureSummary& fixture, const QString& words);
  /// With no time, it is now.
  Q_INVOKABLE void schedule(const cuelock::editor::FixtureSummary& fixture, const QString& time);

 Q_SIGNALS:
  void linkFetched(const QString& link);

 private:
  Arranger& arranger_;
};

}  // namespace cuelock::editor

#pragma once

#include <QTimer>

#include "editor/review/review_rows.hpp"
#include "editor/shell/rows.hpp"
#include "editor/shell/worker.hpp"
#include "sim/match/summary.hpp"

namespace cuelock::editor {

class Source;

/// The matches of a database or a server that meet a search, newest first and a page at a time.
class MatchList : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::RowModel* rows READ rows CONSTANT)
  Q_PROPERTY(QStringList games READ games CONSTANT)
  Q_PROPERTY(QStringList disputes READ disputes CONSTANT)
  Q_PROPERTY(QString player MEMBER player_ NOTIFY searchChanged)
  Q_PROPERTY(int game MEMBER game_ NOTIFY searchChanged)
  Q_PROPERTY(QString since MEMBER since_ NOTIFY searchChanged)
  Q_PROPERTY(QString until MEMBER until_ NOTIFY searchChanged)
  Q_PROPERTY(int dispute MEMBER dispute_ NOTIFY searchChanged)
  Q_PROPERTY(QString status MEMBER status_ NOTIFY statusChanged)
  Q_PROPERTY(bool more MEMBER more_ NOTIFY statusChanged)
  Q_PROPERTY(bool faulty MEMBER faulty_ NOTIFY statusChanged)

 public:
  MatchList();

  /// Clears the search. `first` is the source's first page.
  void set_source(std::shared_ptr<Source> source, const std::vector<Summary>& first);
  /// Reads the first page again, and keeps the later ones.
  void refresh();
  /// Brings one row up to date.
  void update(const Summary& match);

  RowModel* rows() { return &rows_; }
  /// What `game` and `dispute` index. The first of each is any.
  static QStringList games();
  static QStringList disputes() { return {"Any match", "Open dispute", "Settled", "Undisputed"}; }
  Q_INVOKABLE void loadMore();
  /// The id in a row, or -1.
  Q_INVOKABLE qint64 idAt(int row) const;

 Q_SIGNALS:
  void searchChanged();
  void statusChanged();
  /// The rows are those of a new search.
  void replaced();

 private:
  MatchFilter filter() const;
  void search();
  enum class Page { first, first_again, next };
  void fetch(Page page);
  void take(Page page, const std::vector<Summary>& matches);
  void show();
  void set_status(const QString& status, bool faulty);

  std::shared_ptr<Source> source_;
  std::optional<MatchFilter> filter_;  ///< Empty while the search is not valid.
  std::vector<Summary> found_;
  bool more_ = false;
  Page fetching_ = Page::first;  ///< It stays `first` until a new search has been answered.
  unsigned refreshes_ = 0;
  QString player_;
  int game_ = 0;
  QString since_;
  QString until_;
  int dispute_ = 0;
  QString status_;
  bool faulty_ = false;
  Rows<MatchRow> rows_;
  QTimer pause_in_typing_;
  Worker worker_{3};
};

}  // namespace cuelock::editor

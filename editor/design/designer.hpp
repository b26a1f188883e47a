#pragma once

#include "editor/design/fitting.hpp"
#include "editor/design/form.hpp"
#include "editor/design/lab.hpp"
#include "editor/design/measuring.hpp"
#include "editor/design/retuning.hpp"

namespace cuelock::editor {

/// The table designer: its document's comings and goings, and its pages.
class Designer : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(cuelock::editor::Document* document READ document CONSTANT)
  Q_PROPERTY(cuelock::editor::Theatre* theatre READ theatre CONSTANT)
  Q_PROPERTY(cuelock::editor::Form* form READ form CONSTANT)
  Q_PROPERTY(cuelock::editor::Measuring* measuring READ measuring CONSTANT)
  Q_PROPERTY(cuelock::editor::Retuning* retuning READ retuning CONSTANT)
  Q_PROPERTY(cuelock::editor::Fitting* fitting READ fitting CONSTANT)
  Q_PROPERTY(cuelock::editor::Lab* lab READ lab CONSTANT)
  Q_PROPERTY(Page page READ page WRITE setPage NOTIFY pageChanged)
  Q_PROPERTY(QStringList presets READ presets CONSTANT)
  Q_PROPERTY(QString orphan READ orphanTitle NOTIFY orphanChanged)

 public:
  enum Page { Design, Measure, Retune, Fit, Experiment };
  Q_ENUM(Page)

  explicit Designer(const Preferences& preferences);

  /// As `startFrom`, `recover` and `leave` do, it first asks about unsaved edits.
  void open(const QString& path);

  /// An editor may have died since the last look.
  void look_for_orphan();

  Document* document() { return &document_; }
  Theatre* theatre() { return &theatre_; }
  Form* form() { return &form_; }
  Measuring* measuring() { return &measuring_; }
  Retuning* retuning() { return &retuning_; }
  Fitting* fitting() { return &fitting_; }
  Lab* lab() { return &lab_; }
  Page page() const { return page_; }
  void setPage(Page page);
  /// Their titles.
  static QStringList presets();
  /// Of a table that an editor left unsaved, or empty.
  QString orphanTitle() const { return orphan_ ? orphan_->work().title : ""; }

  Q_INVOKABLE void startFrom(int preset);
  Q_INVOKABLE void recover();
  Q_INVOKABLE void discardOrphan();
  Q_INVOKABLE void save() { save_then({}, false); }
  Q_INVOKABLE void saveAs() { save_then({}, true); }
  /// Opens the table, as it now is, in the client.
  Q_INVOKABLE void play();
  /// Ends in `left`, unless the user cancels.
  Q_INVOKABLE void leave();
  /// The answer to `unsaved`, other than cancelling.
  Q_INVOKABLE void proceed(bool saving);

 Q_SIGNALS:
  void pageChanged();
  void orphanChanged();
  /// With its file, if it has one.
  void opened(const QString& path);
  void unsaved();
  void left();
  void failed(const QString& message);
  void noticed(const QString& words);

 private:
  /// Bad input becomes `failed`.
  void attempt(const std::function<void()>& step);
  void once_saved(const std::function<void()>& step);
  void save_then(const std::function<void()>& step, bool elsewhere);
  void show_table();

  Page page_ = Design;
  std::function<void()> pending_;
  std::unique_ptr<Orphan> orphan_ = Orphan::find();
  Document document_;
  Theatre theatre_;
  Form form_{document_};
  Measuring measuring_{document_};
  Retuning retuning_{document_, theatre_};
  Fitting fitting_{document_};
  Lab lab_{document_, theatre_};
};

}  // namespace cuelock::editor

#pragma once

#include "editor/design/design_rows.hpp"
#include "editor/design/document.hpp"
#include "editor/shell/rows.hpp"

namespace cuelock::editor {

/// Every parameter that applies to the table, as text to edit; and its measurements against a regulation.
class Form : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the designer.")
  Q_PROPERTY(cuelock::editor::RowModel* fields READ fields CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* checks READ checks CONSTANT)
  Q_PROPERTY(QStringList regulations READ regulationTitles CONSTANT)
  Q_PROPERTY(int regulation MEMBER regulation_ NOTIFY regulationChanged)
  Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY checked)
  Q_PROPERTY(QString misfit MEMBER misfit_ NOTIFY checked)
  Q_PROPERTY(bool conforms MEMBER conforms_ NOTIFY checked)
  Q_PROPERTY(bool corners READ corners NOTIFY checked)
  Q_PROPERTY(bool sides READ sides NOTIFY checked)
  Q_PROPERTY(QString hash MEMBER hash_ NOTIFY checked)

 public:
  explicit Form(Document& document);

  /// The form is empty until the first call, or until the document changes.
  void refresh();

  RowModel* fields() { return &fields_; }
  RowModel* checks() { return &checks_; }
  static QStringList regulationTitles();
  /// Whether the table has that kind of pocket.
  bool corners() const { return applies("pockets.corner_mouth"); }
  bool sides() const { return applies("pockets.side_mouth"); }

  /// Text that is not valid changes nothing, and its field says why.
  Q_INVOKABLE void enter(const QString& key, const QString& typed);
  /// By about a hundredth, up or with -1 down.
  Q_INVOKABLE void nudge(const QString& key, int direction);
  Q_INVOKABLE void pickColour(const QString& key);

 Q_SIGNALS:
  void regulationChanged();
  void checked();

 private:
  /// Returns why the text was refused, or nothing.
  std::optional<std::string> apply_text(const std::string& key, const std::string& typed);
  bool applies(std::string_view key) const;
  void list_fields();
  void check();
  void choose_regulation();

  Document& document_;
  QString refused_key_;
  QString refusal_;
  std::pair<QString, int> nudging_;  ///< A run of nudges to one key is one step to undo.
  int regulation_ = 0;
  QString verdict_;
  QString misfit_;  ///< Why a sound table does not suit the game that it seems to be for.
  bool conforms_ = false;
  QString hash_;
  Rows<FieldRow> fields_;
  Rows<RegulationCheckRow> checks_;
};

}  // namespace cuelock::editor

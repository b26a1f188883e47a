#pragma once

#include "editor/organise/arranger.hpp"
#include "editor/organise/plan_fields.hpp"
#include "editor/shell/choice_row.hpp"
#include "editor/shell/rows.hpp"

namespace cuelock::editor {

/// A line of the form: a choice if it has choices, a tick box, a field to type in, or only words.
struct PlanLine {
  Q_GADGET
  QML_VALUE_TYPE(planLine)
  Q_PROPERTY(QString key MEMBER key CONSTANT)
  Q_PROPERTY(cuelock::editor::ChoiceRow setting MEMBER setting CONSTANT)
  Q_PROPERTY(bool tick MEMBER tick CONSTANT)
  Q_PROPERTY(bool field MEMBER field CONSTANT)
  Q_PROPERTY(bool fixed MEMBER fixed CONSTANT)
  Q_PROPERTY(QString remark MEMBER remark CONSTANT)

 public:
  QString key;
  ChoiceRow setting;  ///< A box is ticked if `chosen` is 1.
  bool tick = false;
  bool field = false;
  bool fixed = false;  ///< By the start.
  QString remark;
  bool operator==(const PlanLine&) const = default;
};

/// The form for a new tournament, and for changing the plan of one. Each page has only the lines that suit what has
/// been chosen so far.
class PlanForm : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool editing READ editing NOTIFY changed)
  Q_PROPERTY(bool named READ named NOTIFY changed)
  Q_PROPERTY(int page MEMBER page_ WRITE turn_to NOTIFY changed)
  Q_PROPERTY(cuelock::editor::RowModel* lines READ lines CONSTANT)

 public:
  explicit PlanForm(Arranger& arranger) : arranger_(arranger) {}

  bool editing() const { return edited_.has_value(); }
  bool named() const { return !fields_.name.trimmed().isEmpty(); }
  RowModel* lines() { return &lines_; }
  void turn_to(int page);

  /// What was typed for the last new tournament is kept.
  Q_INVOKABLE void beginNew();
  Q_INVOKABLE void beginEdit();
  Q_INVOKABLE void choose(int line, int choice);
  Q_INVOKABLE void type(int line, const QString& words);
  Q_INVOKABLE void submit();

 Q_SIGNALS:
  void changed();
  void begun();

 private:
  using Setter = std::function<void(int choice, const QString& words)>;

  PlanLine& add_line(PlanLine line, Setter setter = {});
  PlanLine& add_field(const QString& key, const QString& label, QString& value, const QString& prompt = {});
  PlanLine& add_tick(const QString& key, const QString& label, bool& value);
  PlanLine& add_choice(const QString& key, ChoiceRow row, const std::function<void(int)>& take);
  void add_options(MatchOptions& chosen, const MatchOptions& in_force, bool with_own_fields);
  void add_game_and_table();
  void add_stages();
  void add_format_page();
  void add_matches_page();
  void add_rounds_page();
  void add_entries_page();
  void choose_table_file();

  Arranger& arranger_;
  PlanFields fields_;
  PlanFields last_new_;
  std::optional<TournamentPlan> edited_;
  bool started_ = false;
  int page_ = 0;
  int round_ = -1;  ///< The one whose options are shown.
  std::vector<PlanLine> listed_;
  std::vector<Setter> setters_;
  Rows<PlanLine> lines_;
};

}  // namespace cuelock::editor

#pragma once

#include "editor/review/match_view.hpp"
#include "editor/review/ruling_preview.hpp"

namespace cuelock::netcode::msg {
struct Noted;
}

namespace cuelock::editor {

/// Sends a referee's rulings, and a player's flags, to the server of the open match.
class DisputeController : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool connected READ connected NOTIFY changed)
  Q_PROPERTY(bool seated MEMBER seated_ NOTIFY changed)
  Q_PROPERTY(bool live MEMBER live_ NOTIFY changed)
  Q_PROPERTY(bool paused MEMBER paused_ NOTIFY changed)
  Q_PROPERTY(bool overruled MEMBER overruled_ NOTIFY changed)
  Q_PROPERTY(bool outdated MEMBER outdated_ NOTIFY changed)
  Q_PROPERTY(bool sending READ sending NOTIFY changed)
  Q_PROPERTY(QString refusal MEMBER refusal_ NOTIFY changed)
  Q_PROPERTY(QString readers MEMBER readers_ NOTIFY prepared)
  Q_PROPERTY(QString irreversible MEMBER irreversible_ NOTIFY prepared)
  Q_PROPERTY(QStringList options MEMBER options_ NOTIFY prepared)
  Q_PROPERTY(int option MEMBER option_ WRITE choose NOTIFY changed)
  Q_PROPERTY(cuelock::editor::RowModel* toRead READ toRead CONSTANT)
  Q_PROPERTY(cuelock::editor::RulingPreview* preview READ preview CONSTANT)

 public:
  enum Purpose { Ruling, Pausing, Reversing, Flagging };
  Q_ENUM(Purpose)

  explicit DisputeController(MatchView& match);

  /// Null for a file. `key` is ours, in hex.
  void set_server(std::shared_ptr<ServerSource> server, const QString& key);
  /// A row of `options`, whose preview is then asked for, or -1.
  void choose(int option);

  bool connected() const { return server_ != nullptr; }
  bool sending() const { return worker_.busy(); }
  /// The open flags, after the latest ruling if that is to be reversed.
  RowModel* toRead() { return &to_read_; }
  RulingPreview* preview() { return &preview_; }

  /// Notes the match and action that the next ruling or flag is about, and lists the possible rulings. If a flag
  /// arrives after this, the server refuses the ruling.
  Q_INVOKABLE void prepare(cuelock::editor::DisputeController::Purpose purpose);
  /// Takes in the flags and rulings that have come since. The chosen ruling stays, if it is still possible.
  Q_INVOKABLE void catchUp();
  /// Asks for the chosen ruling's preview again.
  Q_INVOKABLE void review();
  /// Flags the action, or gives the chosen ruling as its preview shows it.
  Q_INVOKABLE void send(const QString& reason);

 Q_SIGNALS:
  void changed();
  void prepared();
  /// The server has added it to the record.
  void recorded(const QString& words);
  /// The server said no, perhaps because the record has grown.
  void refused();

 private:
  void describe_match();
  void list_options();
  void report(const netcode::msg::Noted& noted, const std::array<std::string, 2>& names);

  MatchView& match_;
  std::shared_ptr<ServerSource> server_;
  QString key_;
  std::shared_ptr<const CheckedMatch> prepared_;  ///< The match as it was at `prepare`.
  Purpose purpose_ = Ruling;
  int action_ = 0;
  std::vector<RefereeRuling> offered_;
  QStringList options_;
  int option_ = -1;
  bool seated_ = false;
  bool live_ = false;
  bool paused_ = false;
  bool overruled_ = false;  ///< Whether a referee has done more than uphold.
  bool outdated_ = false;   ///< Whether a flag or a ruling has come since `prepare`.
  QString refusal_;
  QString readers_;       ///< Who will be able to read the reason.
  QString irreversible_;  ///< Why no reversal is offered.
  Rows<NoteRow> to_read_;
  RulingPreview preview_;
  Worker worker_{1};
};

}  // namespace cuelock::editor

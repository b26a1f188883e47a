#pragma once

#include "editor/review/match_view.hpp"
#include "editor/shell/worker.hpp"

namespace cuelock::netcode::msg {
struct Noted;
}

namespace cuelock::editor {

class ServerSource;

/// Sends a referee's rulings, and a player's flags, to the server of the open match.
class DisputeController : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool connected READ connected NOTIFY changed)
  Q_PROPERTY(bool seated MEMBER seated_ NOTIFY changed)
  Q_PROPERTY(bool live MEMBER live_ NOTIFY changed)
  Q_PROPERTY(bool paused MEMBER paused_ NOTIFY changed)
  Q_PROPERTY(bool outdated MEMBER outdated_ NOTIFY changed)
  Q_PROPERTY(bool sending READ sending NOTIFY changed)
  Q_PROPERTY(QString refusal MEMBER refusal_ NOTIFY changed)
  Q_PROPERTY(cuelock::editor::RowModel* options READ options CONSTANT)
  Q_PROPERTY(cuelock::editor::RowModel* openFlags READ openFlags CONSTANT)

 public:
  explicit DisputeController(MatchView& match);
  ~DisputeController() override;

  /// Null for a file. `key` is ours, in hex.
  void set_server(std::shared_ptr<ServerSource> server, const QString& key);

  bool connected() const { return server_ != nullptr; }
  bool sending() const { return worker_.busy(); }
  RowModel* options() { return &options_; }
  RowModel* openFlags() { return &open_flags_; }

  /// Notes the match and action that the next ruling or flag is about, and lists the possible rulings. If a flag
  /// arrives after this, the server refuses the ruling.
  Q_INVOKABLE void prepare();
  /// The row of `options` that pauses or resumes, or -1.
  Q_INVOKABLE int pauseOption() const;
  Q_INVOKABLE void rule(int option, const QString& reason);
  Q_INVOKABLE void flag(const QString& reason);

 Q_SIGNALS:
  void changed();
  /// The server has added it to the record.
  void recorded(const QString& words);
  /// The server said no, perhaps because the record has grown.
  void refused();

 private:
  struct Option;
  void describe_match();
  void send(const QString& reason, const std::function<netcode::msg::Noted(const std::string&)>& call);

  MatchView& match_;
  std::shared_ptr<ServerSource> server_;
  QString key_;
  std::shared_ptr<const CheckedMatch> prepared_;  ///< The match as it was at `prepare`.
  int action_ = 0;
  std::vector<Option> offered_;
  bool seated_ = false;
  bool live_ = false;
  bool paused_ = false;
  bool outdated_ = false;  ///< Whether a flag or a ruling has come since `prepare`.
  QString refusal_;
  Rows<RulingOptionRow> options_;
  Rows<LabelledValue> open_flags_;
  Worker worker_{1};
};

}  // namespace cuelock::editor

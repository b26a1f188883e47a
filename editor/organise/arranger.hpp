#pragma once

#include <QStringList>

#include <QtQml/qqmlregistration.h>

#include "editor/shell/worker.hpp"
#include "netcode/protocol/tournaments.hpp"

namespace cuelock::editor {

class ServerSource;

/// A request that its organiser must confirm, and the words in which it is put to them.
struct Proposal {
  QString title;
  QString verb;
  QString consequence;
  netcode::msg::Arrange request;
};

/// Sends an organiser's requests about the tournament that is shown, one at a time. What is proposed is first put to
/// the organiser with the server's preview, and is refused if it would by then affect other matches.
class Arranger : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("It is a part of the editor.")
  Q_PROPERTY(bool editable READ editable NOTIFY changed)
  Q_PROPERTY(bool creator READ creator NOTIFY changed)
  Q_PROPERTY(bool sending READ sending NOTIFY changed)
  Q_PROPERTY(QString refusal MEMBER refusal_ NOTIFY changed)
  Q_PROPERTY(QString title READ title NOTIFY proposed)
  Q_PROPERTY(QString verb READ verb NOTIFY proposed)
  Q_PROPERTY(QString consequence READ consequence NOTIFY proposed)
  Q_PROPERTY(QString warning READ warning NOTIFY proposed)
  Q_PROPERTY(bool takesReason READ takesReason NOTIFY proposed)
  Q_PROPERTY(QStringList changes READ changes NOTIFY proposed)

 public:
  /// What is left to do on the window's thread.
  using Sequel = std::function<void()>;

  /// The server may be null. `key` is ours, in hex.
  void set_server(std::shared_ptr<ServerSource> server, const QString& key);
  void follow(std::shared_ptr<const Tournament> tournament);
  const Tournament& tournament() const { return *tournament_; }

  /// Runs `work` on another thread. What it throws is the refusal.
  void perform(const std::function<Sequel(ServerSource&)>& work);
  /// These two fill in the request's tournament.
  void send(netcode::msg::Arrange request);
  void propose(Proposal proposal);
  /// Once there is a draw, it is proposed. Until then it can void nothing, and is sent at once.
  void propose_if_drawn(Proposal proposal);
  /// Runs `reading`, which reads what was typed. An InputError from it is the refusal.
  void checking(const std::function<void()>& reading);

  /// Whether the tournament is ours to arrange.
  bool editable() const;
  bool creator() const;
  bool sending() const { return worker_.busy(); }
  QString title() const { return proposal_.title; }
  QString verb() const { return proposal_.verb; }
  QString consequence() const { return proposal_.consequence; }
  bool takesReason() const { return proposal_.request.what != Arrangement::new_link; }
  QString warning() const;
  QStringList changes() const;

  /// Sends what was proposed. The reason may be empty.
  Q_INVOKABLE void confirm(const QString& reason);

 Q_SIGNALS:
  void changed();
  void proposed();
  /// The server has done what was asked, to that tournament.
  void arranged(qint64 tournament);
  /// The server has been left, so nothing that was begun can go on.
  void abandoned();

 private:
  Sequel showing(const netcode::msg::Preview& preview);

  std::shared_ptr<ServerSource> server_;
  PublicKey key_{};
  std::shared_ptr<const Tournament> tournament_ = std::make_shared<Tournament>();
  Proposal proposal_;
  netcode::msg::Preview preview_;
  QString refusal_;
  Worker worker_{1};
};

}  // namespace cuelock::editor

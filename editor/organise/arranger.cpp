#include "editor/organise/arranger.hpp"

#include "editor/review/records/source.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::editor {

void Arranger::set_server(std::shared_ptr<ServerSource> server, const QString& key) {
  worker_.cancel();
  server_ = read_hex(key.toStdString(), key_) ? std::move(server) : nullptr;
  refusal_.clear();
  Q_EMIT changed();
  Q_EMIT abandoned();
}

void Arranger::follow(std::shared_ptr<const Tournament> tournament) {
  if (tournament->head.id != tournament_->head.id) refusal_.clear();
  tournament_ = std::move(tournament);
  Q_EMIT changed();
}

bool Arranger::editable() const {
  return server_ && tournament_->head.is_organised_by(key_);
}

bool Arranger::creator() const {
  return server_ && tournament_->head.organiser == key_;
}

void Arranger::perform(const std::function<Sequel(ServerSource&)>& work) {
  if (!server_ || sending()) return;
  refusal_.clear();
  worker_.run([server = server_, work] { return work(*server); },
              [this](const Sequel& sequel) {
                Q_EMIT changed();
                sequel();
              },
              [this](const QString& message) {
                refusal_ = message;
                Q_EMIT changed();
              });
  Q_EMIT changed();
}

void Arranger::checking(const std::function<void()>& reading) {
  try {
    reading();
  } catch (const InputError& error) {
    refusal_ = as_sentence(error.what());
    Q_EMIT changed();
  }
}

void Arranger::send(msg::Arrange request) {
  if (request.what != Arrangement::create) request.tournament = tournament_->head.id;
  perform([this, request](ServerSource& server) -> Sequel {
    return [this, id = server.arrange(request).head.id] { Q_EMIT arranged(id); };
  });
}

Arranger::Sequel Arranger::showing(const msg::Preview& preview) {
  return [this, preview] {
    preview_ = preview;
    Q_EMIT proposed();
  };
}

void Arranger::propose(Proposal proposal) {
  if (sending()) return;
  proposal_ = std::move(proposal);
  proposal_.request.tournament = tournament_->head.id;
  perform([this, request = proposal_.request](ServerSource& server) { return showing(server.preview(request)); });
}

void Arranger::propose_if_drawn(Proposal proposal) {
  if (tournament_->fixtures.empty()) return send(std::move(proposal.request));
  propose(std::move(proposal));
}

void Arranger::confirm(const QString& reason) {
  msg::Arrange request = proposal_.request;
  request.seen = preview_.seen;
  request.text = reason.simplified().toStdString();
  perform([this, request](ServerSource& server) -> Sequel {
    if (const auto fault = request.text.empty() ? std::nullopt : reason_fault(request.text))
      throw InputError("the reason will not do: " + *fault);
    try {
      return [this, id = server.arrange(request).head.id] { Q_EMIT arranged(id); };
    } catch (const netcode::ServerFault&) {
      const msg::Preview now = server.preview(request);
      if (now.seen == request.seen) throw;
      return [this, show = showing(now)] {
        show();
        refusal_ = "Nothing was changed, because the tournament has moved on. Below is what this would do now.";
        Q_EMIT changed();
      };
    }
  });
}

QString Arranger::warning() const {
  QStringList sentences;
  const auto add = [&](const std::vector<MatchId>& matches, const QString& one, const QString& several) {
    if (!matches.empty()) sentences.push_back(matches.size() == 1 ? one : several.arg(matches.size()));
  };
  add(preview_.voided, "This voids a finished match.", "This voids %1 finished matches.");
  add(preview_.stopped, "This stops a live match, which no undo can resume.",
      "This stops %1 live matches, which no undo can resume.");
  add(preview_.restored, "A void match counts again.", "%1 void matches count again.");
  return sentences.join(' ');
}

QStringList Arranger::changes() const {
  QStringList lines;
  for (const std::string& change : preview_.changes) lines.push_back(text(change));
  return lines;
}

}  // namespace cuelock::editor

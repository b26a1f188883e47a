#include "editor/fairplay/fair_play_controller.hpp"

#include "analysis/fairplay/assessment.hpp"
#include "editor/review/records/source.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::editor {
namespace {

QString waiting_words(const SuspectQueue& queue) {
  const QString all = queue.waiting == 1 ? QString("1 account") : QString("%1 accounts").arg(queue.waiting);
  if (queue.waiting == std::ssize(queue.suspects)) return all + " in the queue";
  return QString("The first %1 of %2").arg(queue.suspects.size()).arg(all);
}

}  // namespace

struct FairPlayController::AssessedCase {
  FairPlayCase held;
  analysis::Assessment assessment;
};

struct FairPlayController::Fetched {
  SuspectQueue queue;
  std::shared_ptr<const AssessedCase> current;  ///< The case that is shown, if it has changed.
};

std::shared_ptr<const FairPlayController::AssessedCase> FairPlayController::assessed(FairPlayCase held) {
  analysis::Assessment assessment = held.shots.empty() ? analysis::Assessment{} : analysis::assess(held.shots);
  return std::make_shared<AssessedCase>(AssessedCase{std::move(held), std::move(assessment)});
}

void FairPlayController::set_source(std::shared_ptr<Source> source, std::shared_ptr<ServerSource> server) {
  source_ = std::move(source);
  server_ = std::move(server);
  for (Worker* worker : {&watcher_, &chooser_, &sender_}) worker->cancel();
  loaded_ = false;
  waiting_ = not_found_ = outage_ = {};
  queue_.assign({});
  show(nullptr);
}

void FairPlayController::refresh() {
  if (!source_ || watcher_.busy() || chooser_.busy() || sender_.busy()) return;
  watcher_.run(
      [source = source_, seen = outdated_ ? nullptr : case_] {
        Fetched fetched{source->suspects()};
        if (!seen) return fetched;
        FairPlayCase current = source->fair_play_case(hex(seen->held.standing.player.account));
        if (current != seen->held) fetched.current = assessed(std::move(current));
        return fetched;
      },
      [this](const Fetched& fetched) { take(fetched); },
      [this](const QString& message) {
        outage_ = message;
        Q_EMIT changed();
      });
}

void FairPlayController::take(const Fetched& fetched) {
  loaded_ = true;
  outage_.clear();
  waiting_ = waiting_words(fetched.queue);
  std::vector<SuspectRow> rows;
  rows.reserve(fetched.queue.suspects.size());
  for (const Suspect& suspect : fetched.queue.suspects) rows.push_back(suspect_row(suspect));
  if (!case_ && !rows.empty()) choose(rows.front().account);
  queue_.assign(std::move(rows));
  if (case_ && fetched.current) {
    outdated_ = fetched.current->held.items != case_->held.items;
    if (!outdated_) show(fetched.current);
  }
  Q_EMIT changed();
}

void FairPlayController::show(std::shared_ptr<const AssessedCase> chosen) {
  case_ = std::move(chosen);
  outdated_ = false;
  refusal_.clear();
  if (case_) {
    view_.show(case_->held, case_->assessment);
  } else {
    view_.clear();
  }
  Q_EMIT changed();
}

void FairPlayController::choose(const QString& player) {
  if (!source_ || player.trimmed().isEmpty()) return;
  watcher_.cancel();
  chooser_.run(
      [source = source_, wanted = player.trimmed().toStdString()] {
        if (const auto fault = reason_fault(wanted)) throw InputError(*fault);
        return assessed(source->fair_play_case(wanted));
      },
      [this](const std::shared_ptr<const AssessedCase>& chosen) {
        not_found_.clear();
        show(chosen);
        refresh();
      },
      [this](const QString& message) {
        not_found_ = message;
        Q_EMIT changed();
      });
}

void FairPlayController::dismiss(const QString& reason) {
  if (!server_ || !case_) return;
  const PlayerTag& player = case_->held.standing.player;
  const msg::DismissCase request{player.account, case_->held.items, reason.simplified().toStdString()};
  watcher_.cancel();
  refusal_.clear();
  sender_.run(
      [server = server_, request] {
        if (const auto fault = reason_fault(request.reason)) throw InputError("the reason: " + *fault);
        server->dismiss(request);
        return true;
      },
      [this, name = text(player.name)](bool /*done*/) {
        Q_EMIT dismissed("The case of " + name + " is dismissed.");
        Q_EMIT changed();
        refresh();
      },
      [this](const QString& message) {
        refusal_ = message;
        Q_EMIT changed();
        refresh();
      });
  Q_EMIT changed();
}

}  // namespace cuelock::editor

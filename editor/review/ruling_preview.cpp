#include "editor/review/ruling_preview.hpp"

#include "editor/review/records/source.hpp"

namespace cuelock::editor {
namespace {

QString stopped_words(const std::vector<MatchId>& stopped) {
  if (stopped.empty()) return {};
  QStringList numbers;
  for (const MatchId match : stopped) numbers.push_back(QString::number(match));
  return QString(stopped.size() == 1 ? "Match %1 is being played, and would end now. No reversal can resume it."
                                     : "Matches %1 are being played, and would end now. No reversal can resume them.")
      .arg(numbers.join(", "));
}

}  // namespace

void RulingPreview::clear() {
  worker_.cancel();
  seen_.reset();
  changes_.clear();
  warning_ = failure_ = {};
  revised_ = false;
  Q_EMIT changed();
}

void RulingPreview::ask(const std::shared_ptr<ServerSource>& server, MatchId match, const RefereeRuling& ruling) {
  worker_.run([server, match, ruling] { return server->preview(match, ruling); },
              [this](const msg::Preview& preview) {
                revised_ = revised_ || seen_.value_or(preview.seen) != preview.seen;
                seen_ = preview.seen;
                changes_.clear();
                for (const std::string& change : preview.changes) changes_.push_back(text(change));
                warning_ = stopped_words(preview.stopped);
                failure_.clear();
                Q_EMIT changed();
              },
              [this](const QString& message) {
                changes_.clear();
                warning_.clear();
                failure_ = message;
                Q_EMIT changed();
              });
}

}  // namespace cuelock::editor

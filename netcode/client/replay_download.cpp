#include "netcode/client/replay_download.hpp"

namespace cuelock::netcode {

void ReplayDownload::start(MatchId match, std::int64_t now_ms) {
  if (pages_ && pages_->next().match == match) return;
  pages_.emplace(match);
  timer_.set_no_later_than(now_ms + page_interval_ms);
}

std::optional<msg::Fetch> ReplayDownload::due(std::int64_t now_ms) {
  if (!pages_ || !timer_.fire(now_ms)) return std::nullopt;
  return pages_->next();
}

std::optional<Replay> ReplayDownload::take(const msg::Record& page, std::int64_t now_ms) {
  if (!pages_ || page.answers != pages_->next()) return std::nullopt;
  timer_.set(now_ms + page_interval_ms);
  std::optional<Replay> replay = pages_->add(page);
  if (replay) pages_.reset();
  return replay;
}

}  // namespace cuelock::netcode

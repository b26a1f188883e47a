#include "netcode/client/watched_match.hpp"

#include <algorithm>
#include <string>

namespace cuelock::netcode {

void WatchedMatch::request(const msg::Watch& watch) {
  match_.reset();
  server_length_ = 0;
  request_ = watch.match || watch.code ? std::optional(watch) : std::nullopt;
  timer_ = {};
}

std::optional<msg::Watch> WatchedMatch::due(std::int64_t now_ms) {
  if (!request_ || (match_ && match_->status() != MatchStatus::live) || !timer_.fire(now_ms)) return std::nullopt;
  request_->from = match_ ? match_->chain().length() : 0;
  return request_;
}

bool WatchedMatch::awaits(const msg::Match& match) const {
  return request_ && !match_ && (request_->code || request_->match == match.header.id);
}

void WatchedMatch::start(const msg::Match& match) {
  if (const std::optional<std::string> other = other_revision(match.header)) {
    give_up();
    return events_.refused(
        {RefusalCode::wrong_version, "That match was recorded under " + *other + ". The editor can open its replay."});
  }
  events_.watch_started(match_.emplace(match));
}

bool WatchedMatch::is_current(const msg::Log& log) const {
  return match_ && log.match == match_->id() && log.length >= server_length_;
}

void WatchedMatch::take(const msg::Log& log, std::int64_t now_ms) {
  if (!match_ || log.match != match_->id()) return;
  Lockstep& match = *match_;
  server_length_ = std::max(server_length_, log.length);
  for (const Entry& entry : log.actions) {
    if (entry.seq != match.chain().length() || match.status() != MatchStatus::live) continue;
    const Lockstep::Followed followed = match.follow(entry);
    events_.watched(match, entry, followed, match.chain().length() < server_length_);
  }
  if (match.chain().length() < server_length_) timer_.set_no_later_than(now_ms + page_interval_ms);
}

}  // namespace cuelock::netcode

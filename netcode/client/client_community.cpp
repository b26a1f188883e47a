// The part of the client that is about other people: requests and their answers, and watching a match.
#include "netcode/client/client.hpp"

namespace cuelock::netcode {
namespace {

/// A server allows 20 pages a second.
constexpr std::int64_t watch_interval_ms = 100;

}  // namespace

bool Client::request(const Request& request) {
  if (const auto* watch = std::get_if<msg::Watch>(&request)) {
    watched_.reset();
    watched_length_ = 0;
    watch_ = watch->match || watch->code ? std::optional(*watch) : std::nullopt;
    link_.watch_due_ms = now_ms_;
    if (watch_) return true;
  }
  send(request);
  return link_.welcomed;
}

void Client::on(const Announcement& announcement) {
  community_.take(announcement);
  if (const auto* linked = std::get_if<msg::Linked>(&announcement)) {
    profile_.name = linked->player.name;
    community_ = {};
  }
  events_.heard(announcement);
}

/// It is also how we learn, every so often, that nothing has been lost.
void Client::keep_watching() {
  if (!watch_ || now_ms_ < link_.watch_due_ms || (watched_ && watched_->status() != MatchStatus::live)) return;
  link_.watch_due_ms = now_ms_ + patience_ms;
  watch_->from = watched_ ? watched_->chain().length() : 0;
  send(*watch_);
}

void Client::start_watching(const msg::Match& match) {
  if (!watch_ || watched_ || (!watch_->code && watch_->match != match.header.id)) return;
  if (match.header.server_key != link_.server_key) throw ServerFault("the server sent another server's match");
  if (const std::optional<std::string> other = other_revision(match.header)) {
    watch_.reset();
    return events_.refused(
        {RefusalCode::wrong_version, "That match was recorded under " + *other + ". The editor can open its replay."});
  }

  events_.watch_started(watched_.emplace(match));
}

void Client::follow_watched(const msg::Log& log) {
  if (!watched_ || log.match != watched_->id()) return;
  Lockstep& match = *watched_;
  watched_length_ = std::max(watched_length_, log.length);
  if (!in_match() && log.length == watched_length_) take_clock(log);
  for (const Entry& entry : log.actions) {
    if (entry.seq != match.chain().length() || match.status() != MatchStatus::live) continue;
    const Lockstep::Followed followed = match.follow(entry);
    events_.watched(match, entry, followed, match.chain().length() < watched_length_);
  }
  if (match.chain().length() < watched_length_)
    link_.watch_due_ms = std::min(link_.watch_due_ms, now_ms_ + watch_interval_ms);
}

}  // namespace cuelock::netcode

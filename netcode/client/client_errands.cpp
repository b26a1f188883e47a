// The part of the client that no action waits for: traces, flags, the replay, rematches and poses. One of each kind is
// on its way at a time, so that a backlog can never trip the server's rate limit.
#include <algorithm>

#include "netcode/client/client.hpp"
#include "sim/formats/plain_text.hpp"

namespace cuelock::netcode {
namespace {

/// A server allows 20 pages a second, and about as many traces for matches that it must look up.
constexpr std::int64_t page_interval_ms = 100;
constexpr std::int64_t trace_interval_ms = 1000;

}  // namespace

void Client::run_errands() {
  const auto due = [&](std::int64_t& due_ms, std::int64_t again_ms) {
    if (now_ms_ < due_ms) return false;
    due_ms = now_ms_ + again_ms;
    return true;
  };
  // The server can take a trace only once it has the shot.
  const auto follows_its_shot = [&](const msg::Trace& trace) {
    if (trace.match == link_.resuming) return false;
    return !match_ || !in_match() || trace.match != match_->id() || trace.seq < match_->chain().length();
  };
  const auto trace = std::ranges::find_if(undelivered_.traces, follows_its_shot);
  if (trace != undelivered_.traces.end() && due(link_.trace_due_ms, patience_ms)) send(*trace);
  if (!flags_.empty() && due(link_.flag_due_ms, patience_ms)) send(flags_.front());
  if (pages_ && due(link_.page_due_ms, patience_ms)) send(pages_->next());
  keep_watching();
  if (!match_) return;
  if (rematch_answer_ && due(link_.rematch_due_ms, patience_ms)) {
    send(msg::Rematch{match_->id(), *rematch_answer_, profile_.input});
  }
  if (presence_ && in_match() && due(link_.pose_due_ms, pose_interval_ms)) {
    send(msg::Pose{match_->id(), *presence_});
    presence_.reset();
  }
}

bool Client::drop_trace(MatchId match, std::int64_t seq) {
  return std::erase_if(undelivered_.traces,
                       [&](const msg::Trace& trace) { return trace.match == match && trace.seq == seq; }) > 0;
}

void Client::on(const msg::Traced& traced) {
  if (!link_.server_key || !drop_trace(traced.match, traced.seq)) return;
  journal_.save(*link_.server_key, undelivered_);
  link_.trace_due_ms = undelivered_.traces.empty() ? now_ms_ : now_ms_ + trace_interval_ms;
  if (traced.fault) events_.refused({RefusalCode::illegal_trace, *traced.fault});
}

std::optional<Refusal> Client::flag(std::int64_t seq, const std::string& reason) {
  if (!match_) return Refusal{RefusalCode::unknown_match, "There is no match to flag."};
  if (seq < 0 || seq >= match_->chain().length()) {
    return Refusal{RefusalCode::illegal_flag, "There is no action " + std::to_string(seq) + "."};
  }
  if (auto fault = reason_fault(reason))
    return Refusal{RefusalCode::illegal_flag, "The reason will not do: " + *fault + "."};
  const Signature signature = profile_.key.sign(record::flag_bytes(match_->chain().root(), seq, reason));
  if (std::ranges::count(flags_, signature, &msg::Raise::signature) == 0) {
    flags_.push_back({match_->id(), seq, reason, signature});
  }
  return std::nullopt;
}

void Client::on(const msg::Noted& noted) {
  const auto* flag = std::get_if<Flag>(&noted.note.body);
  if (flag != nullptr && !flags_.empty() && flags_.front().signature == flag->signature) {
    flags_.erase(flags_.begin());
    link_.flag_due_ms = now_ms_;
  }
  if (noted.ratings && match_ && noted.match == match_->id()) take_ratings(*match_, *noted.ratings);
  events_.noted(noted);
}

void Client::fetch_replay() {
  if (!match_) return events_.refused({RefusalCode::unknown_match, "There is no match to fetch."});
  if (pages_ && pages_->next().match == match_->id()) return;
  pages_.emplace(match_->id());
  link_.page_due_ms = std::min(link_.page_due_ms, now_ms_ + page_interval_ms);
}

void Client::on(const msg::Record& record) {
  if (!pages_ || record.answers != pages_->next()) return;
  link_.page_due_ms = now_ms_ + page_interval_ms;
  if (const std::optional<Replay> replay = pages_->add(record)) {
    pages_.reset();
    events_.replay_arrived(*replay);
  }
}

void Client::answer_rematch(bool want) {
  if (!match_ || in_match() || rematch_answer_ == want) return;
  rematch_answer_ = want;
  rematch_ = want ? RematchState::asked : RematchState::none;
  link_.rematch_due_ms = now_ms_;
}

void Client::on(const msg::RematchNews& news) {
  if (!match_ || news.match != match_->id()) return;
  // News that has crossed our own answer is out of date.
  const RematchState echo = rematch_answer_ == true ? RematchState::asked : RematchState::none;
  if (rematch_answer_ && news.state != echo && news.state != RematchState::declined) return;
  rematch_ = news.state;
  // A request ends with the connection or a restart of the server, so it is repeated for as long as it stands.
  if (news.state != RematchState::asked) rematch_answer_.reset();
}

void Client::show(const Presence& presence) {
  if (is_sound(presence)) presence_ = presence;
}

void Client::on(const msg::Pose& pose) {
  if (match_ && in_match() && pose.match == match_->id()) events_.opponent_moved(pose.presence);
}

}  // namespace cuelock::netcode

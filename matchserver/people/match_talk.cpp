#include "matchserver/people/match_talk.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace cuelock::matchserver {
namespace {

Refusal talk_refused(std::string reason) {
  return {RefusalCode::unavailable, std::move(reason)};
}

Refusal talk_is_over() {
  return talk_refused("Nothing more can be said in that match.");
}

Refusal opponent_is_blocked() {
  return talk_refused("You have blocked this player. Unblock them to talk.");
}

/// Takes one from an allowance that holds `burst`, and gains one in each `interval_ms`.
bool take_from_allowance(std::int64_t& full_ms, std::int64_t interval_ms, std::int64_t burst, Now now) {
  const std::int64_t after_ms = std::max(full_ms, now.steady_ms) + interval_ms;
  if (after_ms - now.steady_ms > burst * interval_ms) return false;
  full_ms = after_ms;
  return true;
}

}  // namespace

MatchTalk::Exchange* MatchTalk::open_exchange(const AccountId& account, std::optional<MatchId> match) {
  const auto found = open_for_.find(account);
  return found == open_for_.end() || (match && match != found->second) ? nullptr : &exchanges_.at(found->second);
}

void MatchTalk::tell(const Exchange& exchange, Seat seat, bool with_lines) {
  const Talker& own = exchange.talkers[seat];
  const Talker& other = exchange.talkers[opponent(seat)];
  if (!online_.shows_people(own.account)) return;
  // A player who is away is sent the lines on their return.
  const bool readable = !online_.connection_of(other.account) || online_.shows_people(other.account);
  msg::Talk talk{exchange.match, exchange.open, readable, own.voice, other.voice};
  if (with_lines) {
    std::vector<netcode::ChatLine>& lines = talk.lines.emplace();
    for (const HeldLine& held : exchange.lines) {
      if (held.delivered || held.line.seat == seat) lines.push_back(held.line);
    }
  }
  online_.send(own.account, talk);
}

void MatchTalk::tell_both(const Exchange& exchange) {
  for (const Seat seat : {0, 1}) tell(exchange, seat);
}

void MatchTalk::set_voice(Exchange& exchange, Seat seat, bool on) {
  voices_open_ -= exchange.voice_open() ? 1 : 0;
  exchange.talkers[seat].voice = on;
  voices_open_ += exchange.voice_open() ? 1 : 0;
}

void MatchTalk::close(Exchange& exchange) {
  exchange.open = false;
  for (const Seat seat : {0, 1}) {
    set_voice(exchange, seat, false);
    open_for_.erase(exchange.talkers[seat].account);
  }
  tell_both(exchange);
}

void MatchTalk::begin(const Header& match) {
  if (exchanges_.contains(match.id)) return;
  Exchange& exchange = exchanges_[match.id] = {match.id};
  for (const Seat seat : {0, 1}) {
    const AccountId& account = exchange.talkers[seat].account = match.players[seat].account;
    if (Exchange* earlier = open_exchange(account)) close(*earlier);
    open_for_[account] = match.id;
  }
  tell_both(exchange);
}

void MatchTalk::match_ended(MatchId match, Now now) {
  const auto found = exchanges_.find(match);
  if (found != exchanges_.end() && !found->second.ended_ms) found->second.ended_ms = now.steady_ms;
}

void MatchTalk::logged_in(const AccountId& account) {
  const Exchange* exchange = open_exchange(account);
  if (exchange == nullptr) return;
  tell(*exchange, exchange->seat_of(account), true);
  tell(*exchange, opponent(exchange->seat_of(account)));
}

void MatchTalk::turn_voice_off(const AccountId& account) {
  Exchange* exchange = open_exchange(account);
  if (exchange == nullptr || !exchange->talkers[exchange->seat_of(account)].voice) return;
  set_voice(*exchange, exchange->seat_of(account), false);
  tell_both(*exchange);
}

void MatchTalk::blocked(const AccountId& account, const AccountId& other) {
  if (const Exchange* exchange = open_exchange(account); exchange != nullptr && exchange == open_exchange(other))
    turn_voice_off(account);
}

void MatchTalk::expire(Now now) {
  for (auto at = exchanges_.begin(); at != exchanges_.end();) {
    Exchange& exchange = at->second;
    const std::int64_t since_end_ms = now.steady_ms - exchange.ended_ms.value_or(now.steady_ms);
    if (exchange.open && since_end_ms >= open_after_match_ms) close(exchange);
    const bool silent =
        exchange.lines.empty() && exchange.talkers[0].voice_packets + exchange.talkers[1].voice_packets == 0;
    at = !exchange.open && (silent || since_end_ms >= kept_after_match_ms) ? exchanges_.erase(at) : std::next(at);
  }
}

std::optional<Refusal> MatchTalk::say(const AccountId& account, const msg::Say& say, Now now) {
  Exchange* exchange = open_exchange(account, say.match);
  if (exchange == nullptr) return talk_is_over();
  if (const auto fault = netcode::chat_fault(say.text))
    return Refusal{RefusalCode::malformed, "That cannot be said: " + *fault};
  const Seat seat = exchange->seat_of(account);
  Talker& writer = exchange->talkers[seat];
  const AccountId& reader = exchange->talkers[opponent(seat)].account;
  if (blocks_.blocks(account, reader)) return opponent_is_blocked();
  const std::size_t bytes = writer.chat_bytes + say.text.size() + line_overhead_bytes;
  if (bytes > max_chat_bytes) return talk_refused("You have written as much as one match allows.");
  if (!take_from_allowance(writer.lines_full_ms, line_interval_ms, line_burst, now))
    return talk_refused("You are writing too fast, so that line was not sent.");
  writer.chat_bytes = bytes;
  // The writer sees the line either way, since a player who has been blocked is not told so.
  const HeldLine& held = exchange->lines.emplace_back(
      HeldLine{{seat, say.text}, !accounts_[account].muted && !blocks_.blocks(reader, account)});
  const msg::Said said{say.match, held.line};
  online_.send(account, said);
  if (held.delivered && online_.shows_people(reader)) online_.send(reader, said);
  if (accounts_[account].muted)
    online_.send(account, msg::Notice{"A moderator has muted you, so your opponent was not sent that."});
  return std::nullopt;
}

std::optional<Refusal> MatchTalk::switch_voice(const AccountId& account, const msg::SwitchVoice& request) {
  Exchange* exchange = open_exchange(account, request.match);
  if (exchange == nullptr) return request.on ? std::optional(talk_is_over()) : std::nullopt;
  const Seat seat = exchange->seat_of(account);
  const Talker& other = exchange->talkers[opponent(seat)];
  if (exchange->talkers[seat].voice == request.on) return std::nullopt;
  if (request.on) {
    if (voice_places_ == 0) return talk_refused("This server does not carry voice.");
    if (accounts_[account].muted) return talk_refused("A moderator has muted you, so you cannot use voice.");
    if (blocks_.blocks(account, other.account)) return opponent_is_blocked();
    if (voices_open_ >= voice_places_)
      return talk_refused("The server is carrying all the voices that it can. Try again later.");
  }
  set_voice(*exchange, seat, request.on);
  tell_both(*exchange);
  return std::nullopt;
}

void MatchTalk::relay(const AccountId& account, const msg::Voice& voice, Now now) {
  Exchange* exchange = open_exchange(account, voice.match);
  if (exchange == nullptr || !exchange->voice_open()) return;
  if (accounts_[account].muted) return turn_voice_off(account);
  const Seat seat = exchange->seat_of(account);
  Talker& speaker = exchange->talkers[seat];
  // A sound card's clock may run a little fast.
  if (!take_from_allowance(speaker.packets_full_ms, netcode::voice_packet_ms - 1, voice_burst, now)) return;
  ++speaker.voice_packets;
  if (const auto listener = online_.connection_of(exchange->talkers[opponent(seat)].account))
    outbox_.stream(*listener, voice);
}

ReportedTalk MatchTalk::seen_by(const AccountId& reporter, MatchId match) const {
  const auto found = exchanges_.find(match);
  if (found == exchanges_.end()) return {};
  const Exchange& exchange = found->second;
  const Seat seat = exchange.seat_of(reporter);
  if (exchange.talkers[seat].account != reporter) return {};
  ReportedTalk talk{.voice_s =
                        (exchange.talkers[opponent(seat)].voice_packets * netcode::voice_packet_ms + 999) / 1000};
  for (const HeldLine& held : exchange.lines) talk.lines.push_back({held.line.seat == seat, held.line.text});
  return talk;
}

}  // namespace cuelock::matchserver

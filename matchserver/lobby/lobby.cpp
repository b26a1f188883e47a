#include "matchserver/lobby/lobby.hpp"

#include <algorithm>
#include <utility>

#include "matchserver/players/codes.hpp"
#include "matchserver/refusals.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::size_t room_code_length = 6;

Result<MatchState, std::string> with_race(const MatchState& start, int race_to) {
  MatchOptions options = start.setup->options;
  if (std::exchange(options.race_to, race_to) == race_to) return start;
  return start_match(start.game(), start.table(), options);
}

}  // namespace

MatchTerms Lobby::terms_for(const MatchState& start, std::array<AccountId, 2> accounts, bool ranked) const {
  return {start, settings_.table_style(std::string(start.game().name())), accounts, ranked};
}

void Lobby::shuffle_seats(MatchTerms& terms) const {
  std::array<std::uint8_t, 1> coin{};
  random_(coin);
  if (coin[0] % 2 == 1) std::swap(terms.accounts[0], terms.accounts[1]);
}

MatchId Lobby::start(const MatchTerms& terms, Now now) {
  for (const AccountId& account : terms.accounts) remove(account);
  return rooms_.start(terms, now);
}

std::optional<Refusal> Lobby::queue(const AccountId& account, const msg::Queue& queue, Now now) {
  msg::Queued answer{queue.game};
  if (!queue.game) {
    queue_.leave(account);
  } else if (settings_.games.contains(*queue.game)) {
    online_.set_input(account, queue.input);
    answer.cool_down_ms = desertions_.cool_down_ms(account, now.unix_ms);
    queue_.join(account, *queue.game, ratings_.rating(account, *queue.game, now.unix_ms),
                now.steady_ms + answer.cool_down_ms, {online_.input_of(account), queue.same_input});
  } else {
    return unknown_game(*queue.game);
  }
  online_.send(account, answer);
  return std::nullopt;
}

std::optional<Refusal> Lobby::invite(const AccountId& account, const msg::Invite& invite, Now now) {
  close_invitations([&](const Invitation& open) { return open.shown.host.account == account; });
  if (!invite.game) return std::nullopt;
  if (rooms_.draining()) return server_draining();
  const auto offered = settings_.games.find(*invite.game);
  if (offered == settings_.games.end()) return unknown_game(*invite.game);
  const int race_to = invite.race_to.value_or(offered->second.setup->options.race_to);
  const auto start = with_race(offered->second, race_to);
  if (!start) return Refusal{RefusalCode::illegal_invite, "There can be no such match: " + start.error() + "."};

  msg::Invitation shown{.host = accounts_[account].tag(),
                        .host_rating = ratings_.rating(account, offered->first, now.unix_ms),
                        .game = offered->first,
                        .race_to = race_to,
                        .ranked = invite.ranked};
  if (const std::optional<AccountId> guest = invite.to) {
    // A player who has been blocked is not told so.
    if (*guest == account || !rooms_.is_free(*guest) || blocks_.either_blocks(account, *guest)) {
      return Refusal{RefusalCode::unavailable, "That player cannot be challenged now."};
    }
    shown.guest = accounts_[*guest].tag();
  }
  do {
    shown.code = random_code(room_code_length, random_);
  } while (invitations_.contains(shown.code) || private_matches_.contains(shown.code));
  invitations_.emplace(shown.code, Invitation{shown, *start, now.steady_ms + invitation_ms});
  online_.send(account, shown);
  if (shown.guest) online_.send(shown.guest->account, shown);
  return std::nullopt;
}

std::optional<Refusal> Lobby::join(const AccountId& account, const msg::Join& join, Now now) {
  const std::string code = normalised_code(join.code);
  const auto found = invitations_.find(code);
  if (found == invitations_.end()) return unknown_code();
  const msg::Invitation shown = found->second.shown;
  const AccountId host = shown.host.account;
  if ((shown.guest && shown.guest->account != account) || blocks_.either_blocks(account, host)) return unknown_code();
  if (host == account)
    return Refusal{RefusalCode::illegal_invite, "That is your own room. Give its code to your opponent."};
  if (!join.accept) {
    close_invitations([&](const Invitation& open) { return open.shown.guest && open.shown.code == code; });
    return std::nullopt;
  }
  if (rooms_.draining()) return server_draining();
  MatchTerms agreed = terms_for(found->second.start, {host, account}, shown.ranked);
  invitations_.erase(found);
  shuffle_seats(agreed);
  private_matches_[code] = start(agreed, now);
  return std::nullopt;
}

void Lobby::close_invitations(const std::function<bool(const Invitation&)>& which) {
  std::erase_if(invitations_, [&](const auto& held) {
    if (!which(held.second)) return false;
    msg::Invitation closed = held.second.shown;
    closed.open = false;
    online_.send(closed.host.account, closed);
    if (closed.guest) online_.send(closed.guest->account, closed);
    return true;
  });
}

std::optional<MatchId> Lobby::match_of(std::string_view code) const {
  const auto found = private_matches_.find(normalised_code(code));
  return found == private_matches_.end() ? std::nullopt : std::optional(found->second);
}

void Lobby::match_ended(MatchId match) {
  std::erase_if(private_matches_, [&](const auto& held) { return held.second == match; });
}

void Lobby::remove(const AccountId& account) {
  queue_.leave(account);
  end_rematches(account);
  close_invitations([&](const Invitation& open) {
    return open.shown.host.account == account || (open.shown.guest && open.shown.guest->account == account);
  });
}

std::optional<Refusal> Lobby::block(const AccountId& account, const msg::Block& request) {
  if (request.account == account || !accounts_.contains(request.account)) {
    return Refusal{RefusalCode::unknown_player, "There is no such player to block."};
  }
  if (!blocks_.change({account, request.account, request.blocked})) {
    return Refusal{RefusalCode::full,
                   "A player may block " + std::to_string(BlockList::max_blocks) + " others at most."};
  }
  if (request.blocked) {
    close_invitations([&](const Invitation& open) {
      return open.shown.guest &&
             std::minmax(open.shown.host.account, open.shown.guest->account) == std::minmax(account, request.account);
    });
  }
  send_block_list(account);
  return std::nullopt;
}

void Lobby::send_block_list(const AccountId& account) {
  msg::Blocked blocked;
  for (const AccountId& other : blocks_.blocked_by(account)) blocked.players.push_back(accounts_[other].tag());
  online_.send(account, blocked);
}

void Lobby::end_rematches(const AccountId& account) {
  std::erase_if(rematches_, [&](const auto& request) {
    const auto& [asker, ask] = request;
    if (asker == account) online_.send(ask.opponent, msg::RematchNews{ask.match, netcode::RematchState::none});
    if (ask.opponent == account) online_.send(asker, msg::RematchNews{ask.match, netcode::RematchState::declined});
    return asker == account || ask.opponent == account;
  });
}

void Lobby::rematch(const AccountId& account, const msg::Rematch& rematch, Now now) {
  const std::optional<Header> last = rooms_.find_header(rematch.match);
  const auto tell = [&](const AccountId& whom, netcode::RematchState state) {
    online_.send(whom, msg::RematchNews{rematch.match, state});
  };
  const std::optional<Seat> seat = last ? last->seat_of(account) : std::nullopt;
  if (!last || !seat) return tell(account, netcode::RematchState::declined);
  if (!rematch.want) {
    end_rematches(account);
    return tell(account, netcode::RematchState::none);
  }
  const AccountId other = last->players[opponent(*seat)].account;
  const auto offered = settings_.games.find(last->game);
  if (!rooms_.is_free(other) || offered == settings_.games.end() || rooms_.draining() ||
      blocks_.either_blocks(account, other)) {
    return tell(account, netcode::RematchState::declined);
  }
  online_.set_input(account, rematch.input);
  const auto theirs = rematches_.find(other);
  if (theirs == rematches_.end() || theirs->second.match != rematch.match) {
    rematches_[account] = {rematch.match, other};
    tell(account, netcode::RematchState::asked);
    return tell(other, netcode::RematchState::offered);
  }
  rematches_.erase(theirs);
  rematches_.erase(account);
  const auto again = with_race(offered->second, last->options.race_to);
  // The seats change, so that the other player breaks first.
  start(terms_for(again ? *again : offered->second, {last->players[1].account, last->players[0].account}, last->ranked),
        now);
}

void Lobby::tick(const std::set<AccountId>& called, Now now) {
  close_invitations([&](const Invitation& open) { return open.until_ms < now.steady_ms; });
  if (rooms_.draining()) return;
  const auto may_meet = [&](const AccountId& first, const AccountId& second) {
    return !called.contains(first) && !called.contains(second) && !blocks_.either_blocks(first, second);
  };
  for (const Pairing& pairing : queue_.pair(now.steady_ms, may_meet)) {
    for (const std::int64_t waited_ms : pairing.waited_ms) log_(event::Paired{waited_ms});
    MatchTerms paired = terms_for(settings_.games.at(pairing.game), pairing.accounts, true);
    shuffle_seats(paired);
    start(paired, now);
  }
}

}  // namespace cuelock::matchserver

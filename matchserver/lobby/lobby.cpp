#include "matchserver/lobby/lobby.hpp"

#include <algorithm>
#include <utility>

#include "matchserver/lobby/own_table.hpp"
#include "matchserver/players/codes.hpp"
#include "matchserver/refusals.hpp"
#include "netcode/protocol/typed_code.hpp"
#include "sim/match/option_list.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::size_t room_code_length = 6;
/// A player who asked for a match this recently is taken to be there still.
constexpr std::int64_t still_there_ms = 15'000;

bool is_room_of(const msg::Invitation& invitation, const AccountId& host) {
  return invitation.host.account == host && !invitation.guest;
}

Result<MatchState, std::string> with_options(const MatchState& start, const MatchOptions& options) {
  if (options == start.options()) return start;
  return start_match(start.game(), start.table(), options);
}

/// The race is the one thing that the players of a ranked match may choose.
MatchOptions with_race(MatchOptions options, int race_to) {
  options.race_to = race_to;
  return options;
}

bool is_standard(const MatchOptions& options, const MatchState& standard) {
  return options == with_race(standard.options(), options.race_to);
}

Result<MatchState, std::string> invited_match(const MatchState& standard, const msg::Invite& invite) {
  MatchOptions options = invite.options.value_or(standard.options());
  options.race_to = invite.race_to.value_or(options.race_to);
  if (auto fault = options_fault(standard.game(), options)) return *fault;
  options = fitted_to(standard.game(), options);
  if (invite.ranked && !is_standard(options, standard)) {
    return std::string("a ranked match has the server's standard options, but for its race");
  }
  if (!invite.table) return with_options(standard, options);
  if (invite.ranked) return std::string("a ranked match is played on the server's own table");
  return match_on_own_table(standard.game(), *invite.table, options);
}

}  // namespace

MatchTerms Lobby::terms_for(const MatchState& start, std::array<AccountId, 2> accounts, bool ranked,
                            PairedBy by) const {
  return {start, settings_.table_style(std::string(start.game().name())), accounts, ranked, by};
}

void Lobby::shuffle_seats(MatchTerms& terms) const {
  std::array<std::uint8_t, 1> coin{};
  random_(coin);
  if (coin[0] % 2 == 0) return;
  std::swap(terms.accounts[0], terms.accounts[1]);
  terms.start = *with_options(terms.start, with_seats_swapped(terms.start.options()));
}

MatchId Lobby::start(const MatchTerms& terms, Now now) {
  for (const AccountId& account : terms.accounts) remove(account);
  return rooms_.start(terms, now);
}

std::optional<Refusal> Lobby::queue(const AccountId& account, const msg::Queue& queue, Now now) {
  msg::Queued answer{queue.game};
  if (!queue.game) {
    pending_.withdraw(account);
    queue_.leave(account);
  } else if (settings_.games.contains(*queue.game)) {
    online_.set_input(account, queue.input);
    answer.cool_down_ms = desertions_.cool_down_ms(account, now.unix_ms);
    const InputWish wish{online_.input_of(account), queue.same_input, queue.bots_too,
                         !online_.abilities_of(account).hidden_rack};
    // A client repeats its request, also while its match waits for a ready check.
    if (!pending_.waits_for(account)) {
      queue_.join(account, *queue.game, ratings_.rating(account, *queue.game, now.unix_ms),
                  now.steady_ms + answer.cool_down_ms, wish);
    }
  } else {
    return unknown_game(*queue.game);
  }
  online_.send(account, answer);
  return std::nullopt;
}

std::optional<Refusal> Lobby::invite(const AccountId& account, const msg::Invite& invite, Now now) {
  close_invitations([&](const Invitation& open) { return open.shown.host.account == account; });
  if (!invite.game) return std::nullopt;
  if (auto closed = rooms_.why_closed()) return closed;
  const auto offered = settings_.games.find(*invite.game);
  if (offered == settings_.games.end()) return unknown_game(*invite.game);
  const auto start = invited_match(offered->second, invite);
  if (!start) return Refusal{RefusalCode::illegal_invite, "There can be no such match: " + start.error() + "."};

  msg::Invitation shown{.host = accounts_[account].tag(),
                        .host_rating = ratings_.rating(account, offered->first, now.unix_ms),
                        .game = offered->first,
                        .race_to = start->options().race_to,
                        .ranked = invite.ranked,
                        .options = start->options(),
                        .listed = invite.listed && !invite.to};
  // The guest is shown the values that the match's header will have, whatever else the host sent.
  if (invite.table) shown.table = {table_values(start->table().spec()), invite.table->style};
  if (const std::optional<AccountId> guest = invite.to) {
    // A player who has been blocked is not told so.
    if (*guest == account || !rooms_.is_free(*guest) || blocks_.either_blocks(account, *guest)) {
      return Refusal{RefusalCode::unavailable, "That player cannot be challenged now."};
    }
    if (invite.table && !online_.shows_people(*guest)) {
      return Refusal{RefusalCode::unavailable,
                     "That player's program cannot show your table. Challenge them on the server's table."};
    }
    shown.guest = accounts_[*guest].tag();
    shown.ranked = shown.ranked && !rooms_.why_unrated({account, *guest});
  }
  do {
    shown.code = random_code(room_code_length, random_);
  } while (invitations_.contains(shown.code) || private_matches_.contains(shown.code));
  invitations_.emplace(shown.code, Invitation{shown, *start, now.steady_ms + invitation_ms});
  online_.send(account, shown);
  if (shown.guest) online_.send(shown.guest->account, shown);
  return std::nullopt;
}

Lobby::Invitation* Lobby::invitation_for(const AccountId& account, const std::string& code) {
  const auto found = invitations_.find(netcode::normalised_code(code));
  if (found == invitations_.end()) return nullptr;
  const msg::Invitation& shown = found->second.shown;
  const bool for_another = shown.guest && shown.guest->account != account;
  return for_another || blocks_.either_blocks(account, shown.host.account) ? nullptr : &found->second;
}

std::optional<Refusal> Lobby::preview(const AccountId& account, const std::string& code) {
  const Invitation* invitation = invitation_for(account, code);
  if (invitation == nullptr) return unknown_code();
  online_.send(account, msg::RoomPreview{invitation->shown});
  return std::nullopt;
}

std::vector<netcode::ListedRoom> Lobby::listed_rooms(std::size_t count) const {
  std::vector<netcode::ListedRoom> rooms;
  for (const auto& [code, invitation] : invitations_) {
    const msg::Invitation& shown = invitation.shown;
    if (shown.listed && rooms.size() < count && online_.connection_of(shown.host.account))
      rooms.push_back({code, shown.host, shown.game, shown.race_to, shown.ranked, shown.table.has_value()});
  }
  return rooms;
}

std::optional<Refusal> Lobby::join(const AccountId& account, const msg::Join& join, Now now) {
  Invitation* invitation = invitation_for(account, join.code);
  if (invitation == nullptr) return unknown_code();
  const msg::Invitation shown = invitation->shown;
  const AccountId host = shown.host.account;
  if (host == account)
    return Refusal{RefusalCode::illegal_invite, "That is your own room. Give its code to your opponent."};
  if (!join.accept) {
    close_invitations([&](const Invitation& open) { return open.shown.guest && open.shown.code == shown.code; });
    return std::nullopt;
  }
  if (auto closed = rooms_.why_closed()) return closed;
  if (shown.table && !join.seen_table) {
    if (online_.shows_people(account)) return preview(account, shown.code);
    return Refusal{RefusalCode::unavailable,
                   "That room has its host's own table, which this program cannot show you first. Update it to join."};
  }
  if (!online_.connection_of(host)) {
    const bool waits = online_.abilities_of(account).ready_check;
    if (waits) invitation->waiting_guest = account;
    return Refusal{RefusalCode::unavailable,
                   shown.host.name + " has stepped away. " +
                       (waits ? "You will be called when they are back." : "Try again soon.")};
  }
  // A room's code says nothing of its options, so a guest is shown any unusual ones, and must agree to them.
  const bool knows_terms = shown.guest || join.seen_table || is_standard(shown.options, settings_.games.at(shown.game));
  offer_invited_match(*invitation, account, knows_terms, now);
  return std::nullopt;
}

void Lobby::offer_invited_match(const Invitation& invitation, const AccountId& guest, bool present, Now now) {
  const msg::Invitation shown = invitation.shown;
  const AccountId host = shown.host.account;
  PendingMatches::Offer offer{terms_for(invitation.start, {host, guest}, shown.ranked, PairedBy::players)};
  if (shown.table) offer.terms.table_style = shown.table->style;
  if (present) offer.present.insert(guest);
  if (now.steady_ms < invitation.until_ms - invitation_ms + still_there_ms) offer.present.insert(host);
  invitations_.erase(shown.code);
  shuffle_seats(offer.terms);
  offer.start = [this, code = shown.code](const MatchTerms& terms, Now later) {
    private_matches_[code] = start(terms, later);
  };
  offer.fall_through = [this, closed = shown](const AccountId& player, bool /*stays*/) mutable {
    closed.open = false;
    online_.send(player, closed);
  };
  pending_.add(std::move(offer), now);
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
  const auto found = private_matches_.find(netcode::normalised_code(code));
  return found == private_matches_.end() ? std::nullopt : std::optional(found->second);
}

void Lobby::match_ended(MatchId match) {
  std::erase_if(private_matches_, [&](const auto& held) { return held.second == match; });
}

void Lobby::remove(const AccountId& account) {
  pending_.withdraw(account);
  queue_.leave(account);
  end_rematches(account);
  close_invitations([&](const Invitation& open) {
    return open.shown.host.account == account || (open.shown.guest && open.shown.guest->account == account);
  });
}

void Lobby::remove_but_for_room(const AccountId& account) {
  const auto room =
      std::ranges::find_if(invitations_, [&](const auto& held) { return is_room_of(held.second.shown, account); });
  auto kept = room != invitations_.end() ? invitations_.extract(room) : decltype(invitations_)::node_type();
  remove(account);
  invitations_.insert(std::move(kept));
}

void Lobby::returned(const AccountId& account, Now now) {
  const auto room =
      std::ranges::find_if(invitations_, [&](const auto& held) { return is_room_of(held.second.shown, account); });
  if (room == invitations_.end()) return;
  // Any other program would not expect a match from it.
  if (!online_.abilities_of(account).ready_check) return remove(account);
  online_.send(account, room->second.shown);
  const std::optional<AccountId> guest = std::exchange(room->second.waiting_guest, std::nullopt);
  if (!guest || !rooms_.is_free(*guest) || rooms_.why_closed()) return;
  // The guest may since have logged in with another program.
  if (!room->second.shown.table || online_.shows_people(*guest)) offer_invited_match(room->second, *guest, false, now);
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

std::optional<MatchTerms> Lobby::rematch_terms(const Header& last, const MatchState& standard) const {
  // The seats change, so that the other player breaks first.
  const std::array seats{last.players[1].account, last.players[0].account};
  const MatchOptions options =
      last.ranked ? with_race(standard.options(), last.options.race_to) : with_seats_swapped(last.options);
  const bool own_table = !last.ranked && (last.table != table_values(standard.table().spec()) ||
                                          last.table_style != settings_.table_style(last.game));
  const bool show_tables = online_.shows_people(seats[0]) && online_.shows_people(seats[1]);
  if (!own_table || !show_tables) {
    const auto again = with_options(standard, options);
    return terms_for(again ? *again : standard, seats, last.ranked, PairedBy::players);
  }
  const auto again = match_on_own_table(standard.game(), {last.table, last.table_style}, options);
  if (!again) return std::nullopt;
  return MatchTerms{*again, last.table_style, seats, false, PairedBy::players};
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
  if (!rooms_.is_free(other) || offered == settings_.games.end() || rooms_.why_closed() ||
      blocks_.either_blocks(account, other)) {
    return tell(account, netcode::RematchState::declined);
  }
  if (pending_.waits_for(account)) return tell(account, netcode::RematchState::asked);
  online_.set_input(account, rematch.input);
  const auto theirs = rematches_.find(other);
  if (theirs == rematches_.end() || theirs->second.match != rematch.match) {
    RematchRequest& own = rematches_[account];
    if (own.match != rematch.match) own = {rematch.match, other, now.steady_ms};
    tell(account, netcode::RematchState::asked);
    return tell(other, netcode::RematchState::offered);
  }
  const std::optional<MatchTerms> again = rematch_terms(*last, offered->second);
  if (!again) {
    end_rematches(account);
    return tell(account, netcode::RematchState::declined);
  }
  PendingMatches::Offer offer{*again, {account}};
  if (now.steady_ms < theirs->second.since_ms + still_there_ms) offer.present.insert(other);
  rematches_.erase(theirs);
  rematches_.erase(account);
  offer.start = [this](const MatchTerms& terms, Now later) { start(terms, later); };
  offer.fall_through = [this, match = rematch.match](const AccountId& player, bool /*stays*/) {
    online_.send(player, msg::RematchNews{match, netcode::RematchState::declined});
  };
  pending_.add(std::move(offer), now);
}

void Lobby::offer_pairing(const Pairing& pairing, Now now) {
  PendingMatches::Offer offer{terms_for(settings_.games.at(pairing.game), pairing.accounts, true, PairedBy::queue)};
  shuffle_seats(offer.terms);
  offer.start = [this, pairing, now](const MatchTerms& terms, Now later) {
    for (const Ticket& ticket : pairing.tickets) log_(event::Paired{now.steady_ms - ticket.since_ms});
    start(terms, later);
  };
  offer.fall_through = [this, pairing](const AccountId& player, bool stays) {
    const Ticket& ticket = pairing.tickets[pairing.accounts[0] == player ? 0 : 1];
    if (stays) return queue_.join(player, ticket.game, ticket.rating, ticket.since_ms, ticket.input);
    online_.send(player, msg::Queued{});
  };
  pending_.add(std::move(offer), now);
}

void Lobby::tick(const std::set<AccountId>& called, Now now) {
  close_invitations([&](const Invitation& open) { return open.until_ms < now.steady_ms; });
  if (rooms_.why_closed()) return pending_.withdraw_all();
  pending_.tick(now);
  const auto is_busy = [&](const AccountId& account) {
    return called.contains(account) || pending_.waits_for(account);
  };
  const auto may_meet = [&](const AccountId& first, const AccountId& second) {
    return !is_busy(first) && !is_busy(second) && !blocks_.either_blocks(first, second);
  };
  for (const Pairing& pairing : queue_.pair(now.steady_ms, may_meet)) offer_pairing(pairing, now);
}

}  // namespace cuelock::matchserver

#include "matchserver/rooms/room_registry.hpp"

#include <algorithm>

namespace cuelock::matchserver {
namespace {

/// A finished room stays this long for the players' reports on its last actions.
constexpr std::int64_t linger_ms = 30'000;
constexpr std::size_t most_kept_starts = 64;

}  // namespace

Floor::Floor(const Room::House& house, const Accounts& accounts, Now now)
    : house_(house), accounts_(accounts), last_match_(database::last_match(house.archive)) {
  for (const MatchId id : cuelock::database::live_matches(house.archive)) {
    const std::optional<database::Resumption> stored = database::read_resumption(house.archive, id, Room::kept_entries);
    if (!stored) throw InputError("live match " + std::to_string(id) + " is damaged: it has no header");
    for (const Player& player : open(*stored, now).header().players) seated_[player.account] = id;
  }
  if (!rooms_.empty()) house.surroundings.log({"resumed", {{"matches", std::ssize(rooms_)}}});
}

Room& Floor::open(const database::Resumption& stored, Now now) {
  const Header& header = stored.end.header;
  const std::string match = std::string(name(stored.end.seal.status)) + " match " + std::to_string(header.id);
  if (const std::optional<std::string> other = other_revision(header)) {
    throw InputError(match + " was started under " + *other + ". Let it finish on the server that began it");
  }
  const Header kind{.game = header.game, .options = header.options, .table = header.table};
  auto known = std::ranges::find(starts_, kind, &std::pair<Header, MatchState>::first);
  if (known == starts_.end()) {
    auto start = start_match(header);
    if (!start) throw InputError(match + " is damaged: header: " + start.error());
    if (starts_.size() == most_kept_starts) starts_.clear();
    known = starts_.emplace(starts_.end(), kind, *std::move(start));
  }
  auto state = resumed_state(stored, known->second, house_.key.public_key());
  if (!state) throw InputError(match + " is damaged: " + state.error());
  return rooms_.try_emplace(header.id, house_, stored.end, *std::move(state), now).first->second;
}

void Floor::arrive(const AccountId& account, netcode::ConnectionId connection, InputKind input, Now now) {
  online_[account].connection = connection;
  set_input(account, input);
  if (Room* seated = live_room(account)) seated->sit(seated->header().seat_of(account).value_or(0), connection, now);
}

void Floor::depart(const AccountId& account) {
  const auto left = online_.extract(account);
  if (Room* seated = live_room(account); seated != nullptr && left) seated->leave(left.mapped().connection);
}

void Floor::set_input(const AccountId& account, InputKind input) {
  online_.at(account).input = accounts_[account].bot ? InputKind::bot : input;
}

std::optional<netcode::ConnectionId> Floor::connection_of(const AccountId& account) const {
  const auto online = online_.find(account);
  return online == online_.end() ? std::nullopt : std::optional(online->second.connection);
}

void Floor::tell(const AccountId& account, const netcode::ServerMessage& message) {
  if (const std::optional<netcode::ConnectionId> connection = connection_of(account))
    house_.outbox.send(*connection, message);
}

void Floor::tell_everyone(const netcode::ServerMessage& message) {
  std::vector<netcode::ConnectionId> everyone;
  everyone.reserve(online_.size());
  for (const auto& [account, online] : online_) everyone.push_back(online.connection);
  house_.outbox.send(std::move(everyone), message);
}

Room* Floor::room(MatchId match) {
  const auto found = rooms_.find(match);
  return found == rooms_.end() ? nullptr : &found->second;
}

Room* Floor::live_room(const AccountId& account) {
  const auto seated = seated_.find(account);
  Room* found = seated == seated_.end() ? nullptr : room(seated->second);
  return found != nullptr && found->live() ? found : nullptr;
}

Room* Floor::reopen(MatchId match, const std::function<bool(const Header&)>& may, Now now) {
  if (Room* found = room(match)) return may(found->header()) ? found : nullptr;
  const std::optional<database::Resumption> stored =
      database::read_resumption(house_.archive, match, Room::kept_entries);
  return stored && may(stored->end.header) ? &open(*stored, now) : nullptr;
}

msg::Match Floor::introduce(const Header& header, Seat seat) const {
  msg::Match match{header, seat};
  for (const Seat player : {0, 1}) {
    const database::Account& seated = accounts_[header.players[player].account];
    match.players[player] = {seated.name, seated.bot, house_.ledger.rating(seated.id, header.game, header.started_ms)};
  }
  return match;
}

MatchId Floor::start(const Terms& terms, Now now) {
  Header header = header_of(terms.start);
  header.id = ++last_match_;
  header.started_ms = now.unix_ms;
  header.ranked = terms.ranked;
  header.table_style = terms.table_style;
  header.server_key = house_.key.public_key();
  for (const Seat seat : {0, 1}) {
    const AccountId& account = terms.accounts[seat];
    header.players[seat] = {account, accounts_[account].keys, input_of(account)};
  }
  house_.surroundings.log({"match_started",
                           {{"match", header.id},
                            {"game", header.game},
                            {"seat_0", hex(terms.accounts[0])},
                            {"seat_1", hex(terms.accounts[1])}}});

  Room& started = rooms_.try_emplace(header.id, house_, header, terms.start, now).first->second;
  for (const Seat seat : {0, 1}) {
    const AccountId& account = terms.accounts[seat];
    seated_[account] = header.id;
    started.sit(seat, online_.at(account).connection, now);
    tell(account, introduce(header, seat));
    tell(account, started.recap(0, now));
  }
  return header.id;
}

void Floor::announce(const Header& match, const msg::Noted& noted, std::optional<netcode::ConnectionId> asker) {
  if (asker) house_.outbox.send(*asker, noted);
  for (const Player& player : match.players) {
    if (connection_of(player.account) != asker) tell(player.account, noted);
  }
}

void Floor::annul(MatchId match, const std::string& reason, Now now) {
  try {
    Room* found = reopen(match, [](const Header&) { return true; }, now);
    if (found == nullptr) return;
    if (const auto noted = found->annul(reason, now)) announce(found->header(), *noted, std::nullopt);
  } catch (const InputError& error) {
    house_.surroundings.log({"closed_record", {{"match", match}, {"cause", error.what()}}});
  }
}

void Floor::clear(const Header& match) {
  for (const Player& player : match.players) {
    const auto seated = seated_.find(player.account);
    if (seated != seated_.end() && seated->second == match.id) seated_.erase(seated);
  }
}

void Floor::credit(std::int64_t lost_ms) {
  for (auto& [id, held] : rooms_) held.credit(lost_ms);
}

void Floor::tick(Now now) {
  const auto is_stale = [now](const Room& held) {
    return !held.live() && now.steady_ms > held.deadline_ms() + linger_ms;
  };
  std::vector<MatchId> stale;
  for (auto& [id, held] : rooms_) {
    held.tick(now);
    if (is_stale(held)) stale.push_back(id);
  }
  if (stale.empty()) return;
  // A room goes only once all that it wrote is committed, since the database is what it would be reopened from.
  house_.outbox.then([this, is_stale, stale = std::move(stale)](netcode::Wire&) {
    for (const MatchId id : stale) {
      if (const Room* held = room(id); held != nullptr && is_stale(*held)) rooms_.erase(id);
    }
  });
}

}  // namespace cuelock::matchserver

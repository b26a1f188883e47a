#include "matchserver/people/directory.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "os/unicode.hpp"

namespace cuelock::matchserver {

using netcode::Activity;

netcode::Person PlayerDirectory::person(const AccountId& account) const {
  netcode::Person shown{accounts_[account].tag()};
  if (!online_.connection_of(account)) return shown;
  const std::map<AccountId, Ticket>& tickets = lobby_.match_queue().tickets();
  if (const Room* room = rooms_.live_room(account)) {
    shown.activity = Activity::playing;
    if (room->header().ranked) {
      shown.game = room->header().game;
      shown.match = room->header().id;
    }
  } else if (const auto ticket = tickets.find(account); ticket != tickets.end()) {
    shown.activity = Activity::waiting;
    shown.game = ticket->second.game;
  } else {
    shown.activity = Activity::free;
  }
  return shown;
}

void PlayerDirectory::refresh(Now now) {
  constexpr std::int64_t kept_ms = 1000;
  if (refreshed_ms_ && now.steady_ms < *refreshed_ms_ + kept_ms) return;
  refreshed_ms_ = now.steady_ms;
  open_rooms_ = lobby_.listed_rooms(listed_rooms);
  std::map<std::string, netcode::GameQueue> by_game;
  for (const auto& [account, ticket] : lobby_.match_queue().tickets()) {
    const bool cooling_down = ticket.since_ms > now.steady_ms;
    if (cooling_down) continue;
    netcode::GameQueue& queue = by_game[ticket.game];
    ++queue.count;
    if (queue.players.size() < named_in_queue) queue.players.push_back(accounts_[account].tag());
  }
  queues_.clear();
  for (auto& [game, queue] : by_game) queues_.push_back({game, queue.count, std::move(queue.players)});
  std::ranges::stable_sort(queues_, std::greater(), &netcode::GameQueue::count);
}

msg::LobbyPage PlayerDirectory::lobby_page(const AccountId& viewer, Now now) {
  refresh(now);
  const auto hidden = [&](const PlayerTag& player) {
    return blocks_.either_blocks(viewer, player.account) || accounts_[player.account].status != AccountStatus::active;
  };
  msg::LobbyPage page{online_.size(), rooms_.live_matches(), {}, queues_, open_rooms_};
  for (netcode::GameQueue& queue : page.queues)
    queue.count -= static_cast<std::int64_t>(std::erase_if(queue.players, hidden));
  std::erase_if(page.queues, [](const netcode::GameQueue& queue) { return queue.count == 0; });
  std::erase_if(page.rooms, [&](const netcode::ListedRoom& room) { return hidden(room.host); });

  // More are read than are listed, so that on a busy server the list is of those who can be challenged.
  for (const AccountId& other : online_.others_after(viewer, 3 * listed_players)) {
    if (!blocks_.either_blocks(viewer, other)) page.players.push_back(person(other));
  }
  std::ranges::sort(page.players, {}, [](const netcode::Person& one) {
    return std::tuple(one.player.bot, one.activity == Activity::playing, std::string_view(one.player.name));
  });
  page.players.resize(std::min(page.players.size(), listed_players));
  return page;
}

msg::SearchPage PlayerDirectory::search(const AccountId& viewer, const std::string& name) const {
  msg::SearchPage page{name};
  const std::string key = os::name_key(name);
  for (const AccountId& found : accounts_.names().search(name, 3 * search_results)) {
    const database::Account& account = accounts_[found];
    // The register also holds the names that players have given up, which must not lead to them.
    if (account.status != AccountStatus::active || os::name_key(account.name).find(key) == std::string::npos) continue;
    page.more = page.players.size() == search_results;
    if (page.more) break;
    page.players.push_back(blocks_.either_blocks(viewer, found) ? netcode::Person{account.tag()} : person(found));
  }
  return page;
}

}  // namespace cuelock::matchserver

#include "vrclient/session/tournament_tracker.hpp"

#include <algorithm>
#include <utility>

#include "vrclient/session/tournament_news.hpp"

namespace cuelock::vrclient {

const TournamentView* KnownTournaments::find(TournamentId id) const {
  const auto found = views.find(id);
  return found == views.end() ? nullptr : found->second.get();
}

void TournamentTracker::logged_in() {
  wants_list_ = searching_ = true;
}

void TournamentTracker::asked(const netcode::Request& request) {
  if (const auto* arrange = std::get_if<netcode::msg::Arrange>(&request)) shown_ = arrange->tournament;
  const auto* look = std::get_if<netcode::msg::Look>(&request);
  if (look != nullptr && look->topic == netcode::Topic::tournament) shown_ = look->tournament;
  if (look != nullptr && look->topic == netcode::Topic::tournaments) asked_from_ = look->from;
}

std::optional<netcode::msg::Look> TournamentTracker::next_look() {
  if (std::exchange(wants_list_, false)) {
    asked_from_ = 0;
    return netcode::msg::Look{.topic = netcode::Topic::tournaments};
  }
  if (to_read_.empty()) return std::nullopt;
  const TournamentId id = to_read_.front();
  to_read_.pop_front();
  return netcode::msg::Look{.topic = netcode::Topic::tournament, .tournament = id};
}

void TournamentTracker::want(TournamentId id) {
  if (std::ranges::count(to_read_, id) == 0) to_read_.push_back(id);
}

std::vector<Message> TournamentTracker::take(const netcode::Announcement& announcement, const AccountId& player,
                                             std::int64_t now_ms) {
  if (const auto* page = std::get_if<netcode::msg::TournamentPage>(&announcement))
    return take_page(page->tournament, player, now_ms);
  if (const auto* list = std::get_if<netcode::msg::TournamentList>(&announcement)) take_list(*list, now_ms);
  const auto* notice = std::get_if<netcode::msg::Notice>(&announcement);
  if (notice == nullptr || !notice->tournament) return {};
  want(*notice->tournament);
  if (is_routine_notice(notice->text)) return {};
  return {{.tournament = *notice->tournament, .time_ms = now_ms, .text = notice->text}};
}

void TournamentTracker::take_list(const netcode::msg::TournamentList& list, std::int64_t now_ms) {
  // A list does not say who has entered, and each reading costs the server one of its database.
  constexpr std::size_t most_read = 20;
  known_.list = list;
  known_.list_from = asked_from_;
  if (asked_from_ != 0 || !std::exchange(searching_, false)) return;
  for (const auto& [id, view] : known_.views) {
    if (view->involves_me() && is_current(view->tournament.head, now_ms)) want(id);
  }
  for (const TournamentHead& head : list.tournaments) {
    if (head.players > 0 && is_current(head, now_ms) && to_read_.size() < most_read) want(head.id);
  }
}

std::vector<Message> TournamentTracker::take_page(const Tournament& tournament, const AccountId& player,
                                                  std::int64_t now_ms) {
  const TournamentId id = tournament.head.id;
  const TournamentView* earlier = known_.find(id);
  auto view = std::make_shared<const TournamentView>(view_of(tournament, player, earlier));
  std::vector<Message> messages = messages_in(*view, earlier, now_ms);
  known_.views[id] = std::move(view);
  std::erase_if(known_.views, [this](const auto& held) { return held.first != shown_ && !held.second->involves_me(); });
  return messages;
}

}  // namespace cuelock::vrclient

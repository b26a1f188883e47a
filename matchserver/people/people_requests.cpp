#include "matchserver/people/people_requests.hpp"

#include <variant>

namespace cuelock::matchserver {

PeopleRequests::PeopleRequests(const ServiceLimits& limits, database::Database& database, Outbox& outbox,
                               Accounts& accounts, const BlockList& blocks, OnlinePlayers& online, RoomRegistry& rooms,
                               Lobby& lobby)
    : outbox_(outbox),
      rooms_(rooms),
      lobby_(lobby),
      directory_(accounts, blocks, online, rooms, lobby),
      friends_(database, outbox, accounts, blocks, online, directory_),
      talk_(limits.voice_matches, accounts, blocks, online, outbox) {
  accounts.on_status_change([this](const AccountId& account) { friends_.status_changed(account); });
}

std::optional<Refusal> PeopleRequests::answer(Session& session, const AccountId& account,
                                              const netcode::PeopleRequest& request, Now now) {
  if (const auto* voice = std::get_if<msg::Voice>(&request)) {
    talk_.relay(account, *voice, now);
    return std::nullopt;
  }
  if (const auto* say = std::get_if<msg::Say>(&request)) return talk_.say(account, *say, now);
  session.rate.charge(RequestCost::heavy);
  if (const auto* voice = std::get_if<msg::SwitchVoice>(&request)) return talk_.switch_voice(account, *voice);
  if (const auto* befriend = std::get_if<msg::Befriend>(&request)) return friends_.befriend(account, *befriend);
  return lobby_.preview(account, std::get<msg::PreviewRoom>(request).code);
}

void PeopleRequests::look(Session& session, const AccountId& account, const msg::Look& look, Now now) {
  session.rate.charge(RequestCost::heavy);
  if (look.topic == netcode::Topic::lobby) return outbox_.send(session.connection, directory_.lobby_page(account, now));
  outbox_.send(session.connection, directory_.search(account, look.name.value_or("")));
}

void PeopleRequests::logged_in(const AccountId& account) {
  friends_.send_list(account);
  friends_.announce(account);
  // A match that was resumed after a restart has no talk yet.
  if (const Room* room = rooms_.live_room(account)) talk_.begin(room->header());
  talk_.logged_in(account);
}

void PeopleRequests::left(const AccountId& account) {
  friends_.announce(account);
  talk_.turn_voice_off(account);
}

void PeopleRequests::match_started(const Header& match) {
  talk_.begin(match);
  for (const Player& player : match.players) friends_.announce(player.account);
}

void PeopleRequests::match_ended(const Header& match, Now now) {
  talk_.match_ended(match.id, now);
  for (const Player& player : match.players) friends_.announce(player.account);
}

void PeopleRequests::blocked(const AccountId& account, const AccountId& other) {
  friends_.part(account, other);
  talk_.blocked(account, other);
}

}  // namespace cuelock::matchserver

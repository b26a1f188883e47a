#include "netcode/client/known_people.hpp"

#include <algorithm>
#include <utility>

namespace cuelock::netcode {

void KnownPeople::take(const PeopleNews& news) {
  if (const auto* page = std::get_if<msg::LobbyPage>(&news)) lobby = *page;
  if (const auto* page = std::get_if<msg::SearchPage>(&news)) search = *page;
  if (const auto* list = std::get_if<msg::FriendList>(&news)) friends = *list;
  if (const auto* shown = std::get_if<msg::RoomPreview>(&news)) room = shown->invitation;
  if (const auto* moved = std::get_if<msg::FriendNews>(&news)) {
    for (Person& known : friends.friends) {
      if (known.player.account == moved->person.player.account) known = moved->person;
    }
  }
  if (const auto* state = std::get_if<msg::Talk>(&news)) {
    if (!talk || talk->match != state->match) lines.clear();
    talk = *state;
    if (auto past = std::exchange(talk->lines, std::nullopt)) lines = *std::move(past);
  }
  if (const auto* said = std::get_if<msg::Said>(&news); said != nullptr && talk && talk->match == said->match) {
    lines.push_back(said->line);
    ++lines_heard;
  }
}

void KnownPeople::disconnected() {
  lobby.reset();
  room.reset();
  if (talk) talk = msg::Talk{.match = talk->match, .open = false};
}

}  // namespace cuelock::netcode

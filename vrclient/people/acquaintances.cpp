#include "vrclient/people/acquaintances.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace cuelock::vrclient {

void Acquaintances::note_server() {
  std::vector<std::string>& used = preferences_.used_servers;
  const std::string address = server_.address().text();
  std::erase(used, address);
  used.insert(used.begin(), address);
  used.resize(std::min(used.size(), most_servers));
}

void Acquaintances::tell_of_friends() {
  const msg::FriendList& list = server_.community().people.friends;
  std::vector<std::string> asking;
  std::vector<std::string> arrived;
  for (const PlayerTag& player : list.asking) {
    if (told_asking_.insert(player.account).second) asking.push_back(player.name);
  }
  for (const netcode::Person& one : list.friends) {
    if (one.activity != netcode::Activity::offline && told_online_.insert(one.player.account).second)
      arrived.push_back(one.player.name);
  }
  if (asking.size() == 1)
    notices_.show(asking.front() + " asks to be your friend. Answer under Play online › Friends.");
  if (asking.size() > 1) notices_.show(fmt::format("{} players ask to be your friends.", asking.size()));
  if (arrived.size() == 1) notices_.show("Your friend " + arrived.front() + " is online.");
  if (arrived.size() > 1) notices_.show(fmt::format("{} of your friends are online.", arrived.size()));
}

void Acquaintances::update() {
  const bool online = server_.status().online;
  if (!std::exchange(was_online_, online) && online) note_server();
  // It waits, so as not to put a player off their stroke.
  if (online && !current_.in_match()) tell_of_friends();
}

}  // namespace cuelock::vrclient

#include "netcode/client/community.hpp"

namespace cuelock::netcode {

void Community::take(const Announcement& announcement) {
  if (const auto* news = std::get_if<msg::Invitation>(&announcement)) {
    std::erase_if(challenges, [&](const msg::Invitation& held) { return held.code == news->code; });
    if (invitation && invitation->code == news->code) invitation.reset();
    if (news->open && news->host.account == account) invitation = *news;
    if (news->open && news->host.account != account) challenges.push_back(*news);
  }
  if (const auto* check = std::get_if<msg::ReadyCheck>(&announcement))
    ready_check = check->open ? std::optional(*check) : std::nullopt;
  if (const auto* list = std::get_if<msg::Blocked>(&announcement)) blocked = list->players;
  if (const auto* code = std::get_if<msg::LinkCode>(&announcement)) link_code = *code;
  if (const auto* page = std::get_if<msg::LadderPage>(&announcement)) ladder = page->ladder;
  if (const auto* page = std::get_if<msg::PlayerPage>(&announcement)) card = page->card;
  if (const auto* list = std::get_if<msg::LiveMatches>(&announcement)) live = list->matches;
  if (const auto* list = std::get_if<msg::TournamentList>(&announcement)) tournaments = list->tournaments;
  if (const auto* page = std::get_if<msg::TournamentPage>(&announcement)) tournament = page->tournament;
  if (const auto* news = std::get_if<PuzzleNews>(&announcement)) puzzles.take(*news);
  if (const auto* news = std::get_if<PeopleNews>(&announcement)) people.take(*news);
}

void Community::drop_invitations() {
  invitation.reset();
  challenges.clear();
  ready_check.reset();
  people.room.reset();
}

}  // namespace cuelock::netcode

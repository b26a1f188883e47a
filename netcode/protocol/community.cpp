#include "netcode/protocol/community.hpp"

#include <algorithm>

#include "sim/formats/league_fields.hpp"

namespace cuelock::netcode {

constexpr const auto& names_of(Topic /*any*/) {
  return topic_names;
}
constexpr const auto& names_of(Arrangement /*any*/) {
  return arrangement_names;
}

namespace msg {

void each_field(Like<Invite> auto& invite, auto field) {
  field("game", invite.game);
  field("race_to", invite.race_to);
  field("ranked", invite.ranked, may_lack);
  field("to", invite.to);
}

void each_field(Like<Join> auto& join, auto field) {
  field("code", join.code);
  field("accept", join.accept, may_lack);
}

void each_field(Like<Watch> auto& watch, auto field) {
  field("match", watch.match);
  field("code", watch.code);
  field("from", watch.from, may_lack);
}

void each_field(Like<Block> auto& block, auto field) {
  field("account", block.account);
  field("blocked", block.blocked, may_lack);
}

void each_field(Like<LinkDevice> auto& link, auto field) {
  field("code", link.code);
}

void each_field(Like<Look> auto& look, auto field) {
  field("topic", look.topic);
  field("game", look.game, may_lack);
  field("account", look.account);
  field("tournament", look.tournament, may_lack);
  field("from", look.from, may_lack);
}

void each_field(Like<Arrange> auto& arrange, auto field) {
  field("what", arrange.what);
  field("tournament", arrange.tournament, may_lack);
  field("plan", arrange.plan);
  field("players", arrange.players, may_lack);
}

void each_field(Like<Invitation> auto& invitation, auto field) {
  field("code", invitation.code);
  field("host", invitation.host);
  field("host_rating", invitation.host_rating);
  field("guest", invitation.guest);
  field("game", invitation.game);
  field("race_to", invitation.race_to);
  field("ranked", invitation.ranked);
  field("open", invitation.open);
}

void each_field(Like<Blocked> auto& blocked, auto field) {
  field("players", blocked.players);
}

void each_field(Like<LinkCode> auto& link, auto field) {
  field("code", link.code);
  field("valid_s", link.valid_s);
}

void each_field(Like<Linked> auto& linked, auto field) {
  field("player", linked.player);
}

void each_field(Like<Notice> auto& notice, auto field) {
  field("text", notice.text);
  field("tournament", notice.tournament);
}

void each_field(Like<LadderPage> auto& page, auto field) {
  each_field(page.ladder, field);
}

void each_field(Like<PlayerPage> auto& page, auto field) {
  each_field(page.card, field);
}

void each_field(Like<LiveMatches> auto& live, auto field) {
  field("matches", live.matches);
}

void each_field(Like<TournamentList> auto& list, auto field) {
  field("tournaments", list.tournaments);
}

void each_field(Like<TournamentPage> auto& page, auto field) {
  each_field(page.tournament, field);
}

}  // namespace msg

namespace {

template <class Message>
Json typed(const Message& message) {
  Json json{{"type", Message::type}};
  json.update(to_json_value(message));
  return json;
}

template <class... Messages>
bool read_one_of(const JsonReader& json, std::variant<Messages...>& message) {
  const std::string& type = json["type"].text();
  return ((type == Messages::type && (read_value(json, message.template emplace<Messages>()), true)) || ...);
}

}  // namespace

std::string community_text(const Request& request) {
  return std::visit([](const auto& held) { return typed(held); }, request).dump();
}

std::string community_text(const Announcement& announcement) {
  Json json = std::visit([](const auto& held) { return typed(held); }, announcement);
  if (const auto* page = std::get_if<msg::TournamentPage>(&announcement)) {
    json["standings"] = to_json_value(standings(page->tournament));
  }
  return json.dump();
}

bool read_community(const JsonReader& json, Request& request) {
  return read_one_of(json, request);
}

bool read_community(const JsonReader& json, Announcement& announcement) {
  if (!read_one_of(json, announcement)) return false;
  if (const auto* page = std::get_if<msg::TournamentPage>(&announcement);
      page != nullptr && !is_sound(page->tournament)) {
    json["fixtures"].fail("one names an entrant or a side that there is not");
  }
  return true;
}

}  // namespace cuelock::netcode

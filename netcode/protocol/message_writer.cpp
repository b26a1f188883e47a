#include "netcode/protocol/messages.hpp"
#include "sim/formats/json_object.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::netcode {
namespace {

Json json_of(const Rating& rating) {
  return {{"rating", rating.rating}, {"deviation", rating.deviation}, {"volatility", rating.volatility}};
}

void write(Json& json, const std::optional<std::array<Rating, 2>>& ratings) {
  if (ratings) json["ratings"] = Json::array({json_of((*ratings)[0]), json_of((*ratings)[1])});
}

void write(Json& json, const msg::Claim& claim) {
  json["hash"] = hex(claim.hash);
  if (claim.state) json["state"] = json_of(*claim.state);
}

void write(Json& json, const msg::Login& login) {
  json["protocol"] = login.protocol;
  if (login.physics_revision) json["physics_revision"] = *login.physics_revision;
  if (login.visit) {
    json["visit"] = true;
  } else {
    json["name"] = login.name;
    json["bot"] = login.bot;
    json["input"] = name(login.input);
  }
  json["key"] = hex(login.key);
  json["signature"] = hex(login.signature);
}

void write(Json& json, const msg::Queued& queued) {
  json["game"] = queued.game ? Json(*queued.game) : Json();
  if (queued.cool_down_ms > 0) json["cool_down_ms"] = queued.cool_down_ms;
}

void write(Json& json, const msg::Queue& queue) {
  write(json, msg::Queued{queue.game});
  json["input"] = name(queue.input);
  if (queue.same_input) json["same_input"] = true;
}

void write(Json& json, const msg::Rematch& rematch) {
  json.update({{"match", rematch.match}, {"want", rematch.want}, {"input", name(rematch.input)}});
}

void write(Json& json, const msg::RematchNews& news) {
  json.update({{"match", news.match}, {"state", rematch_names[static_cast<std::size_t>(news.state)]}});
}

Json pose_numbers(Vec3 position, std::initializer_list<double> turn) {
  Json json = Json::array();
  for (const double number : {position.x, position.y, position.z}) json.push_back(std::llround(number * pose_steps));
  for (const double number : turn) json.push_back(std::llround(number * pose_steps));
  return json;
}

void write(Json& json, const msg::Pose& pose) {
  json["match"] = pose.match;
  if (const auto& cue = pose.presence.cue)
    json["cue"] = pose_numbers(cue->tip, {cue->axis.x, cue->axis.y, cue->axis.z});
  if (const auto& head = pose.presence.head) {
    json["head"] =
        pose_numbers(head->position, {head->attitude.x, head->attitude.y, head->attitude.z, head->attitude.w});
  }
}

void write(Json& json, const msg::Trace& trace) {
  json.update({{"match", trace.match}, {"seq", trace.seq}, {"packed", hex(trace.packed)}});
}

void write(Json& json, const msg::Traced& traced) {
  json.update({{"match", traced.match}, {"seq", traced.seq}});
  if (traced.fault) json["fault"] = *traced.fault;
}

void write(Json& json, const msg::Act& act) {
  json["match"] = act.match;
  json["seq"] = act.seq;
  json["action"] = json_of(act.action);
  json["signature"] = hex(act.signature);
  if (act.claim) write(json, *act.claim);
}

void write(Json& json, const msg::Report& report) {
  json["match"] = report.match;
  json["seq"] = report.seq;
  write(json, report.claim);
}

void write(Json& json, const msg::Sync& sync) {
  json["match"] = sync.match;
  json["from"] = sync.from;
}

void write(Json& json, const msg::Raise& raise) {
  json.update(
      {{"match", raise.match}, {"seq", raise.seq}, {"reason", raise.reason}, {"signature", hex(raise.signature)}});
}

void write(Json& json, const msg::Rule& rule) {
  json.update({{"match", rule.match}, {"ruling", json_of(rule.ruling)}});
}

void write(Json& json, const msg::Find& find) {
  const MatchFilter& filter = find.filter;
  if (filter.player) json["player"] = *filter.player;
  if (filter.game) json["game"] = *filter.game;
  if (filter.since_ms) json["since_ms"] = *filter.since_ms;
  if (filter.before_ms) json["before_ms"] = *filter.before_ms;
  if (filter.dispute) json["dispute"] = dispute_names[static_cast<std::size_t>(*filter.dispute)];
  if (filter.newest_first) json["newest_first"] = true;
  json["after"] = find.after;
}

void write(Json& json, const msg::Fetch& fetch) {
  json.update({{"match", fetch.match}, {"actions_from", fetch.actions_from}, {"notes_from", fetch.notes_from}});
  if (fetch.traces_from) json["traces_from"] = *fetch.traces_from;
}

void write(Json& json, const msg::Noted& noted) {
  json.update({{"match", noted.match}, {"note", json_of(noted.note)}});
  write(json, noted.ratings);
}

void write(Json& json, const msg::Found& found) {
  json["matches"] = Json::array();
  for (const Summary& match : found.matches) json["matches"].push_back(json_of(match));
}

void write(Json& json, const msg::Record& record) {
  write(json, record.answers);
  json["page"] = json_of(record.page);
}

void write(Json& json, const msg::Hello& hello) {
  json["protocol"] = hello.protocol;
  json["physics_revision"] = hello.physics_revision;
  json["server_key"] = hex(hello.server_key);
  json["nonce"] = hex(hello.nonce);
  json["games"] = Json::object();
  for (const auto& [game, offer] : hello.games) {
    json["games"][game] = {{"rules_revision", offer.rules_revision},
                           {"options", json_of(offer.options)},
                           {"table", cuelock::json_of(offer.table)}};
    if (offer.table_style) json["games"][game]["table_style"] = json_of(*offer.table_style);
  }
}

void write(Json& json, const msg::Welcome& welcome) {
  if (welcome.account) json["account"] = hex(*welcome.account);
  json["ratings"] = Json::object();
  for (const auto& [game, rating] : welcome.ratings) json["ratings"][game] = json_of(rating);
  if (welcome.match) json["match"] = *welcome.match;
}

void write(Json& json, const msg::Match& match) {
  json["header"] = json_of(match.header);
  json.update(match.watching ? Json{{"watching", true}} : Json{{"seat", match.seat}});
  for (const msg::Seated& player : match.players) {
    json["players"].push_back({{"name", player.name}, {"bot", player.bot}, {"rating", json_of(player.rating)}});
  }
}

void write(Json& json, const msg::Log& log) {
  json["match"] = log.match;
  json["actions"] = Json::array();
  for (const Entry& entry : log.actions) json["actions"].push_back(json_of(entry));
  json["length"] = log.length;
  if (log.clock_ms) json["clock_ms"] = *log.clock_ms;
  if (log.paused) json["paused"] = true;
  if (log.watching) json["watching"] = true;
  write(json, log.ratings);
}

void write(Json& json, const msg::Restore& restore) {
  json["match"] = restore.match;
  json["seq"] = restore.seq;
  json["state"] = json_of(restore.state);
}

void write(Json& json, const msg::Refused& refused) {
  json["code"] = name(refused.refusal.code);
  json["reason"] = refused.refusal.reason;
  if (refused.refusal.elevation) json["elevation"] = *refused.refusal.elevation;
  if (refused.signature) json["signature"] = hex(*refused.signature);
}

template <class Message>
std::string encode_any(const Message& message) {
  return std::visit(
      [](const auto& held) {
        if constexpr (requires { held.type; }) {
          Json json = object_with_room(9);
          json["type"] = held.type;
          write(json, held);
          return json.dump();
        } else {
          return community_text(held);
        }
      },
      message);
}

}  // namespace

std::string encode(const ClientMessage& message) {
  return encode_any(message);
}

std::string encode(const ServerMessage& message) {
  return encode_any(message);
}

}  // namespace cuelock::netcode

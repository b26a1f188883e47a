#include "netcode/protocol/messages.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::netcode {
namespace {

Rating read_rating(const JsonReader& json) {
  return {json["rating"].number(), json["deviation"].number(), json["volatility"].number()};
}

std::optional<std::array<Rating, 2>> read_ratings(const JsonReader& json) {
  const auto ratings = json.find("ratings");
  if (!ratings) return std::nullopt;
  const auto both = ratings->items(2, 2);
  return std::array{read_rating(both[0]), read_rating(both[1])};
}

bool read_switch(const JsonReader& json, std::string_view key) {
  const auto value = json.find(key);
  return value && value->boolean();
}

msg::Claim read_claim(const JsonReader& json) {
  msg::Claim claim{json["hash"].bytes<StateHash>()};
  if (const auto state = json.find("state")) claim.state = read_snapshot(*state);
  return claim;
}

InputKind input_in(const JsonReader& json) {
  const auto input = json.find("input");
  return input ? read_input(*input) : InputKind::desktop;
}

void read(const JsonReader& json, msg::Login& login) {
  login.protocol = json["protocol"].int32();
  // The rest of another version's login may look like anything, and its sender must still be told why it is refused.
  if (login.protocol != protocol_version) return;
  if (const auto revision = json.find("physics_revision")) login.physics_revision = revision->int32();
  login.visit = read_switch(json, "visit");
  if (!login.visit) login.name = read_name(json["name"]);
  login.bot = !login.visit && read_switch(json, "bot");
  login.input = input_in(json);
  login.key = json["key"].bytes<PublicKey>();
  login.signature = json["signature"].bytes<Signature>();
}

std::optional<std::string> read_game(const JsonReader& json) {
  const JsonReader game = json["game"];
  return game.is_null() ? std::nullopt : std::optional(read_plain_text(game, 40));
}

void read(const JsonReader& json, msg::Queue& queue) {
  queue = {read_game(json), input_in(json), read_switch(json, "same_input")};
}

void read(const JsonReader& json, msg::Rematch& rematch) {
  rematch = {json["match"].count(), json["want"].boolean(), input_in(json)};
}

void read(const JsonReader& json, msg::RematchNews& news) {
  news = {json["match"].count(), static_cast<RematchState>(json["state"].one_of(rematch_names))};
}

template <std::size_t Count>
std::array<double, Count> read_pose_numbers(const JsonReader& json) {
  std::array<double, Count> numbers{};
  for (std::size_t index = 0; const JsonReader& item : json.items(Count, Count)) {
    numbers[index++] = item.int32() / pose_steps;
  }
  return numbers;
}

void read(const JsonReader& json, msg::Pose& pose) {
  pose.match = json["match"].count();
  if (const auto cue = json.find("cue")) {
    const auto n = read_pose_numbers<6>(*cue);
    pose.presence.cue = {{n[0], n[1], n[2]}, {n[3], n[4], n[5]}};
  }
  if (const auto head = json.find("head")) {
    const auto n = read_pose_numbers<7>(*head);
    pose.presence.head = {{n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}};
  }
  if (!is_sound(pose.presence)) json.fail("a pose must be within 20 m of the table, with a unit axis and quaternion");
}

void read(const JsonReader& json, msg::Trace& trace) {
  trace = {json["match"].count(), json["seq"].count(), read_packed_trace(json["packed"])};
}

void read(const JsonReader& json, msg::Traced& traced) {
  traced = {json["match"].count(), json["seq"].count()};
  if (const auto fault = json.find("fault")) traced.fault = read_plain_text(*fault, 4000);
}

void read(const JsonReader& json, msg::Act& act) {
  act = {json["match"].count(), json["seq"].count(), read_action(json["action"]), json["signature"].bytes<Signature>()};
  if (json.find("hash")) act.claim = read_claim(json);
}

void read(const JsonReader& json, msg::Report& report) {
  report = {json["match"].count(), json["seq"].count(), read_claim(json)};
}

void read(const JsonReader& json, msg::Sync& sync) {
  sync = {json["match"].count(), json["from"].count()};
}

void read(const JsonReader& json, msg::Raise& raise) {
  raise = {json["match"].count(), json["seq"].count(), read_reason(json["reason"]),
           json["signature"].bytes<Signature>()};
}

void read(const JsonReader& json, msg::Rule& rule) {
  rule = {json["match"].count(), read_referee_ruling(json["ruling"])};
}

void read(const JsonReader& json, msg::Find& find) {
  MatchFilter& filter = find.filter;
  if (const auto player = json.find("player")) filter.player = read_name(*player);
  if (json.find("game")) filter.game = read_game(json);
  if (const auto since = json.find("since_ms")) filter.since_ms = since->count();
  if (const auto before = json.find("before_ms")) filter.before_ms = before->count();
  if (const auto dispute = json.find("dispute")) filter.dispute = static_cast<Dispute>(dispute->one_of(dispute_names));
  if (const auto newest = json.find("newest_first")) filter.newest_first = newest->boolean();
  if (const auto after = json.find("after")) find.after = after->count();
}

void read(const JsonReader& json, msg::Fetch& fetch) {
  fetch = {json["match"].count(), json["actions_from"].count(), json["notes_from"].count()};
  if (const auto traces = json.find("traces_from")) fetch.traces_from = traces->count();
}

void read(const JsonReader& json, msg::Noted& noted) {
  noted = {json["match"].count(), read_note(json["note"]), read_ratings(json)};
}

void read(const JsonReader& json, msg::Found& found) {
  for (const JsonReader& match : json["matches"].items()) found.matches.push_back(read_summary(match));
}

void read(const JsonReader& json, msg::Record& record) {
  record.page = read_record(json["page"]);
  read(json, record.answers);
}

void read(const JsonReader& json, msg::Hello& hello) {
  hello.protocol = json["protocol"].int32();
  if (hello.protocol != protocol_version) return;
  hello.physics_revision = json["physics_revision"].int32();
  hello.server_key = json["server_key"].bytes<PublicKey>();
  hello.nonce = json["nonce"].bytes<record::Nonce>();
  for (const auto& [game, offer] : json["games"].members()) {
    hello.games[game] = {offer["rules_revision"].int32(), read_options(offer["options"]),
                         read_table_values(offer["table"])};
    if (const auto style = offer.find("table_style")) hello.games[game].table_style = read_table_style(*style);
  }
}

void read(const JsonReader& json, msg::Welcome& welcome) {
  if (const auto account = json.find("account")) welcome.account = account->bytes<AccountId>();
  for (const auto& [game, rating] : json["ratings"].members()) welcome.ratings[game] = read_rating(rating);
  if (const auto match = json.find("match")) welcome.match = match->count();
}

void read(const JsonReader& json, msg::Queued& queued) {
  queued.game = read_game(json);
  if (const auto wait = json.find("cool_down_ms")) queued.cool_down_ms = wait->count();
}

void read(const JsonReader& json, msg::Match& match) {
  match.header = read_header(json["header"]);
  match.watching = read_switch(json, "watching");
  if (!match.watching) match.seat = static_cast<Seat>(json["seat"].integer(0, 1));
  for (std::size_t seat = 0; const JsonReader& player : json["players"].items(2, 2)) {
    match.players[seat++] = {read_name(player["name"]), player["bot"].boolean(), read_rating(player["rating"])};
  }
}

void read(const JsonReader& json, msg::Log& log) {
  log.match = json["match"].count();
  for (const JsonReader& entry : json["actions"].items()) log.actions.push_back(read_entry(entry));
  log.length = json["length"].count();
  if (const auto clock = json.find("clock_ms")) log.clock_ms = clock->count();
  log.ratings = read_ratings(json);
  log.paused = read_switch(json, "paused");
  log.watching = read_switch(json, "watching");
}

void read(const JsonReader& json, msg::Restore& restore) {
  restore = {json["match"].count(), json["seq"].count(), read_snapshot(json["state"])};
}

void read(const JsonReader& json, msg::Refused& refused) {
  const auto* code = std::find(refusal_code_names.begin(), refusal_code_names.end() - 1, json["code"].text());
  refused.refusal = {static_cast<RefusalCode>(code - refusal_code_names.begin()),
                     read_plain_text(json["reason"], 4000)};
  if (const auto elevation = json.find("elevation")) refused.refusal.elevation = elevation->int32();
  if (const auto signature = json.find("signature")) refused.signature = signature->bytes<Signature>();
}

template <class Message>
bool read_if_it_is(const JsonReader& json, Message& message) {
  if constexpr (requires { Message::type; }) {
    if (json["type"].text() != Message::type) return false;
    read(json, message);
    return true;
  } else {
    return read_community(json, message);
  }
}

template <class... Messages>
bool read_any(const JsonReader& json, std::variant<Messages...>& message) {
  return (read_if_it_is(json, message.template emplace<Messages>()) || ...);
}

}  // namespace

ClientMessage decode_client_message(std::string_view text) {
  return from_json_text(text, "", [](const JsonReader& json) {
    ClientMessage message;
    if (!read_any(json, message)) json["type"].fail("there is no message " + in_quotes(json["type"].text()));
    return message;
  });
}

std::optional<ServerMessage> decode_server_message(std::string_view text) {
  return from_json_text(text, "", [](const JsonReader& json) {
    ServerMessage message;
    return read_any(json, message) ? std::optional(std::move(message)) : std::nullopt;
  });
}

}  // namespace cuelock::netcode

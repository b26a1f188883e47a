#include "matchserver/app/service.hpp"

#include <type_traits>
#include <utility>
#include <variant>

#include "matchserver/archive/name_matches.hpp"
#include "matchserver/people/people_requests.hpp"
#include "matchserver/puzzles/puzzle_requests.hpp"
#include "matchserver/refusals.hpp"
#include "sim/input_error.hpp"

namespace cuelock::matchserver {
namespace {

/// While a commit is held up, messages are dropped once this many answers wait for it. Clients ask again.
constexpr std::size_t most_held_answers = 200'000;
/// A longer pose or voice packet has been padded, and counts as any other message.
constexpr std::size_t max_pose_bytes = 256;
constexpr std::size_t max_voice_bytes = 2 * netcode::max_voice_packet_bytes + 64;
constexpr std::int64_t expiry_interval_ms = 60'000;

Result<netcode::ClientMessage, Refusal> decoded(std::string_view text) {
  try {
    return netcode::decode_client_message(text);
  } catch (const InputError& error) {
    return Refusal{RefusalCode::malformed, std::string("The message is malformed: ") + error.what()};
  }
}

/// Whether it counts against the allowance for poses and voice.
bool is_streamed(const netcode::ClientMessage& message, std::size_t bytes) {
  if (std::holds_alternative<msg::Pose>(message)) return bytes <= max_pose_bytes;
  const auto* people = std::get_if<netcode::PeopleRequest>(std::get_if<netcode::Request>(&message));
  return std::get_if<msg::Voice>(people) != nullptr && bytes <= max_voice_bytes;
}

/// A refusal repeats this, so that the client knows which action or flag is meant.
std::optional<Signature> signature_in(const netcode::ClientMessage& message) {
  if (const auto* act = std::get_if<msg::Act>(&message)) return act->signature;
  if (const auto* raise = std::get_if<msg::RaiseFlag>(&message)) return raise->signature;
  return std::nullopt;
}

DeviceLinks::AccountChecks account_checks(RoomRegistry& rooms, const Tournaments& tournaments,
                                          database::Database& database) {
  return {.in_live_match = [&rooms](const AccountId& account) { return rooms.live_room(account) != nullptr; },
          .has_matches_or_entries =
              [&tournaments, &database](const AccountId& account) {
                return tournaments.has_entered(account) ||
                       !database::matches_of(database, account, false, 0, 1).empty();
              },
          .end_live_match =
              [&rooms](const AccountId& account, Now now) {
                rooms.end_match_of(account, "A player's account has been recovered on another device.", now);
              }};
}

}  // namespace

Service::Service(ServiceSettings settings, const record::SigningKey& key, database::Database& database,
                 netcode::Wire& wire, ServiceHooks hooks, Now now)
    : settings_(std::move(settings)),
      hooks_(std::move(hooks)),
      latest_time_(now),
      stalls_(now.steady_ms),
      outbox_(wire),
      accounts_(database, outbox_, now.unix_ms),
      codes_(hooks_.random),
      blocks_(database, outbox_),
      desertions_(database, outbox_, now.unix_ms),
      online_(accounts_, outbox_),
      ratings_(database, outbox_),
      sessions_(settings_.limits, outbox_, hooks_.log, [this](const Session& session) { session_ended(session); }),
      logins_(settings_, key.public_key(), sessions_, accounts_, online_, outbox_, hooks_.random),
      archive_(key, accounts_, sessions_, outbox_, hooks_.read_in_background),
      fair_play_(database, accounts_, sessions_, archive_, outbox_, now),
      puzzles_(std::make_unique<PuzzleRequests>(database, accounts_, archive_, outbox_, hooks_.random)),
      rooms_(key, database, outbox_, accounts_, online_, ratings_, hooks_.random, hooks_.log, now),
      logs_(rooms_, archive_, outbox_, latest_time_),
      matches_(rooms_, logs_, accounts_, ratings_, outbox_),
      poses_(settings_.limits.posing_players, outbox_),
      spectators_(settings_.limits.spectators_per_match, rooms_, logs_),
      ready_checks_(online_),
      lobby_(settings_, accounts_, blocks_, desertions_, online_, ratings_, rooms_, ready_checks_, hooks_.random,
             hooks_.log),
      people_(std::make_unique<PeopleRequests>(settings_.limits, database, outbox_, accounts_, blocks_, online_, rooms_,
                                               lobby_)),
      tournaments_(settings_, database, outbox_, accounts_, online_, ratings_, rooms_, ready_checks_, hooks_.random,
                   hooks_.log, now),
      previews_(accounts_, ratings_, tournaments_),
      arrangements_(key, settings_, accounts_, online_, tournaments_, previews_),
      device_links_(accounts_, codes_, sessions_, online_, outbox_, hooks_.log,
                    account_checks(rooms_, tournaments_, database)),
      moderation_(key, database, outbox_, accounts_, blocks_, sessions_, online_, ratings_, rooms_, tournaments_),
      commands_(accounts_, codes_, online_, rooms_, lobby_, tournaments_, moderation_, outbox_, hooks_.log,
                hooks_.save_drain) {
  rooms_.set_drain(settings_.drain_ends_ms);
}

Service::~Service() = default;

ServiceStatus Service::status() const {
  return {rooms_.live_matches(), online_.size(), lobby_.queued(), spectators_.size(), rooms_.drain_ends_ms()};
}

void Service::opened(netcode::ConnectionId connection, PeerInfo peer, Now now) {
  logins_.greet(sessions_.open(connection, std::move(peer), now));
}

void Service::session_ended(const Session& session) {
  spectators_.stop_watching(session.connection);
  poses_.connection_closed(session.connection);
  if (!session.account) return;
  const bool is_person = online_.abilities_of(*session.account).ready_check;
  online_.remove(*session.account);
  if (Room* room = rooms_.live_room(*session.account)) room->leave(session.connection, latest_time_);
  is_person ? lobby_.remove_but_for_room(*session.account) : lobby_.remove(*session.account);
  ready_checks_.close(*session.account);
  people_->left(*session.account);
}

template <class Message>
Service::Answer Service::route(Session& session, const Message& message, Now now) {
  if constexpr (std::is_same_v<Message, netcode::Request>) {
    return std::visit([&](const auto& held) { return route(session, held, now); }, message);
  } else if constexpr (std::is_same_v<Message, msg::Login>) {
    if (!session.logged_in) log_in(session, message, now);
    return std::nullopt;
  } else if (!session.logged_in) {
    return Refusal{RefusalCode::not_logged_in, "Log in first."};
  } else if constexpr (requires { on(session, message, now); }) {
    return on(session, message, now);
  } else {
    const std::optional<AccountId> account = session.account;
    return account ? on(session, *account, message, now)
                   : Refusal{RefusalCode::not_logged_in, "A visit cannot play. Log in with a name."};
  }
}

void Service::received(netcode::ConnectionId connection, std::string_view text, Now now) {
  advance_time(now);
  Session* session = sessions_.find(connection);
  if (session == nullptr || (stalls_.commit_stalled() && outbox_.held() > most_held_answers)) return;
  const Result<netcode::ClientMessage, Refusal> message = decoded(text);
  if (!session->rate.allow(message && is_streamed(*message, text.size()), now)) {
    const std::string limit = std::to_string(settings_.limits.messages_per_second);
    return sessions_.refuse_and_close(
        connection, {RefusalCode::too_fast, "Too many messages: the limit is " + limit + " a second."});
  }
  if (!message) return sessions_.refuse(connection, message.error());
  if (const Answer refusal = std::visit([&](const auto& held) { return route(*session, held, now); }, *message)) {
    sessions_.refuse(connection, *refusal, signature_in(*message));
  }
  apply_match_updates(now);
}

void Service::command(const std::string& line, const netcode::OperatorSocket::Reply& reply, Now now) {
  commands_.run(line, reply, now);
  apply_match_updates(now);
}

void Service::tick(Now now) {
  advance_time(now);
  // Nothing runs out, and nothing starts, while nobody can be told.
  if (stalls_.commit_stalled()) return;
  rooms_.tick(now);
  apply_match_updates(now);
  tournaments_.tick(now);
  apply_match_updates(now);
  lobby_.tick(tournaments_.called_players(), now);
  apply_match_updates(now);
  ready_checks_.tick(now);
  sessions_.close_overdue(now);

  if (now.steady_ms < next_expiry_ms_) return;
  next_expiry_ms_ = now.steady_ms + expiry_interval_ms;
  codes_.expire(now);
  people_->expire(now);
  logins_.expire(now);
  accounts_.expire(now.unix_ms);
}

void Service::advance_time(Now now) {
  latest_time_ = now;
  const std::int64_t lost_ms = stalls_.advance(now.steady_ms, outbox_.batch_out());
  if (lost_ms == 0) return;
  rooms_.give_back_time(lost_ms);
  lobby_.give_back_time(lost_ms);
}

/// It runs before control returns to the caller, so that a result and all that follows from it are committed together.
/// A tournament may void other matches in response, which gives further updates.
void Service::apply_match_updates(Now now) {
  while (rooms_.has_updates()) {
    for (const MatchUpdate& update : rooms_.take_updates()) {
      const Header& header = rooms_.find(update.match)->header();
      if (update.deserter && header.ranked && !tournaments_.has_match(update.match)) {
        desertions_.record(
            {update.match, header.players[*update.deserter].account, update.by_clock ? 2 : 1, now.unix_ms});
      }
      if (update.started) {
        for (const Player& player : header.players) {
          ready_checks_.close(player.account);
          lobby_.remove(player.account);
        }
        people_->match_started(header);
      } else if (update.status != MatchStatus::live) {
        rooms_.release_players(header);
        lobby_.match_ended(update.match);
        people_->match_ended(header, now);
      }
      tournaments_.match_updated(update, now);
    }
  }
}

void Service::log_in(Session& session, const msg::Login& login, Now now) {
  if (const Answer refusal = logins_.log_in(session, login, now)) {
    return sessions_.refuse_and_close(session.connection, *refusal);
  }
  if (!session.account) return outbox_.send(session.connection, msg::Welcome{});
  const AccountId account = *session.account;
  msg::Welcome welcome{.account = account, .people = login.people};
  for (const auto& [game, start] : settings_.games) welcome.ratings[game] = ratings_.rating(account, game, now.unix_ms);
  if (Room* room = rooms_.live_room(account)) {
    room->sit_again(room->header().seat_of(account).value_or(0), session.connection, now);
    welcome.match = room->header().id;
  }
  outbox_.send(session.connection, welcome);
  moderation_.welcome(account, login.name);
  if (!blocks_.blocked_by(account).empty()) lobby_.send_block_list(account);
  people_->logged_in(account);
  lobby_.returned(account, now);
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Queue& queue, Now now) {
  if (const Room* room = rooms_.live_room(account)) return on(session, account, msg::Sync{room->header().id, 0}, now);
  return lobby_.queue(account, queue, now);
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Invite& invite, Now now) {
  session.rate.charge(RequestCost::heavy);
  if (invite.table) session.rate.charge(RequestCost::heavy);
  return rooms_.is_free(account) ? lobby_.invite(account, invite, now) : still_in_match();
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Join& join, Now now) {
  session.rate.charge(RequestCost::heavy);
  return rooms_.is_free(account) ? lobby_.join(account, join, now) : still_in_match();
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Rematch& rematch, Now now) {
  if (const Room* room = rooms_.live_room(account)) {
    // The rematch may have begun already, and the message that said so may have been lost.
    return rematch.want ? on(session, account, msg::Sync{room->header().id, 0}, now) : std::nullopt;
  }
  session.rate.charge(RequestCost::database_read);
  lobby_.rematch(account, rematch, now);
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Block& block, Now /*now*/) {
  session.rate.charge(RequestCost::database_read);
  Answer refusal = lobby_.block(account, block);
  if (!refusal && block.blocked) people_->blocked(account, block.account);
  return refusal;
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Act& act, Now now) {
  return matches_.act(session, account, act, now);
}

Service::Answer Service::on(Session& /*session*/, const AccountId& account, const msg::Report& report, Now now) {
  matches_.report(account, report, now);
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Sync& sync, Now now) {
  logs_.send(session, {sync.match, sync.from, account}, now);
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Trace& trace, Now now) {
  matches_.trace(session, account, trace, now);
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const AccountId& account, const msg::Pose& pose, Now now) {
  const auto seated = rooms_.seat_in(pose.match, account);
  if (!seated || !seated->room.live()) return std::nullopt;
  return poses_.relay({account, session.connection}, seated->room.connection_at(opponent(seated->seat)), pose, now);
}

Service::Answer Service::on(Session& /*session*/, const AccountId& account, const msg::Ready& ready, Now /*now*/) {
  ready_checks_.take(account, ready);
  return std::nullopt;
}

Service::Answer Service::on(Session& /*session*/, const AccountId& account, const msg::AskInterval& ask, Now now) {
  return matches_.ask_interval(account, ask, now);
}

Service::Answer Service::on(Session& /*session*/, const AccountId& account, const msg::ClaimMatch& claim, Now now) {
  return matches_.claim(account, claim, now);
}

Service::Answer Service::on(Session& session, const AccountId& account, const netcode::PeopleRequest& request,
                            Now now) {
  return people_->answer(session, account, request, now);
}

Service::Answer Service::on(Session& session, const msg::Moderate& moderate, Now now) {
  session.rate.charge(RequestCost::heavy);
  return commands_.run_as_moderator(session, moderate, now);
}

Service::Answer Service::on(Session& session, const netcode::PuzzleRequest& request, Now now) {
  return puzzles_->answer(session, request, now);
}

Service::Answer Service::on(Session& session, const msg::Watch& watch, Now now) {
  return spectators_.watch(session, watch, watch.code ? lobby_.match_of(*watch.code) : watch.match, now);
}

Service::Answer Service::on(Session& session, const msg::RaiseFlag& raise, Now now) {
  return matches_.flag(session, raise, now);
}

Service::Answer Service::on(Session& session, const msg::Rule& rule, Now now) {
  const auto room = matches_.room_to_rule_on(session, rule.ruling.referee, rule.match, now);
  if (!room) return room.error();
  if (Answer refusal = previews_.ruling_fault(**room, rule, now)) return refusal;
  const auto noted = (*room)->rule(rule.ruling, now);
  if (!noted) return noted.error();
  apply_match_updates(now);
  matches_.send_ruling(session, (*room)->header(), *noted, now);
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const msg::PreviewRuling& ask, Now now) {
  session.rate.charge(RequestCost::database_read);
  const auto room = matches_.room_to_rule_on(session, session.key, ask.match, now);
  if (!room) return room.error();
  const auto preview = previews_.of_ruling(**room, {ask.decision, ask.shot, ask.winner}, now);
  if (!preview) return preview.error();
  outbox_.send(session.connection, *preview);
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const msg::Find& find, Now /*now*/) {
  archive_.find(session, find);
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const msg::Fetch& fetch, Now /*now*/) {
  archive_.fetch(session, fetch);
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const msg::Look& look, Now now) {
  if (session.account && (look.topic == netcode::Topic::lobby || look.topic == netcode::Topic::search)) {
    people_->look(session, *session.account, look, now);
  } else {
    archive_.look(session, look, now);
  }
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const msg::LinkDevice& link, Now now) {
  session.rate.charge(RequestCost::heavy);
  return link.code ? device_links_.redeem(session, *link.code, now) : device_links_.issue_code(session, now);
}

Service::Answer Service::on(Session& session, const msg::Arrange& arrange, Now now) {
  const auto arranged = arrangements_.arrange(session.key, arrange, now);
  if (const auto* id = arranged ? std::get_if<TournamentId>(&*arranged) : nullptr) {
    // The answer must show what the matches that were voided or restored have come to.
    apply_match_updates(now);
    return on(session, msg::Look{.topic = netcode::Topic::tournament, .tournament = *id}, now);
  }
  session.rate.charge(RequestCost::database_read);
  if (!arranged) return arranged.error();
  outbox_.send(session.connection, std::get<netcode::Announcement>(*arranged));
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const msg::MatchNames& ask, Now /*now*/) {
  if (Answer refusal = arrangements_.organiser_fault(session.key, ask.tournament)) return refusal;
  archive_.answer(session, [names = ask.names](database::Database& database) {
    return std::vector<netcode::ServerMessage>{match_names(database, names)};
  });
  return std::nullopt;
}

Service::Answer Service::on(Session& session, const msg::ReportPlayer& report, Now now) {
  const std::optional<AccountId> reporter = accounts_.owner(session.key);
  return fair_play_.report(session, report, now,
                           reporter ? people_->talk_seen_by(*reporter, report.match) : ReportedTalk());
}

Service::Answer Service::on(Session& session, const msg::Investigate& investigate, Now /*now*/) {
  return fair_play_.investigate(session, investigate);
}

Service::Answer Service::on(Session& session, const msg::DismissCase& dismiss, Now now) {
  return fair_play_.dismiss(session, dismiss, now);
}

}  // namespace cuelock::matchserver

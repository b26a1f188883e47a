#include "matchserver/app/service.hpp"

#include <algorithm>

#include "sim/formats/json_reader.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::matchserver {
namespace {

/// A longer gap between ticks or messages means that the server itself was held up.
constexpr std::int64_t stall_ms = 1000;
/// A longer pose has been padded, and counts as any other message.
constexpr std::size_t max_pose_bytes = 256;
constexpr std::int64_t second_us = 1'000'000;
constexpr std::int64_t hour_ms = 3'600'000;
constexpr std::int64_t sweep_ms = 60'000;

Result<netcode::ClientMessage, Refusal> decoded(std::string_view text) {
  try {
    return netcode::decode_client_message(text);
  } catch (const InputError& error) {
    return Refusal{RefusalCode::malformed, std::string("The message is malformed: ") + error.what()};
  }
}

std::optional<Refusal> version_fault(const msg::Login& login) {
  const auto differs = [](const std::string& what, int theirs, int ours) {
    return Refusal{RefusalCode::wrong_version, "The client has " + what + " " + std::to_string(theirs) +
                                                   " and the server has " + std::to_string(ours) + ". Update the " +
                                                   (theirs < ours ? "client." : "server.")};
  };
  if (login.protocol != netcode::protocol_version)
    return differs("protocol version", login.protocol, netcode::protocol_version);
  const int physics = login.physics_revision.value_or(physics_revision);
  if (physics != physics_revision) return differs("physics revision", physics, physics_revision);
  return std::nullopt;
}

std::string hello_text(const ServiceSettings& settings, const PublicKey& key) {
  msg::Hello hello{netcode::protocol_version, physics_revision, key};
  for (const auto& [game, start] : settings.games) {
    hello.games[game] = {start.game().revision(), start.setup->options, table_values(start.table().spec()),
                         settings.table_style(game)};
  }
  return netcode::encode(hello);
}

}  // namespace

Service::Service(ServiceSettings settings, const record::SigningKey& key, database::Database& database,
                 netcode::Wire& wire, Surroundings surroundings, Now now)
    : settings_(std::move(settings)),
      database_(database),
      surroundings_(std::move(surroundings)),
      outbox_(wire),
      accounts_(database, outbox_),
      ledger_(database, outbox_),
      conduct_(database, outbox_, now.unix_ms),
      house_{key, outbox_, ledger_, database, surroundings_, news_},
      floor_(house_, accounts_, now),
      lobby_(settings_, house_, floor_, accounts_, conduct_),
      director_(settings_, house_, floor_, accounts_, now),
      hello_(hello_text(settings_, key.public_key())),
      last_awake_(now) {}

Census Service::census() const {
  return {floor_.live_matches(), floor_.players(), lobby_.queued(), spectators_, floor_.draining};
}

void Service::refuse(netcode::ConnectionId connection, Refusal refusal, const std::optional<Signature>& signature) {
  surroundings_.log({"refused", {{"code", std::string(name(refusal.code))}}});
  outbox_.send(connection, msg::Refused{std::move(refusal), signature});
}

void Service::dismiss(netcode::ConnectionId connection, Refusal refusal) {
  refuse(connection, std::move(refusal));
  outbox_.close(connection);
  closed(connection);
}

void Service::opened(netcode::ConnectionId connection, Arrival arrival, Now now) {
  Visitor& visitor = visitors_[connection] = {connection, std::move(arrival)};
  surroundings_.fill_random(visitor.nonce);
  login_deadlines_.emplace_back(now.steady_ms + std::int64_t{1000} * settings_.limits.login_s, connection);
  std::string hello = hello_;
  const std::string blank = hex(record::Nonce{});
  outbox_.greet(connection, std::move(hello.replace(hello.find(blank), blank.size(), hex(visitor.nonce))));
}

void Service::closed(netcode::ConnectionId connection) {
  const auto visitor = visitors_.find(connection);
  if (visitor == visitors_.end()) return;
  stop_watching(visitor->second);
  if (const std::optional<AccountId> account = visitor->second.account) {
    floor_.depart(*account);
    lobby_.forget(*account);
  }
  visitors_.erase(visitor);
}

void Service::charge(Visitor& visitor, std::int64_t messages) const {
  visitor.paid_until_us += messages * second_us / settings_.limits.messages_per_second;
}

bool Service::within_rate(Visitor& visitor, bool pose, Now now) const {
  if (pose && visitor.poses_paid_until_ms - now.steady_ms < pose_burst * pose_cost_ms) {
    visitor.poses_paid_until_ms = std::max(visitor.poses_paid_until_ms, now.steady_ms) + pose_cost_ms;
    return true;
  }
  visitor.paid_until_us = std::max(visitor.paid_until_us, now.steady_ms * 1000);
  charge(visitor, 1);
  return visitor.paid_until_us - now.steady_ms * 1000 <= 2 * second_us;
}

template <class Message>
Service::Answer Service::route(Visitor& visitor, const Message& message, Now now) {
  if constexpr (std::is_same_v<Message, netcode::Request>) {
    return std::visit([&](const auto& held) { return route(visitor, held, now); }, message);
  } else if constexpr (std::is_same_v<Message, msg::Login>) {
    if (const Answer refusal = log_in(visitor, message, now)) dismiss(visitor.connection, *refusal);
    return std::nullopt;
  } else if (!visitor.logged_in) {
    return Refusal{RefusalCode::not_logged_in, "Log in first."};
  } else if constexpr (requires { on(visitor, message, now); }) {
    return on(visitor, message, now);
  } else {
    const std::optional<AccountId> account = visitor.account;
    return account ? on(visitor, *account, message, now)
                   : Refusal{RefusalCode::not_logged_in, "A visit cannot play. Log in with a name."};
  }
}

void Service::received(netcode::ConnectionId connection, std::string_view text, Now now) {
  credit_stall(now);
  const auto found = visitors_.find(connection);
  if (found == visitors_.end()) return;
  Visitor& visitor = found->second;
  const Result<netcode::ClientMessage, Refusal> message = decoded(text);
  const bool pose = message && text.size() <= max_pose_bytes && std::holds_alternative<msg::Pose>(*message);
  if (!within_rate(visitor, pose, now)) {
    const std::string limit = std::to_string(settings_.limits.messages_per_second);
    return dismiss(connection, {RefusalCode::too_fast, "Too many messages: the limit is " + limit + " a second."});
  }
  if (!message) return refuse(connection, message.error());
  if (const Answer refusal = std::visit([&](const auto& held) { return route(visitor, held, now); }, *message)) {
    std::optional<Signature> signature;
    if (const auto* act = std::get_if<msg::Act>(&*message)) signature = act->signature;
    if (const auto* raise = std::get_if<msg::Raise>(&*message)) signature = raise->signature;
    refuse(connection, *refusal, signature);
  }
  spread_news(now);
}

bool Service::may_make_account(const std::string& origin, Now now) {
  if (origin.empty()) return true;
  std::int64_t& paid_until_ms = accounts_paid_until_ms_[origin];
  const std::int64_t then_ms =
      std::max(paid_until_ms, now.steady_ms) + hour_ms / settings_.limits.new_accounts_per_hour;
  if (then_ms - now.steady_ms > hour_ms) return false;
  paid_until_ms = then_ms;
  return true;
}

Service::Answer Service::log_in(Visitor& visitor, const msg::Login& login, Now now) {
  if (visitor.logged_in) return std::nullopt;
  if (auto fault = version_fault(login)) return fault;
  const auto signed_for = [&](const Digest& certificate) {
    return record::is_signed_by(login.key, record::login_bytes(house_.key.public_key(), certificate, visitor.nonce),
                                login.signature);
  };
  if (std::ranges::none_of(visitor.arrival.certificates, signed_for)) {
    return Refusal{RefusalCode::bad_signature, "The login is not signed for this server's key, certificate and nonce."};
  }
  const std::optional<AccountId> known = accounts_.owner(login.key);
  if (known && accounts_[*known].status == AccountStatus::banned) {
    return Refusal{RefusalCode::banned, "The operator has banned this account."};
  }
  if (!known && !login.visit && !may_make_account(visitor.arrival.origin, now)) {
    return Refusal{RefusalCode::too_many_accounts,
                   "Too many accounts have been made from this address. Try again in some minutes."};
  }
  visitor.logged_in = true;
  visitor.key = login.key;
  if (login.visit) {
    outbox_.send(visitor.connection, msg::Welcome{});
    return std::nullopt;
  }

  AccountId new_id{};
  surroundings_.fill_random(new_id);
  const AccountId account = accounts_.sign_in(login, new_id, now.unix_ms).id;
  if (const std::optional<netcode::ConnectionId> older = floor_.connection_of(account)) {
    dismiss(*older, {RefusalCode::replaced, "This account has logged in on a newer connection."});
  }
  visitor.account = account;
  floor_.arrive(account, visitor.connection, login.input, now);

  msg::Welcome welcome{account};
  for (const auto& [game, start] : settings_.games) welcome.ratings[game] = ledger_.rating(account, game, now.unix_ms);
  if (const Room* room = floor_.live_room(account)) welcome.match = room->header().id;
  outbox_.send(visitor.connection, welcome);
  if (!conduct_.blocked_by(account).empty()) tell_blocks(account);
  return std::nullopt;
}

void Service::spread_news(Now now) {
  while (!news_.empty()) {
    for (const MatchNews& news : std::exchange(news_, {})) {
      const Header& header = floor_.room(news.match)->header();
      if (news.deserter && header.ranked && !director_.runs(news.match)) {
        conduct_.record({news.match, header.players[*news.deserter].account, news.by_clock ? 2 : 1, now.unix_ms});
      }
      if (news.fresh) {
        for (const Player& player : header.players) lobby_.forget(player.account);
      } else if (news.status != MatchStatus::live) {
        floor_.clear(header);
        lobby_.match_ended(news.match);
      }
      director_.follow(news, now);
    }
  }
}

void Service::credit_stall(Now now) {
  const std::int64_t gap_ms = now.steady_ms - std::exchange(last_awake_, now).steady_ms;
  if (gap_ms > stall_ms) floor_.credit(gap_ms);
}

void Service::tick(Now now) {
  credit_stall(now);
  floor_.tick(now);
  spread_news(now);
  director_.tick(now);
  spread_news(now);
  lobby_.tick(director_.wanted(), now);
  spread_news(now);

  for (; !login_deadlines_.empty() && login_deadlines_.front().first < now.steady_ms; login_deadlines_.pop_front()) {
    const netcode::ConnectionId connection = login_deadlines_.front().second;
    const auto visitor = visitors_.find(connection);
    if (visitor == visitors_.end() || visitor->second.logged_in) continue;
    outbox_.close(connection);
    closed(connection);
  }
  if (now.steady_ms < next_sweep_ms_) return;
  next_sweep_ms_ = now.steady_ms + sweep_ms;
  codes_.expire(now);
  std::erase_if(accounts_paid_until_ms_, [&](const auto& paid) { return paid.second < now.steady_ms; });
}

}  // namespace cuelock::matchserver

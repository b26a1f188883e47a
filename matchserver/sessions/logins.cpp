#include "matchserver/sessions/logins.hpp"

#include <algorithm>
#include <utility>

#include "record/keys.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::matchserver {
namespace {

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

Logins::Logins(const ServiceSettings& settings, const PublicKey& server_key, Sessions& sessions, Accounts& accounts,
               OnlinePlayers& online, Outbox& outbox, const RandomSource& random)
    : server_key_(server_key),
      sessions_(sessions),
      accounts_(accounts),
      online_(online),
      outbox_(outbox),
      random_(random),
      new_accounts_(settings.limits.new_accounts_per_hour),
      hello_(hello_text(settings, server_key)) {}

void Logins::greet(Session& session) {
  random_(session.nonce);
  std::string hello = hello_;
  const std::string blank = hex(record::Nonce{});
  hello.replace(hello.find(blank), blank.size(), hex(session.nonce));
  outbox_.greet(session.connection, std::move(hello));
}

std::optional<Refusal> Logins::check(const Session& session, const msg::Login& login, Now now) {
  if (auto fault = version_fault(login)) return fault;
  const auto signed_for = [&](const Digest& certificate) {
    return record::is_signed_by(login.key, record::login_bytes(server_key_, certificate, session.nonce),
                                login.signature);
  };
  if (std::ranges::none_of(session.peer.certificates, signed_for)) {
    return Refusal{RefusalCode::bad_signature, "The login is not signed for this server's key, certificate and nonce."};
  }
  const std::optional<AccountId> known = accounts_.owner(login.key);
  if (known && accounts_[*known].barred()) {
    return Refusal{RefusalCode::banned, "The operator has banned this account."};
  }
  if (!known && !login.visit && !new_accounts_.allow(session.peer.origin, now)) {
    return Refusal{RefusalCode::too_many_accounts,
                   "Too many accounts have been made from this address. Try again in some minutes."};
  }
  return std::nullopt;
}

std::optional<Refusal> Logins::log_in(Session& session, const msg::Login& login, Now now) {
  if (auto refusal = check(session, login, now)) return refusal;
  session.logged_in = true;
  session.key = login.key;
  // A program that does not simulate takes each outcome from the log, and need know nothing of racks.
  session.knows_hidden_racks = login.hidden_rack || !login.physics_revision;
  if (login.visit) return std::nullopt;

  AccountId new_id{};
  random_(new_id);
  const AccountId account = accounts_.sign_in(login, new_id, now.unix_ms).id;
  if (const std::optional<netcode::ConnectionId> older = online_.connection_of(account)) {
    sessions_.refuse_and_close(*older, {RefusalCode::replaced, "This account has logged in on a newer connection."});
  }
  session.account = account;
  online_.add(account, session.connection, login.input, {session.knows_hidden_racks, login.ready_check, login.people});
  return std::nullopt;
}

}  // namespace cuelock::matchserver

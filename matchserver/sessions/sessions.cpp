#include "matchserver/sessions/sessions.hpp"

#include <algorithm>

namespace cuelock::matchserver {

Session& Sessions::open(netcode::ConnectionId connection, PeerInfo peer, Now now) {
  login_deadlines_.emplace_back(now.steady_ms + std::int64_t{1000} * limits_.login_s, connection);
  Session session{connection, std::move(peer), MessageRate(limits_.messages_per_second)};
  return sessions_.insert_or_assign(connection, std::move(session)).first->second;
}

Session* Sessions::find(netcode::ConnectionId connection) {
  const auto found = sessions_.find(connection);
  return found == sessions_.end() ? nullptr : &found->second;
}

std::vector<netcode::ConnectionId> Sessions::logged_in_with(std::span<const PublicKey> keys) const {
  std::vector<netcode::ConnectionId> connections;
  for (const auto& [connection, session] : sessions_) {
    if (session.logged_in && std::ranges::count(keys, session.key) > 0) connections.push_back(connection);
  }
  return connections;
}

void Sessions::refuse(netcode::ConnectionId connection, Refusal refusal, const std::optional<Signature>& signature) {
  log_(event::Refused{refusal.code});
  outbox_.send(connection, msg::Refused{std::move(refusal), signature});
}

void Sessions::remove(netcode::ConnectionId connection) {
  const auto found = sessions_.find(connection);
  if (found == sessions_.end()) return;
  on_end_(found->second);
  sessions_.erase(found);
}

void Sessions::close(netcode::ConnectionId connection) {
  outbox_.close(connection);
  remove(connection);
}

void Sessions::refuse_and_close(netcode::ConnectionId connection, Refusal refusal) {
  refuse(connection, std::move(refusal));
  close(connection);
}

void Sessions::close_overdue(Now now) {
  for (; !login_deadlines_.empty() && login_deadlines_.front().first < now.steady_ms; login_deadlines_.pop_front()) {
    const Session* session = find(login_deadlines_.front().second);
    if (session != nullptr && !session->logged_in) close(session->connection);
  }
}

}  // namespace cuelock::matchserver

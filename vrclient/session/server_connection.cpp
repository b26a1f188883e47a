#include "vrclient/session/server_connection.hpp"

#include <utility>

namespace cuelock::vrclient {

void ServerConnection::connect(const netcode::Address& address, const std::string& name, InputKind input) {
  disconnect();
  address_ = address;
  link_ = std::make_shared<ServerLink>(address, home_, name, input);
}

void ServerConnection::disconnect(const std::string& failure) {
  if (link_) {
    link_->request_stop();
    // Destroying a link waits for its thread, which must not hold up a frame.
    worker_.submit([link = std::exchange(link_, nullptr)]() mutable { link.reset(); });
  }
  status_ = {.failure = failure};
  lobby_ = {};
  community_ = {};
  tournaments_ = {};
  held_request_.reset();
  wants_to_watch_ = false;
}

std::optional<LinkUpdate> ServerConnection::poll() {
  if (!link_) return std::nullopt;
  LinkUpdate update = link_->take_update();
  status_ = update.status;
  if (auto lobby = std::exchange(update.lobby, std::nullopt)) lobby_ = *std::move(lobby);
  if (auto community = std::exchange(update.community, std::nullopt)) community_ = *std::move(community);
  if (auto known = std::exchange(update.tournaments, std::nullopt)) tournaments_ = *std::move(known);
  if (auto held = status_.online ? std::exchange(held_request_, std::nullopt) : std::nullopt) request(*held);
  for (Message& message : update.messages) message.server = address_.text();
  for (const std::string& notice : update.notices) notices_.show(notice);
  return update;
}

void ServerConnection::request(const netcode::Request& request) {
  if (!link_) return notices_.show("There is no connection to the server.");
  if (const auto* watch = std::get_if<msg::Watch>(&request)) {
    wants_to_watch_ = watch->match || watch->code;
    if (wants_to_watch_) notices_.show("Fetching the match…");
  }
  if (std::holds_alternative<msg::LinkDevice>(request)) community_.link_code.reset();
  link_->request(request);
}

void ServerConnection::stop_seeking_opponent() {
  if (link_) link_->queue(std::nullopt);
  if (community_.invitation) request(msg::Invite{});
}

}  // namespace cuelock::vrclient

#include "netcode/client/session.hpp"

#include <utility>

#include "os/background_loop.hpp"

namespace cuelock::netcode {
namespace {

using namespace std::chrono_literals;

/// A mistyped address should be reported soon, but a server that was there is worth waiting for.
constexpr auto first_connection_time = 15s;
constexpr auto outage_time = 10min;
constexpr std::chrono::milliseconds longest_retry_pause = 2s;

std::int64_t now_ms() {
  return std::chrono::steady_clock::now().time_since_epoch() / 1ms;
}

}  // namespace

Session::Session(Address server, std::optional<Digest> certificate, Home& home, Client& client, PrintLine say,
                 std::stop_token stop)
    : server_(std::move(server)),
      certificate_(certificate),
      home_(home),
      client_(client),
      say_(std::move(say)),
      stop_(std::move(stop)),
      give_up_(Clock::now() + first_connection_time) {}

void Session::poll(std::chrono::milliseconds timeout) {
  if (!connection_ && (stop_.stop_requested() || Clock::now() < next_try_))
    return os::idle_until(std::min(next_try_, Clock::now() + timeout), stop_);
  try {
    if (!connection_) connect();
    exchange(timeout);
  } catch (const ConnectionLost& lost) {
    connection_.reset();
    client_.disconnected();
    if (stop_.stop_requested()) return;
    const std::string problem = "cannot reach " + server_.url() + ": " + lost.what();
    // A device that wakes from a long sleep has only just learnt of the outage.
    const bool was_heard = give_up_ == Clock::time_point::max();
    if (was_heard) give_up_ = Clock::now() + outage_time;
    if (Clock::now() >= give_up_) throw ConnectionLost(problem);
    if (failures_ == 0) say_(problem + "; trying again");
    next_try_ = Clock::now() + std::min(++failures_ * 100ms, longest_retry_pause);
  }
}

void Session::connect() {
  const Connection& connection = connection_.emplace(server_, stop_);
  home_.trust(server_, connection, certificate_, say_);
  client_.connected(connection.fingerprint(), now_ms());
}

void Session::flush() {
  for (const std::string& text : client_.take_outgoing()) {
    if (connection_) connection_->send(text);
  }
}

void Session::exchange(std::chrono::milliseconds timeout) {
  flush();
  if (const std::optional<std::string> text = connection_ ? connection_->receive(timeout) : std::nullopt) {
    if (std::exchange(failures_, 0) > 0) say_("connected to " + server_.url());
    give_up_ = Clock::time_point::max();
    client_.receive(*text, now_ms());
  }
  if (!client_.tick(now_ms())) throw ConnectionLost("the server did not answer the login");
  flush();
}

}  // namespace cuelock::netcode

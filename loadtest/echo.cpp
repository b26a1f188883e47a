#include "loadtest/echo.hpp"

#include <thread>

#include "netcode/transport/listener.hpp"

namespace cuelock::loadtest {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t message_bytes = 400;

class EchoClients : public ConnectionPool::Events {
 public:
  EchoClients(const netcode::Address& server, std::size_t count) : pool_(server, count, *this), sent_(count) {}

  Measurement measure(double duration_s) {
    const auto give_up = Clock::now() + 60s;
    while (open_ < sent_.size() && Clock::now() < give_up && !pool_.interrupted()) pool_.work(give_up);
    if (open_ < sent_.size()) throw std::runtime_error("the echo's connections did not open. " + pool_.last_failure());
    measurement_.start = Clock::now();
    measurement_.end = measurement_.start + duration_of(duration_s);
    for (std::size_t connection = 0; connection < sent_.size(); ++connection) send_message(connection);
    while (Clock::now() < measurement_.end && !pool_.interrupted()) pool_.work(measurement_.end);
    if (pool_.interrupted()) throw std::runtime_error("interrupted");
    return measurement_;
  }

  void opened(std::size_t /*connection*/, const Digest& /*certificate*/) override { ++open_; }
  void lost(std::size_t /*connection*/) override { throw std::runtime_error("the echo lost a connection"); }
  void received(std::size_t connection, std::string_view /*text*/) override {
    measurement_.count_delivery(sent_[connection]);
    send_message(connection);
  }

 private:
  void send_message(std::size_t connection) {
    sent_[connection] = Clock::now();
    pool_.send(connection, std::string(message_bytes, 'x'));
  }

  ConnectionPool pool_;
  std::vector<Clock::time_point> sent_;
  std::size_t open_ = 0;
  Measurement measurement_;
};

}  // namespace

Measurement measure_echo(std::size_t connections, double duration_s) {
  netcode::Listener listener({"127.0.0.1", 0}, netcode::Certificate::self_signed(), {});
  EchoClients clients(listener.address(), connections);
  const std::jthread serving([&](const std::stop_token& stop) {
    const std::stop_callback on_stop(stop, [&] { listener.stop(); });
    listener.run({.received = [&](netcode::ConnectionId from, std::string_view text) {
      listener.send(from, std::string(text));
    }});
  });
  return clients.measure(duration_s);
}

}  // namespace cuelock::loadtest

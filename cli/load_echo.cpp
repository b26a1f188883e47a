#include "cli/load_echo.hpp"

#include <thread>

#include "netcode/transport/listener.hpp"

namespace cuelock::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t message_bytes = 400;

class Shouters : public Lines::Events {
 public:
  Shouters(const netcode::Address& server, std::size_t count) : lines_(server, count, *this), sent_(count) {}

  Tally measure(double duration_s) {
    const auto give_up = LoadClock::now() + 60s;
    while (open_ < sent_.size() && LoadClock::now() < give_up && !lines_.interrupted()) lines_.work(give_up);
    if (open_ < sent_.size()) throw std::runtime_error("the echo's connections did not open. " + lines_.last_failure());
    tally_.start = LoadClock::now();
    tally_.end = tally_.start + span_of(duration_s);
    for (std::size_t line = 0; line < sent_.size(); ++line) shout(line);
    while (LoadClock::now() < tally_.end && !lines_.interrupted()) lines_.work(tally_.end);
    if (lines_.interrupted()) throw std::runtime_error("interrupted");
    return tally_;
  }

  void opened(std::size_t /*line*/, const Digest& /*certificate*/) override { ++open_; }
  void lost(std::size_t /*line*/) override { throw std::runtime_error("the echo lost a connection"); }
  void received(std::size_t line, std::string_view /*text*/) override {
    tally_.count_delivery(sent_[line]);
    shout(line);
  }

 private:
  void shout(std::size_t line) {
    sent_[line] = LoadClock::now();
    lines_.send(line, std::string(message_bytes, 'x'));
  }

  Lines lines_;
  std::vector<LoadClock::time_point> sent_;
  std::size_t open_ = 0;
  Tally tally_;
};

}  // namespace

Tally measure_echo(std::size_t lines, double duration_s) {
  netcode::Listener listener({"127.0.0.1", 0}, netcode::Certificate::self_signed(), {});
  Shouters shouters(listener.address(), lines);
  const std::jthread serving([&](const std::stop_token& stop) {
    const std::stop_callback on_stop(stop, [&] { listener.stop(); });
    listener.run({.received = [&](netcode::ConnectionId from, std::string_view text) {
      listener.send(from, std::string(text));
    }});
  });
  return shouters.measure(duration_s);
}

}  // namespace cuelock::cli

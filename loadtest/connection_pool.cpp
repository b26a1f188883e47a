#include "loadtest/connection_pool.hpp"

#include <algorithm>
#include <csignal>
#include <deque>
#include <list>
#include <random>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "netcode/protocol/messages.hpp"
#include "netcode/transport/certificate.hpp"
#include "netcode/transport/connection.hpp"
#include "netcode/transport/tls_socket.hpp"
#include "sim/input_error.hpp"

namespace cuelock::loadtest {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using namespace std::chrono_literals;

namespace {

constexpr int max_connecting = 64;
constexpr auto reconnect_pause = 100ms;
constexpr auto connect_timeout = 20s;
/// For an address that has never answered, if the host has others.
constexpr auto first_answer_timeout = 2s;

bool is_ipv4_loopback(const tcp::endpoint& endpoint) {
  return endpoint.address().is_v4() && endpoint.address().is_loopback();
}

/// The addresses from 127.1.0.0 to 127.254.255.255, round and round.
asio::ip::address_v4 loopback_source(std::size_t index) {
  return asio::ip::address_v4(static_cast<std::uint32_t>(0x7f010000 + index % 0xfe0000));
}

}  // namespace

struct ConnectionPool::Loop {
  Loop(netcode::Address address, Events& listener) : server(std::move(address)), events(listener) {}

  netcode::Address server;
  Events& events;
  asio::ssl::context tls{asio::ssl::context::tls_client};
  asio::io_context io{1};
  asio::signal_set signals{io, SIGINT, SIGTERM};
  asio::steady_timer timer{io};
  bool timer_set = false;
  /// The first is tried, and goes to the back if it does not answer.
  std::deque<tcp::endpoint> endpoints;
  bool answered = false;
  /// Random, because a server remembers for an hour how many accounts each address has made.
  std::size_t first_source = std::random_device()();
  std::vector<std::shared_ptr<Socket>> open;
  std::deque<std::size_t> unconnected;
  int connecting = 0;
  Clock::time_point next_attempt;
  std::string last_failure;
  bool interrupted = false;
};

class ConnectionPool::Socket : public std::enable_shared_from_this<Socket> {
 public:
  Socket(Loop& loop, std::size_t number)
      : loop_(loop),
        number_(number),
        endpoint_(loop.endpoints.front()),
        stream_(netcode::TlsSocket::Socket(loop.io), loop.tls) {}

  void connect() {
    ++loop_.connecting;
    set_deadline(loop_.answered || loop_.endpoints.size() == 1 ? connect_timeout : first_answer_timeout);
    if (is_ipv4_loopback(endpoint_)) take_own_address();
    beast::get_lowest_layer(stream_).async_connect(endpoint_, then(&Socket::start_handshake));
  }

  void send(std::string text) {
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write();
  }

  bool idle() const { return unsent_.empty(); }
  void close() { beast::close_socket(beast::get_lowest_layer(stream_)); }

 private:
  struct Then {
    std::shared_ptr<Socket> self;
    void (Socket::*next)();
    void operator()(beast::error_code error, std::size_t /*bytes*/ = 0) const {
      if (self->ended_) return;
      error ? self->end(error) : (*self.*next)();
    }
  };
  Then then(void (Socket::*next)()) { return {shared_from_this(), next}; }

  void set_deadline(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) self->close();
    });
  }

  /// Each player then has a server's limits for one address to itself. Where this fails, the system picks the address.
  void take_own_address() {
    auto& socket = beast::get_lowest_layer(stream_);
    beast::error_code failed;
    if (!socket.open(tcp::v4(), failed))
      failed = socket.bind({loopback_source(loop_.first_source + number_), 0}, failed);
  }

  void start_handshake() {
    loop_.answered = true;
    set_deadline(connect_timeout);
    beast::error_code error;
    if (beast::get_lowest_layer(stream_).set_option(tcp::no_delay(true), error); error) return end(error);
    // SSL_set_tlsext_host_name, without the macro's C cast.
    if (endpoint_.address().to_string() != loop_.server.host) {
      SSL_ctrl(ssl(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, loop_.server.host.data());
    }
    stream_.next_layer().async_handshake(beast::role_type::client, then(&Socket::upgrade));
  }

  void upgrade() {
    stream_.read_message_max(netcode::max_server_message_bytes);
    stream_.secure_prng(false);
    stream_.async_handshake(answer_, loop_.server.text(), "/", then(&Socket::open));
  }

  void open() {
    --loop_.connecting;
    deadline_.cancel();
    loop_.open[number_] = shared_from_this();
    loop_.events.opened(number_, netcode::fingerprint_of(SSL_get0_peer_certificate(ssl())));
    read();
  }

  void read() { stream_.async_read(incoming_, then(&Socket::deliver)); }

  void deliver() {
    loop_.events.received(number_, {static_cast<const char*>(incoming_.data().data()), incoming_.size()});
    incoming_.clear();
    read();
  }

  void write() { stream_.async_write(asio::buffer(unsent_.front()), then(&Socket::written)); }

  void written() {
    unsent_.pop_front();
    if (!unsent_.empty()) write();
  }

  void end(beast::error_code error) {
    ended_ = true;
    deadline_.cancel();
    close();
    loop_.unconnected.push_back(number_);
    if (std::exchange(loop_.open[number_], nullptr)) return loop_.events.lost(number_);

    --loop_.connecting;
    loop_.next_attempt = Clock::now() + reconnect_pause;
    const unsigned status = answer_.result_int();
    loop_.last_failure = status >= 400 ? netcode::denial_in_words(status, answer_.body()) : error.message();
    if (loop_.endpoints.front() == endpoint_) {
      loop_.endpoints.pop_front();
      loop_.endpoints.push_back(endpoint_);
    }
  }

  SSL* ssl() { return stream_.next_layer().ssl(); }

  Loop& loop_;
  std::size_t number_;
  tcp::endpoint endpoint_;
  beast::websocket::stream<netcode::TlsSocket, false> stream_;
  asio::steady_timer deadline_{loop_.io};
  beast::websocket::response_type answer_;
  beast::flat_buffer incoming_;
  std::list<std::string> unsent_;
  bool ended_ = false;
};

ConnectionPool::ConnectionPool(const netcode::Address& server, std::size_t count, Events& events)
    : loop_(std::make_unique<Loop>(server, events)) {
  beast::error_code error;
  const auto found =
      tcp::resolver(loop_->io).resolve(server.host, std::to_string(server.port), tcp::resolver::numeric_service, error);
  if (error) throw InputError("cannot find " + server.host + ": " + error.message());
  loop_->endpoints.assign(found.begin(), found.end());
  std::stable_partition(loop_->endpoints.begin(), loop_->endpoints.end(), is_ipv4_loopback);
  loop_->open.resize(count);
  // As most clients do. A system that asks for P-384 first would make each handshake several times slower.
  // This is SSL_CTX_set1_groups_list, without the macro's C cast.
  std::string groups = "X25519:P-256:P-384";
  SSL_CTX_ctrl(loop_->tls.native_handle(), SSL_CTRL_SET_GROUPS_LIST, 0, groups.data());
  for (std::size_t connection = 0; connection < count; ++connection) loop_->unconnected.push_back(connection);
  loop_->signals.async_wait([this](beast::error_code cancelled, int) { loop_->interrupted = !cancelled; });
}

ConnectionPool::~ConnectionPool() = default;

void ConnectionPool::send(std::size_t connection, std::string text) {
  if (loop_->open[connection]) loop_->open[connection]->send(std::move(text));
}

bool ConnectionPool::offer(std::size_t connection, const std::string& text) {
  const bool idle = loop_->open[connection] && loop_->open[connection]->idle();
  if (idle) loop_->open[connection]->send(text);
  return idle;
}

void ConnectionPool::close(std::size_t connection) {
  if (loop_->open[connection]) loop_->open[connection]->close();
}

void ConnectionPool::work(Clock::time_point until) {
  Loop& loop = *loop_;
  if (!loop.unconnected.empty() && loop.connecting < max_connecting) {
    if (Clock::now() >= loop.next_attempt) {
      std::make_shared<Socket>(loop, loop.unconnected.front())->connect();
      loop.unconnected.pop_front();
    }
    until = std::min(until, loop.next_attempt);
  }
  // Setting a timer is a system call, so one that will expire too early is left as it is.
  if (!loop.timer_set || until < loop.timer.expiry()) {
    loop.timer_set = true;
    loop.timer.expires_at(until);
    loop.timer.async_wait([&loop](beast::error_code cancelled) {
      if (!cancelled) loop.timer_set = false;
    });
  }
  loop.io.restart();
  loop.io.run_one();
}

bool ConnectionPool::interrupted() const {
  return loop_->interrupted;
}

const std::string& ConnectionPool::last_failure() const {
  return loop_->last_failure;
}

}  // namespace cuelock::loadtest

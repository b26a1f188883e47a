#include "netcode/transport/connection.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <list>
#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/ssl/ssl_stream.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "netcode/protocol/messages.hpp"
#include "netcode/transport/certificate.hpp"

namespace cuelock::netcode {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using namespace std::chrono_literals;

using TcpSocket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

namespace {

constexpr auto operation_time = 10s;
/// The head start of each of a host's addresses over the next.
constexpr auto attempt_delay = 250ms;
/// How often a wait checks whether it should stop.
constexpr auto stop_check_interval = 20ms;

void throw_if_stopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw ConnectionLost("stopped");
}

/// A look-up cannot be cancelled, so it has a thread of its own, which is left to finish if we stop first. A WorkerPool
/// would wait for it.
std::vector<Address> resolve(const Address& address, const std::stop_token& stop) {
  beast::error_code not_numeric;
  asio::ip::make_address(address.host, not_numeric);
  if (!not_numeric) return {address};

  std::packaged_task<std::vector<Address>()> look_up([address] {
    asio::io_context io{1};
    beast::error_code error;
    const auto found =
        tcp::resolver(io).resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service, error);
    if (error) throw ConnectionLost(error.message());
    std::vector<Address> numeric;
    numeric.reserve(found.size());
    for (const auto& entry : found) numeric.push_back({entry.endpoint().address().to_string(), address.port});
    return numeric;
  });
  auto endpoints = look_up.get_future();
  std::thread(std::move(look_up)).detach();
  while (endpoints.wait_for(stop_check_interval) != std::future_status::ready) throw_if_stopped(stop);
  return endpoints.get();
}

/// IPv6 and IPv4 in turn, so that a family that does not work delays the other by one attempt: RFC 8305, section 4.
std::deque<tcp::endpoint> alternating_families(const std::vector<Address>& found) {
  std::deque<tcp::endpoint> order;
  for (const Address& address : found) order.emplace_back(asio::ip::make_address(address.host), address.port);
  for (auto at = order.begin(); at != order.end(); ++at) {
    const auto other = std::find_if(at, order.end(), [&](const auto& one) { return one.protocol() != at->protocol(); });
    if (other != order.end()) std::rotate(at + 1, other, other + 1);
  }
  return order;
}

/// Tries the next address when one fails or is slow, and keeps the first that answers: RFC 8305, section 5.
TcpSocket first_to_answer(asio::io_context& io, std::deque<tcp::endpoint> untried, const std::stop_token& stop) {
  using Steady = std::chrono::steady_clock;
  struct Attempt {
    TcpSocket socket;
    Steady::time_point began;
    std::optional<beast::error_code> result;
  };
  std::list<std::shared_ptr<Attempt>> running;
  beast::error_code failure = asio::error::host_not_found;
  for (Steady::time_point next_start; !untried.empty() || !running.empty();) {
    throw_if_stopped(stop);
    if (!untried.empty() && Steady::now() >= next_start) {
      const auto attempt = std::make_shared<Attempt>(Attempt{TcpSocket(io), Steady::now()});
      // The handler does not keep the attempt alive, so dropping one closes its socket.
      attempt->socket.async_connect(untried.front(), [weak = std::weak_ptr(attempt)](beast::error_code error) {
        if (const auto wanted = weak.lock()) wanted->result = error;
      });
      running.push_back(attempt);
      untried.pop_front();
      next_start = attempt->began + attempt_delay;
    }
    io.restart();
    io.run_one_for(stop_check_interval);
    for (auto at = running.begin(); at != running.end();) {
      Attempt& attempt = **at;
      if (!attempt.result && Steady::now() < attempt.began + operation_time) {
        ++at;
        continue;
      }
      failure = attempt.result.value_or(asio::error::timed_out);
      if (!failure) return std::move(attempt.socket);
      at = running.erase(at);
      next_start = {};
    }
  }
  throw ConnectionLost(failure.message());
}

}  // namespace

std::string denial_in_words(unsigned status, std::string_view body) {
  constexpr std::size_t longest = 200;
  const auto unprintable = [](char c) { return c < ' ' || c > '~'; };
  body = body.substr(0, body.starts_with('<') ? 0 : longest);
  const std::string line(body.begin(), std::ranges::find_if(body, unprintable));
  return "it answered with HTTP status " + std::to_string(status) + (line.empty() ? "" : " (" + line + ")");
}

struct Connection::Socket {
  std::stop_token stop;
  asio::io_context io{1};
  asio::ssl::context tls{asio::ssl::context::tls_client};
  beast::websocket::stream<beast::ssl_stream<TcpSocket>, false> stream{io, tls};
  Digest fingerprint{};
  bool vouched_for = false;
  beast::websocket::response_type upgrade_answer;

  beast::flat_buffer incoming;
  /// Of the read that `receive` left running, once it has ended.
  std::optional<beast::error_code> read_result;
  bool reading = false;

  void run_until(const std::optional<beast::error_code>& result, std::chrono::milliseconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    io.restart();
    io.poll();
    for (auto now = std::chrono::steady_clock::now(); !result && !io.stopped() && now < deadline;
         now = std::chrono::steady_clock::now()) {
      throw_if_stopped(stop);
      io.run_one_until(std::min(deadline, now + stop_check_interval));
    }
  }

  /// Starts one operation with a handler, and waits for it to succeed.
  template <class Start>
  void complete(Start start) {
    const auto result = std::make_shared<std::optional<beast::error_code>>();
    start([result](beast::error_code error, const auto&...) { *result = error; });
    run_until(*result, operation_time);
    if (const auto error = result->value_or(asio::error::timed_out)) throw ConnectionLost(error.message());
  }

  void handshake(const Address& address) {
    SSL* ssl = stream.next_layer().native_handle();
    SSL_set_min_proto_version(ssl, TLS1_2_VERSION);
    SSL_set1_host(ssl, address.host.c_str());
    beast::error_code not_numeric;
    asio::ip::make_address(address.host, not_numeric);
    // SSL_set_tlsext_host_name, without the macro's C cast.
    std::string name = address.host;
    if (not_numeric) SSL_ctrl(ssl, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, name.data());
    // With no verify mode OpenSSL still checks the chain and the host, but leaves the decision to us.
    complete([&](auto done) { stream.next_layer().async_handshake(asio::ssl::stream_base::client, done); });
    fingerprint = fingerprint_of(SSL_get0_peer_certificate(ssl));
    vouched_for = SSL_get_verify_result(ssl) == X509_V_OK;

    stream.set_option(beast::websocket::stream_base::timeout{10s, 30s, true});
    stream.read_message_max(max_server_message_bytes);
    const std::string host = address.text();
    try {
      complete([&](auto done) { stream.async_handshake(upgrade_answer, host, "/", done); });
    } catch (const ConnectionLost&) {
      if (upgrade_answer.result_int() < 400) throw;
      throw ConnectionLost(denial_in_words(upgrade_answer.result_int(), upgrade_answer.body()));
    }
  }
};

Connection::Connection(const Address& address, const std::stop_token& stop)
    : Connection(address, resolve(address, stop), stop) {}

Connection::Connection(const Address& address, const std::vector<Address>& found, std::stop_token stop)
    : socket_(std::make_unique<Socket>()) {
  socket_->stop = std::move(stop);
  socket_->tls.set_default_verify_paths();
  TcpSocket& tcp_socket = beast::get_lowest_layer(socket_->stream);
  tcp_socket = first_to_answer(socket_->io, alternating_families(found), socket_->stop);
  beast::error_code error;
  if (tcp_socket.set_option(tcp::no_delay(true), error); error) throw ConnectionLost(error.message());
  socket_->handshake(address);
}

Connection::~Connection() = default;

const Digest& Connection::fingerprint() const {
  return socket_->fingerprint;
}

bool Connection::vouched_for() const {
  return socket_->vouched_for;
}

void Connection::send(const std::string& text) {
  socket_->complete([&](auto done) { socket_->stream.async_write(asio::buffer(text), done); });
}

std::optional<std::string> Connection::receive(std::chrono::milliseconds timeout) {
  Socket& socket = *socket_;
  if (!std::exchange(socket.reading, true)) {
    socket.stream.async_read(socket.incoming,
                             [&socket](beast::error_code error, std::size_t) { socket.read_result = error; });
  }
  socket.run_until(socket.read_result, timeout);
  if (!socket.read_result) return std::nullopt;
  if (*socket.read_result == beast::websocket::error::closed) {
    throw ConnectionLost("the server closed the connection, with code " + std::to_string(socket.stream.reason().code));
  }
  if (*socket.read_result) throw ConnectionLost(socket.read_result->message());
  std::string text(static_cast<const char*>(socket.incoming.data().data()), socket.incoming.size());
  socket.incoming.clear();
  socket.read_result.reset();
  socket.reading = false;
  return text;
}

}  // namespace cuelock::netcode

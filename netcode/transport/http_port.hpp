#pragma once

// A part of listener.cpp, and for no other file: Beast is too slow to compile twice.
#include <algorithm>
#include <cctype>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/stream_traits.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>

#include "netcode/transport/listener.hpp"
#include "netcode/transport/tls_socket.hpp"
#include "os/failure.hpp"
#include "sim/input_error.hpp"

namespace cuelock::netcode::http_port {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;

using Socket = TlsSocket::Socket;
using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;
using Clock = std::chrono::steady_clock;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, asio::io_context::executor_type>;

/// One request, of at most 8 KiB and with no body, and its response.
struct Exchange {
  Exchange() = default;
  explicit Exchange(beast::flat_buffer unread) : buffer(std::move(unread)) {}

  beast::flat_buffer buffer{std::size_t{16} << 10U};
  http::request_parser<http::empty_body> parser;
  http::response<http::span_body<const char>> response;
  std::string own_body;  ///< What the response refers to, unless that lasts by itself.

  const http::request<http::empty_body>& request() const { return parser.get(); }
  bool only_reads() const { return request().method() == http::verb::get || request().method() == http::verb::head; }
  std::string_view path() const {
    const std::string_view target = request().target();
    return target.substr(0, target.find('?'));
  }

  std::string forwarded_for() const {
    std::string hops;
    for (auto [field, end] = request().equal_range("X-Forwarded-For"); field != end; ++field) {
      hops.append(",").append(field->value());
    }
    return hops;
  }

  bool takes_brotli() const {
    http::ext_list codings(request()[http::field::accept_encoding]);
    const auto brotli = codings.find("br");
    const auto refuses = [](const auto& parameter) {
      return parameter.second.find_first_not_of("0.") == std::string::npos;
    };
    return brotli != codings.end() && std::none_of(brotli->second.begin(), brotli->second.end(), refuses);
  }

  void prepare(HttpAnswer answer, bool keep_alive) {
    if (std::ranges::count(page_statuses, answer.status) == 0) answer.status = 500;
    response.result(static_cast<unsigned>(answer.status));
    response.keep_alive(keep_alive);
    response.set(http::field::content_type, answer.content_type);
    response.set(http::field::cache_control, answer.cache_control);
    response.set("Content-Security-Policy", answer.security_policy);
    response.set(http::field::vary, "Accept-Encoding");
    if (answer.brotli) response.set(http::field::content_encoding, "br");
    if (!answer.location.empty()) response.set(http::field::location, answer.location);
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Referrer-Policy", "no-referrer");
    // Nothing here is private, and no request carries a cookie: a club's own site may read the JSON.
    if (answer.content_type.starts_with("application/json")) response.set("Access-Control-Allow-Origin", "*");
    if (answer.status == 405) response.set(http::field::allow, "GET, HEAD");
    if (answer.status == 429 || answer.status == 503) response.set(http::field::retry_after, "10");
    if (!answer.download.empty()) {
      const auto odd = [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '-'; };
      std::ranges::replace_if(answer.download, odd, '_');
      response.set(http::field::content_disposition, "attachment; filename=\"" + answer.download + "\"");
    }
    own_body = std::move(answer.body);
    const std::string_view body = answer.lasting_body.empty() ? own_body : answer.lasting_body;
    if (answer.status != 204) response.content_length(body.size());
    if (request().method() != http::verb::head) response.body() = {body.data(), body.size()};
  }
};

/// A listening socket that hands over one connection at a time.
class Port {
 public:
  Port(asio::io_context& io, const Address& address, std::function<void(Socket)> take)
      : acceptor_(io), take_(std::move(take)) {
    try {
      const auto found =
          tcp::resolver(io).resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service);
      acceptor_ = Acceptor(io, found.begin()->endpoint());
      // Connections inherit these. Left alone, the kernel would hold megabytes for each one that does not read.
      acceptor_.set_option(tcp::no_delay(true));
      acceptor_.set_option(tcp::socket::send_buffer_size(64 * 1024));
    } catch (const boost::system::system_error& error) {
      const std::string what = "cannot listen on " + address.text();
      if (error.code() == asio::error::host_not_found_try_again)
        throw PassingError(what + ": " + error.code().message());
      os::throw_failure(what, error.code());
    }
  }

  Address address() const {
    const tcp::endpoint bound = acceptor_.local_endpoint();
    return {bound.address().to_string(), bound.port()};
  }

  /// To be called now and then: after an error, most likely for want of descriptors, trying at once would spin.
  void keep_open() {
    if (std::exchange(accepting_, true)) return;
    acceptor_.async_accept([this](beast::error_code error, Socket socket) {
      accepting_ = false;
      if (error) return;
      take_(std::move(socket));
      keep_open();
    });
  }

 private:
  Acceptor acceptor_;
  std::function<void(Socket)> take_;
  bool accepting_ = false;
};

/// One request with no TLS, and its answer.
struct PlainExchange : std::enable_shared_from_this<PlainExchange> {
  using Answerer = std::function<HttpAnswer(const Exchange&)>;

  /// `source` is held until the connection has ended.
  PlainExchange(Socket connected, Answerer source) : socket(std::move(connected)), answer(std::move(source)) {}

  void start(std::function<void()> ended = [] {}) {
    deadline.async_wait([self = shared_from_this(), ended = std::move(ended)](beast::error_code) {
      beast::close_socket(self->socket);
      ended();
    });
    http::async_read(socket, exchange.buffer, exchange.parser,
                     [self = shared_from_this()](beast::error_code error, std::size_t) {
                       error ? self->finish() : self->respond();
                     });
  }

  void respond() {
    exchange.prepare(answer(exchange), false);
    http::async_write(socket, exchange.response,
                      [self = shared_from_this()](beast::error_code, std::size_t) { self->finish(); });
  }

  void finish() { deadline.cancel(); }

  Socket socket;
  Answerer answer;
  Timer deadline{socket.get_executor(), std::chrono::seconds(5)};
  Exchange exchange;
};

/// The same address with https. It is not permanent, since a browser would hold that against whatever next has the
/// port.
inline HttpAnswer redirect_to_tls(const Exchange& exchange) {
  const auto& request = exchange.request();
  const std::string host(request[http::field::host]);
  if (!exchange.only_reads() || request.count(http::field::upgrade) > 0 || !is_plain_host(host) ||
      !request.target().starts_with('/'))
    return {.status = 400, .body = "This port speaks only TLS. Use https:// or wss://.\n"};
  const std::string address = "https://" + host + std::string(request.target());
  return {.status = 307, .body = "This site is at " + address + "\n", .location = address};
}

}  // namespace cuelock::netcode::http_port

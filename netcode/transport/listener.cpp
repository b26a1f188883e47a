#include "netcode/transport/listener.hpp"

#include <csignal>
#include <deque>
#include <list>
#include <unordered_map>

#include <boost/asio/signal_set.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "netcode/protocol/messages.hpp"
#include "netcode/transport/http_port.hpp"

namespace cuelock::netcode {

using namespace http_port;
using namespace std::chrono_literals;
namespace websocket = beast::websocket;

namespace {

constexpr int max_scrapes = 16;
constexpr int max_being_denied = Listener::spare_connections - max_scrapes;
constexpr auto denial_time = 3s;
/// A handshake and a login take about a third of this, so that is the share of a busy loop that they get.
constexpr auto time_for_each_handshake = 3ms;
constexpr std::int64_t max_handshakes_at_once = 32;
/// The buffer of a longer message is not kept for the next.
constexpr std::size_t usual_message_bytes = 2048;

asio::ssl::context tls_with(const Certificate& certificate) {
  asio::ssl::context tls{asio::ssl::context::tls_server};
  SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
  SSL_CTX_set_cipher_list(tls.native_handle(), "ECDHE+AESGCM:ECDHE+CHACHA20");
  // Connections last, so resuming them would save less than issuing tickets costs.
  SSL_CTX_set_options(tls.native_handle(), SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_num_tickets(tls.native_handle(), 0);
  SSL_CTX_set_session_cache_mode(tls.native_handle(), SSL_SESS_CACHE_OFF);
  try {
    tls.use_certificate_chain(asio::buffer(certificate.chain));
    tls.use_private_key(asio::buffer(certificate.key), asio::ssl::context::pem);
  } catch (const boost::system::system_error& error) {
    throw InputError("TLS cannot use this certificate: " + error.code().message());
  }
  return tls;
}

std::int64_t now_ms() {
  return Clock::now().time_since_epoch() / 1ms;
}

}  // namespace

struct Listener::Loop {
  Loop(const Address& address, const Certificate& certificate, const TransportLimits& limits)
      : tls(tls_with(certificate)),
        fingerprint(certificate.fingerprint),
        admission(limits),
        port(io, address, [this](Socket socket) { take(std::move(socket)); }) {}

  /// It may be replaced: OpenSSL keeps the old context for the connections that began with it.
  asio::ssl::context tls;
  Digest fingerprint;
  Admission admission;
  asio::io_context io{1};
  Port port;
  std::unique_ptr<Port> metrics_port;
  Timer ticker{io};
  asio::signal_set signals{io};
  Callbacks callbacks;

  std::unordered_map<ConnectionId, std::shared_ptr<Peer>> peers;
  ConnectionId last_id = 0;
  /// Connections whose first bytes have come, and whose TLS handshake has not begun.
  std::deque<std::shared_ptr<Peer>> waiting;
  int being_denied = 0;
  std::size_t unsent_bytes = 0;

  void take(Socket socket);
  void start_some_handshakes();
  void drop_slowest_readers();
  void await_signal();
  void tick();
  Peer* find(ConnectionId connection) const {
    const auto peer = peers.find(connection);
    return peer == peers.end() ? nullptr : peer->second.get();
  }
};

class Listener::Peer : public std::enable_shared_from_this<Peer> {
 public:
  Peer(Loop& loop, Socket socket, const IpAddress& address)
      : loop_(loop), socket_(std::move(socket)), deadline_(loop.io), address_(address), id_(++loop.last_id) {}

  /// Until its first bytes come, a connection costs no TLS buffers.
  void start() {
    loop_.peers.emplace(id_, shared_from_this());
    if (!enter(loop_.admission.is_proxy(address_) ? "" : loop_.admission.origin(address_, ""))) return;
    set_deadline(handshake_time(), TransportRefusal("handshake_timeout"));
    socket_.async_wait(Socket::wait_read, then(&Peer::queue_for_handshake));
  }

  void start_handshake() {
    if (dropped_) return;
    set_deadline(handshake_time(), TransportRefusal("handshake_timeout"));
    certificate_ = loop_.fingerprint;
    stream_ = std::make_unique<Stream>(std::move(socket_), loop_.tls);
    stream_->next_layer().async_handshake(beast::role_type::server, then(&Peer::read_request));
  }

  /// Only after a page, of which each address has an allowance, may the connection stay for another request.
  void respond(HttpAnswer answer, bool is_page = false) {
    const bool stays = is_page && exchange_->request().keep_alive();
    exchange_->prepare(std::move(answer), stays);
    set_deadline(denial_ ? denial_time : std::chrono::seconds(limits().idle_s), TransportRefusal("slow_reader"));
    http::async_write(stream_->next_layer(), exchange_->response,
                      then(stays ? &Peer::await_next_request : &Peer::shut_down));
    count_unsent(exchange_->own_body.size());
  }

  void send(std::string text) {
    if (closing_) return;
    const std::size_t size = text.size();
    if (unsent_bytes_ + size > std::size_t{1024} * limits().unsent_kib)
      return drop_for(TransportRefusal("slow_reader"));
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write();
    count_unsent(size);
  }

  std::size_t unsent_bytes() const { return unsent_bytes_; }

  void close() {
    if (std::exchange(closing_, true)) return;
    set_deadline(std::chrono::seconds(limits().handshake_s), TransportRefusal("slow_reader"));
    if (unsent_.empty()) write();
  }

  void drop_for(std::optional<TransportRefusal> code) {
    if (!dropped_ && !denial_ && code) loop_.callbacks.refused(code->text());
    drop();
  }

 private:
  using Stream = websocket::stream<TlsSocket, false>;

  /// A handler that goes on to `next`, or drops the connection. One type for all keeps Beast's code small.
  struct Then {
    std::shared_ptr<Peer> self;
    void (Peer::*next)();
    void operator()(beast::error_code error, std::size_t /*bytes*/ = 0) const {
      (*self.*(error || self->dropped_ ? &Peer::drop : next))();
    }
  };
  Then then(void (Peer::*next)()) { return {shared_from_this(), next}; }

  const TransportLimits& limits() const { return loop_.admission.limits(); }
  std::chrono::seconds handshake_time() const {
    return denial_ ? denial_time : std::chrono::seconds(limits().handshake_s);
  }

  void set_deadline(std::chrono::seconds time, std::optional<TransportRefusal> code) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this(), code](beast::error_code cancelled) {
      if (!cancelled && self->deadline_.expiry() <= Clock::now()) self->drop_for(code);
    });
  }
  void clear_deadline() { deadline_.expires_at(Clock::time_point::max()); }

  /// False if it is dropped. One that is denied goes on to be told why, unless many are being told already.
  bool enter(std::string origin) {
    origin_ = std::move(origin);
    denial_ = loop_.admission.enter(origin_);
    if (!denial_) return true;
    loop_.callbacks.refused(denial_->code.text());
    if (++loop_.being_denied > max_being_denied) drop();
    return !dropped_;
  }

  void queue_for_handshake() {
    clear_deadline();
    if (!starts_with_tls()) return redirect();
    loop_.waiting.push_back(shared_from_this());
    if (loop_.waiting.size() == 1) loop_.start_some_handshakes();
  }

  bool starts_with_tls() {
    std::array<unsigned char, 1> first{};
    beast::error_code ended;
    return socket_.non_blocking(true, ended) ||
           socket_.receive(asio::buffer(first), Socket::message_peek, ended) == 0 || first[0] == SSL3_RT_HANDSHAKE;
  }

  /// The connection counts towards the limits until it has been answered.
  void redirect() {
    std::make_shared<PlainExchange>(std::move(socket_), redirect_to_tls)->start([self = shared_from_this()] {
      self->drop();
    });
  }

  void await_next_request() {
    loop_.unsent_bytes -= std::exchange(unsent_bytes_, 0);
    set_deadline(handshake_time(), std::nullopt);
    read_request();
  }

  void read_request() {
    // The next request may have come with the last.
    exchange_ = exchange_ ? std::make_unique<Exchange>(std::move(exchange_->buffer)) : std::make_unique<Exchange>();
    http::async_read(
        stream_->next_layer(), exchange_->buffer, exchange_->parser,
        [self = shared_from_this()](beast::error_code error, std::size_t) {
          if (self->dropped_ || error == http::error::end_of_stream || self->stream_->next_layer().broken())
            return self->drop();
          if (!error) return self->route();
          self->respond({.status = 400, .body = "Expected an HTTP request of under 8 KiB, with no body.\n"});
        });
  }

  void deny(const Denial& denial) { respond({.status = denial.status, .body = denial.reason + "\n"}); }

  void route() {
    if (!denial_ && loop_.admission.is_proxy(address_)) {
      loop_.admission.leave(origin_);
      if (!enter(loop_.admission.origin(address_, exchange_->forwarded_for()))) return;
    }
    if (denial_) return deny(*denial_);
    if (websocket::is_upgrade(exchange_->request())) return upgrade();
    if (!exchange_->only_reads()) return respond({.status = 405, .body = "Only GET and HEAD are answered.\n"});
    if (exchange_->path() == "/healthz") return report_health();
    if (!loop_.callbacks.requested) return respond({.status = 404, .body = "There are no pages here.\n"});
    if (const std::optional<Denial> denial = loop_.admission.ask_for_page(origin_, now_ms())) {
      loop_.callbacks.refused(denial->code.text());
      return deny(*denial);
    }
    clear_deadline();
    const auto& request = exchange_->request();
    loop_.callbacks.requested(
        id_, {std::string(request.target()), std::string(request[http::field::host]), exchange_->takes_brotli()});
  }

  void report_health() {
    const std::optional<std::string> fault = loop_.callbacks.health();
    respond({.status = fault ? 503 : 200, .body = fault.value_or("ok") + "\n"});
  }

  void shut_down() {
    set_deadline(denial_time, std::nullopt);
    stream_->next_layer().async_shutdown(then(&Peer::drop));
  }

  void upgrade() {
    stream_->set_option(websocket::stream_base::timeout{handshake_time(), std::chrono::seconds(limits().idle_s), true});
    stream_->read_message_max(max_client_message_bytes);
    stream_->auto_fragment(false);
    stream_->async_accept(exchange_->request(), then(&Peer::open));
  }

  void open() {
    clear_deadline();
    beast::error_code gone;
    const tcp::endpoint own = beast::get_lowest_layer(*stream_).local_endpoint(gone);
    const auto& request = exchange_->request();
    const Newcomer newcomer{origin_,
                            certificate_,
                            {own.address().to_string(), own.port()},
                            std::string(request.target()),
                            std::string(request[http::field::host]),
                            std::string(request[http::field::origin])};
    exchange_.reset();
    loop_.callbacks.opened(id_, newcomer);
    read();
  }

  // Once a WebSocket is open, a read is always running, so this is the one place that reports its end.
  void read() {
    stream_->async_read(incoming_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
      error ? self->report_end(error) : self->deliver(size);
    });
  }

  void deliver(std::size_t size) {
    if (!closing_) loop_.callbacks.received(id_, {static_cast<const char*>(incoming_.data().data()), size});
    incoming_.clear();
    if (size > usual_message_bytes) incoming_.shrink_to_fit();
    read();
  }

  void report_end(beast::error_code error) {
    if (error == websocket::error::message_too_big) drop_for(TransportRefusal("message_too_big"));
    if (error == beast::error::timeout) drop_for(TransportRefusal("idle_timeout"));
    drop();
    loop_.callbacks.closed(id_);
  }

  void count_unsent(std::size_t bytes) {
    unsent_bytes_ += bytes;
    loop_.unsent_bytes += bytes;
    loop_.drop_slowest_readers();
  }

  void write() {
    if (!unsent_.empty()) {
      stream_->async_write(asio::buffer(unsent_.front()), then(&Peer::written));
    } else if (closing_) {
      stream_->async_close(websocket::close_code::policy_error, then(&Peer::drop));
    }
  }

  void written() {
    unsent_bytes_ -= unsent_.front().size();
    loop_.unsent_bytes -= unsent_.front().size();
    unsent_.pop_front();
    write();
  }

  void drop() {
    if (std::exchange(dropped_, true)) return;
    const std::shared_ptr<Peer> alive = shared_from_this();
    closing_ = true;
    clear_deadline();
    beast::close_socket(stream_ ? beast::get_lowest_layer(*stream_) : socket_);
    loop_.unsent_bytes -= std::exchange(unsent_bytes_, 0);
    if (denial_) {
      --loop_.being_denied;
    } else {
      loop_.admission.leave(origin_);
    }
    loop_.peers.erase(id_);
  }

  Loop& loop_;
  Socket socket_;  ///< Until `stream_` takes it.
  std::unique_ptr<Stream> stream_;
  std::unique_ptr<Exchange> exchange_;
  Timer deadline_;
  IpAddress address_;
  ConnectionId id_;
  std::string origin_;
  Digest certificate_{};
  std::optional<Denial> denial_;
  beast::flat_buffer incoming_;
  std::list<std::string> unsent_;
  std::size_t unsent_bytes_ = 0;
  bool closing_ = false;
  bool dropped_ = false;
};

void Listener::Loop::take(Socket socket) {
  beast::error_code gone;
  const tcp::endpoint remote = socket.remote_endpoint(gone);
  if (!gone) std::make_shared<Peer>(*this, std::move(socket), ip_of(remote.address()))->start();
}

/// A few handshakes start in each turn of the loop, so that many clients reconnecting at once hold up no match.
void Listener::Loop::start_some_handshakes() {
  asio::post(io, [this, since = Clock::now()] {
    auto turns = std::clamp<std::int64_t>((Clock::now() - since) / time_for_each_handshake, 1, max_handshakes_at_once);
    for (; turns > 0 && !waiting.empty(); --turns) {
      waiting.front()->start_handshake();
      waiting.pop_front();
    }
    if (!waiting.empty()) start_some_handshakes();
  });
}

void Listener::Loop::drop_slowest_readers() {
  while (unsent_bytes > (std::size_t{1} << 20U) * admission.limits().total_unsent_mib) {
    const auto behind = [](const auto& peer) { return peer.second->unsent_bytes(); };
    std::ranges::max_element(peers, {}, behind)->second->drop_for(TransportRefusal("slow_reader"));
  }
}

void Listener::Loop::await_signal() {
  signals.async_wait([this](beast::error_code cancelled, int number) {
    if (cancelled) return;
    callbacks.signalled(number);
    await_signal();
  });
}

void Listener::Loop::tick() {
  port.keep_open();
  if (metrics_port) metrics_port->keep_open();
  admission.forget_idle(now_ms());
  callbacks.tick();
  ticker.expires_after(100ms);
  ticker.async_wait([this](beast::error_code) { tick(); });
}

Listener::Listener(const Address& address, const Certificate& certificate, const TransportLimits& limits)
    : loop_(std::make_unique<Loop>(address, certificate, limits)) {}

Listener::~Listener() = default;

Address Listener::address() const {
  return loop_->port.address();
}

int Listener::connections() const {
  return loop_->admission.connections();
}

const TransportLimits& Listener::limits() const {
  return loop_->admission.limits();
}

void Listener::present(const Certificate& certificate) {
  loop_->tls = tls_with(certificate);
  loop_->fingerprint = certificate.fingerprint;
}

void Listener::check(const Certificate& certificate) {
  tls_with(certificate);
}

Address Listener::serve_metrics(const Address& address, const std::function<std::string()>& text) {
  const auto scrape = [text](const Exchange& exchange) {
    return exchange.only_reads() && exchange.path() == "/metrics"
               ? HttpAnswer{200, "text/plain; version=0.0.4; charset=utf-8", text()}
               : HttpAnswer{.status = 404, .body = "This port has only /metrics.\n"};
  };
  const auto shared = std::make_shared<PlainExchange::Answerer>(scrape);
  loop_->metrics_port = std::make_unique<Port>(loop_->io, address, [shared](Socket socket) {
    // Each scrape holds a copy of the pointer, so its count says how many there are.
    if (shared.use_count() > max_scrapes) return;
    std::make_shared<PlainExchange>(std::move(socket), [shared](const Exchange& asked) {
      return (*shared)(asked);
    })->start();
  });
  return loop_->metrics_port->address();
}

void Listener::run(Callbacks callbacks) {
  loop_->callbacks = std::move(callbacks);
  if (loop_->callbacks.signalled) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) loop_->signals.add(number);
    loop_->await_signal();
  }
  loop_->tick();
  loop_->io.run();
}

void Listener::stop() {
  loop_->io.stop();
}

void Listener::post(std::function<void()> work) {
  asio::post(loop_->io, std::move(work));
}

void Listener::answer(ConnectionId connection, HttpAnswer answer) {
  if (Peer* peer = loop_->find(connection)) peer->respond(std::move(answer), true);
}

void Listener::send(ConnectionId connection, std::string text) {
  if (Peer* peer = loop_->find(connection)) peer->send(std::move(text));
}

void Listener::offer(ConnectionId connection, std::string text) {
  Peer* peer = loop_->find(connection);
  if (peer != nullptr && peer->unsent_bytes() == 0) peer->send(std::move(text));
}

void Listener::stream(ConnectionId connection, std::string text) {
  constexpr std::size_t most_waiting_bytes = 4096;
  Peer* peer = loop_->find(connection);
  if (peer != nullptr && peer->unsent_bytes() < most_waiting_bytes) peer->send(std::move(text));
}

void Listener::close(ConnectionId connection) {
  if (Peer* peer = loop_->find(connection)) peer->close();
}

}  // namespace cuelock::netcode

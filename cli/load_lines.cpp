#include "cli/load_lines.hpp"

#include <csignal>
#include <deque>
#include <list>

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

namespace cuelock::cli {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using namespace std::chrono_literals;

namespace {

constexpr int max_dialling = 64;
constexpr auto redial_time = 100ms;
constexpr auto dialling_time = 20s;

}  // namespace

struct Lines::Board {
  Board(netcode::Address address, Events& listener) : server(std::move(address)), events(listener) {}

  netcode::Address server;
  Events& events;
  asio::ssl::context tls{asio::ssl::context::tls_client};
  asio::io_context io{1};
  asio::signal_set signals{io, SIGINT, SIGTERM};
  asio::steady_timer alarm{io};
  bool alarm_set = false;
  /// The first is tried, and goes to the back if it does not answer.
  std::deque<tcp::endpoint> endpoints;
  std::vector<std::shared_ptr<Line>> open;
  std::deque<std::size_t> undialled;
  int dialling = 0;
  LoadClock::time_point next_dial;
  std::string last_failure;
  bool interrupted = false;
};

class Lines::Line : public std::enable_shared_from_this<Line> {
 public:
  Line(Board& board, std::size_t number)
      : board_(board),
        number_(number),
        endpoint_(board.endpoints.front()),
        stream_(netcode::TlsSocket::Socket(board.io), board.tls) {}

  void dial() {
    ++board_.dialling;
    deadline_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) self->hang_up();
    });
    beast::get_lowest_layer(stream_).async_connect(endpoint_, then(&Line::shake_hands));
  }

  void send(std::string text) {
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write();
  }

  bool idle() const { return unsent_.empty(); }
  void hang_up() { beast::close_socket(beast::get_lowest_layer(stream_)); }

 private:
  struct Then {
    std::shared_ptr<Line> self;
    void (Line::*next)();
    void operator()(beast::error_code error, std::size_t /*bytes*/ = 0) const {
      if (self->ended_) return;
      error ? self->end(error) : (*self.*next)();
    }
  };
  Then then(void (Line::*next)()) { return {shared_from_this(), next}; }

  void shake_hands() {
    beast::error_code error;
    if (beast::get_lowest_layer(stream_).set_option(tcp::no_delay(true), error); error) return end(error);
    // SSL_set_tlsext_host_name, without the macro's C cast.
    if (endpoint_.address().to_string() != board_.server.host) {
      SSL_ctrl(ssl(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, board_.server.host.data());
    }
    stream_.next_layer().async_handshake(beast::role_type::client, then(&Line::upgrade));
  }

  void upgrade() {
    stream_.read_message_max(netcode::max_server_message_bytes);
    stream_.secure_prng(false);
    stream_.async_handshake(answer_, board_.server.text(), "/", then(&Line::open));
  }

  void open() {
    --board_.dialling;
    deadline_.cancel();
    board_.open[number_] = shared_from_this();
    board_.events.opened(number_, netcode::fingerprint_of(SSL_get0_peer_certificate(ssl())));
    read();
  }

  void read() { stream_.async_read(incoming_, then(&Line::deliver)); }

  void deliver() {
    board_.events.received(number_, {static_cast<const char*>(incoming_.data().data()), incoming_.size()});
    incoming_.clear();
    read();
  }

  void write() { stream_.async_write(asio::buffer(unsent_.front()), then(&Line::written)); }

  void written() {
    unsent_.pop_front();
    if (!unsent_.empty()) write();
  }

  void end(beast::error_code error) {
    ended_ = true;
    deadline_.cancel();
    hang_up();
    board_.undialled.push_back(number_);
    if (std::exchange(board_.open[number_], nullptr)) return board_.events.lost(number_);

    --board_.dialling;
    board_.next_dial = LoadClock::now() + redial_time;
    const unsigned status = answer_.result_int();
    board_.last_failure = status >= 400 ? netcode::denial_in_words(status, answer_.body()) : error.message();
    if (board_.endpoints.front() == endpoint_) {
      board_.endpoints.pop_front();
      board_.endpoints.push_back(endpoint_);
    }
  }

  SSL* ssl() { return stream_.next_layer().ssl(); }

  Board& board_;
  std::size_t number_;
  tcp::endpoint endpoint_;
  beast::websocket::stream<netcode::TlsSocket, false> stream_;
  asio::steady_timer deadline_{board_.io, dialling_time};
  beast::websocket::response_type answer_;
  beast::flat_buffer incoming_;
  std::list<std::string> unsent_;
  bool ended_ = false;
};

Lines::Lines(const netcode::Address& server, std::size_t count, Events& events)
    : board_(std::make_unique<Board>(server, events)) {
  beast::error_code error;
  const auto found = tcp::resolver(board_->io)
                         .resolve(server.host, std::to_string(server.port), tcp::resolver::numeric_service, error);
  if (error) throw InputError("cannot find " + server.host + ": " + error.message());
  board_->endpoints.assign(found.begin(), found.end());
  board_->open.resize(count);
  // As most clients do. A system that asks for P-384 first would make each handshake several times slower.
  // This is SSL_CTX_set1_groups_list, without the macro's C cast.
  std::string groups = "X25519:P-256:P-384";
  SSL_CTX_ctrl(board_->tls.native_handle(), SSL_CTRL_SET_GROUPS_LIST, 0, groups.data());
  for (std::size_t line = 0; line < count; ++line) board_->undialled.push_back(line);
  board_->signals.async_wait([this](beast::error_code cancelled, int) { board_->interrupted = !cancelled; });
}

Lines::~Lines() = default;

void Lines::send(std::size_t line, std::string text) {
  if (board_->open[line]) board_->open[line]->send(std::move(text));
}

bool Lines::offer(std::size_t line, const std::string& text) {
  const bool idle = board_->open[line] && board_->open[line]->idle();
  if (idle) board_->open[line]->send(text);
  return idle;
}

void Lines::hang_up(std::size_t line) {
  if (board_->open[line]) board_->open[line]->hang_up();
}

void Lines::work(LoadClock::time_point until) {
  Board& board = *board_;
  if (!board.undialled.empty() && board.dialling < max_dialling) {
    if (LoadClock::now() >= board.next_dial) {
      std::make_shared<Line>(board, board.undialled.front())->dial();
      board.undialled.pop_front();
    }
    until = std::min(until, board.next_dial);
  }
  // Setting a timer is a system call, so one that rings too early is left to ring.
  if (!board.alarm_set || until < board.alarm.expiry()) {
    board.alarm_set = true;
    board.alarm.expires_at(until);
    board.alarm.async_wait([&board](beast::error_code cancelled) {
      if (!cancelled) board.alarm_set = false;
    });
  }
  board.io.restart();
  board.io.run_one();
}

bool Lines::interrupted() const {
  return board_->interrupted;
}

const std::string& Lines::last_failure() const {
  return board_->last_failure;
}

}  // namespace cuelock::cli

#pragma once

#include <array>
#include <csignal>
#include <memory>
#include <optional>

#include <boost/asio/compose.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/error.hpp>
#include <boost/beast/core/buffer_traits.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/role.hpp>

namespace cuelock::netcode {

/// A TLS stream for Beast, in which OpenSSL reads and writes the socket itself. Asio's own keeps 68 KB of buffers for
/// each connection, busy or idle, which at 10,000 connections is most of a server's memory.
class TlsSocket {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;
  using Error = boost::system::error_code;

  TlsSocket(Socket socket, boost::asio::ssl::context& context)
      : socket_(std::move(socket)), ssl_(SSL_new(context.native_handle()), SSL_free) {
    // OpenSSL writes with write(), which raises this if the peer has gone.
    [[maybe_unused]] static const auto earlier = std::signal(SIGPIPE, SIG_IGN);
    if (!ssl_) throw std::bad_alloc();
    SSL_set_mode(ssl(), SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    // So that a flood of records with no data cannot keep one call from returning.
    SSL_clear_mode(ssl(), SSL_MODE_AUTO_RETRY);
  }

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }
  SSL* ssl() { return ssl_.get(); }
  /// After a fatal error OpenSSL allows no more reading, writing or shutting down, so each just gives that error again.
  bool broken() const { return fatal_.failed(); }

  template <class Handler>
  void async_handshake(boost::beast::role_type role, Handler handler) {
    Error failed;
    if (socket_.non_blocking(true, failed) || SSL_set_fd(ssl(), socket_.native_handle()) != 1)
      failed = socket_.close(failed);
    role == boost::beast::role_type::server ? SSL_set_accept_state(ssl()) : SSL_set_connect_state(ssl());
    repeat([this] { return outcome(SSL_do_handshake(ssl())); }, std::move(handler));
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const boost::asio::mutable_buffer into = boost::beast::buffers_front(buffers);
    const auto read = [this, into, first = true]() mutable -> Outcome {
      if (into.size() == 0) return {};
      // OpenSSL does not read ahead, so all else is still in the socket, which is most often empty.
      if (std::exchange(first, false) && SSL_pending(ssl()) == 0) return {.wait = Socket::wait_read};
      return outcome(SSL_read(ssl(), into.data(), static_cast<int>(std::min(into.size(), record_bytes))));
    };
    repeat(read, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const auto write = [this, buffers] {
      std::array<char, record_bytes> record;
      const std::size_t size = boost::asio::buffer_copy(boost::asio::buffer(record), buffers);
      return size == 0 ? Outcome{} : outcome(SSL_write(ssl(), record.data(), static_cast<int>(size)));
    };
    repeat(write, std::forward<Handler>(handler));
  }

  /// Says that all is sent, and waits for the peer to close: closing first could discard what it has yet to read.
  template <class Handler>
  void async_shutdown(Handler handler) {
    const auto drain = [this, first = true]() mutable -> Outcome {
      Error ended;
      if (std::exchange(first, false)) {
        SSL_shutdown(ssl());
        if (socket_.shutdown(Socket::shutdown_send, ended)) return {};
      }
      std::array<char, record_bytes> unwanted;
      socket_.read_some(boost::asio::buffer(unwanted), ended);
      return ended && ended != boost::asio::error::would_block ? Outcome{} : Outcome{.wait = Socket::wait_read};
    };
    repeat(drain, [handler = std::move(handler)](Error error, std::size_t) mutable { handler(error); });
  }

  /// How Beast ends a WebSocket.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, TlsSocket& stream, Handler&& handler) {
    stream.async_shutdown(std::forward<Handler>(handler));
  }

 private:
  static constexpr std::size_t record_bytes = SSL3_RT_MAX_PLAIN_LENGTH;

  struct Outcome {
    Error error;
    std::size_t bytes = 0;
    std::optional<Socket::wait_type> wait;  ///< Before trying again.
  };

  Outcome outcome(int returned) {
    if (returned > 0) return {.bytes = static_cast<std::size_t>(returned)};
    const int kind = SSL_get_error(ssl(), returned);
    if (kind == SSL_ERROR_WANT_READ) return {.wait = Socket::wait_read};
    if (kind == SSL_ERROR_WANT_WRITE) return {.wait = Socket::wait_write};
    if (kind == SSL_ERROR_ZERO_RETURN) return {boost::asio::error::eof};
    const int cause = kind == SSL_ERROR_SSL ? static_cast<int>(ERR_get_error()) : 0;
    fatal_ = cause == 0 ? Error(boost::asio::error::eof) : Error(cause, boost::asio::error::get_ssl_category());
    return {fatal_};
  }

  /// Tries until there is nothing to wait for. The handler is never called from within this.
  template <class Attempt, class Handler>
  void repeat(Attempt attempt, Handler&& handler) {
    auto step = [this, attempt, started = false, last = Outcome{.wait = Socket::wait_read}](auto& self,
                                                                                            Error failed = {}) mutable {
      if (last.wait) {
        // Once it is closed, OpenSSL's descriptor may be another connection's.
        if (!socket_.is_open()) failed = boost::asio::error::operation_aborted;
        if (broken()) failed = fatal_;
        ERR_clear_error();
        last = failed ? Outcome{failed} : attempt();
      }
      const Outcome now = last;
      const bool later = std::exchange(started, true);
      if (now.wait) return socket_.async_wait(*now.wait, std::move(self));
      if (later) return self.complete(now.error, now.bytes);
      boost::asio::post(get_executor(), std::move(self));
    };
    boost::asio::async_compose<Handler, void(Error, std::size_t)>(std::move(step), handler, socket_);
  }

  Socket socket_;
  std::unique_ptr<SSL, decltype(&SSL_free)> ssl_;
  Error fatal_;
};

}  // namespace cuelock::netcode

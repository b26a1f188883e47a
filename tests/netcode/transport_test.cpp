#include <thread>

#include <gmock/gmock.h>

#include "netcode/client/home.hpp"
#include "netcode/transport/listener.hpp"
#include "netcode/transport/tls_socket.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/process.hpp"

namespace cuelock::test {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using namespace netcode;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

const tcp::endpoint any_loopback_port{asio::ip::address_v4::loopback(), 0};

/// A real Listener, on a thread of its own.
class Listening : public testing::Test {
 protected:
  void serve(const Listener::Callbacks& callbacks = {}) {
    serving = std::jthread([this, callbacks](const std::stop_token& stop) {
      const std::stop_callback on_stop(stop, [this] { listener.stop(); });
      listener.run(callbacks);
    });
  }

  std::string health() const {
    return run({"curl", "-ski", "--noproxy", "*", "https://" + address.text() + "/healthz"}).out;
  }

  const Certificate certificate = Certificate::self_signed();
  Listener listener{{"127.0.0.1", 0}, certificate, {}};
  const Address address = listener.address();
  std::jthread serving;
};

TEST_F(Listening, HealthSaysWhatIsWrongForAsLongAsItIs) {
  serve({.health = [asked = 0]() mutable { return ++asked == 1 ? std::optional<std::string>("slow") : std::nullopt; }});
  EXPECT_THAT(health(), AllOf(StartsWith("HTTP/1.1 503"), EndsWith("\nslow\n")));
  EXPECT_THAT(health(), AllOf(StartsWith("HTTP/1.1 200"), EndsWith("\nok\n")));
}

TEST_F(Listening, AddressesThatRefuseOrNeverAnswerDoNotKeepAClientFromOneThatDoes) {
  serve();
  // Linux ignores further callers while a port's queue is full.
  asio::io_context io;
  tcp::acceptor silent(io, any_loopback_port);
  silent.listen(0);
  tcp::socket queued(io);
  queued.connect(silent.local_endpoint());
  const tcp::socket refusing(io, any_loopback_port);
  const Address never{"127.0.0.1", silent.local_endpoint().port()};
  const Address refuses{"127.0.0.1", refusing.local_endpoint().port()};

  EXPECT_EQ(Connection(address, {never, refuses, never, address}).fingerprint(), certificate.fingerprint);
  EXPECT_THAT([&] { Connection(address, {refuses, refuses}); },
              testing::ThrowsMessage<ConnectionLost>(HasSubstr("refused")));
}

TEST_F(Listening, APinGivenByHandHoldsAgainstAnAuthorityUntilItIsGivenAgainOrDeleted) {
  serve();
  const ScratchFolder folder;
  const Connection connection(address);
  const Address club{"club.example", 1};
  const std::string file = folder / "servers/club.example_1.pin";
  Home home(folder.path());
  // As release 0.1.0 wrote it.
  write(file, hex(Digest{1}) + "\n");
  EXPECT_THROW(home.check_certificate(club, {2}, false), ServerFault);
  EXPECT_FALSE(home.check_certificate(club, {1}, false));

  home.trust(club, connection, certificate.fingerprint, {});
  EXPECT_FALSE(home.check_certificate(club, certificate.fingerprint, true));
  EXPECT_THAT([&] { Home(folder.path()).check_certificate(club, {2}, true); },
              testing::ThrowsMessage<ServerFault>(HasSubstr("which you gave")));

  write(file, hex(Digest{3}) + " given by hand\n");
  home.trust(club, connection, certificate.fingerprint, {});
  EXPECT_FALSE(home.check_certificate(club, certificate.fingerprint, false));
  std::filesystem::remove(file);
  EXPECT_FALSE(home.check_certificate(club, {2}, true));
}

TEST(Admission, LoopbackIsNeitherExemptNorBelievedUnlessItIsListed) {
  const Admission usual({});
  EXPECT_EQ(usual.origin(parse_ip("127.0.0.1").value(), "192.0.2.1"), "127.0.0.1");
  EXPECT_NE(usual.origin(parse_ip("::1").value(), ""), "");
}

TEST(TlsSocket, OpenSslIsNotAskedToWriteOrShutDownAfterAFatalError) {
  const Certificate certificate = Certificate::self_signed();
  asio::ssl::context serving(asio::ssl::context::tls_server);
  serving.use_certificate_chain(asio::buffer(certificate.chain));
  serving.use_private_key(asio::buffer(certificate.key), asio::ssl::context::pem);
  asio::ssl::context calling(asio::ssl::context::tls_client);
  asio::io_context io;
  tcp::acceptor port(io, any_loopback_port);
  TlsSocket client(TlsSocket::Socket(io), calling);
  client.next_layer().connect(port.local_endpoint());
  TlsSocket server(port.accept(io), serving);

  std::vector<TlsSocket::Error> errors;
  const auto note = [&](TlsSocket::Error error, std::size_t /*bytes*/ = 0) { errors.push_back(error); };
  const auto settle = [&] {
    io.restart();
    io.run();
  };
  client.async_handshake(boost::beast::role_type::client, note);
  server.async_handshake(boost::beast::role_type::server, note);
  settle();
  ASSERT_THAT(std::exchange(errors, {}), testing::ElementsAre(TlsSocket::Error(), TlsSocket::Error()));

  std::string bytes = "This is no TLS record.";
  client.next_layer().write_some(asio::buffer(bytes));
  client.next_layer().shutdown(tcp::socket::shutdown_send);
  server.async_read_some(asio::buffer(bytes), note);
  settle();
  server.async_write_some(asio::buffer(bytes), note);
  server.async_shutdown(note);
  settle();
  ASSERT_EQ(errors.size(), 3);
  EXPECT_EQ(errors[0].category(), asio::error::get_ssl_category());
  EXPECT_THAT(errors, testing::Each(errors[0]));
}

}  // namespace
}  // namespace cuelock::test

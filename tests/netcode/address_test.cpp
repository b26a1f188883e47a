#include "netcode/transport/address.hpp"

#include <gmock/gmock.h>

#include "netcode/transport/network.hpp"
#include "sim/input_error.hpp"

namespace cuelock::netcode {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Address, IsReadAsPeopleTypeIt) {
  EXPECT_EQ(parse_address("WSS://LocalHost:80/").url(), "wss://localhost:80");
  EXPECT_EQ(parse_address("127.0.0.1").url(), "wss://127.0.0.1:7147");
  EXPECT_EQ(parse_address("[::1]:0").url(), "wss://[::1]:0");
  EXPECT_EQ(parse_address("[::1]").host, "::1");
  for (const char* bad :
       {"", ":80", "ws://localhost:1", "localhost:65536", "localhost:-1", "localhost:", "../x:1", "::1"}) {
    EXPECT_THROW(parse_address(bad), InputError) << bad;
  }
}

TEST(Address, AnErrorSaysWhichPartIsWrong) {
  const auto expect_error = [](const char* text, const char* cause) {
    EXPECT_THAT([&] { parse_address(text); }, ThrowsMessage<InputError>(HasSubstr(cause))) << text;
  };
  for (const char* text : {"club:x", "club:-1", "club:", "club:65536", "club:99999999999", "[::1]:x"})
    expect_error(text, "the port");
  for (const char* text : {"a b", "me@club", "club/page", "club?x", "club#x", "a%41", "a!b", "[::1", "wss://"})
    expect_error(text, "the host");
  expect_error("https://club", "only wss://");
  EXPECT_EQ(parse_address("my_club-1.example:0080").text(), "my_club-1.example:80");
  EXPECT_EQ(parse_address("1.2.3.4.example:65535").text(), "1.2.3.4.example:65535");
  EXPECT_EQ(parse_address("[2001:DB8::1]:1").host, "2001:db8::1");
}

TEST(Network, HoldsTheAddressesThatShareItsPrefix) {
  const auto holds = [](const char* network, const char* address) {
    return parse_network(network).contains(parse_ip(address).value_or(IpAddress{}));
  };
  EXPECT_TRUE(holds("10.1.2.3/9", "10.127.255.255"));
  EXPECT_FALSE(holds("10.1.2.3/9", "10.128.0.0"));
  EXPECT_TRUE(holds("0.0.0.0/0", "192.0.2.1"));
  EXPECT_FALSE(holds("0.0.0.0/0", "2001:db8::1"));
  EXPECT_TRUE(holds("2001:db8::/33", "[2001:db8:7fff::1]:443"));
  EXPECT_FALSE(holds("2001:db8::/33", "2001:db8:8000::1"));
  for (const char* bad : {"", "10.0.0", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/4294967304", "::/129", "fe80::1%1"}) {
    EXPECT_THROW(parse_network(bad), InputError) << bad;
  }
}

}  // namespace
}  // namespace cuelock::netcode

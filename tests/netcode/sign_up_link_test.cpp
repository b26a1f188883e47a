#include "netcode/client/sign_up_link.hpp"

#include <gmock/gmock.h>

#include "sim/input_error.hpp"

namespace cuelock::netcode {
namespace {

TEST(SignUpLink, IsReadBackAsItWasMade) {
  for (const char* server : {"club.example:7147", "127.0.0.1:80", "[::1]:443"}) {
    const SignUp read = parse_sign_up_link(sign_up_url(parse_address(server), "12-5f0c9a17be42"));
    EXPECT_EQ(read.server.text(), server);
    EXPECT_EQ(read.tournament, 12);
    EXPECT_EQ(read.code, "12-5f0c9a17be42");
  }
}

TEST(SignUpLink, SurvivesBeingTypedOrMailed) {
  for (const char* text : {" HTTPS://Club:7147/JOIN/3-5F0C/ ", "<https://club:7147/join/\n3-5f0c>", "club/join/3-5f0c.",
                           "https://club:7147/join/3-5f0c?from=chat#top"}) {
    const SignUp read = parse_sign_up_link(text);
    EXPECT_EQ(sign_up_url(read.server, read.code), "https://club:7147/join/3-5f0c") << text;
  }
  EXPECT_EQ(parse_sign_up_link("https://club/join/3-5f0c").server.text(), "club:443");
  EXPECT_EQ(parse_sign_up_link("cuelock://club:443/join/3-0").server.text(), "club:443");
  EXPECT_EQ(parse_address("cuelock://club:7000/").text(), "club:7000");
  EXPECT_EQ(parse_sign_up_link("https://[::1]/join/3-5f0c").server.text(), "[::1]:443");
}

TEST(SignUpLink, ACodeAloneIsForTheUsualServer) {
  EXPECT_EQ(parse_sign_up_link("3 - 5F0C", Address{"home"}).server.host, "home");
  EXPECT_EQ(parse_sign_up_link("club/join/3-5f0c", Address{"home"}).server.host, "club");
}

TEST(SignUpLink, AnErrorSaysWhichPartIsWrong) {
  const auto expect_error = [](const char* text, const char* cause) {
    EXPECT_THAT([&] { parse_sign_up_link(text); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)))
        << text;
  };
  for (const char* text : {"", "/", "https://club/tournament/3", "https://club/join/"}) expect_error(text, "look like");
  for (const char* text : {"club/join/3", "club/join/3-", "club/join/0-ab", "club/join/-3-ab", "club/join/3-xyz",
                           "club/join/99999999999999999999-ab"})
    expect_error(text, "end in a code");
  for (const char* text : {"/join/3-ab", "https://club:99999/join/3-ab", "ftp://club/join/3-ab"})
    expect_error(text, "name or port");
  expect_error("http://club/join/3-ab", "https://");
  expect_error("3-5f0c", "only the code");
}

}  // namespace
}  // namespace cuelock::netcode

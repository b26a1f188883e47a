#include <gmock/gmock.h>

#include "netcode/client/home.hpp"
#include "netcode/client/lockstep.hpp"
#include "record/match_recorder.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "tests/support/data_files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cuelock {
namespace {

using namespace netcode;
using namespace record;

using testing::HasSubstr;
using testing::ThrowsMessage;

class Following : public testing::Test {
 protected:
  const SigningKey server{KeySeed{1}};
  const MatchState start = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {});
  const Header header = [&] {
    Header made = header_of(start);
    made.server_key = server.public_key();
    return made;
  }();
  Lockstep client{msg::Match{header}};
};

TEST_F(Following, AClientWhoseSimulationDiffersSaysHowAndTakesTheServersState) {
  MatchRecorder recorder(header, *start_match(start.game(), preset_table("pool-8ft"), {}), server);
  const Entry entry = recorder.record({0, act::Rack{}}, 0).entry;
  const Lockstep::Followed followed = client.follow(entry);
  EXPECT_NE(followed.claim.hash, entry.outcome.hash);
  EXPECT_EQ(followed.claim.state, snapshot(apply(start, entry.action)->state));
  EXPECT_EQ(client.state().now, recorder.state().now);
}

TEST_F(Following, AnActionThatThePlayerNeverSignedIsRejected) {
  MatchRecorder recorder(header, start, server);
  client.follow(recorder.record({0, act::Rack{}}, 0).entry);
  const Entry forged = recorder.record({1, act::Concede{}}, 0).entry;
  EXPECT_THAT([&] { client.follow(forged); }, ThrowsMessage<ServerFault>(HasSubstr("seat 1 did not sign")));
}

TEST_F(Following, AMatchOfAnotherRevisionIsRefusedWithTheReason) {
  Header newer = header;
  ++newer.physics_revision;
  EXPECT_THAT([&] { return Lockstep(msg::Match{newer}); }, ThrowsMessage<ServerFault>(HasSubstr("physics revision")));
}

TEST(Home, KeepsItsKeyPrivateAndNeverReplacesADamagedOne) {
  const test::ScratchFolder folder;
  const std::string file = folder / "new/player.key";
  const PublicKey key = Home(folder / "new").key().public_key();
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
  test::write(file, test::contents(file).substr(0, 64) + "\r\n");
  EXPECT_EQ(Home(folder / "new").key().public_key(), key);
  test::write(file, "abc");
  EXPECT_THAT([&] { return Home(folder / "new"); },
              ThrowsMessage<InputError>(HasSubstr("player.key:1: expected 64 hex")));
  EXPECT_EQ(test::contents(file), "abc");
}

TEST(Home, PinsTheFirstCertificateAndLetsOnlyAnAuthorityChangeIt) {
  const test::ScratchFolder folder;
  Home home(folder.path());
  const Address server{"127.0.0.1", 1};
  EXPECT_TRUE(home.check_certificate(server, {1}, false));
  EXPECT_FALSE(home.check_certificate(server, {1}, false));
  EXPECT_THROW(home.check_certificate(server, {2}, false), ServerFault);
  EXPECT_FALSE(home.check_certificate(server, {2}, true));
  EXPECT_THROW(home.check_certificate(server, {1}, false), ServerFault);
  EXPECT_TRUE(home.check_certificate({"127.0.0.1", 2}, {3}, false));
}

TEST(Name, IsAnyShortPlainText) {
  for (const char* name : {"a", "Zoë", "台球", "'); DROP TABLE accounts;--", "<b>{}%s</b>"})
    EXPECT_EQ(name_fault(name), std::nullopt) << name;
  const std::string turned_round{'\xe2', '\x80', '\xae'};
  for (const std::string& name :
       std::vector<std::string>{"", "  ", "a\nb", "\x1b[2J", "\xff", "\xc2\x9b", turned_round, std::string(33, 'a')}) {
    EXPECT_NE(name_fault(name), std::nullopt) << name;
  }
}

}  // namespace
}  // namespace cuelock

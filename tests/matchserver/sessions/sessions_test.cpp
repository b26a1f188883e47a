#include "matchserver/sessions/sessions.hpp"

#include <gmock/gmock.h>

#include "matchserver/sessions/device_links.hpp"
#include "tests/matchserver/recording_wire.hpp"

namespace cuelock::test {
namespace {

using namespace matchserver;

using testing::ElementsAre;
using testing::HasSubstr;

int allowed_at_once(MessageRate& rate, bool poses, Now now) {
  int count = 0;
  while (rate.allow(poses, now)) ++count;
  return count;
}

TEST(MessageRate, AllowsTwoSecondsOfMessagesAtOnceAndRefills) {
  MessageRate rate(100);
  EXPECT_EQ(allowed_at_once(rate, false, {0}), 200);
  EXPECT_EQ(allowed_at_once(rate, false, {60'000}), 200);
}

TEST(MessageRate, AHeavyRequestCountsAsFiftyMessages) {
  MessageRate rate(100);
  ASSERT_TRUE(rate.allow(false, {}));
  rate.charge(RequestCost::heavy);
  EXPECT_EQ(allowed_at_once(rate, false, {}), 150);
}

TEST(MessageRate, PosesCountAsMessagesOnlyBeyondTheirOwnAllowance) {
  MessageRate rate(100);
  EXPECT_EQ(allowed_at_once(rate, true, {}), MessageRate::pose_burst + 200);
}

TEST(NewAccountRate, LimitsEachOriginApartAndAnEmptyOriginNotAtAll) {
  NewAccountRate rate(2);
  for (const bool allowed : {true, true, false}) {
    EXPECT_EQ(rate.allow("a", {}), allowed);
    EXPECT_TRUE(rate.allow("", {}));
  }
  EXPECT_TRUE(rate.allow("b", {}));
  EXPECT_TRUE(rate.allow("a", {1'800'000}));
}

class OpenSessions : public testing::Test {
 protected:
  RecordingWire wire;
  Outbox outbox{wire};
  const ServiceLimits limits{.login_s = 10};
  const LogSink log = [](const LogEvent&) {};
  std::vector<netcode::ConnectionId> ended;
  Sessions sessions{limits, outbox, log, [this](const Session& session) { ended.push_back(session.connection); }};
};

TEST_F(OpenSessions, OnlyThoseThatHaveNotLoggedInAreClosedAtTheDeadline) {
  sessions.open(1, {}, {}).logged_in = true;
  sessions.open(2, {}, {});
  sessions.close_overdue({10'000});
  EXPECT_TRUE(ended.empty());
  sessions.close_overdue({10'001});
  EXPECT_THAT(ended, ElementsAre(2));
  EXPECT_THAT(wire.closed, ElementsAre(2));
}

TEST_F(OpenSessions, OneThatIsRefusedAndClosedEndsOnce) {
  sessions.open(1, {}, {});
  sessions.refuse_and_close(1, {RefusalCode::too_fast, "Slow down."});
  sessions.remove(1);
  EXPECT_THAT(wire.sent[1], ElementsAre(HasSubstr("Slow down.")));
  EXPECT_THAT(ended, ElementsAre(1));
  EXPECT_EQ(sessions.find(1), nullptr);
}

TEST_F(OpenSessions, ADeviceIsLinkedOnlyOnceItsNewAccountIsInNoMatch) {
  database::Database stored = database::Database::in_memory({});
  Accounts accounts(stored, outbox, 0);
  const AccountId account = accounts.sign_in({.name = "Red", .key = {1}}, {7}, 0).id;
  const RandomSource random = [](std::span<std::uint8_t>) {};
  AccountCodes codes(random);
  const OnlinePlayers online(accounts, outbox);
  bool playing = true;
  DeviceLinks links(accounts, codes, sessions, online, outbox, log,
                    {[&](const AccountId&) { return playing; }, [](const AccountId&) { return false; }});
  Session& device = sessions.open(1, {}, {});
  device.key = {2};
  const std::string code = codes.issue({account, false, 1000});

  EXPECT_EQ(links.redeem(device, code, {}).value().code, RefusalCode::in_match);
  playing = false;
  EXPECT_FALSE(links.redeem(device, code, {}));
  EXPECT_EQ(accounts.owner({2}), account);
  EXPECT_THAT(ended, ElementsAre(1));
}

}  // namespace
}  // namespace cuelock::test

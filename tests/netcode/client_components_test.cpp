#include <gmock/gmock.h>

#include "netcode/client/client.hpp"
#include "record/match_recorder.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/physics/event_engine.hpp"

namespace cuelock::netcode {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class MemoryJournal : public Journal {
 public:
  void save(const PublicKey& /*server*/, const Undelivered& undelivered) override { saved = undelivered; }
  Undelivered load(const PublicKey& /*server*/) const override { return saved; }

  Undelivered saved;
};

TEST(ServerChannel, SendsOnlyTheLoginUntilItIsWelcomed) {
  ServerChannel channel({}, 0);
  const msg::Hello hello{.physics_revision = physics_revision};
  channel.send(msg::Sync{});
  ASSERT_TRUE(channel.take_hello(hello));
  EXPECT_FALSE(channel.take_hello(hello));
  channel.log_in(hello, {record::SigningKey(record::KeySeed{1}), "A"});
  EXPECT_THAT(channel.take_outgoing(), testing::ElementsAre(HasSubstr("login")));
  ASSERT_TRUE(channel.take_welcome());
  channel.send(msg::Sync{});
  EXPECT_THAT(channel.take_outgoing(), testing::ElementsAre(HasSubstr("sync")));
}

TEST(ServerChannel, ReportsSilenceOnceAnIntervalAndRefusesOtherPhysics) {
  ServerChannel channel({}, 0);
  EXPECT_FALSE(channel.answer_overdue(retry_interval_ms - 1));
  EXPECT_TRUE(channel.answer_overdue(retry_interval_ms));
  EXPECT_FALSE(channel.answer_overdue(retry_interval_ms + 1));
  EXPECT_FALSE(ServerChannel().answer_overdue(retry_interval_ms));
  EXPECT_THAT([&] { channel.take_hello({.physics_revision = physics_revision + 1}); },
              ThrowsMessage<ServerFault>(HasSubstr("update this program")));
}

TEST(QueueTicket, IsStillWantedAfterADisconnectionButNotAfterAMatchStarts) {
  QueueTicket ticket;
  ticket.want({"9-ball"});
  ticket.take({"9-ball", 500}, 1000);
  EXPECT_EQ(ticket.cool_down_ms(1200), 300);
  EXPECT_FALSE(ticket.is_news({"9-ball"}));
  ticket.disconnected();
  EXPECT_TRUE(ticket.is_news({"9-ball"}));
  EXPECT_TRUE(ticket.request({}));
  EXPECT_THROW(ticket.request({{"9-ball", {.rules_revision = -1}}}), ServerFault);
  ticket.cancel();
  EXPECT_FALSE(ticket.request({}));
}

TEST(TraceUploads, ATraceWaitsForItsShotAndStaysInTheJournalUntilAnswered) {
  MemoryJournal journal;
  JournalContents contents(journal);
  TraceUploads uploads(contents);
  contents.add({.match = 1, .seq = 4}, PackedTrace{1});
  contents.save({});
  const auto confirmed = [](MatchId, std::int64_t) { return true; };
  EXPECT_FALSE(uploads.due(0, [](MatchId, std::int64_t) { return false; }));
  EXPECT_TRUE(uploads.due(0, confirmed));
  EXPECT_FALSE(uploads.due(1, confirmed));
  EXPECT_TRUE(uploads.due(retry_interval_ms, confirmed));
  EXPECT_FALSE(uploads.take({1, 3}, {}, 0));
  EXPECT_EQ(journal.saved.traces.size(), 1U);
  EXPECT_TRUE(uploads.take({1, 4}, {}, 0));
  EXPECT_TRUE(journal.saved.traces.empty());
}

TEST(RematchOffer, IgnoresNewsFromBeforeOurAnswerAndRepeatsARequest) {
  RematchOffer rematch;
  rematch.answer(true);
  EXPECT_EQ(rematch.due(0), true);
  rematch.take(RematchState::none);
  EXPECT_EQ(rematch.state(), RematchState::asked);
  rematch.take(RematchState::asked);
  EXPECT_EQ(rematch.due(retry_interval_ms), true);
  rematch.take(RematchState::declined);
  EXPECT_EQ(rematch.state(), RematchState::declined);
  EXPECT_EQ(rematch.due(3 * retry_interval_ms), std::nullopt);
}

TEST(PoseSender, SendsEachPoseOnceAndBacksOffWhenRefused) {
  PoseSender poses;
  const Presence pose{CueLine{{}, {1, 0, 0}}};
  poses.show({CueLine{{}, {2, 0, 0}}});
  EXPECT_FALSE(poses.due(0));
  poses.show(pose);
  EXPECT_TRUE(poses.due(0));
  EXPECT_FALSE(poses.due(pose_interval_ms));
  poses.show(pose);
  poses.back_off(0);
  EXPECT_FALSE(poses.due(pose_back_off_ms - 1));
  EXPECT_TRUE(poses.due(pose_back_off_ms));
}

TEST(ReplayDownload, AsksAgainUntilItsOwnPageComes) {
  ReplayDownload download;
  download.start(7, 0);
  const msg::Fetch asked = download.due(0).value_or(msg::Fetch{});
  EXPECT_EQ(asked.match, 7);
  EXPECT_FALSE(download.take({.answers = {.match = 8}}, 1));
  EXPECT_TRUE(download.due(retry_interval_ms));
  EXPECT_TRUE(download.take({.answers = asked}, retry_interval_ms));
  EXPECT_FALSE(download.due(3 * retry_interval_ms));
}

/// A match that has been racked, with the player of seat 0 to place the cue ball.
class RackedMatch : public testing::Test, public ClientEvents {
 protected:
  void rolled_back(const std::string& reason) override { rollbacks.push_back(reason); }

  void join(OwnMatch& client) const {
    client.start({header});
    client.take({header.id, {rack}, 1}, 0);
  }

  const record::SigningKey server{record::KeySeed{1}};
  const record::SigningKey player{record::KeySeed{2}};
  const MatchState start = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {});
  const Header header = [&] {
    Header made = header_of(start);
    made.id = 1;
    made.server_key = server.public_key();
    made.players[0].keys = {player.public_key()};
    return made;
  }();
  record::MatchRecorder recorder{header, start, server};
  const Entry rack = recorder.record({0, act::Rack{}}, 0).entry;
  const Action place{0, act::PlaceBall{.place = {-800'000, 100'000}}};

  MemoryJournal journal;
  JournalContents contents{journal};
  ShownClock clock;
  std::vector<ClientMessage> sent;
  const OwnMatch::Send send = [this](const ClientMessage& message) { sent.push_back(message); };
  OwnMatch own{contents, clock, *this, send};
  std::vector<std::string> rollbacks;
};

TEST_F(RackedMatch, AnActionIsSavedAndIsSentAgainAfterARestart) {
  join(own);
  ASSERT_TRUE(own.play(place, std::nullopt, player));
  EXPECT_FALSE(own.my_turn());

  JournalContents reloaded(journal);
  reloaded.load({});
  OwnMatch restarted(reloaded, clock, *this, send);
  join(restarted);
  ASSERT_EQ(sent.size(), 2U);
  EXPECT_EQ(encode(sent[1]), encode(sent[0]));
  EXPECT_TRUE(restarted.unconfirmed());

  const Entry confirmed = recorder.record(place, std::get<msg::Act>(sent[1]).signature, 0)->entry;
  restarted.take({header.id, {confirmed}, 2}, 0);
  EXPECT_FALSE(restarted.unconfirmed());
  EXPECT_TRUE(restarted.my_turn());
}

TEST_F(RackedMatch, ARefusedActionIsTakenBack) {
  join(own);
  ASSERT_TRUE(own.play(place, std::nullopt, player));
  EXPECT_FALSE(own.take_refusal({}, "Not ours."));
  EXPECT_TRUE(own.take_refusal(std::get<msg::Act>(sent.back()).signature, "No."));
  EXPECT_FALSE(own.unconfirmed());
  EXPECT_THAT(rollbacks, testing::ElementsAre("No."));
}

TEST_F(RackedMatch, ItIsForgottenIfTheServerComesBackWithAShorterLog) {
  join(own);
  own.connected();
  own.take({header.id, {}, 0}, 0);
  EXPECT_FALSE(own.match());
  EXPECT_THAT(rollbacks, testing::ElementsAre(HasSubstr("lost actions")));
}

TEST_F(RackedMatch, FlagsAreCheckedAndSentOneAtATime) {
  PendingFlags flags;
  EXPECT_TRUE(flags.add(recorder.chain(), 1, "No such action", player));
  EXPECT_TRUE(flags.add(recorder.chain(), 0, " ", player));
  for (const char* reason : {"First", "First", "Second"}) EXPECT_FALSE(flags.add(recorder.chain(), 0, reason, player));
  const msg::RaiseFlag first = flags.due(0).value_or(msg::RaiseFlag{});
  EXPECT_FALSE(flags.due(1));
  EXPECT_TRUE(flags.answered(first.signature));
  EXPECT_EQ(flags.due(1).value_or(msg::RaiseFlag{}).reason, "Second");
}

TEST_F(RackedMatch, AWatcherWhoIsBehindSoonAsksForTheRest) {
  WatchedMatch watched(*this);
  watched.request({header.id});
  EXPECT_TRUE(watched.due(0));
  ASSERT_TRUE(watched.awaits({header}));
  watched.start({header});
  watched.take({header.id, {rack}, 2}, 0);
  EXPECT_FALSE(watched.is_current({header.id, {}, 1}));
  EXPECT_EQ(watched.due(page_interval_ms).value_or(msg::Watch{}).from, 1);
}

}  // namespace
}  // namespace cuelock::netcode

#include <gmock/gmock.h>

#include "netcode/client/own_match.hpp"
#include "record/match_recorder.hpp"
#include "record/signed_bytes.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::netcode {
namespace {

/// A match that hides its racks, with the player of seat 0 about to break.
class HiddenBreak : public testing::Test, public ClientEvents, public Journal {
 protected:
  HiddenBreak() {
    log.push_back(recorder.record({0, act::Rack{}}, 0).entry);
    const Action place{0, act::PlaceBall{.place = {-800'000, 0}}};
    log.push_back(recorder.record(place, recorder.chain().sign(place, player), 0)->entry);
    join(own);
  }

  void save(const PublicKey& /*server*/, const Undelivered& undelivered) override { saved = undelivered; }
  Undelivered load(const PublicKey& /*server*/) const override { return saved; }

  void join(OwnMatch& client) const {
    client.start({header});
    client.take({header.id, log, std::ssize(log)}, 0);
  }

  Entry confirmation() { return recorder.record(shot, recorder.chain().sign(shot, player), 0)->entry; }

  const record::SigningKey server{record::KeySeed{1}};
  const record::SigningKey player{record::KeySeed{2}};
  const MatchState start = *start_match(*find_game("9-ball"), preset_table("pool-9ft"), {});
  const Header header = [&] {
    Header made = header_of(start);
    made.id = 1;
    made.hidden_rack = true;
    made.server_key = server.public_key();
    made.players[0].keys = {player.public_key()};
    return made;
  }();
  record::MatchRecorder recorder{header, start, server};
  std::vector<Entry> log;
  const Action shot{0, act::Shoot{.shot = {.speed = 8'000'000, .elevation = 8'000'000}}};

  Undelivered saved;
  JournalContents contents{*this};
  ShownClock clock;
  std::vector<ClientMessage> sent;
  const OwnMatch::Send send = [this](const ClientMessage& message) { sent.push_back(message); };
  OwnMatch own{contents, clock, *this, send};
};

TEST_F(HiddenBreak, ItClaimsNoHashAndReportsTheTrueOneAfterwards) {
  const auto forecast = own.play(shot, std::nullopt, player);
  ASSERT_TRUE(forecast) << forecast.error().reason;
  EXPECT_FALSE(std::get<msg::Act>(sent.back()).claim);

  const Entry entry = confirmation();
  EXPECT_NE(state_hash(snapshot(forecast->state)), entry.outcome.hash);
  own.take({header.id, {entry}, 3}, 0);
  const auto& report = std::get<msg::Report>(sent.back());
  EXPECT_EQ(report.seq, 2);
  EXPECT_EQ(report.claim.hash, entry.outcome.hash);
  EXPECT_FALSE(report.claim.state);
}

TEST_F(HiddenBreak, NorDoesItClaimOneWhenItIsSentAgainAfterARestart) {
  ASSERT_TRUE(own.play(shot, std::nullopt, player));
  sent.clear();
  JournalContents reloaded(*this);
  reloaded.load({});
  OwnMatch restarted(reloaded, clock, *this, send);
  join(restarted);
  ASSERT_EQ(sent.size(), 1U);
  EXPECT_EQ(std::get<msg::Act>(sent[0]).action, shot);
  EXPECT_FALSE(std::get<msg::Act>(sent[0]).claim);
}

TEST_F(HiddenBreak, AServerThatChoosesTheGapsIsNotFollowed) {
  Entry entry = confirmation();
  entry.secret = Digest{1};
  entry.action.gaps = record::rack_gaps(Digest{1}, entry.signature);
  entry.digest = record::chained(log.back().digest, entry);
  EXPECT_THAT([&] { own.take({header.id, {entry}, 3}, 0); },
              testing::ThrowsMessage<ServerFault>(testing::HasSubstr("secret")));
}

}  // namespace
}  // namespace cuelock::netcode

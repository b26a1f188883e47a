#include "matchserver/lobby/own_table.hpp"

#include "record/verify.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/match/option_list.hpp"
#include "tests/people/people_fixture.hpp"

namespace cuelock::test {
namespace {

using testing::HasSubstr;

OwnTable short_table(const TableValues& changes = {}) {
  OwnTable table{table_values(preset_table("pool-9ft").spec()), TableStyle{"The den", {0x801020, 0x332211}}};
  table.values["bed.length"] = 2.2;
  for (const auto& [key, value] : changes) table.values[key] = value;
  return table;
}

class HostsTable : public People {
 protected:
  std::string open_room() {
    EXPECT_EQ(ask(first, msg::Invite{.game = "9-ball", .options = options, .table = short_table()}), "");
    return first.knows().invitation.value_or(msg::Invitation()).code;
  }
  void expect_on_the_table(const TestPlayer& player) const {
    const Header& header = player.match().chain().header();
    EXPECT_EQ(header.table, short_table().values);
    EXPECT_EQ(header.table_style, short_table().style);
    EXPECT_EQ(header.options.race_to, options.race_to);
    EXPECT_FALSE(header.ranked);
  }

  const MatchOptions options{.race_to = 4};
};

TEST_F(HostsTable, AGuestSeesItFirstTheReplayVerifiesAndARematchKeepsIt) {
  const std::string code = open_room();
  EXPECT_EQ(ask(second, msg::Join{code}), "");
  EXPECT_FALSE(second.client->in_match());
  const msg::Invitation shown = known(second).room.value_or(msg::Invitation());
  EXPECT_EQ(shown.table.value_or(OwnTable()).values, short_table().values);
  EXPECT_EQ(shown.options.race_to, 4);

  EXPECT_EQ(ask(second, msg::Join{code, true, true}), "");
  expect_on_the_table(second);
  play_until([](const RulesState& rules) { return rules.shots[0] + rules.shots[1] >= 3; });
  restart();
  play_until([](const RulesState& rules) { return rules.shots[0] + rules.shots[1] >= 6; });
  leave(second, act::Concede{});
  simulation.pass(1000);
  EXPECT_EQ(verify(simulation.stored(), simulation.key.public_key()).kind, Verdict::Kind::verified);

  restart();
  first.client->answer_rematch(true);
  second.client->answer_rematch(true);
  simulation.pass(2000);
  EXPECT_EQ(first.match().id(), 2);
  expect_on_the_table(first);
}

TEST_F(HostsTable, AChallengeCarriesIt) {
  ask(first, msg::Invite{.game = "9-ball", .to = second.account(), .options = options, .table = short_table()});
  const msg::Invitation challenge = second.knows().challenges.at(0);
  EXPECT_TRUE(challenge.table.has_value());
  EXPECT_THAT(ask(third, msg::PreviewRoom{challenge.code}), HasSubstr("unknown_code"));
  ask(second, msg::Join{challenge.code, true, true});
  expect_on_the_table(second);
}

TEST_F(HostsTable, AnOlderProgramIsNeverSeatedAtIt) {
  log_in_again(second, false);
  EXPECT_THAT(ask(second, msg::Join{open_room()}), HasSubstr("Update it"));
  EXPECT_THAT(ask(first, msg::Invite{.game = "9-ball", .to = second.account(), .table = short_table()}),
              HasSubstr("cannot show your table"));
  EXPECT_FALSE(second.client->in_match());
}

TEST_F(HostsTable, ATableCannotBeSwappedAfterItHasBeenSeen) {
  const std::string code = open_room();
  ask(second, msg::PreviewRoom{code});
  ask(first, msg::Invite{.game = "9-ball", .table = short_table({{"bed.length", 3.0}})});
  EXPECT_THAT(ask(second, msg::Join{code, true, true}), HasSubstr("unknown_code"));
}

TEST_F(HostsTable, ItIsRefusedIfRankedUnsoundOrTooCostly) {
  const auto refusal = [&](const TableValues& changes, const std::string& game = "9-ball") {
    return ask(first, msg::Invite{.game = game, .table = short_table(changes)});
  };
  EXPECT_THAT(ask(first, msg::Invite{.game = "9-ball", .ranked = true, .table = short_table()}), HasSubstr("ranked"));
  EXPECT_THAT(refusal({{"bed.length", 60.0}}), HasSubstr("bed.length"));
  EXPECT_THAT(refusal({{"bed.colour", 1.0}}), HasSubstr("bed.colour"));
  EXPECT_THAT(refusal({{"pockets.corner_mouth", 0.02}}), HasSubstr("illegal_invite"));
  EXPECT_THAT(refusal({{"bed.length", 0.62}, {"bed.width", 0.31}}, "8-ball"), HasSubstr("illegal_invite"));
  EXPECT_THAT(refusal({{"gravity", 1.0}, {"cloth.rolling_resistance", 0.001}, {"cloth.settle_speed", 1000.0}}),
              HasSubstr("more than a minute"));
  EXPECT_FALSE(first.knows().invitation);
}

TEST(TableTrial, EveryPresetPassesForEveryGameThatItSuits) {
  for (const std::string& preset : preset_names()) {
    const Table table = preset_table(preset);
    for (const Game* game : games()) {
      const MatchOptions options = fitted_to(*game, {.lag = true});
      if (!start_match(*game, table, options)) continue;
      const auto match = match_on_own_table(*game, {table_values(table.spec())}, options);
      EXPECT_TRUE(match) << game->name() << " on " << preset << ": " << match.error();
    }
  }
}

}  // namespace
}  // namespace cuelock::test

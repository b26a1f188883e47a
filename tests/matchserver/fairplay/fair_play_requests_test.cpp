#include "matchserver/fairplay/fair_play_requests.hpp"

#include "sim/formats/plain_text.hpp"
#include "tests/matchserver/fairplay/refereed_players.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

/// With every field there, and all the digits that a number can have.
ShotEvidence fullest_shot() {
  ShotEvidence shot;
  each_field(shot, []<class Value>(const char* /*key*/, Value& value, auto... /*options*/) {
    constexpr double longest = 0.00012345678901234567;
    if constexpr (std::is_same_v<Value, std::vector<double>>) {
      value.assign(8, longest);
    } else if constexpr (std::is_integral_v<Value>) {
      value = static_cast<Value>(1'000'000'000);
    } else {
      value = longest;
    }
  });
  return shot;
}

class FairPlayQueue : public RefereedPlayers {
 protected:
  std::string report(TestPlayer& player, MatchId match, const std::string& reason = "Never misses.") {
    return ask(player, msg::ReportPlayer{match, reason});
  }
  void flag(const TestPlayer& player, MatchId match = 101) {
    add_evidence(player, untraced_shots(match, 100));
    examine_all();
  }
};

TEST_F(FairPlayQueue, AReportQueuesTheOpponentWhoIsNotToldAndLeavesTheRecordAlone) {
  beat(first, second);
  const Replay before = simulation.stored();
  first.announcements.clear();
  EXPECT_EQ(answer_to<msg::PlayerReported>(second, msg::ReportPlayer{1, "Never <b>misses</b>."}).match, 1);
  EXPECT_TRUE(first.announcements.empty() && first.notes.empty());
  EXPECT_EQ(simulation.stored(), before);
  restart();

  const SuspectQueue queue = answer_to<msg::SuspectsPage>(third, msg::Investigate{}).queue;
  ASSERT_EQ(queue.waiting, 1);
  EXPECT_EQ(queue.suspects.at(0).player.account, first.account());
  const FairPlayCase held = answer_to<msg::CasePage>(third, msg::Investigate{"PLAYER 0"}).held;
  EXPECT_EQ(held, case_of(first));
  EXPECT_EQ(held.reports.at(0).reporter.account, second.account());
  EXPECT_EQ(held.reports.at(0).reason, "Never <b>misses</b>.");
}

TEST_F(FairPlayQueue, OnlyAPlayerOfTheMatchCanReportAndOnlyWithPlainWords) {
  beat(first, second);
  EXPECT_THAT(report(third, 1), StartsWith("unknown_match"));
  EXPECT_THAT(report(second, 2), StartsWith("unknown_match"));
  EXPECT_THAT(report(second, 1, " "), StartsWith("illegal_report"));
  EXPECT_THAT(report(second, 1, std::string(max_reason_characters + 1, 'a')), StartsWith("illegal_report"));
  EXPECT_THAT(report(second, 1, "\x1b[2J"), StartsWith("malformed"));
  EXPECT_THAT(queued(), IsEmpty());
}

TEST_F(FairPlayQueue, APlayerReportsOnceAMatchAndAFewTimesADayEvenAcrossARestart) {
  constexpr int most = FairPlayRequests::reports_per_day;
  for (int match = 0; match <= most; ++match) beat(first, second, false);
  simulation.inject(second, msg::ReportPlayer{1, "Sent at the same moment."});
  EXPECT_THAT(report(second, 1), HasSubstr("already"));
  for (int match = 2; match <= most; ++match) EXPECT_EQ(report(second, match), "");
  restart();
  EXPECT_THAT(report(second, most + 1), HasSubstr("in 24 hours"));
  EXPECT_EQ(report(first, 1), "");
  simulation.freeze(day_ms);
  EXPECT_THAT(report(second, 1), HasSubstr("already"));
  EXPECT_EQ(report(second, most + 1), "");
  EXPECT_EQ(case_of(first).standing.reports, most + 1);
}

TEST_F(FairPlayQueue, OnlyARefereeReadsOrDismissesAndNeverTheirOwnCase) {
  const std::string with_no_case = ask(third, msg::Investigate{third.name});
  flag(first);
  flag(third);
  for (const Request& request : std::vector<Request>{msg::Investigate{}, msg::Investigate{first.name},
                                                     msg::DismissCase{first.account(), 1, "Mine."}}) {
    EXPECT_THAT(ask(first, request), StartsWith("not_referee"));
    EXPECT_THAT(ask(second, request), StartsWith("not_referee"));
  }
  const SuspectQueue queue = answer_to<msg::SuspectsPage>(third, msg::Investigate{}).queue;
  EXPECT_EQ(queue.waiting, 1);
  EXPECT_EQ(queue.suspects.at(0).player.name, first.name);
  EXPECT_THAT(with_no_case, HasSubstr("their own case"));
  for (const std::string& own : {third.name, hex(third.account()), hex(third.key.public_key())})
    EXPECT_EQ(ask(third, msg::Investigate{own}), with_no_case);
  EXPECT_EQ(dismiss(third, 1), with_no_case);
  EXPECT_THAT(queued(), testing::SizeIs(2));
}

TEST_F(FairPlayQueue, ARefereeCanLookAtAnAccountThatIsNotInTheQueueButNotDismissIt) {
  EXPECT_EQ(answer_to<msg::CasePage>(third, msg::Investigate{second.name}).held.standing.since_ms, std::nullopt);
  EXPECT_THAT(ask(third, msg::Investigate{"nobody"}), StartsWith("unknown_player"));
  EXPECT_THAT(dismiss(second, 0), HasSubstr("not in the queue"));
}

TEST_F(FairPlayQueue, ADismissalIsAuditedAndOnlyLaterShotsOrReportsOpenTheCaseAgain) {
  beat(first, second);
  beat(first, second);
  flag(first);
  ASSERT_EQ(report(second, 1), "");
  ASSERT_EQ(dismiss(first, 2), "");
  const AuditLine line = read_audit(simulation.database).back();
  EXPECT_EQ(line.command, "dismiss " + hex(first.account()) + " A broken tracker.");
  EXPECT_THAT(line.outcome, HasSubstr(hex(third.key.public_key())));

  add_evidence(first, untraced_shots(102, 3));
  examine_all();
  EXPECT_THAT(queued(), IsEmpty());
  EXPECT_EQ(case_of(first).shots.size(), 103U);
  EXPECT_TRUE(case_of(first).reports.at(0).dismissed);

  ASSERT_EQ(report(second, 2), "");
  EXPECT_EQ(case_of(first).standing.reports, 1);
  EXPECT_EQ(case_of(first).standing.flagged_ms, std::nullopt);
  ASSERT_EQ(dismiss(first, 4), "");
  flag(first, 103);
  EXPECT_THAT(queued(), ElementsAre(first.name));
  EXPECT_EQ(case_of(first).shots, untraced_shots(103, 100));
}

TEST_F(FairPlayQueue, ADismissalSwallowsNothingThatCameAfterTheRefereeLooked) {
  beat(first, second);
  flag(first);
  const std::int64_t seen = case_of(first).items;
  ASSERT_EQ(report(second, 1), "");
  EXPECT_THAT(dismiss(first, seen), StartsWith("stale_ruling"));
  EXPECT_THAT(dismiss(first, seen + 5), StartsWith("stale_ruling"));

  // As if both had come between the server's check and its write.
  flag(first, 102);
  commit(simulation.database, std::vector<Write>{CaseDismissal{first.account(), seen, {.reason = "Late."}}});
  examine_all();
  EXPECT_EQ(case_of(first).standing.reports, 1);
  EXPECT_NE(case_of(first).standing.flagged_ms, std::nullopt);
}

TEST_F(FairPlayQueue, FlaggedAccountsComeFirstAndClosedOnesLeave) {
  simulation.keeps_faults = true;
  beat(first, second);
  ASSERT_EQ(report(second, 1), "");
  flag(second);
  EXPECT_THAT(queued(), ElementsAre(second.name, first.name));
  ASSERT_TRUE(simulation.command("anonymise\t" + hex(second.account())).done);
  EXPECT_THAT(queued(), testing::Not(testing::Contains(second.name)));
  EXPECT_THAT(report(first, 1), HasSubstr("closed"));
  flag(first, 102);
  EXPECT_THAT(queued(), ElementsAre(first.name));
  ASSERT_TRUE(simulation.command("ban\t" + hex(first.account()) + "\tCheating").done);
  EXPECT_THAT(queued(), IsEmpty());
}

TEST_F(FairPlayQueue, TheLargestCaseAndTheLongestQueueEachFitInOneMessage) {
  std::string longest;
  for (std::size_t letter = 0; letter < max_reason_characters; ++letter) longest += "🎱";
  const std::string name = longest.substr(0, 4 * max_name_characters);
  std::vector<Write> writes;
  for (int number = 0; number < listed_suspects + 10; ++number) {
    const AccountId id{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number / 256), 1};
    writes.emplace_back(Account{id, name});
    writes.emplace_back(FiledReport{id, number, first.account(), simulation.unix_ms(), longest});
    writes.emplace_back(FiledReport{first.account(), number, id, simulation.unix_ms(), longest});
  }
  commit(simulation.database, writes);
  add_evidence(first, std::vector<ShotEvidence>(2 * analysis::assessed_shots, fullest_shot()));

  const auto page = answer_to<msg::CasePage>(third, msg::Investigate{first.name});
  EXPECT_EQ(page.held.shots.size(), analysis::assessed_shots);
  EXPECT_EQ(std::ssize(page.held.reports), listed_reports);
  EXPECT_LT(announcement_text(page).size(), max_server_message_bytes);
  const auto list = answer_to<msg::SuspectsPage>(third, msg::Investigate{});
  EXPECT_EQ(list.queue.waiting, listed_suspects + 11);
  EXPECT_EQ(std::ssize(list.queue.suspects), listed_suspects);
  EXPECT_LT(announcement_text(list).size(), max_server_message_bytes);
}

}  // namespace
}  // namespace cuelock::test

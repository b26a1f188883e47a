#include <gmock/gmock.h>

#include "matchserver/archive/name_matches.hpp"
#include "matchserver/players/accounts.hpp"
#include "sim/math/hex.hpp"
#include "tests/matchserver/recording_wire.hpp"

namespace cuelock::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;
using testing::UnorderedElementsAre;

class Names : public testing::Test {
 protected:
  database::Database database = database::Database::in_memory({});
  RecordingWire wire;
  matchserver::Outbox outbox{wire};
  matchserver::Accounts accounts{database, outbox, 0};
  std::uint8_t last = 0;

  /// The account's id and its key are both that number and then zeros.
  void sign_in(std::uint8_t number, const std::string& name) {
    accounts.sign_in({.name = name, .key = {number}}, {number}, 0);
  }
  void sign_up(std::initializer_list<const char*> names) {
    for (const char* name : names) sign_in(++last, name);
  }

  /// It also checks that a typed name means the same account as a listed one.
  netcode::msg::NameMatch match(const std::string& text) {
    database::commit(database, outbox.take_batch());
    outbox.committed();
    netcode::msg::NameMatch found = matchserver::match_names(database, {text}).matches.at(0);
    const auto identified = accounts.identify(text);
    EXPECT_EQ(found.player, identified ? std::optional(accounts[*identified].tag()) : std::nullopt) << text;
    return found;
  }
  std::string sure(const std::string& text) { return match(text).player.value_or(PlayerTag()).name; }
  std::vector<std::string> near_misses(const std::string& text) {
    const netcode::msg::NameMatch found = match(text);
    EXPECT_FALSE(found.player) << text;
    std::vector<std::string> names(found.similar.size());
    std::ranges::transform(found.similar, names.begin(), &PlayerTag::name);
    return names;
  }
};

TEST_F(Names, ANameIsFoundHoweverItIsTyped) {
  const std::vector<std::pair<const char*, std::vector<const char*>>> spellings{
      {"Zoë O'Red", {"ZOE\u0308 O\u2019RED", "zoë  o\u00b4red", " Zoë\u00a0O\u02bcRed ", "O'Red, Zoë", "o'red,zoë"}},
      {"Blue\u2013Green", {"blue-green", "Blue\u2011Green", "Blue\u2014Gre\u00aden\u200b", "Ｂｌｕｅ-Green"}},
      {"Kırmızı İnci", {"KIRMIZI İNCİ", "kırmızı inci"}},
      {"Κόκκινος", {"ΚΟΚΚΙΝΟΣ", "κόκκινοσ"}},
      {"Синий", {"СИНИЙ", "синии\u0306"}},
      {"Weiß", {"WEISS"}},
      {"赤 青", {"赤\u3000青"}}};
  for (const auto& [name, typed] : spellings) sign_up({name});
  for (const auto& [name, typed] : spellings) {
    for (const char* text : typed) EXPECT_EQ(sure(text), name) << text;
  }
}

TEST_F(Names, AnIdAKeyOrAFormerNameIsSure) {
  sign_up({"Red", "Blue"});
  sign_in(1, "Crimson");
  EXPECT_EQ(sure("red"), "Crimson");
  EXPECT_EQ(sure(hex(AccountId{2})), "Blue");
  EXPECT_EQ(sure(hex(PublicKey{2})), "Blue");
  EXPECT_THAT(near_misses(hex(AccountId{3})), IsEmpty());
}

TEST_F(Names, AWholeNameNeverMeansTheAccountThatHasItsFirstName) {
  sign_up({"Red", "Blue Jay", "Blue"});
  EXPECT_THAT(near_misses("Red Fox"), ElementsAre("Red"));
  EXPECT_THAT(near_misses("Red ?"), ElementsAre("Red"));
  EXPECT_EQ(sure("Blue Jay"), "Blue Jay");
}

TEST_F(Names, NothingChoosesBetweenTwoAccounts) {
  sign_up({"Red Fox", "Fox Red", "Μπλέ", "Μπλε"});
  EXPECT_THAT(near_misses("Fox, Red"), UnorderedElementsAre("Red Fox", "Fox Red"));
  EXPECT_THAT(near_misses("ΜΠΛΕ"), UnorderedElementsAre("Μπλέ", "Μπλε"));
  EXPECT_EQ(sure("fox red"), "Fox Red");
}

TEST_F(Names, NearMissesAreOfferedAndNeverTaken) {
  sign_up({"Émeraude Grøn", "Scarlet Macaw", "Blue Jay"});
  for (const char* text : {"Emeraude Gron", "Grøn Émeraude", "É. Grøn", "Grøn, E", "EmeraudeGron"})
    EXPECT_THAT(near_misses(text), ElementsAre("Émeraude Grøn")) << text;
  for (const char* text :
       {"Scarlett Macaw", "Scralet Macaw", "Macaw, Scarlit", "Skarlet Makaw", "Scar Macaw", "Scarlet B Macaw", "Macaw"})
    EXPECT_THAT(near_misses(text), ElementsAre("Scarlet Macaw")) << text;
  for (const char* text : {"Yellow Macaw", "Glue Hay", "B. J.", "", "!?", ","})
    EXPECT_THAT(near_misses(text), IsEmpty()) << text;
}

TEST_F(Names, TheFiveLikeliestComeBestFirst) {
  sign_up({"Red", "Fox", "R Fox", "Red Fix", "Fox Red", "Réd Fox"});
  EXPECT_THAT(near_misses("Red Fox"), ElementsAre("Réd Fox", "Fox Red", "Red Fix", "R Fox", "Fox"));
}

TEST_F(Names, ATwinIsShownBesideTheAccountThatHasTheName) {
  sign_up({"Red", "RED", "Rex", "Rex"});
  const netcode::msg::NameMatch found = match("red");
  EXPECT_EQ(found.player.value().name, "Red");
  ASSERT_THAT(found.similar, SizeIs(1));
  EXPECT_THAT(found.similar[0].name, StartsWith("RED #"));
  EXPECT_EQ(sure(found.similar[0].name), found.similar[0].name);
}

TEST_F(Names, NobodyWhoIsBannedOrAnonymisedIsOffered) {
  sign_up({"Red Fox", "Red Fix"});
  accounts.set_status({1}, AccountStatus::banned);
  accounts.set_status({2}, AccountStatus::anonymised);
  EXPECT_THAT(near_misses("Red Fax"), IsEmpty());
  EXPECT_THAT(near_misses("Anonymous"), IsEmpty());
}

}  // namespace
}  // namespace cuelock::test

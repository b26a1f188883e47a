#include "analysis/sheets/entry_list.hpp"

#include <gmock/gmock.h>

#include "sim/input_error.hpp"

namespace cuelock::analysis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> names_in(std::string_view text) {
  std::vector<std::string> names;
  for (const EntryRow& row : read_entry_list(text, "list").rows) names.push_back(row.name);
  return names;
}

void fails(const std::string& text, const std::string& cause, const std::optional<TournamentPlan>& plan = {}) {
  EXPECT_THAT([&] { read_entry_list(text, "list", plan); }, testing::ThrowsMessage<InputError>(HasSubstr(cause)));
}

TEST(EntryList, IsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"Red\nBlue, too\n", "\xEF\xBB\xBFRed\r\n\r\n Blue, too \r\n", "Players\nRed\nBlue, too",
        "name,club\n\"Red\",North\n\"Blue, too\",West", "Red;;\nBlue, too;;\n",
        "Club night\n\nSeed,NAME,Club\n1,Red,North\n2,\"Blue, too\",South\n",
        "Entrants\nClub;Player\nNorth;Red\nSouth;Blue, too\n", "name\taccount\nx\tRed\nBlue, too\t\n"}) {
    EXPECT_THAT(names_in(text), ElementsAre("Red", "Blue, too")) << text;
  }
}

TEST(EntryList, NamesTheLineOfAFault) {
  fails("Red\nBlue\nred\n", "list:3: \"red\" is also on line 1");
  fails("club,name\nNorth,\n", "list:2: the row names no player");
  fails("\n\n", "lists no player");
  fails(std::string(300, '\n').replace(0, 0, "\"Red"), "never closed");
}

TEST(EntryList, NamesThatDifferOnlyInCaseAreOnePlayerInAnyAlphabet) {
  for (const char* text : {"Émile\néMILE\n", "Олег\nОЛЕГ\n", "Strauß\nSTRAUSS\n", "Zo\u00eb\nZoe\u0308\n"}) {
    EXPECT_THAT([&] { read_entry_list(text, "list"); },
                testing::ThrowsMessage<InputError>(HasSubstr("is also on line 1")))
        << text;
  }
  EXPECT_THAT(names_in("Émile\nEmile\n"), ElementsAre("Émile", "Emile"));
}

TEST(EntryList, TwoColumnsMakeOneNameInEitherOrder) {
  for (const char* text :
       {"Name,Surname\nRed,Fox\nBlue,Jay", "Surname;Name\nFox;Red\nJay;Blue", "last_name,first_name\nFox,Red\nJay,Blue",
        "First Name *\tFamily name (required)\nRed\tFox\nBlue\tJay", "Name;Vorname\nFox;Red\nJay;Blue",
        "NOM,PRÉNOM\nFox,Red\nJay,Blue", "Player’s forename,Player’s surname\nRed,Fox\nBlue,Jay",
        "Members\nFirstName,LastName\nRed,Fox\nFirstName,LastName\nBlue,Jay", "Name,Surname\nRed Fox,Fox\nBlue Jay,",
        "Full name,First name\nRed Fox,Red\nBlue Jay,Blue", "Имя,Фамилия\nRed,Fox\nBlue,Jay"}) {
    EXPECT_THAT(names_in(text), ElementsAre("Red Fox", "Blue Jay")) << text;
  }
}

TEST(EntryList, TwoColumnsWithNoHeadingsAreHalvesOfAName) {
  for (const char* text : {"Fox,Red\nJay,Blue", "Fox\tRed\nJay\tBlue", "\"Fox\";\"Red\"\n\"Jay\";\"Blue\"",
                           "Name\n\"Fox, Red\"\nJay, Blue"}) {
    EXPECT_THAT(names_in(text), ElementsAre("Fox, Red", "Jay, Blue")) << text;
  }
}

TEST(EntryList, HasUpTo256PlayersBelowItsHeadings) {
  std::string text = "Name,Surname\n";
  for (int player = 1; player <= 256; ++player) text += "Red," + std::to_string(player) + "\n";
  EXPECT_EQ(names_in(text).size(), 256);
  fails(text + "Blue,Jay", "256 players at most");
}

TEST(EntryList, HalfOfANameIsNotEnough) {
  fails("First name,Club\nRed,North", "\"First name\" is half of a name");
  fails("Surname\nFox", "\"Surname\" is half of a name");
  EXPECT_THAT(names_in("Name,Surname,Nickname\nRed,\n,Jay\nGreen,,Lime"), ElementsAre("Red ?", "Jay ?", "Lime"));
  EXPECT_THAT(names_in("Red\nLast\nBlue"), ElementsAre("Red", "Last", "Blue"));
}

TEST(EntryList, ReadsSeedsTeamsHandicapsAndGroups) {
  const EntryList list = read_entry_list(
      "Seed;Player;Team;H'cap;Division\n2,0;Red;North;+3;Division 2\n\n#\uff11;Blue;;\u20131;a\n-;Green;n/a;scratch",
      "list");
  ASSERT_EQ(list.rows.size(), 3);
  EXPECT_EQ(list.rows[0].details, (EntryDetails{2, 2, "North", 3}));
  EXPECT_EQ(list.rows[1].details, (EntryDetails{1, 1, {}, -1}));
  EXPECT_EQ(list.rows[1].line, 4);
  EXPECT_EQ(list.rows[2].details, (EntryDetails{.handicap = 0}));
  EXPECT_THAT(list.ignored, IsEmpty());
}

TEST(EntryList, NamesABadValue) {
  fails("Name,Seed\nRed,top", "list:2: the seed \"top\" is not a whole number");
  fails("Name,Seed\nRed,1.5", "list:2: the seed \"1.5\" is not a whole number");
  fails("Name,Seed\nRed,1\nBlue,1", "list:3: the seed \"1\" is also on line 2");
  fails("Name,Handicap\nRed,500", "list:2: the handicap \"500\" is not a whole number from", TournamentPlan());
  fails("Name,Group\nRed,Premier", "list:2: \"Premier\" is no group or division");
  fails("Name,Group\nRed,C", "list:2: there is no group or division \"C\"", TournamentPlan{.groups = 2});
}

TEST(EntryList, ReportsAllThatItIgnores) {
  const EntryList list =
      read_entry_list("Club night\nName,Club,Team,Notes\nRed,North,Owls,,paid", "list", TournamentPlan());
  EXPECT_THAT(list.ignored, ElementsAre(HasSubstr("Line 1"), HasSubstr("\"Club\" is ignored"),
                                        HasSubstr("\"Team\" is ignored, because the tournament has no teams"),
                                        HasSubstr("Column 5 has no heading")));
  EXPECT_EQ(list.rows.at(0).details, EntryDetails());
}

}  // namespace
}  // namespace cuelock::analysis

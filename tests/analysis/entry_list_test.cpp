#include "analysis/sheets/entry_list.hpp"

#include <gmock/gmock.h>

#include "sim/input_error.hpp"

namespace cuelock::analysis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(EntryList, IsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"Red\nBlue, too\n", "\xEF\xBB\xBFRed\r\n\r\n Blue, too \r\n", "Players\nRed\nBlue, too",
        "name,club\n\"Red\",North\n\"Blue, too\",West", "Red;;\nBlue, too;;\n",
        "Club night\n\nSeed,NAME,Club\n1,Red,North\n2,\"Blue, too\",South\n",
        "Entrants\nClub;Player\nNorth;Red\nSouth;Blue, too\n", "name\taccount\nx\tRed\nBlue, too\t\n"}) {
    EXPECT_THAT(read_entry_list(text, "list"), ElementsAre("Red", "Blue, too")) << text;
  }
}

TEST(EntryList, NamesTheLineOfAFault) {
  const auto fails = [](const std::string& text, const std::string& cause) {
    EXPECT_THAT([&] { read_entry_list(text, "list"); }, testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  };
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
  EXPECT_THAT(read_entry_list("Émile\nEmile\n", "list"), ElementsAre("Émile", "Emile"));
}

}  // namespace
}  // namespace cuelock::analysis

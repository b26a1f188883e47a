#include "matchserver/admin/command_table.hpp"

#include <gtest/gtest.h>

namespace cuelock::test {
namespace {

using namespace matchserver;

TEST(CommandTable, HasOneRowForEachCommandInOrder) {
  for (std::size_t row = 0; row < operator_commands.size(); ++row) {
    EXPECT_EQ(operator_commands[row].command, static_cast<OperatorCommand>(row));
    EXPECT_EQ(find_command(operator_commands[row].name), &operator_commands[row]);
  }
  EXPECT_EQ(find_command("bann"), nullptr);
}

TEST(CommandTable, TheArgumentsInTheHelpSetHowManyAreAccepted) {
  for (std::size_t count = 0; count < 4; ++count) {
    EXPECT_EQ(find_command("status")->accepts(count), count == 0);
    EXPECT_EQ(find_command("grant")->accepts(count), count == 1 || count == 2);
    EXPECT_EQ(find_command("ban")->accepts(count), count == 2);
  }
}

}  // namespace
}  // namespace cuelock::test

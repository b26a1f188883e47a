#include "os/terminal.hpp"

#include <sstream>

#include <gtest/gtest.h>

namespace cuelock::test {
namespace {

/// The same must come of it whether it is written whole or a byte at a time.
std::string shown(const std::string& text) {
  std::ostringstream whole;
  std::ostringstream in_bytes;
  {
    const os::TerminalFilter first(whole);
    const os::TerminalFilter second(in_bytes);
    whole << text;
    for (const char byte : text) in_bytes.put(byte);
  }
  EXPECT_EQ(whole.str(), in_bytes.str());
  return whole.str();
}

TEST(TerminalFilter, TextOfAnyScriptIsUnchanged) {
  const std::string text = "Zoë\t丁俊晖 🎱 می\u200cشود\r\nnext\n";
  EXPECT_EQ(shown(text), text);
}

TEST(TerminalFilter, ControlsAndDirectionMarksAreSpeltOut) {
  EXPECT_EQ(shown("\x1b[2J\a\x7f\rover\r"), R"(\u001b[2J\u0007\u007f\u000dover\u000d)");
  EXPECT_EQ(shown("\u009b\u202e\u202c\u200f\u061c\u2066\u2069"), R"(\u009b\u202e\u202c\u200f\u061c\u2066\u2069)");
}

TEST(TerminalFilter, BytesThatAreNotUtf8AreSpeltOut) {
  EXPECT_EQ(shown("\x9b[\xc0\x9b \xe2\x1b \xe2\x80"), R"(\x9b[\xc0\x9b \xe2\u001b \xe2\x80)");
}

}  // namespace
}  // namespace cuelock::test

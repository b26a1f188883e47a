#pragma once

#include <iostream>
#include <streambuf>
#include <string>

namespace cuelock::os {

/// While it lives, nothing written to the stream can command a terminal. Control characters other than tabs and line
/// ends, and marks that turn text around, are spelt as \u001b is, which leaves JSON and TOML with the same values. A
/// byte that is not UTF-8 is spelt as \x9b is.
class TerminalFilter : private std::streambuf {
 public:
  explicit TerminalFilter(std::ostream& stream) : stream_(stream), target_(stream.rdbuf(this)) {}
  ~TerminalFilter() override;
  TerminalFilter(const TerminalFilter&) = delete;
  TerminalFilter& operator=(const TerminalFilter&) = delete;

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type byte) override;
  int sync() override { return target_->pubsync(); }

  bool pass_on(bool more_may_come);

  std::ostream& stream_;
  std::streambuf* target_;
  /// The start of a character, or a carriage return, which the next write may complete.
  std::string held_;
};

/// Each program's `main` has one, so that no file's name or contents need be made safe where they are printed.
struct SafeTerminal {
  TerminalFilter out{std::cout};
  TerminalFilter err{std::cerr};
};

}  // namespace cuelock::os

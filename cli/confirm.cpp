#include "cli/confirm.hpp"

#include <iostream>
#include <sstream>
#include <string>

#include <fmt/format.h>
#include <unistd.h>

#include "os/unicode.hpp"

namespace cuelock::cli {

void print_preview(const netcode::msg::Preview& preview, std::ostream& out) {
  out << (preview.changes.empty() ? "This changes no match, draw or rating.\n" : "What this changes:\n");
  for (const std::string& change : preview.changes) out << "  - " << change << '\n';
  if (!preview.stopped.empty()) {
    out << fmt::format("Warning: {} {} would end now, and no reversal can resume {}.\n",
                       preview.stopped.size() == 1 ? "live match" : "live matches", fmt::join(preview.stopped, ", "),
                       preview.stopped.size() == 1 ? "it" : "them");
  }
}

bool confirm(const netcode::msg::Preview& preview, bool yes) {
  print_preview(preview, std::cerr);
  if (yes || isatty(STDIN_FILENO) == 0 || isatty(STDERR_FILENO) == 0) return true;
  std::cerr << "Go on? [y/N] " << std::flush;
  std::string line;
  if (!std::getline(std::cin, line)) std::cerr << '\n';
  std::string answer;
  std::istringstream(os::case_folded(line)) >> answer;
  if (answer == "y" || answer == "yes") return true;
  std::cerr << "Nothing was changed.\n";
  return false;
}

}  // namespace cuelock::cli

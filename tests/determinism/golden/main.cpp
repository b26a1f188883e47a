// Checks this build against the golden hashes, or rewrites them. See docs/internals/determinism.md.
#include <iostream>
#include <stdexcept>

#include "tests/determinism/golden/golden_files.hpp"

namespace cuelock::test {
namespace {

constexpr int status_differs = 1;
constexpr int status_unusable = 2;

void list(const std::vector<std::string>& findings) {
  constexpr std::size_t shown = 3;
  for (std::size_t i = 0; i < findings.size() && i < shown; ++i) std::cerr << findings[i] << '\n';
  if (findings.size() > shown) std::cerr << "and " << findings.size() - shown << " more\n";
}

int check(const std::filesystem::path& folder) {
  const Comparison found = compare_with_golden(folder, play_corpus());
  list(found.changed);
  list(found.outdated);
  std::cout << found.shots << " shots and " << found.matches << " matches (" << found.actions << " actions) agree, "
            << found.changed.size() << " differ\n";
  if (!found.changed.empty()) return status_differs;
  if (!found.outdated.empty()) throw std::runtime_error("the golden files are out of date; run scripts/update-golden");
  if (found.matches == 0) throw std::runtime_error("there is no golden match");
  return 0;
}

/// Prints the name of each match that must be recorded again, which takes a bot.
int update(const std::filesystem::path& folder, bool force) {
  const std::vector<GoldenShot> shots = play_corpus();
  const Comparison found = compare_with_golden(folder, shots);
  if (!found.changed.empty() && !force) {
    list(found.changed);
    std::cerr << "Results have changed and their revision has not, so nothing was written. Raise physics_revision in "
                 "sim/physics/revision.cpp, or the game's rules revision, or see "
                 "docs/internals/determinism.md on --force.\n";
    return status_differs;
  }
  write_golden_shots(folder, shots);
  for (const std::string& match : found.to_record_again) std::cout << match << '\n';
  return 0;
}

int run(const std::vector<std::string>& words) {
  if (words.size() == 2 && words[0] == "check") return check(words[1]);
  const bool force = words.size() == 3 && words[2] == "--force";
  if ((words.size() == 2 || force) && words[0] == "update") return update(words[1], force);
  throw std::runtime_error("usage: golden check FOLDER, or golden update FOLDER [--force]");
}

}  // namespace
}  // namespace cuelock::test

int main(int argc, char** argv) {
  try {
    return cuelock::test::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return cuelock::test::status_unusable;
  }
}

#pragma once

#include <fstream>

#include "database/tournaments.hpp"
#include "netcode/client/visit.hpp"
#include "tests/e2e/live_server.hpp"

namespace cuelock::test {

/// A server with an organiser, who uses `cuelock tournament` in London's time zone.
class ClubDesk : public LiveServer {
 protected:
  using Words = std::vector<std::string>;

  void SetUp() override {
    start();
    const std::string key = lines(run({"cuelock", "key", "--home", folder / "desk"}).out).at(0);
    ASSERT_EQ(run({"cuelock", "admin", data, "grant", key, "organiser"}).status, 0);
  }

  /// Each has a home of the same name.
  void sign_up(const Words& names) const {
    for (const std::string& name : names) {
      netcode::Home home(folder / name);
      const netcode::Visit login(netcode::parse_address(url), {}, home, [](const std::string& /*line*/) {}, name);
    }
  }

  Words command(const std::string& home, Words words) const {
    words.insert(words.begin(), {"env", "TZ=Europe/London", program("cuelock"), "tournament"});
    words.insert(words.end(), {"--home", folder / home});
    return words;
  }
  /// The server's address goes after the first word.
  Finished as(const std::string& home, Words words) const {
    words.insert(words.begin() + 1, url);
    return run(command(home, words));
  }
  Finished attempt(const Words& words) const { return as("desk", words); }
  /// Returns all that it printed.
  std::string organise(const Words& words) const {
    const Finished finished = attempt(words);
    EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
    return finished.err + finished.out;
  }
  Finished at_a_terminal(Words words, const std::string& typed) const {
    words.insert(words.begin() + 1, url);
    std::string line;
    for (const std::string& word : command("desk", words)) line += " '" + word + "'";
    return run({"script", "-qec", line, "/dev/null"}, typed);
  }

  std::string create(Words flags) const {
    flags.insert(flags.begin(), {"create", "--name", "Club night", "--game", "9-ball"});
    return organise(flags);
  }
  std::string list_file(const std::string& text) const {
    std::ofstream(folder / "list.csv") << text;
    return folder / "list.csv";
  }
  Tournament stored(TournamentId id = 1) const {
    database::Database reader = database::Database::open_to_read(database);
    return database::read_tournament(reader, id).value();
  }
  Words entered(TournamentId id = 1) const {
    Words names;
    for (const Entrant& entrant : stored(id).entrants) names.push_back(entrant.player.name);
    return names;
  }
};

}  // namespace cuelock::test

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/tournament/desk.hpp"

// The commands that say who plays, and in what order.
namespace cuelock::cli {

struct EntryOptions {
  ChangeOptions change;
  Arrangement what = Arrangement::enter;
  std::vector<std::string> players;
  std::optional<std::string> list;
  bool skip_unmatched = false;
  bool all = false;
  EntryDetails details;  ///< For all of the players. The group is in the next member.
  std::optional<std::string> group;
  std::optional<Seeding> seeding;
};

/// Enters, checks in, withdraws, assigns or seeds.
int run_tournament_entries(const EntryOptions& options);

struct LinkOptions {
  ChangeOptions change;
  bool renew = false;
};

/// Prints the sign-up link.
int run_tournament_link(const LinkOptions& options);

struct JoinOptions {
  ChangeOptions change;  ///< The link gives its server's address and its tournament.
  std::string link;
  std::optional<std::string> name;
};

int run_tournament_join(const JoinOptions& options);

}  // namespace cuelock::cli

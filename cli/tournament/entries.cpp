#include "cli/tournament/entries.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "cli/tournament/list_matching.hpp"
#include "netcode/client/sign_up_link.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/quoted_name.hpp"
#include "sim/formats/spelling.hpp"

namespace cuelock::cli {
namespace {

EntryDetails typed_details(const EntryOptions& options) {
  EntryDetails details = options.details;
  if (auto fault = details.team && !details.team->empty() ? name_fault(*details.team) : std::nullopt)
    throw InputError("--team: " + *fault);
  if (!options.group) return details;
  details.group = folded(*options.group) == "0" ? 0 : analysis::group_number(*options.group);
  if (!details.group) throw InputError("--group: expected a letter or a number, not " + quoted_name(*options.group));
  return details;
}

/// With only what the command can use. Seeding takes the rows in the order of their seeds, or else as they stand.
analysis::EntryList list_for(Arrangement what, analysis::EntryList list) {
  if (what != Arrangement::seed && what != Arrangement::withdraw) return list;
  const auto has_seed = [](const analysis::EntryRow& row) { return row.details.seed > 0; };
  bool dropped = false;
  for (analysis::EntryRow& row : list.rows) {
    const EntryDetails kept{.seed = what == Arrangement::seed ? row.details.seed : std::nullopt};
    dropped = std::exchange(row.details, kept) != kept || dropped;
  }
  if (dropped) {
    list.ignored.push_back(
        fmt::format("Any {}groups, teams and handicaps are ignored. `cuelock tournament assign` takes them.",
                    what == Arrangement::seed ? "" : "seeds, "));
  }
  if (std::ranges::any_of(list.rows, has_seed)) {
    if (std::erase_if(list.rows, std::not_fn(has_seed)) > 0)
      list.ignored.emplace_back("The rows with no seed are left unseeded.");
    std::ranges::stable_sort(list.rows, {}, [](const analysis::EntryRow& row) { return row.details.seed; });
  }
  return list;
}

void check_entry_options(const EntryOptions& options, const EntryDetails& details) {
  const bool names_nobody = options.players.empty() && !options.list && !options.all;
  if (details.seed > 0 && (options.players.size() > 1 || options.all))
    throw InputError("--seed is for one player. `cuelock tournament seed` takes several, in order");
  if (details != EntryDetails() && options.players.empty() && !options.all)
    throw InputError("name the players who get that seed, group, team or handicap. A list has columns for them");
  if (options.what == Arrangement::assign && details == EntryDetails() && !options.list)
    throw InputError("give --seed, --group, --team or --handicap, or a --list that has them");
  if (options.what == Arrangement::seed && names_nobody && !options.seeding)
    throw InputError("name the seeds in order, or give --list, --lot or --rest-by");
}

void say_own_place(const Tournament& tournament, const PlayerTag& player) {
  const auto& waiting = tournament.waiting_list;
  const auto place = std::ranges::find(waiting, player.account, [](const Entrant& one) { return one.player.account; });
  if (place != waiting.end()) {
    say(fmt::format("{} is number {} on the waiting list.", player.name, place - waiting.begin() + 1));
  } else if (const auto seed = tournament.entrant_of(player.account); seed && !tournament.entrants[*seed].withdrawn) {
    say(player.name + " has a place.");
  }
}

}  // namespace

int run_tournament_entries(const EntryOptions& options) {
  const EntryDetails details = typed_details(options);
  check_entry_options(options, details);
  const std::string bytes = options.list ? os::read_file(*options.list, analysis::max_entry_list_bytes) : "";
  Desk desk(options.change);
  msg::Arrange request{.what = options.what, .players = options.players, .seeding = options.seeding};
  if (options.all) {
    for (const Entrant& entrant : desk.tournament().entrants) {
      if (!entrant.withdrawn) request.players.push_back(hex(entrant.player.account));
    }
    if (request.players.empty()) throw InputError("--all: nobody has entered");
  }
  request.details.assign(request.players.size(), details);
  if (options.list) {
    const analysis::EntryList list = analysis::read_entry_list(bytes, *options.list, desk.tournament().head.plan);
    const auto rows = match_list(desk, list_for(options.what, list), options.skip_unmatched);
    if (!rows) return 1;
    for (const analysis::EntryRow& row : *rows) {
      request.players.push_back(row.name);
      request.details.push_back(row.details);
    }
  }
  const bool plain = std::ranges::count(request.details, EntryDetails()) == std::ssize(request.details);
  if (plain || options.what == Arrangement::seed) request.details.clear();
  const int status = desk.carry_out(request);
  const bool for_oneself = request.players.empty() && options.what != Arrangement::seed && !options.change.preview;
  if (const auto player = for_oneself ? desk.visit().own_account() : std::nullopt)
    say_own_place(desk.tournament(), *player);
  return status;
}

int run_tournament_link(const LinkOptions& options) {
  const ChangeOptions& change = options.change;
  const std::string reason = change.checked_reason();
  ServerVisit server(change.server);
  const std::string code = server.visit.sign_up_link(change.tournament, options.renew && !change.preview, reason);
  const std::string link = netcode::sign_up_url(netcode::parse_address(change.server.place), code);
  std::cout << (options.renew && change.preview ? "This link would stop working: " : "") << link << '\n';
  return 0;
}

int run_tournament_join(const JoinOptions& options) {
  const netcode::SignUp link = netcode::parse_sign_up_link(options.link);
  if (auto fault = options.name ? name_fault(*options.name) : std::nullopt) throw InputError("--name: " + *fault);
  ChangeOptions change = options.change;
  change.server.place = link.server.url();
  change.tournament = link.tournament;
  Desk desk(change);
  std::optional<PlayerTag> player = desk.visit().own_account();
  if (player && options.name && player->name != options.name)
    say(fmt::format("This key has an account already, and it keeps the name {}.", quoted_name(player->name)));
  if (!player) {
    if (!options.name) throw InputError("--name is needed, because this key has no account on that server yet");
    if (change.preview) {
      std::cout << fmt::format("This would make an account for {}, and enter it in {}.\n", quoted_name(*options.name),
                               desk.tournament().head.plan.name);
      return 0;
    }
    player = ServerVisit(change.server, options.name).visit.own_account();
    if (!player) throw netcode::ServerFault("the server made no account");
    say(fmt::format("Made an account named {}. Its key is in {}: give the client the same --home.",
                    quoted_name(player->name), change.server.home.value_or("")));
  }
  const int status = desk.carry_out({.what = Arrangement::enter, .code = link.code});
  if (!change.preview) say_own_place(desk.tournament(), *player);
  return status;
}

}  // namespace cuelock::cli

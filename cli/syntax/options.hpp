#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <CLI/CLI.hpp>

#include "cli/match_source.hpp"

namespace cuelock::cli {

constexpr const char* layouts_help = "Layouts, one JSON object a line; - is standard input";
constexpr const char* source_help = "A server's cuelock.db, also while it runs; or its address, with --home";
constexpr const char* url_help = "The server, such as wss://127.0.0.1:7147";
constexpr const char* match_help = "The match, as `cuelock matches` numbers it";
constexpr const char* home_help = "The folder for your key and pinned certificates";
constexpr const char* certificate_help = "Accept only this SHA-256 fingerprint, and pin it";
constexpr const char* levels_help = "novice, slugger, club, trickster, tactician, sharpshooter, expert or champion";
constexpr const char* search_help = "How hard a bot thinks: full, reduced or least";
constexpr const char* table_help = "A preset (see `cuelock table list`) or a table file";

/// Makes `command` call `run`, and returns the options for its flags to fill.
template <class Options>
Options& on_command(CLI::App& command, int (*run)(const Options&), int& status) {
  const auto options = std::make_shared<Options>();
  command.callback([options, run, &status] { status = run(*options); });
  return *options;
}

/// An option whose value is one of `names`, which are in the order of `Enum`'s values.
template <class Enum, class Target>
CLI::Option* add_choice(CLI::App& command, const char* flag, Target& target, std::span<const std::string_view> names,
                        const char* help) {
  const auto choose = [&target, names](const std::string& word) {
    target = static_cast<Enum>(std::ranges::find(names, word) - names.begin());
  };
  return command.add_option_function<std::string>(flag, choose, help)
      ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
}

template <class Enum>
std::string name_among(std::span<const std::string_view> names, Enum value) {
  return std::string(names[static_cast<std::size_t>(value)]);
}

inline void add_search(CLI::App& command, Effort& effort) {
  const auto choose = [&effort](const std::string& word) { effort = effort_named(word); };
  command.add_option_function<std::string>("--search", choose, search_help)
      ->default_str(name_among(effort_names, effort));
}

inline void add_source(CLI::App& command, const char* name, const char* help, Source& source) {
  command.add_option(name, source.place, help)->required();
  command.add_option("--home", source.home, home_help);
  command.add_option("--certificate", source.certificate, certificate_help);
}

/// Up to the greatest whole number that JSON keeps exact.
inline CLI::Range from_zero() {
  return {std::int64_t{0}, std::int64_t{1} << 53U, "from 0"};
}

inline void add_match_source(CLI::App& command, MatchSource& from) {
  add_source(command, "FILE", "A replay, where - is standard input; a cuelock.db; or a server's address, with --home",
             from.source);
  command.add_option("--match", from.match, "The match, unless FILE is a replay")->check(from_zero());
}

inline void add_match_options(CLI::App& command, std::vector<std::string>& assignments) {
  command.add_option("--option", assignments, "KEY=VALUE, as `cuelock options GAME` lists them; may be repeated")
      ->allow_extra_args(false);
}

}  // namespace cuelock::cli

#include "matchserver/app/config.hpp"

#include <algorithm>
#include <utility>

#include "netcode/transport/https_origin.hpp"
#include "os/durable_file.hpp"
#include "os/unicode.hpp"
#include "sim/formats/option_text.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/setting_keys.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::matchserver {
namespace {

namespace fs = std::filesystem;
using Texts = std::vector<std::string>;

constexpr int usual_race = 2;
constexpr TomlFileKind config_file{"a configuration", R"(listen = "127.0.0.1:7147")", 3};

template <class Target>
SettingKey whole(std::string name, Target& target, int low, int high) {
  return whole_key(std::move(name), low, high, [&target](int value) { target = value; });
}

SettingKey path_key(std::string name, fs::path& target, const fs::path& folder) {
  return text_key(std::move(name), [&target, &folder](const std::string& text) { target = folder / text; });
}

SettingKey words_key(std::string name, std::string& target, std::size_t most) {
  return text_key(std::move(name), [&target, most](const std::string& words) {
    if (auto fault = plain_text_fault(words, most)) throw InputError(*fault);
    target = words;
  });
}

SettingKey address_key(std::string name, netcode::Address& target) {
  return text_key(std::move(name), [&target](const std::string& text) { target = netcode::parse_address(text); });
}

SettingKey networks_key(std::string name, std::vector<netcode::Network>& target) {
  return text_list_key(std::move(name), [&target](const Texts& texts) {
    target.clear();
    for (const std::string& text : texts) target.push_back(netcode::parse_network(text));
  });
}

void require_game(const std::string& name) {
  if (find_game(name) == nullptr)
    throw InputError("there is no game " + in_quotes(name) + "; choose from " + game_names());
}

void add_game_keys(SettingKeys& keys, const std::string& section, GameChoice& choice, const fs::path& folder) {
  for (const MatchOption& option : match_options()) {
    keys.push_back(option_key(section + std::string(option.key), option,
                              [&](std::optional<int> value) { choice.options[option.key] = value; }));
  }
  keys.push_back(text_key(section + "table", [&choice, &folder](const std::string& name) {
    choice.table = std::ranges::count(preset_names(), name) > 0 ? name : (folder / name).string();
  }));
}

SettingKeys config_keys(Config& config, const fs::path& folder) {
  netcode::TransportLimits& transport = config.transport;
  SettingKeys keys{
      path_key("data", config.data, folder),
      address_key("listen", config.listen),
      address_key("metrics", config.metrics),
      words_key("site_name", config.site_name, 80),
      words_key("site_contact", config.site_contact, 300),
      text_list_key("site_addresses",
                    [&](const Texts& texts) {
                      for (const std::string& text : texts)
                        config.site_addresses.push_back(netcode::parse_https_origin(os::case_folded(text)));
                    }),
      text_list_key("games.offered",
                    [&](const Texts& names) {
                      if (names.empty()) throw InputError("offer at least one of " + game_names());
                      for (const std::string& name : names) require_game(name);
                      config.offered = names;
                    }),
      path_key("tls.certificate", config.certificate, folder),
      path_key("tls.key", config.key, folder),
      networks_key("proxy.trusted", transport.trusted_proxies),
      text_list_key("proxy.certificates",
                    [&](const Texts& files) {
                      for (const std::string& file : files) config.proxy_certificates.push_back(folder / file);
                    }),
      networks_key("limits.exempt", transport.exempt),
      whole("limits.connections", transport.connections, 1, 1'000'000),
      whole("limits.connections_per_address", transport.connections_per_address, 1, 1'000'000),
      whole("limits.pages_per_minute", transport.pages_per_minute, 1, 60'000),
      whole("limits.handshake_s", transport.handshake_s, 1, 600),
      whole("limits.idle_s", transport.idle_s, 2, 3600),
      whole("limits.unsent_kib", transport.unsent_kib, 1024, 1 << 20),
      whole("limits.total_unsent_mib", transport.total_unsent_mib, 1, 1 << 20),
      whole("limits.wal_backlog_mib", config.wal_backlog_mib, 1, 1 << 20),
      whole("limits.login_s", config.service.login_s, 1, 600),
      whole("limits.messages_per_second", config.service.messages_per_second, 10, 1000),
      whole("limits.new_accounts_per_hour", config.service.new_accounts_per_hour, 1, 1'000'000),
      whole("limits.voice_matches", config.service.voice_matches, 0, 100'000),
      whole("limits.posing_players", config.service.posing_players, 0, 100'000),
      whole("limits.spectators_per_match", config.service.spectators_per_match, 0, 100'000)};
  add_game_keys(keys, "games.", config.games[""], folder);
  for (const Game* game : games()) {
    const std::string name(game->name());
    add_game_keys(keys, "games." + name + ".", config.games[name], folder);
  }
  return keys;
}

/// A key in the wrong section is likelier than a misspelling of another key.
std::string nearest_key(const std::string& key, const Texts& known) {
  const auto last_part = [](const std::string& path) { return path.substr(path.rfind('.') + 1); };
  Texts namesakes;
  for (const std::string& name : known) {
    if (last_part(name) == last_part(key)) namesakes.push_back(name);
  }
  return nearest_word(key.substr(0, 100), namesakes.empty() ? known : namesakes);
}

/// A known section may be empty.
SettingFault unknown_key_fault(const Setting& setting, const SettingKeys& keys) {
  Texts known = key_names(keys);
  std::ranges::sort(known);
  const auto within = [&](const std::string& name) { return name.starts_with(setting.key + "."); };
  if (std::holds_alternative<EmptySection>(setting.value) && std::ranges::any_of(known, within)) return std::nullopt;
  return "unknown key " + in_quotes(setting.key) + "; the nearest known one is " + nearest_key(setting.key, known);
}

void override_tables(Config& config, const std::vector<std::string>& tables) {
  std::map<std::string, std::string> chosen;
  for (const std::string& choice : tables) {
    const std::size_t equals = choice.find('=');
    const bool for_one = equals != std::string::npos && equals < choice.find('/');
    const std::string game = for_one ? choice.substr(0, equals) : "";
    if (for_one) require_game(game);
    if (!chosen.emplace(game, for_one ? choice.substr(equals + 1) : choice).second) {
      throw InputError("--table is given twice for " + (for_one ? game : "every game"));
    }
  }
  if (chosen.contains("")) {
    for (auto& [game, choice] : config.games) choice.table.reset();
  }
  for (const auto& [game, table] : chosen) config.games[game].table = table;
}

}  // namespace

MatchOptions standard_options(const Config& config, const Game& game) {
  const std::string name(game.name());
  MatchOptions options{.race_to = usual_race};
  // What is said of every game goes for those that have that option.
  for (const std::string& section : {std::string(), name}) {
    if (!config.games.contains(section)) continue;
    for (const auto& [key, value] : config.games.at(section).options) {
      const MatchOption& option = *find_match_option(key);
      if (!section.empty() || option.applies(game) || key == "lag") option.write(options, value);
    }
  }
  std::optional<std::string> fault = options_fault(game, options);
  if (!fault) fault = friendly_only(fitted_to(game, options));
  if (fault) throw InputError(name + ": " + *fault);
  return fitted_to(game, options);
}

Config read_config(std::string_view text, const fs::path& file) {
  Config config;
  const fs::path folder = file.parent_path();
  const SettingKeys keys = config_keys(config, folder);
  read_settings(toml_settings(text, file.string(), config_file), keys, file.string(),
                [&](const Setting& setting) { return unknown_key_fault(setting, keys); });
  if (config.key.empty()) config.key = config.certificate;
  if (config.certificate.empty() && !config.key.empty()) {
    throw InputError(file.string() + ": tls.key needs tls.certificate beside it");
  }
  return config;
}

Config config_from(const ServerFlags& flags) {
  Config config = flags.config ? read_config(os::read_file(*flags.config, max_toml_bytes), *flags.config) : Config{};
  if (flags.data) config.data = *flags.data;
  if (config.data.empty()) throw InputError("--data is required, or a --config that has the key data");
  if (flags.listen) config.listen = netcode::parse_address(*flags.listen);
  if (flags.metrics) config.metrics = netcode::parse_address(*flags.metrics);
  if (config.metrics.port != 0 && config.metrics.port == config.listen.port)
    throw InputError("metrics and listen need different ports");
  config.games.try_emplace("");
  for (auto& [game, choice] : config.games) {
    if (flags.race_to) choice.options["race_to"] = flags.race_to;
    if (flags.shot_clock_s) choice.options["shot_clock_s"] = flags.shot_clock_s;
  }
  override_tables(config, flags.tables);
  return config;
}

}  // namespace cuelock::matchserver

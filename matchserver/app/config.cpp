#include "matchserver/app/config.hpp"

#include <algorithm>
#include <set>

#include "matchserver/app/config_toml.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/formats/table_file.hpp"

namespace cuelock::matchserver {
namespace {

namespace fs = std::filesystem;
using Value = ConfigEntry::Value;
/// How each key is read. A reader throws InputError with the cause alone.
using Keys = std::map<std::string, std::function<void(const Value&)>>;

const std::string& text_of(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr || text->empty() || text->find('\0') != std::string::npos) {
    throw InputError("expected some text in quotes");
  }
  return *text;
}

const std::vector<std::string>& list_of(const Value& value) {
  if (const auto* list = std::get_if<std::vector<std::string>>(&value)) return *list;
  throw InputError(R"(expected a list of texts, such as ["one", "two"])");
}

template <class Target>
Keys::mapped_type number(Target& target, int low, int high) {
  return [&target, low, high](const Value& value) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    if (whole == nullptr || *whole < low || *whole > high) {
      throw InputError("expected a whole number from " + std::to_string(low) + " to " + std::to_string(high) +
                       ", with no quotes");
    }
    target = static_cast<int>(*whole);
  };
}

Keys::mapped_type networks(std::vector<netcode::Network>& target) {
  return [&target](const Value& value) {
    target.clear();
    for (const std::string& text : list_of(value)) target.push_back(netcode::parse_network(text));
  };
}

void require_game(const std::string& name) {
  if (find_game(name) == nullptr)
    throw InputError("there is no game " + in_quotes(name) + "; choose from " + game_names());
}

void add_game_keys(Keys& keys, const std::string& section, GameChoice& choice, const fs::path& folder) {
  keys[section + "race_to"] = number(choice.race_to, 1, max_race);
  keys[section + "shot_clock_s"] = number(choice.shot_clock_s, 1, max_shot_clock_s);
  keys[section + "lag"] = [&choice](const Value& value) {
    const auto* truth = std::get_if<bool>(&value);
    if (truth == nullptr) throw InputError("expected true or false, with no quotes");
    choice.lag = *truth;
  };
  keys[section + "table"] = [&choice, &folder](const Value& value) {
    const std::string& name = text_of(value);
    choice.table = std::ranges::count(preset_names(), name) > 0 ? name : (folder / name).string();
  };
}

Keys keys_of(Config& config, const fs::path& folder) {
  netcode::TransportLimits& transport = config.transport;
  Keys keys{{"data", [&](const Value& value) { config.data = folder / text_of(value); }},
            {"listen", [&](const Value& value) { config.listen = netcode::parse_address(text_of(value)); }},
            {"metrics", [&](const Value& value) { config.metrics = netcode::parse_address(text_of(value)); }},
            {"site_name",
             [&](const Value& value) {
               config.site_name = text_of(value);
               if (auto fault = plain_text_fault(config.site_name, 80)) throw InputError(*fault);
             }},
            {"games.offered",
             [&](const Value& value) {
               config.offered = list_of(value);
               if (config.offered.empty()) throw InputError("offer at least one of " + game_names());
               for (const std::string& name : config.offered) require_game(name);
             }},
            {"tls.certificate", [&](const Value& value) { config.certificate = folder / text_of(value); }},
            {"tls.key", [&](const Value& value) { config.key = folder / text_of(value); }},
            {"proxy.trusted", networks(transport.trusted_proxies)},
            {"proxy.certificates",
             [&](const Value& value) {
               for (const std::string& file : list_of(value)) config.proxy_certificates.push_back(folder / file);
             }},
            {"limits.exempt", networks(transport.exempt)},
            {"limits.connections", number(transport.connections, 1, 1'000'000)},
            {"limits.connections_per_address", number(transport.connections_per_address, 1, 1'000'000)},
            {"limits.pages_per_minute", number(transport.pages_per_minute, 1, 60'000)},
            {"limits.handshake_s", number(transport.handshake_s, 1, 600)},
            {"limits.idle_s", number(transport.idle_s, 2, 3600)},
            {"limits.unsent_kib", number(transport.unsent_kib, 1024, 1 << 20)},
            {"limits.total_unsent_mib", number(transport.total_unsent_mib, 1, 1 << 20)},
            {"limits.login_s", number(config.service.login_s, 1, 600)},
            {"limits.messages_per_second", number(config.service.messages_per_second, 10, 1000)},
            {"limits.new_accounts_per_hour", number(config.service.new_accounts_per_hour, 1, 1'000'000)},
            {"limits.posing_players", number(config.service.posing_players, 0, 100'000)},
            {"limits.spectators_per_match", number(config.service.spectators_per_match, 0, 100'000)}};
  add_game_keys(keys, "games.", config.games[""], folder);
  for (const Game* game : games()) {
    const std::string name(game->name());
    add_game_keys(keys, "games." + name + ".", config.games[name], folder);
  }
  return keys;
}

/// A key in the wrong section is likelier than a misspelling of another key.
std::string nearest_key(const std::string& key, const Keys& keys) {
  const auto last_part = [](const std::string& whole) { return whole.substr(whole.rfind('.') + 1); };
  std::vector<std::string> all;
  std::vector<std::string> namesakes;
  for (const auto& [known, read] : keys) {
    all.push_back(known);
    if (last_part(known) == last_part(key)) namesakes.push_back(known);
  }
  return nearest_word(key.substr(0, 100), namesakes.empty() ? all : namesakes);
}

void read_entry(const ConfigEntry& entry, const Keys& keys, const std::string& file) {
  const auto known = keys.find(entry.key);
  if (known == keys.end()) {
    const auto within = [&](const auto& key) { return key.first.starts_with(entry.key + "."); };
    if (std::holds_alternative<ConfigEntry::EmptySection>(entry.value) && std::ranges::any_of(keys, within)) return;
    throw InputError(
        file, entry.line,
        "unknown key " + in_quotes(entry.key) + "; the nearest known one is " + nearest_key(entry.key, keys));
  }
  try {
    known->second(entry.value);
  } catch (const InputError& error) {
    throw InputError(file, entry.line, entry.key + ": " + error.what());
  }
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

Config read_config(std::string_view text, const fs::path& file) {
  Config config;
  const fs::path folder = file.parent_path();
  const Keys keys = keys_of(config, folder);
  for (const ConfigEntry& entry : config_entries(text, file.string())) read_entry(entry, keys, file.string());
  if (config.key.empty()) config.key = config.certificate;
  if (config.certificate.empty() && !config.key.empty()) {
    throw InputError(file.string() + ": tls.key needs tls.certificate beside it");
  }
  return config;
}

Config config_from(const ServerFlags& flags) {
  Config config = flags.config ? read_config(os::read_file(*flags.config, max_config_bytes), *flags.config) : Config{};
  if (flags.data) config.data = *flags.data;
  if (config.data.empty()) throw InputError("--data is required, or a --config that has the key data");
  if (flags.listen) config.listen = netcode::parse_address(*flags.listen);
  if (flags.metrics) config.metrics = netcode::parse_address(*flags.metrics);
  if (config.metrics.port != 0 && config.metrics.port == config.listen.port)
    throw InputError("metrics and listen need different ports");
  config.games.try_emplace("");
  for (auto& [game, choice] : config.games) {
    if (flags.race_to) choice.race_to = flags.race_to;
    if (flags.shot_clock_s) choice.shot_clock_s = flags.shot_clock_s;
  }
  override_tables(config, flags.tables);
  return config;
}

}  // namespace cuelock::matchserver

#include "matchserver/web/site.hpp"

#include <charconv>

#include <nlohmann/json.hpp>

#include "analysis/charts/markup.hpp"
#include "database/players.hpp"
#include "database/queries.hpp"
#include "matchserver/archive/public_lookups.hpp"
#include "matchserver/web/html.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver {
namespace {

using namespace web;

constexpr const char* json_type = "application/json";

std::optional<std::int64_t> whole_number(std::string_view digits) {
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), number);
  return error == std::errc() && stop == digits.end() && number >= 0 ? std::optional(number) : std::nullopt;
}

/// "/api/ladder/9-ball?from=50".
struct Target {
  bool api = false;
  std::vector<std::string> parts;
  std::optional<std::int64_t> from;

  explicit Target(std::string_view text) {
    const std::string_view query = text.substr(std::min(text.find('?'), text.size()));
    for (std::string_view path = text.substr(0, text.size() - query.size()); !path.empty();) {
      const std::string_view part = path.substr(0, path.find('/'));
      if (!part.empty()) parts.emplace_back(part);
      path.remove_prefix(std::min(part.size() + 1, path.size()));
    }
    api = !parts.empty() && parts.front() == "api";
    if (api) parts.erase(parts.begin());
    if (const std::size_t at = std::min(query.find("?from="), query.find("&from=")); at != std::string_view::npos) {
      const std::string_view value = query.substr(at + 6);
      from = whole_number(value.substr(0, value.find('&')));
    }
  }

  std::optional<msg::Look> look() const {
    const auto topic = std::ranges::find(netcode::topic_names, parts.front());
    if (topic == netcode::topic_names.end()) return std::nullopt;
    msg::Look wanted{.topic = static_cast<netcode::Topic>(topic - netcode::topic_names.begin()),
                     .from = from.value_or(0)};
    if (wanted.topic == netcode::Topic::live || wanted.topic == netcode::Topic::tournaments)
      return parts.size() == 1 ? std::optional(wanted) : std::nullopt;
    if (parts.size() != 2) return std::nullopt;
    wanted.game = parts[1];
    wanted.tournament = whole_number(parts[1]).value_or(0);
    if (AccountId account{}; read_hex(parts[1], account)) wanted.account = account;
    return wanted;
  }
};

Document document_of(const netcode::Announcement& found) {
  if (const auto* page = std::get_if<msg::LadderPage>(&found)) return ladder_page_of(page->ladder);
  if (const auto* page = std::get_if<msg::PlayerPage>(&found)) return player_page(page->card);
  if (const auto* page = std::get_if<msg::TournamentPage>(&found)) return tournament_page(page->tournament);
  if (const auto* live = std::get_if<msg::LiveMatches>(&found))
    return {"Live", "<h1>Live matches</h1>\n" + match_table(live->matches), true};
  return {"Tournaments", "<h1>Tournaments</h1>\n" + tournament_table(std::get<msg::TournamentList>(found).tournaments)};
}

struct Site {
  database::Database& database;
  const std::string& name;
  const Target& target;
  std::int64_t unix_ms;

  WebPage shown(const Document& document, int status = 200) const {
    return {status, "text/html; charset=utf-8", html_of(document, name)};
  }

  WebPage failure(int status, const std::string& reason) const {
    if (target.api) return {status, json_type, Json{{"error", reason}}.dump() + "\n"};
    const std::string title = status == 404 ? "Not found" : "Sorry";
    return shown({title, "<h1>" + title + "</h1>\n<p>" + analysis::escaped(reason) + "</p>\n"}, status);
  }

  template <class Page>
  Page seen(const msg::Look& look) const {
    return std::get<Page>(*look_up(database, look, std::nullopt, unix_ms));
  }

  WebPage home() const {
    std::vector<Ladder> ladders;
    Json rated = Json::array();
    for (const Game* game : games()) {
      Ladder ladder = seen<msg::LadderPage>({netcode::Topic::ladder, std::string(game->name())}).ladder;
      if (ladder.players == 0) continue;
      rated.push_back(ladder.game);
      ladders.push_back(std::move(ladder));
    }
    if (target.api) {
      return {200, json_type,
              Json{{"name", name}, {"server_key", hex(database.server_key())}, {"ladders", rated}}.dump() + "\n"};
    }
    return shown(home_page(ladders, seen<msg::LiveMatches>({netcode::Topic::live}).matches,
                           seen<msg::TournamentList>({netcode::Topic::tournaments}).tournaments));
  }

  WebPage match() const {
    const std::vector<std::string>& parts = target.parts;
    const bool download = parts.size() == 3 && parts[2] == "replay";
    const std::optional<std::int64_t> id = parts.size() == 2 || download ? whole_number(parts[1]) : std::nullopt;
    std::optional<Replay> replay = id ? database::read_without_traces(database, *id) : std::nullopt;
    if (!replay || !replay->header.ranked) return failure(404, "There is no such ranked match.");
    if (!download && !target.api) return shown(match_page(*std::move(replay), target.from));
    return {200, json_type, replay_text(*replay),
            download ? "match-" + std::to_string(replay->header.id) + ".json" : ""};
  }

  WebPage answer() const {
    if (target.parts.empty()) return home();
    if (target.parts.front() == "match") return match();
    const std::optional<msg::Look> look = target.look();
    if (!look) return failure(404, "There is no such page.");
    const auto found = look_up(database, *look, std::nullopt, unix_ms);
    if (!found) return failure(404, found.error().reason);
    return target.api ? WebPage{200, json_type, netcode::community_text(*found) + "\n"} : shown(document_of(*found));
  }
};

}  // namespace

WebPage web_page(database::Database& database, const std::string& site_name, std::string_view target,
                 std::int64_t unix_ms) {
  const Target parsed(target);
  const Site site{database, site_name, parsed, unix_ms};
  try {
    return site.answer();
  } catch (const std::exception&) {
    // The cause would name the server's files.
    return site.failure(500, "The server cannot read that from its database.");
  }
}

}  // namespace cuelock::matchserver

#include <algorithm>

#include "database/public_matches.hpp"
#include "matchserver/web/match_values.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/player_search.hpp"
#include "matchserver/web/shared_values.hpp"
#include "os/time_zones.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"

// The lists of live matches and of those that have ended.
namespace cuelock::matchserver::web {
namespace {

PageContent live_content(const PageRequest& request, const msg::LiveMatches& live) {
  const std::span<const Summary> drawn = first_of(live.matches, 9);
  return {
      "live.html",
      "Live matches",
      {{"tables", table_cards(request, drawn)}, {"matches", match_rows(std::span(live.matches).subspan(drawn.size()))}},
      true};
}

/// The form over the list, and the filter that it gives.
class MatchSearch {
 public:
  explicit MatchSearch(const PageRequest& request) : request_(request) {
    filter_.player = read_player("player");
    filter_.opponent = read_player("opponent");
    read_result();
    if (!filter_.player) std::swap(filter_.player, filter_.opponent);
    read_game();
    read_days();
    filter_.refereed = !field("refereed").empty();
    form_["refereed"] = filter_.refereed;
  }

  const database::EndedFilter& filter() const { return filter_; }
  /// The first field that cannot be used, in a sentence. Empty if all can.
  const std::string& fault() const { return fault_; }
  const Values& form() const { return form_; }
  /// The fields that were given, each followed by "&".
  const std::string& query() const { return query_; }

 private:
  std::string field(const std::string& name) {
    std::string text = request_.text(name);
    if (plain_text_fault(text, max_name_characters) || (!text.empty() && name_fault(text))) {
      refuse("The " + name + " is too long, or is not plain text.");
      text.clear();
    }
    if (!text.empty()) query_ += name + "=" + query_encoded(text) + "&";
    form_[name] = text;
    return text;
  }

  void refuse(const std::string& why) {
    if (fault_.empty()) fault_ = why;
  }

  std::optional<AccountId> read_player(const std::string& name) {
    const std::string text = field(name);
    if (text.empty()) return std::nullopt;
    const FoundPlayers found = find_players(request_.database, text, 5);
    if (found.meant) {
      form_[name] = found.meant->name;
      return found.meant->account;
    }
    std::string why = (found.guessed ? "No player is called “" : "Several players' names have “") + text + "”.";
    for (const PlayerTag& player : found.players)
      why += (&player == found.players.data() ? " Do you mean " : " or ") + player.name;
    refuse(why + (found.more ? " or another" : "") + (found.players.empty() ? "" : "?"));
    return std::nullopt;
  }

  void read_result() {
    const std::string result = field("result");
    if (result.empty()) return;
    if (result != "won" && result != "lost") return refuse("The result must be won or lost.");
    if (!filter_.player) refuse("To choose wins or losses, name the player.");
    filter_.won = result == "won";
    form_[result] = true;
  }

  void read_game() {
    const std::string chosen = field("game");
    if (!chosen.empty() && find_game(chosen) == nullptr) refuse("There is no game “" + chosen + "”.");
    if (!chosen.empty()) filter_.game = chosen;
    for (const Game* game : games())
      form_["games"].push_back(
          {{"id", game->name()}, {"title", wording::game_title(*game)}, {"chosen", game->name() == chosen}});
  }

  std::optional<std::int64_t> read_midnight(const std::string& name) {
    const std::string text = field(name);
    const std::optional<std::int64_t> midnight_ms = os::read_day(text);
    if (!text.empty() && !midnight_ms) refuse("“" + text + "” is not a day such as 2027-01-31.");
    return midnight_ms;
  }

  void read_days() {
    filter_.since_ms = read_midnight("since");
    if (const std::optional<std::int64_t> last_ms = read_midnight("until"))
      filter_.before_ms = os::days_later(*last_ms, 1, "");
    if (filter_.since_ms && filter_.before_ms && filter_.since_ms >= filter_.before_ms)
      refuse("The first day is after the last.");
  }

  const PageRequest& request_;
  database::EndedFilter filter_;
  std::string fault_;
  Values form_;
  std::string query_;
};

}  // namespace

WebPage serve_live_matches(const PageRequest& request) {
  return request.show({.topic = netcode::Topic::live}, live_content);
}

WebPage serve_ended_matches(const PageRequest& request) {
  constexpr std::int64_t page_size = 30;
  const MatchSearch search(request);
  Values values{{"form", search.form()}, {"query", search.query()}, {"filtered", !search.query().empty()}};
  if (!search.fault().empty()) {
    values["fault"] = search.fault();
    return request.api ? request.failure(400, search.fault()) : request.html({"matches.html", "Matches", values}, 400);
  }
  const MatchId before = request.number("from").value_or(0);
  std::vector<MatchId> ids = database::ended_matches(request.database, search.filter(), before, page_size + 1);
  Values page{{"matches", Values::array()}};
  if (std::ssize(ids) > page_size) {
    ids.pop_back();
    page["older"] = ids.back();
  }
  const std::vector<Summary> matches = summaries_of(request.database, ids);
  if (request.api) {
    for (const Summary& match : matches) page["matches"].push_back(json_of(match));
    return PageRequest::json(page);
  }
  values.update(page);
  values.update({{"matches", match_rows(matches, search.filter().player)}, {"later_page", before > 0}});
  return request.html({"matches.html", "Matches", values});
}

}  // namespace cuelock::matchserver::web

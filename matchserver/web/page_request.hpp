#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include "matchserver/archive/public_lookups.hpp"
#include "matchserver/web/site.hpp"

namespace cuelock::matchserver::web {

/// What a template is filled in from.
using Values = nlohmann::ordered_json;

/// What is around a page's content. All but the first have no header, and may be shown inside another site.
enum class Layout { site, embedded, overlay, screen };
constexpr std::array<std::string_view, 4> layout_names{"site", "embedded", "overlay", "screen"};

/// The part of a page that goes inside layout.html.
struct PageContent {
  std::string_view template_file;
  std::string title;
  Values values;      ///< A `section` among them is the item of the menu that the page belongs under.
  bool live = false;  ///< Its script fetches it again every few seconds, and changes what has changed.
  Layout layout = Layout::site;
  bool viewer = false;  ///< It has a viewer, if the server has one.
  /// These two go with a link to the page when it is shared.
  std::string description;
  std::string picture = "/picture.jpg";
  std::string styles;  ///< The program's own CSS, for this page alone.
};

/// Empty unless the text is a whole number of zero or more.
std::optional<std::int64_t> whole_number(std::string_view digits);

/// Text as the value of a query's parameter.
std::string query_encoded(std::string_view text);

/// A GET of a target such as "/api/ladder/9-ball?from=50", and the ways to answer it.
struct PageRequest {
  database::Database& database;
  const Site& site;
  std::int64_t unix_ms = 0;
  std::string host;                    ///< "HOST:PORT", as the browser asked for it.
  bool api = false;                    ///< The path begins with /api, which asks for JSON.
  bool may_draw = false;               ///< It is on the thread that makes pictures.
  std::string section;                 ///< The page's name: "ladder".
  std::vector<std::string> arguments;  ///< The path's segments after that: "9-ball".
  std::map<std::string, std::string, std::less<>> query;

  std::string origin() const { return "https://" + host; }
  /// A parameter of the query, without the spaces around it. Empty if it is missing.
  std::string text(std::string_view name) const;
  std::optional<std::int64_t> number(std::string_view name) const { return whole_number(text(name)); }

  WebPage html(const PageContent& content, int status = 200) const;
  static WebPage json(const Values& answer) { return {200, json_type, answer.dump() + "\n"}; }
  static WebPage json(const netcode::Announcement& answer) {
    return {200, json_type, netcode::announcement_text(answer) + "\n"};
  }
  /// As JSON or HTML, whichever was asked for.
  WebPage failure(int status, const std::string& reason) const;
  WebPage no_such_page() const { return failure(404, "There is no such page."); }

  /// What a client gets for a look that cannot be refused.
  template <class Message>
  Message public_view(const msg::Look& look) const {
    return std::get<Message>(*look_up(database, look, std::nullopt, unix_ms));
  }

  /// Answers with what a client gets for `look`: as the same JSON, or as the page that `content_of` makes of it.
  template <class Message>
  WebPage show(const msg::Look& look, PageContent (*content_of)(const PageRequest&, const Message&)) const {
    const auto found = look_up(database, look, std::nullopt, unix_ms);
    if (!found) return failure(404, found.error().reason);
    return api ? json(*found) : html(content_of(*this, std::get<Message>(*found)));
  }

  static constexpr const char* json_type = "application/json";
  static constexpr const char* html_type = "text/html; charset=utf-8";
};

}  // namespace cuelock::matchserver::web

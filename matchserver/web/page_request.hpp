#pragma once

#include <cstdint>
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

/// The part of a page that goes inside layout.html.
struct PageContent {
  std::string_view template_file;
  std::string title;
  Values values;
  bool refreshes = false;  ///< The browser loads it again every ten seconds.
};

/// Empty unless the text is a whole number of zero or more.
std::optional<std::int64_t> whole_number(std::string_view digits);

/// A GET of a target such as "/api/ladder/9-ball?from=50", and the ways to answer it.
struct PageRequest {
  database::Database& database;
  const record::SigningKey& key;  ///< Signs that a flag's words are withheld.
  const std::string& site_name;
  std::int64_t unix_ms = 0;
  std::string origin;                  ///< "https://HOST:PORT".
  bool api = false;                    ///< The path begins with /api, which asks for JSON.
  std::vector<std::string> arguments;  ///< The path's segments after the page's name: "9-ball".
  std::optional<std::int64_t> from;
  std::optional<std::int64_t> round;
  std::optional<std::string> player;

  WebPage html(const PageContent& content, int status = 200) const;
  static WebPage json(const netcode::Announcement& answer) {
    return {200, json_type, netcode::announcement_text(answer) + "\n"};
  }
  /// As JSON or HTML, whichever was asked for.
  WebPage failure(int status, const std::string& reason) const;
  WebPage no_such_page() const { return failure(404, "There is no such page."); }

  /// Answers with what a client gets for `look`: as the same JSON, or as the page that `content_of` makes of it.
  template <class Message>
  WebPage show(const msg::Look& look, PageContent (*content_of)(const Message&)) const {
    const auto found = look_up(database, look, std::nullopt, unix_ms);
    if (!found) return failure(404, found.error().reason);
    return api ? json(*found) : html(content_of(std::get<Message>(*found)));
  }

  static constexpr const char* json_type = "application/json";
  static constexpr const char* html_type = "text/html; charset=utf-8";
};

}  // namespace cuelock::matchserver::web

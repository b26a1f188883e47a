#include "matchserver/web/site.hpp"

#include <algorithm>
#include <exception>
#include <optional>
#include <utility>
#include <vector>

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "matchserver/web/pages.hpp"

namespace cuelock::matchserver {
namespace {

/// Fills in the request from `target`, and returns the page's name. Empty if the path is malformed.
std::optional<std::string> read_target(std::string_view target, web::PageRequest& request) {
  auto url = boost::urls::parse_origin_form(target);
  // Browsers send some characters in a query that the standard forbids. Such a query is ignored.
  if (!url) url = boost::urls::parse_origin_form(target.substr(0, target.find('?')));
  if (!url) {
    request.api = target.starts_with("/api/");
    return std::nullopt;
  }
  const boost::urls::params_view query = url->params();
  if (const auto from = query.find("from"); from != query.end()) request.from = web::whole_number((*from).value);
  if (const auto round = query.find("round"); round != query.end()) request.round = web::whole_number((*round).value);
  if (const auto player = query.find("player"); player != query.end()) request.player = (*player).value;

  std::optional<std::string> page;
  for (std::string segment : url->segments()) {
    if (segment.empty()) continue;
    if (page) {
      request.arguments.push_back(std::move(segment));
    } else if (segment == "api" && !request.api) {
      request.api = true;
    } else {
      page = std::move(segment);
    }
  }
  return page.value_or("");
}

/// The host is the sender's own text, and goes into commands that a reader will paste into a shell.
std::string origin_of(std::string_view host) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
  const bool usable = !host.empty() && host.find_first_not_of(plain) == std::string_view::npos;
  return "https://" + std::string(usable ? host : "HOST:PORT");
}

}  // namespace

WebPage web_page(database::Database& database, const record::SigningKey& key, const std::string& site_name,
                 std::string_view target, std::int64_t unix_ms, std::string_view host) {
  web::PageRequest request{database, key, site_name, unix_ms, origin_of(host)};
  try {
    const std::optional<std::string> page = read_target(target, request);
    const auto* route = page ? std::ranges::find(web::routes, *page, &web::Route::name) : web::routes.end();
    return route == web::routes.end() ? request.no_such_page() : route->serve(request);
  } catch (const std::exception&) {
    // The cause is not shown, because it may name the server's files.
    return request.failure(500, "The server cannot read that from its database.");
  }
}

}  // namespace cuelock::matchserver

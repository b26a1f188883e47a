#include "matchserver/web/site.hpp"

#include <algorithm>
#include <exception>
#include <optional>
#include <utility>
#include <vector>

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "matchserver/web/pages.hpp"
#include "matchserver/web/share_pictures.hpp"

namespace cuelock::matchserver {
namespace {

std::string_view path_of(std::string_view target) {
  return target.substr(0, target.find('?'));
}

/// Fills in the request from `target`, and returns the page's name. Empty if the path is malformed.
std::optional<std::string> read_target(std::string_view target, web::PageRequest& request) {
  auto url = boost::urls::parse_origin_form(target);
  // Browsers send some characters in a query that the standard forbids. Such a query is ignored.
  if (!url) url = boost::urls::parse_origin_form(path_of(target));
  if (!url) {
    request.api = target.starts_with("/api/");
    return std::nullopt;
  }
  for (const boost::urls::param& parameter : url->params()) request.query.emplace(parameter.key, parameter.value);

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
  request.section = page.value_or("");
  return request.section;
}

WebPage routed(web::PageRequest& request, std::string_view target) {
  try {
    const std::optional<std::string> page = read_target(target, request);
    const auto* route = page ? std::ranges::find(web::routes, *page, &web::Route::name) : web::routes.end();
    if (route == web::routes.end() || (!route->takes_arguments && !request.arguments.empty()))
      return request.no_such_page();
    return route->serve(request);
  } catch (const std::exception&) {
    // The cause is not shown, because it may name the server's files.
    return request.failure(500, "The server cannot read that from its database.");
  }
}

}  // namespace

Site::Site(const record::SigningKey& key, std::string name, std::string contact, Assets assets)
    : key_(key),
      name_(std::move(name)),
      contact_(std::move(contact)),
      assets_(std::move(assets)),
      pictures_(std::make_unique<SharePictures>()) {}

Site::~Site() = default;

WebPage Site::page(database::Database& database, const netcode::HttpRequest& asked, std::int64_t unix_ms) const {
  constexpr std::size_t least_worth_compressing = 1024;
  // The host is the sender's own text, and goes into commands that a reader will paste into a shell.
  web::PageRequest request{database, *this, unix_ms, netcode::is_plain_host(asked.host) ? asked.host : "HOST:PORT"};
  // Anywhere else, a picture would hold up the pages.
  request.may_draw = asks_for_picture(asked);
  WebPage page = routed(request, asked.target);
  if (asked.takes_brotli && page.body.size() >= least_worth_compressing && page.content_type != "image/jpeg") {
    page.body = compressed(page.body);
    page.brotli = true;
  }
  return page;
}

bool asks_for_picture(const netcode::HttpRequest& request) {
  return path_of(request.target).ends_with("/picture.jpg");
}

bool asks_for_news(const netcode::HttpRequest& request) {
  return request.target.starts_with("/api/match/") && path_of(request.target).find("/since/") != std::string_view::npos;
}

}  // namespace cuelock::matchserver

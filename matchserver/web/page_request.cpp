#include "matchserver/web/page_request.hpp"

#include <charconv>

#include "matchserver/web/templates.hpp"

namespace cuelock::matchserver::web {

std::optional<std::int64_t> whole_number(std::string_view digits) {
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), number);
  return error == std::errc() && stop == digits.end() && number >= 0 ? std::optional(number) : std::nullopt;
}

WebPage PageRequest::html(const PageContent& content, int status) const {
  const Values layout{{"site_name", site_name},
                      {"title", content.title},
                      {"refreshes", content.refreshes},
                      {"content", render(content.template_file, content.values)}};
  return {status, html_type, render("layout.html", layout) + "\n"};
}

WebPage PageRequest::failure(int status, const std::string& reason) const {
  if (api) return {status, json_type, Values{{"error", reason}}.dump() + "\n"};
  const std::string title = status == 404 ? "Not found" : "Sorry";
  return html({"error.html", title, {{"title", title}, {"reason", reason}}}, status);
}

}  // namespace cuelock::matchserver::web

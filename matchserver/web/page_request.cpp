#include "matchserver/web/page_request.hpp"

#include <charconv>

#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "matchserver/web/security_policy.hpp"
#include "matchserver/web/share_pictures.hpp"
#include "matchserver/web/templates.hpp"

namespace cuelock::matchserver::web {
namespace {

Values navigation(const std::string& section) {
  struct Item {
    const char* label;
    std::array<std::string_view, 3> sections;  ///< The first is the one that it leads to.
  };
  constexpr std::array items{Item{"Play", {"play"}},
                             Item{"Live", {"live"}},
                             Item{"Puzzle", {"puzzle"}},
                             Item{"Matches", {"matches", "match"}},
                             Item{"Players", {"players", "player", "ladder"}},
                             Item{"Tournaments", {"tournaments"}},
                             Item{"Leagues", {"leagues"}}};
  Values links;
  for (const auto& [label, sections] : items) {
    links.push_back({{"label", label},
                     {"path", sections.front()},
                     {"current", !section.empty() && std::ranges::count(sections, section) > 0}});
  }
  return links;
}

}  // namespace

std::optional<std::int64_t> whole_number(std::string_view digits) {
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), number);
  return error == std::errc() && stop == digits.end() && number >= 0 ? std::optional(number) : std::nullopt;
}

std::string query_encoded(std::string_view text) {
  return boost::urls::encode(text, boost::urls::unreserved_chars);
}

std::string PageRequest::text(std::string_view name) const {
  const auto found = query.find(name);
  if (found == query.end()) return "";
  std::string value = found->second;
  value.erase(value.find_last_not_of(" \t") + 1);
  return value.erase(0, value.find_first_not_of(" \t"));
}

WebPage PageRequest::html(const PageContent& content, int status) const {
  const bool in_site = content.layout == Layout::site;
  const Values layout{
      {"site_name", site.name()},
      {"contact", site.contact().empty() ? Values() : Values(site.contact())},
      {"title", content.title},
      {"description",
       content.description.empty() ? "Online cue sports, with results that anyone can check." : content.description},
      {"picture",
       {{"address", origin() + content.picture}, {"width", SharePictures::width}, {"height", SharePictures::height}}},
      {"assets", site.assets().address()},
      {"viewer", content.viewer && site.assets().has_viewer()},
      {"styles", content.styles.empty() ? Values() : Values(content.styles)},
      {"layout", layout_names[static_cast<std::size_t>(content.layout)]},
      {"in_site", in_site},
      {"navigation", navigation(content.values.is_object() ? content.values.value("section", section) : section)},
      {"live", content.live},
      {"content", render(content.template_file, content.values)}};
  WebPage page{status, html_type, render("layout.html", layout) + "\n"};
  page.security_policy = security_policy(page.body, !in_site);
  return page;
}

WebPage PageRequest::failure(int status, const std::string& reason) const {
  // The reason may repeat a part of the address, which need not be UTF-8.
  if (api)
    return {status, json_type, Values{{"error", reason}}.dump(-1, ' ', false, Values::error_handler_t::replace) + "\n"};
  const std::string title = status == 404 ? "Not found" : "Sorry";
  return html({"error.html", title, {{"title", title}, {"reason", reason}}}, status);
}

}  // namespace cuelock::matchserver::web

#include "matchserver/web/pages.hpp"
#include "matchserver/web/templates.hpp"

namespace cuelock::matchserver::web {

WebPage serve_time_script(const PageRequest& request) {
  if (request.api || !request.arguments.empty()) return request.no_such_page();
  // Otherwise a page that reloads itself would cost two requests each time.
  return {.content_type = "text/javascript; charset=utf-8",
          .body = render("times.js", Values::object()) + "\n",
          .cache_control = "max-age=3600"};
}

}  // namespace cuelock::matchserver::web

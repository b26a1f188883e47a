#include "matchserver/web/pages.hpp"
#include "matchserver/web/security_policy.hpp"
#include "matchserver/web/templates.hpp"

// The game itself, and what lets a browser install it.
namespace cuelock::matchserver::web {

WebPage serve_game(const PageRequest& request) {
  if (request.api || !request.site.assets().has_game()) return serve_how_to_play(request);
  const Values values{{"site_name", request.site.name()},
                      {"assets", request.site.assets().address()},
                      {"origin", request.origin()},
                      {"invited", request.query.contains("room")}};
  return {.content_type = PageRequest::html_type,
          .body = render("game.html", values) + "\n",
          .security_policy = security_policy() + "; font-src 'self'; manifest-src 'self'"};
}

WebPage serve_app_manifest(const PageRequest& request) {
  if (request.api || !request.site.assets().has_game()) return request.no_such_page();
  const Values icon{
      {"src", request.site.assets().address() + "/icon.svg"}, {"sizes", "any"}, {"type", "image/svg+xml"}};
  return PageRequest::json(Values{{"name", request.site.name()},
                                  {"id", "/play"},
                                  {"start_url", "/play"},
                                  {"scope", "/play"},
                                  {"display", "fullscreen"},
                                  {"background_color", "#141210"},
                                  {"theme_color", "#141210"},
                                  {"icons", Values::array({icon})}});
}

/// Its address must stay the same, and a browser takes it afresh when its text changes.
WebPage serve_service_worker(const PageRequest& request) {
  if (request.api || !request.site.assets().has_game()) return request.no_such_page();
  return {.content_type = "text/javascript; charset=utf-8",
          .body = "self.assets = \"" + request.site.assets().address() +
                  "\";\nimportScripts(self.assets + \"/offline.js\");\n",
          .security_policy = security_policy()};
}

}  // namespace cuelock::matchserver::web

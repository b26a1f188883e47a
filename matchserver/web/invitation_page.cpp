#include <optional>

#include "database/tournaments.hpp"
#include "matchserver/tournaments/sign_up_code.hpp"
#include "matchserver/web/pages.hpp"
#include "matchserver/web/shared_values.hpp"
#include "matchserver/web/tournament_values.hpp"
#include "os/unicode.hpp"

// The page behind a sign-up link, for someone who may never have heard of Cuelock.
namespace cuelock::matchserver::web {
namespace {

WebPage invitation(const PageRequest& request) {
  if (request.arguments.size() != 1) return request.no_such_page();
  const std::string code = os::case_folded(request.arguments[0]);
  const TournamentId id = whole_number(code.substr(0, code.find('-'))).value_or(0);
  const std::optional<Tournament> tournament = database::read_tournament(request.database, id);
  const bool open_to_all = tournament && tournament->head.plan.sign_up && code == public_sign_up_code(tournament->head);
  if (!tournament || (!open_to_all && code != sign_up_code(tournament->head, request.site.key())))
    return request.failure(404,
                           "That sign-up link is wrong, or the organiser has replaced it. Ask for the latest one.");
  if (request.api) return PageRequest::json(netcode::Announcement(msg::TournamentPage{*tournament}));

  const TournamentHead& head = tournament->head;
  const TournamentPlan& plan = head.plan;
  Values values = heading_values(request, *tournament);
  values["link"] = for_a_shell(request.origin() + "/join/" + code);
  values["client_link"] = "cuelock://" + server_address(request) + "/join/" + code;
  values["in_browser"] = request.site.assets().has_game() ? Values("/play?join=" + code) : Values();
  values["invited"] = !open_to_all;
  values["full"] = std::ssize(tournament->entrants) >= (plan.capacity > 0 ? plan.capacity : max_entrants(plan));
  values["facts"] = fact_rows(request.database, *tournament);
  return request.html({.template_file = "invitation.html",
                       .title = "Join " + plan.name,
                       .values = values,
                       .description = tournament_description(*tournament)});
}

}  // namespace

WebPage serve_invitation(const PageRequest& request) {
  WebPage page = invitation(request);
  page.cache_control = "no-store";
  return page;
}

}  // namespace cuelock::matchserver::web

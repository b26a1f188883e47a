#include "sim/formats/plain_text.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

Page report_opponent(Menu& menu) {
  const Match& match = menu.session.current.match();
  const Participant& other = match.players()[opponent(match.seat())];
  const auto send = [&menu](const std::string& reason) -> std::optional<std::string> {
    if (std::optional<std::string> fault = reason_fault(reason)) return fault;
    ServerLink* link = menu.session.server.link();
    if (link == nullptr) return "There is no connection to the server.";
    link->report_opponent(reason);
    menu.back();
    return std::nullopt;
  };
  return {"Report " + other.name,
          "Tell the referees if you think that a program is helping this player, or that they have behaved badly. "
          "Only referees read a report, and the player is not told. It does not stop play or change the result.\n\n"
          "The referees are given this match's chat as the server saw it. Voice is never recorded, so write down what "
          "was said. To question one shot, flag it instead.",
          {strong(button("Give a reason", [&menu, send] {
            menu.ask({"What did you notice? Done sends it", "", max_reason_characters, send});
          }))}};
}

}  // namespace

Row report_row(Menu& menu) {
  return with_icon(Icon::report, link_row("Report this player", menu, report_opponent));
}

}  // namespace cuelock::vrclient::pages

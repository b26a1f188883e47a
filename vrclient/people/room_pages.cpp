// What a host offers, and what a guest sees of it before accepting.
#include <fmt/core.h>

#include "netcode/protocol/typed_code.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/people/conversation.hpp"
#include "vrclient/people/people_pages.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/option_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

Page differences_page(Menu& menu, const std::vector<TableDifference>& differences) {
  Page page{"What differs", "From this server's own table for the game."};
  add_list(page, menu, differences.size(), 7, [&](std::size_t index) {
    const TableDifference& one = differences[index];
    return Row{.label = one.label, .value = one.own, .detail = one.usual.empty() ? "" : "Usually " + one.usual};
  });
  return page;
}

Row differences_row(Menu& menu, const std::vector<TableDifference>& differences) {
  const auto open = [&menu, differences] {
    menu.go(bound_page([differences](Menu& shown_in) { return differences_page(shown_in, differences); }));
  };
  const TableDifference& first = differences.front();
  const std::size_t more = differences.size() - 1;
  return explained(with_icon(Icon::table, button("What differs", open, fmt::format("{}  ›", differences.size()))),
                   first.label + ": " + first.own + (more > 0 ? fmt::format(", and {} more", more) : ""));
}

}  // namespace

msg::Invite chosen_invite(const GameSession& session, const std::optional<AccountId>& to) {
  const Preferences& chosen = session.preferences();
  const MatchOptions standard = standard_online_options(session);
  msg::Invite invite{chosen.game, standard.race_to, chosen.ranked, to};
  if (!chosen.ranked && !chosen.friendly_options.empty())
    invite.options = chosen.friendly_options.applied_to(standard, session.offline.game());
  if (!session.server.community().people.offered) return invite;
  invite.listed = chosen.list_room && !to;
  if (!chosen.ranked && chosen.host_own_table && session.offline.has_own_table()) {
    const TableSpec spec = session.offline.table().spec();
    invite.table = {table_values(spec), TableStyle{"", session.offline.own_look().value_or(usual_look(spec))}};
  }
  return invite;
}

std::string invitation_terms(const msg::Invitation& invitation) {
  const PlayerNames names{invitation.host.name, invitation.guest ? invitation.guest->name : "the guest"};
  return wording::match_title(invitation.game, invitation.ranked) + ", " +
         wording::options_words(find_game(invitation.game), invitation.options, names);
}

bool add_hosts_table(Page& page, Menu& menu, const msg::Invitation& invitation) {
  if (!invitation.table) return true;
  const TablePreview& preview = menu.session.conversation->table_previews.of(invitation, menu.session.server.lobby());
  if (!preview.fault.empty()) {
    page.text += "\nThis program cannot play on the host's table: " + preview.fault + ".";
    return false;
  }
  page.text += "\nOn the host's own table: " + preview.words + ".";
  page.picture = preview.picture;
  if (preview.differences.empty()) {
    page.text += " It plays as the server's does.";
  } else {
    page.rows.push_back(differences_row(menu, preview.differences));
  }
  return true;
}

Page offer_page(Menu& menu, std::string title, const msg::Invitation& invitation) {
  const Rating& rating = invitation.host_rating;
  Page page{std::move(title),
            fmt::format("{}\nRated {}\n{}", invitation_terms(invitation),
                        wording::rating_words(rating.rating, is_provisional(rating)),
                        invitation.ranked ? "Ratings move, and the record is public." : "No rating moves.")};
  if (add_hosts_table(page, menu, invitation)) {
    const msg::Join join{invitation.code, true, true};
    page.rows.push_back(strong(with_icon(Icon::accept, request_row("Accept", menu.session.server, join))));
  }
  return page;
}

Row join_room_row(std::string label, Menu& menu) {
  const auto join = [](const std::string& code) -> netcode::Request { return msg::Join{code}; };
  return with_icon(Icon::room, code_row(std::move(label), menu, "The room's code", join));
}

std::optional<Page> shown_room(Menu& menu) {
  const std::optional<msg::Invitation>& room = menu.session.server.community().people.room;
  if (!room || netcode::normalised_code(menu.top().code) != room->code) return std::nullopt;
  Page page = offer_page(menu, "The room of " + name_words(room->host), *room);
  page.rows.push_back(with_icon(Icon::close, button("Not now", [&menu] { menu.back(); })));
  return page;
}

}  // namespace cuelock::vrclient::pages

// Leaderboards, profiles, and the player's own account.
#include <fmt/core.h>

#include "sim/math/hex.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/menu/scoreboard.hpp"
#include "vrclient/people/people_pages.hpp"
#include "wording/game_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

std::string played_words(int matches) {
  return fmt::format("{} match{}", matches, matches == 1 ? "" : "es");
}

/// Null until the one that this page asked for has come.
const PlayerCard* wanted_card(Menu& menu) {
  const std::optional<PlayerCard>& card = menu.session.server.community().card;
  const std::optional<msg::Look>& look = menu.top().look;
  if (!card || !look || card->player.account != look->account) return nullptr;
  return look->from == 0 || card->matches.empty() || card->matches.front().id < look->from ? &*card : nullptr;
}

Page history(Menu& menu) {
  const PlayerCard* card = wanted_card(menu);
  if (card == nullptr) return waiting_page(menu.session.server, "Matches");
  Page page{"Matches of " + name_words(card->player),
            card->matches.empty() ? "There are none yet." : "Choose one to watch it."};
  add_list(page, menu, card->matches.size() + (card->older ? 1 : 0), 6, [&](std::size_t index) {
    return index < card->matches.size() ? summary_row(menu, card->matches[index])
                                        : next_batch_row("Older matches", menu, card->older.value_or(0));
  });
  return page;
}

Page profile(Menu& menu) {
  const PlayerCard* card = wanted_card(menu);
  if (card == nullptr) return waiting_page(menu.session.server, "Profile");
  constexpr std::array standing{"", "\nThis player is banned.", "\nThis account is closed."};
  Page page{name_words(card->player),
            fmt::format("Account {}, since {}{}{}", hex(card->player.account).substr(0, 8),
                        time_words(card->created_ms), standing[static_cast<std::size_t>(card->status)],
                        card->ratings.empty() ? "\nNo ranked match yet." : "")};
  const bool other = card->player.account != menu.session.server.community().account;
  if (other && card->status == AccountStatus::active) {
    page.rows.push_back(half(strong(with_icon(Icon::challenge, button("Challenge", [&menu, player = card->player] {
                                                menu.go({.maker = invitation, .player = player});
                                              })))));
  }
  const OpenPage matches{history, menu.top().look};
  page.rows.push_back(with_icon(Icon::history, button("Matches", [&menu, matches] { menu.go(matches); }, "›")));
  page.rows.back().half = page.rows.size() > 1;
  if (other && card->status == AccountStatus::active) add_friendship_rows(page, menu, card->player);
  if (other) page.rows.push_back(block_row(menu, card->player.account));
  add_list(page, menu, card->ratings.size(), 4, [&](std::size_t index) {
    const LadderEntry& rung = card->ratings[index];
    const std::string rank = rung.rank ? fmt::format("Number {}", *rung.rank) : "Provisional";
    return Row{.label = wording::game_title(rung.game),
               .value = fmt::format("{:.0f}", rung.rating.rating),
               .detail = rank + " · " + played_words(rung.matches)};
  });
  return page;
}

Page blocked(Menu& menu) {
  const std::vector<PlayerTag>& all = menu.session.server.community().blocked;
  Page page{"Blocked players", all.empty() ? "There are none. A player's profile can block them." : ""};
  add_list(page, menu, all.size(), 7, [&](std::size_t index) {
    Row row = request_row(name_words(all[index]), menu.session.server, msg::Block{all[index].account, false});
    row.value = "Unblock";
    row.id = hex(all[index].account);
    return row;
  });
  return page;
}

Page link_code(Menu& menu) {
  const std::optional<msg::LinkCode>& issued = menu.session.server.community().link_code;
  if (!issued) return waiting_page(menu.session.server, "Link another device");
  return {.title = "Link another device",
          .text = fmt::format("On the other device, join this server and choose Your account › Enter a code. It works "
                              "once, within {} minutes. Whoever has it can play as you, so show it to nobody.",
                              issued->valid_s / 60),
          .code = issued->code};
}

}  // namespace

void open_profile(Menu& menu, const AccountId& player) {
  menu.go({profile, msg::Look{.topic = netcode::Topic::player, .account = player}});
}

Page ladder(Menu& menu) {
  const std::optional<msg::Look>& look = menu.top().look;
  const std::string& game = menu.session.preferences().game;
  const std::optional<Ladder>& received = menu.session.server.community().ladder;
  Page page = waiting_page(menu.session.server, "Leaderboard");
  page.rows = {game_row(menu)};
  if (!look) return page;
  const auto switch_ladder = [&menu, bots = !look->bots] {
    menu.back();
    menu.go({ladder, msg::Look{.topic = netcode::Topic::ladder, .bots = bots}});
  };
  page.rows.push_back(with_icon(Icon::people, button("Ladder of", switch_ladder, look->bots ? "Bots" : "People")));
  if (!received || received->game != game || received->from != look->from || received->bots != look->bots) return page;
  const Ladder& shown = *received;
  page.text = shown.rungs.empty() ? "Nobody has played a ranked match of this game."
                                  : "A rating with ? is provisional, and has no rank yet.";
  const auto next = shown.from + std::ssize(shown.rungs);
  add_list(page, menu, shown.rungs.size() + (next < shown.players ? 1 : 0), 6, [&](std::size_t index) {
    if (index == shown.rungs.size()) return next_batch_row("Further down", menu, next);
    const LadderEntry& rung = shown.rungs[index];
    return player_row(
        menu, rung.player, rung.rank ? fmt::format("{}.  ", *rung.rank) : "",
        fmt::format("{} · {:.0f}{}", played_words(rung.matches), rung.rating.rating, rung.provisional ? "?" : ""));
  });
  return page;
}

Row link_device_row(Menu& menu) {
  const auto issue = [&menu] {
    menu.session.server.request(msg::LinkDevice{});
    menu.go(link_code);
  };
  return explained(with_icon(Icon::link, button("Link another device", issue, "›")),
                   "Shows a code that lets it play as you.");
}

Page account(Menu& menu) {
  const auto own_profile = [&menu] {
    if (const std::optional<AccountId> own = menu.session.server.community().account) open_profile(menu, *own);
  };
  const auto redeem = [](const std::string& code) -> netcode::Request { return msg::LinkDevice{code}; };
  Page page{"Your account",
            "Playing as " + menu.session.preferences().name,
            {with_icon(Icon::person, button("Profile and matches", own_profile, "›")),
             with_icon(Icon::block, link_row("Blocked players", menu, blocked)), link_device_row(menu),
             explained(with_icon(Icon::code, code_row("Enter a code", menu, "The link or recovery code", redeem)),
                       "From your other device, or from the operator if your key is lost.")}};
  if (menu.browser != nullptr) page.rows.push_back(key_row(menu));
  return page;
}

}  // namespace cuelock::vrclient::pages

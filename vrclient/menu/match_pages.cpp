#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "sim/match/apply.hpp"
#include "sim/match/match_score.hpp"
#include "vrclient/coach/coach_pages.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/menu/scoreboard.hpp"
#include "vrclient/people/conversation_pages.hpp"
#include "vrclient/session/online_offers.hpp"
#include "vrclient/training/training_pages.hpp"
#include "wording/game_words.hpp"
#include "wording/match_words.hpp"
#include "wording/option_words.hpp"
#include "wording/table_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

bool is_online(const Menu& menu) {
  return menu.session.current.match().kind() == MatchKind::online;
}

std::string terms(const Menu& menu) {
  const Match& match = menu.session.current.match();
  const MatchState& state = match.state();
  const std::string& round = match.stakes().round;
  return fmt::format("{}{}, {}\nTable: {}", round.empty() ? "" : round + "\n", match_title(match),
                     wording::options_words(&state.game(), state.options(), names_of(match)),
                     wording::table_words(state.table()));
}

/// A page that covers the table must not hide a clock that runs.
Page with_running_clock(Page page, const Menu& menu) {
  if (const std::optional<std::int64_t> left_ms = menu.session.own_time_left_ms())
    page.footnote = "Your clock is running: " + wording::minutes_words(*left_ms);
  return page;
}

Row table_again_row(Menu& menu) {
  return with_icon(Icon::play, strong(closing_row("Back to the table", menu)));
}

/// Once the last shot has decided it, a match can no longer be given up.
bool is_undecided(const Match& match) {
  return !match.over() && match.state().now.rules.phase != Phase::result;
}

Page concede(Menu& menu) {
  CurrentMatch& current = menu.session.current;
  const Match& match = current.match();
  if (!is_undecided(match)) return {"The match is over", "", {table_again_row(menu)}};
  const auto giving_up = [&](std::string label, const ActionBody& how) {
    return with_icon(Icon::flag,
                     destructive(closing_row(std::move(label), menu, [&current, how] { current.act(how); })));
  };
  Page page{"Concede the match?",
            standing_words(match) +
                (match.stakes().rated ? "\nIt counts as a loss, and your rating will fall." : "\nIt counts as a loss."),
            {with_icon(Icon::play, strong(closing_row("Play on", menu))), giving_up("Yes, concede", act::Concede{})}};
  const MatchState& state = match.state();
  RulesState after = state.now.rules;
  Ruling unused;
  const bool last_frame = count_frame(after, state.options(), opponent(match.seat()), unused);
  const std::string frame = wording::frame_word(&state.game());
  if (!last_frame && current.may_act()) {
    page.rows.push_back(giving_up("Concede only this " + frame, act::ConcedeFrame{}));
  } else if (!last_frame) {
    page.text += fmt::format(" In your own turn, you can concede only this {} instead.", frame);
  }
  return with_running_clock(page, menu);
}

void add_leave_row(Page& page, Menu& menu) {
  GameSession& session = menu.session;
  const Match& match = session.current.match();
  if (!is_undecided(match)) return;
  const auto add = [&page](const Row& row, const char* cost) {
    page.rows.push_back(with_icon(Icon::leave, destructive(explained(row, cost))));
  };
  const LinkStatus& status = session.server.status();
  if (is_online(menu) && !status.online) {
    return add(button("Stop reconnecting", [&session] { session.online.leave(); }),
               "The match goes on without you, until you connect again.");
  }
  // Nobody may abort during a pause.
  if (!may_abort(match.state().now.rules, match.seat()) || (is_online(menu) && status.time.paused))
    return add(link_row("Concede", menu, concede), "");
  const MatchStakes& stakes = match.stakes();
  // After a restart, a tournament's match is not known to be one.
  const char* cost = stakes.ranked ? "It counts towards a cool-down, or in a tournament is a walkover." : "";
  if (stakes.tournament) cost = "Your opponent goes on by a walkover.";
  add(closing_row("Leave, unrated", menu, [&session] { session.current.act(act::Abort{}); }), cost);
}

Row profile_row(std::string label, Menu& menu, Seat seat) {
  const std::optional<AccountId> player = menu.session.current.match().players()[seat].account;
  Row row = button(std::move(label), [&menu, player] {
    if (player) open_profile(menu, *player);
  });
  row.value = "›";
  row.id = fmt::format("profile {}", seat);
  return with_icon(Icon::person, row);
}

void add_referee_rows(Page& page, Menu& menu) {
  add_flag_row(page, menu);
  if (may_report(menu.session.current.match(), menu.session.server.status()))
    page.rows.push_back(with_icon(Icon::report, report_row(menu)));
}

void add_rewatch_row(Page& page, Menu& menu) {
  CurrentMatch& current = menu.session.current;
  if (!current.may_review()) return;
  const char* label = current.match().over() ? "Rewatch the match" : "Replay the match so far";
  page.rows.push_back(with_icon(Icon::replay, closing_row(label, menu, [&current] { current.review_match(); })));
}

void add_interval_row(Page& page, Menu& menu) {
  const Match& match = menu.session.current.match();
  const LinkStatus& status = menu.session.server.status();
  if (may_ask_for_interval(match, status)) {
    page.rows.push_back(
        with_icon(Icon::interval, closing_row("Ask for an interval", menu, interval_answer(menu, true))));
  } else if (is_online(menu) && !status.time.paused && status.time.interval.wanted[match.seat()]) {
    page.rows.push_back(
        with_icon(Icon::interval, closing_row("Withdraw the request", menu, interval_answer(menu, false))));
  }
}

/// Sets the rows from `first` on in pairs, side by side.
void pair_rows(Page& page, std::size_t first) {
  for (std::size_t index = first; index + 1 < page.rows.size(); index += 2)
    page.rows[index].half = page.rows[index + 1].half = true;
}

/// What ended the match, and what a referee has since made of it.
std::string ending_words(const CurrentMatch& current) {
  const Match& match = current.match();
  const auto ending = std::find_if(match.history().rbegin(), match.history().rend(),
                                   [](const auto& played) { return !played->action.template is<act::Result>(); });
  std::string words = ending == match.history().rend() ? "" : ruling_words(**ending, match);
  if (const std::optional<RefereeRuling>& ruling = match.later_ruling();
      ruling && ruling->winner != match.state().now.rules.winner) {
    words += "\n" + wording::referee_notice(*ruling);
  }
  return words;
}

void add_rematch(Page& page, Menu& menu) {
  const auto answer = [&menu](bool want) {
    return [&menu, want] {
      if (ServerLink* link = menu.session.server.link()) link->answer_rematch(want);
    };
  };
  switch (menu.session.server.status().rematch) {
    case netcode::RematchState::offered:
      page.text += "\nYour opponent asks for a rematch.";
      page.rows = {with_icon(Icon::accept, strong(button("Accept the rematch", answer(true)))),
                   with_icon(Icon::close, destructive(button("Decline", answer(false))))};
      break;
    case netcode::RematchState::asked:
      page.text += "\nWaiting for your opponent's answer…";
      page.rows = {with_icon(Icon::close, button("Withdraw the request", answer(false)))};
      break;
    case netcode::RematchState::declined:
      page.text += "\nYour opponent will not play again.";
      break;
    case netcode::RematchState::none:
      page.rows = {with_icon(Icon::repeat, strong(button("Ask for a rematch", answer(true))))};
      break;
  }
}

}  // namespace

std::function<void()> interval_answer(Menu& menu, bool want) {
  return [&menu, want] {
    if (ServerLink* link = menu.session.server.link()) link->ask_interval(want);
  };
}

Row claim_row(Menu& menu) {
  return with_icon(Icon::trophy, closing_row("Claim the match", menu, [&menu] {
                     if (ServerLink* link = menu.session.server.link()) link->claim_match();
                   }));
}

Page introduction(Menu& menu) {
  const Match& match = menu.session.current.match();
  const Participant& other = match.players()[opponent(match.seat())];
  constexpr std::array inputs{", in VR", ", at a desk", ", a bot"};
  const Participant& own = match.players()[match.seat()];
  const char* start = match.seat() == 0 ? "You break" : "Your opponent breaks";
  if (match.state().now.rules.stage == Stage::lag) start = "You lag for the break";
  Page page{"You play " + other.name + (other.is_bot() ? " (bot)" : ""),
            fmt::format("Rated {}{}. You are rated {}.\n\n{}\n{}.{}",
                        wording::rating_words(other.rating.value_or(0), other.provisional),
                        other.input ? inputs[static_cast<std::size_t>(*other.input)] : "",
                        wording::rating_words(own.rating.value_or(0), own.provisional), terms(menu), start,
                        match.state().options().aiming_guide ? "" : " Guides are off."),
            {with_icon(Icon::play, strong(closing_row("Play", menu)))}};
  page.banner = Banner::score;
  if (may_enter_vr(menu)) page.rows.push_back(headset_row(menu));
  if (match.stakes().rated) add_backup_row(page, menu);
  add_leave_row(page, menu);
  return with_running_clock(page, menu);
}

Page match(Menu& menu) {
  GameSession& session = menu.session;
  Page page{"Match", terms(menu), {table_again_row(menu)}};
  if (may_claim(session.current.match(), session.server.status())) page.rows.push_back(claim_row(menu));
  if (menu.headset != nullptr) page.rows.push_back(with_icon(Icon::move, link_row("Move the table", menu, move_table)));
  add_interval_row(page, menu);
  add_rewatch_row(page, menu);
  const std::size_t first_half = page.rows.size();
  add_conversation_rows(page, menu);
  add_referee_rows(page, menu);
  const std::optional<TournamentId> tournament = session.current.match().stakes().tournament;
  if (tournament || !session.inbox.messages().empty()) page.rows.push_back(messages_row(menu));
  if (tournament) {
    const auto open = [&menu, target = tournament_page(*tournament)] { menu.go(target); };
    page.rows.push_back(with_icon(Icon::trophy, button("Tournament", open, "›")));
  }
  page.rows.push_back(with_icon(Icon::settings, link_row("Settings", menu, settings)));
  page.rows.push_back(with_icon(Icon::help, link_row("How to play", menu, lesson)));
  pair_rows(page, first_half);
  add_leave_row(page, menu);
  if (may_enter_vr(menu)) page.rows.insert(page.rows.begin() + 1, headset_row(menu));
  const char* cost =
      is_online(menu) ? "Your clock runs on, and your opponent may claim the match." : "The match is kept.";
  const bool stays = menu.browser != nullptr && menu.headset != nullptr;
  page.rows.push_back(explained(quit_row(menu), stays ? "The match goes on in the page." : cost));
  return with_running_clock(page, menu);
}

Page call(Menu& menu) {
  Shooter& shooter = menu.shooter;
  const MatchState& state = menu.session.current.match().state();
  if (!shooter.must_call()) return {"Call", "Nothing is called now.", {table_again_row(menu)}};
  const std::optional<Pot> pot = shooter.call();
  const CallRule rule = shooter.call_rule();
  const bool ball_alone = rule.what == Declare::ball;
  Page page{ball_alone ? "Nominate a ball" : "Call your shot",
            shooter.called_by_hand() ? "This stands, wherever you aim." : "It follows your aim.",
            {stepper("Ball", pot ? state.game().ball_names()[pot->ball] : "none",
                     [&shooter](int step) { shooter.step_called_ball(step); })}};
  if (!ball_alone) {
    page.rows.push_back(stepper("Pocket", pot ? wording::pocket_name(state.table(), pot->pocket) : "none",
                                [&shooter](int step) { shooter.step_called_pocket(step); }));
  }
  page.rows.push_back(table_again_row(menu));
  if (rule.safety) page.rows.push_back(closing_row("Play a safety", menu, [&shooter] { shooter.call_safety(); }));
  page.rows.push_back(closing_row("Follow my aim", menu, [&shooter] { shooter.call_obvious(); }));
  return with_running_clock(page, menu);
}

Page decision(Menu& menu) {
  CurrentMatch& current = menu.session.current;
  const MatchState& state = current.match().state();
  const PlayedAction* explained_action = current.playback().explained_action();
  Page page{"Your decision", explained_action != nullptr ? action_words(*explained_action, current.match()) : ""};
  for (const Choice choice : state.now.rules.choices) {
    page.rows.push_back(explained(closing_row(wording::choice_label(state.game(), choice), menu,
                                              [&current, choice] { current.act(act::Choose{choice}); }),
                                  wording::choice_explanation(state.game(), choice)));
  }
  page.rows.push_back(with_icon(Icon::watch, closing_row("Look at the table first", menu)));
  // The page opens by itself, so a key that was meant for the table must decide nothing.
  page.first_focus = page.rows.back().key();
  return with_running_clock(page, menu);
}

Page watching(Menu& menu) {
  CurrentMatch& current = menu.session.current;
  const Match& match = current.match();
  const bool ended = match.over() && current.playback().settled(match);
  Page page{ended ? result_words(match) : "Watching",
            ended ? ending_words(current) + "\n\n" + terms(menu) : terms(menu)};
  page.banner = Banner::score;
  if (!ended) page.rows.push_back(table_again_row(menu));
  add_rewatch_row(page, menu);
  add_coach_row(page, menu);
  if (match.on_server() && menu.session.server.status().online) {
    for (const Seat seat : {0, 1}) page.rows.push_back(half(profile_row(match.players()[seat].name, menu, seat)));
  }
  if (menu.headset != nullptr) page.rows.push_back(with_icon(Icon::move, link_row("Move the table", menu, move_table)));
  page.rows.push_back(with_icon(Icon::leave, button("Stop watching", [&menu] { menu.stop_watching(); })));
  page.rows.front().strong = true;
  return page;
}

Page result(Menu& menu) {
  GameSession& session = menu.session;
  const Match& match = session.current.match();
  // The server has the result before its last shot has been seen.
  if (!session.current.playback().settled(match) && !session.current.playback().reviewing())
    return {"Match", terms(menu), {table_again_row(menu)}};
  Page page{result_words(match), ending_words(session.current)};
  page.banner = Banner::score;
  const bool connected = is_online(menu) && session.server.status().online;
  if (!is_online(menu)) {
    page.rows.push_back(
        with_icon(Icon::repeat, strong(button("Play again", [&session] { session.offline.play_bot(); }))));
  } else if (const std::optional<netcode::RatingMove>& move = session.server.status().rating_move) {
    page.text += fmt::format("\nYour rating: {:.0f} → {:.0f} ({:+.0f})", move->before.rating, move->after.rating,
                             std::round(move->after.rating) - std::round(move->before.rating));
  }
  // A rematch could cost a player the next round.
  if (connected && !match.stakes().tournament) add_rematch(page, menu);
  add_career_result(page, menu);
  add_coach_row(page, menu);
  const std::size_t first_half = page.rows.size();
  add_rewatch_row(page, menu);
  add_conversation_rows(page, menu);
  if (session.current.may_review() && (connected || !is_online(menu)))
    page.rows.push_back(with_icon(Icon::save, button("Save the match", [&session] { session.save_match(); })));
  add_referee_rows(page, menu);
  if (connected) page.rows.push_back(profile_row("Their profile", menu, opponent(match.seat())));
  pair_rows(page, first_half);
  const auto leave = [&menu] {
    const bool was_online = is_online(menu);
    const std::optional<TournamentId> tournament = menu.session.current.match().stakes().tournament;
    if (ServerLink* link = menu.session.server.link(); link != nullptr && was_online) link->answer_rematch(false);
    menu.session.offline.practise();
    menu.open();
    if (was_online) menu.go(online);
    if (tournament) open_tournament(menu, *tournament);
  };
  page.rows.push_back(with_icon(Icon::leave, button("Leave the table", leave)));
  page.rows.back().strong = match.stakes().tournament.has_value();
  return page;
}

}  // namespace cuelock::vrclient::pages

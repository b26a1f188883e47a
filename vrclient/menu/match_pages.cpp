#include <algorithm>

#include <fmt/core.h>

#include "sim/formats/plain_text.hpp"
#include "sim/match/apply.hpp"
#include "sim/match/match_score.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/menu/scoreboard.hpp"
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

Page concede(Menu& menu) {
  CurrentMatch& current = menu.session.current;
  const Match& match = current.match();
  Page page{"Concede the match?",
            match.stakes().rated ? "It counts as a loss, and your rating will fall." : "It counts as a loss.",
            {strong(closing_row("Play on", menu)),
             closing_row("Yes, concede", menu, [&current] { current.act(act::Concede{}); })}};
  const MatchState& state = match.state();
  RulesState after = state.now.rules;
  if (Ruling unused; count_frame(after, state.options(), opponent(match.seat()), unused)) return page;
  const std::string frame = wording::frame_word(&state.game());
  if (current.may_act()) {
    page.rows.push_back(closing_row(fmt::format("Concede only this {}", frame), menu,
                                    [&current] { current.act(act::ConcedeFrame{}); }));
  } else {
    page.text += fmt::format(" In your own turn, you can concede only this {} instead.", frame);
  }
  return page;
}

Row leave_row(Menu& menu) {
  const Match& match = menu.session.current.match();
  if (!may_abort(match.state().now.rules, match.seat())) return link_row("Concede", menu, concede);
  const MatchStakes& stakes = match.stakes();
  // After a restart, a tournament's match is not known to be one.
  const char* cost = stakes.ranked ? "It counts towards a cool-down, or in a tournament is a walkover." : "";
  if (stakes.tournament) cost = "Your opponent goes on by a walkover.";
  return explained(closing_row("Leave, unrated", menu, [&menu] { menu.session.current.act(act::Abort{}); }), cost);
}

Row profile_row(std::string label, Menu& menu, Seat seat) {
  const std::optional<AccountId> player = menu.session.current.match().players()[seat].account;
  Row row = button(std::move(label), [&menu, player] {
    if (player) open_profile(menu, *player);
  });
  row.value = "›";
  row.id = fmt::format("profile {}", seat);
  return half(row);
}

Page flag(Menu& menu) {
  const Match& match = menu.session.current.match();
  std::vector<std::size_t> seqs;
  for (std::size_t seq = 0; seq < match.history().size(); ++seq) {
    if (match.history()[seq]->action.is<act::Shoot, act::Timeout, act::Forfeit, act::FlagFall, act::FullTime>())
      seqs.push_back(seq);
  }
  if (seqs.empty()) return {"Flag a shot", "No shot has been played yet."};
  // It stays on the same shot while the opponent plays more.
  const std::size_t chosen = menu.flagged = std::min(menu.flagged, seqs.size() - 1);
  const auto send = [&menu, seq = static_cast<std::int64_t>(seqs[chosen])](const std::string& reason) {
    std::optional<std::string> fault = reason_fault(reason);
    if (ServerLink* link = menu.session.server.link(); link != nullptr && !fault) {
      link->flag(seq, reason);
      menu.back();
    }
    return fault;
  };
  return {"Flag a shot",
          "A referee will look at it. A flag does not stop play. Only your opponent and the referees can read your "
          "reason.\n\n" +
              action_words(*match.history()[seqs[chosen]], match),
          {stepper("Shot", fmt::format("{} of {}", chosen + 1, seqs.size()),
                   [&menu](int step) { menu.flagged += step < 0 && menu.flagged == 0 ? 0 : step; }),
           strong(button("Give a reason", [&menu, send] {
             menu.ask({"What was wrong? Done sends it", "", max_reason_characters, send});
           }))}};
}

Row flag_row(Menu& menu) {
  const auto open = [&menu] {
    menu.flagged = menu.session.current.match().history().size();
    menu.go(flag);
  };
  return button("Flag a shot", open, "›");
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
      page.rows = {strong(button("Accept the rematch", answer(true))), button("Decline", answer(false))};
      break;
    case netcode::RematchState::asked:
      page.text += "\nWaiting for your opponent's answer…";
      page.rows = {button("Withdraw the request", answer(false))};
      break;
    case netcode::RematchState::declined:
      page.text += "\nYour opponent will not play again.";
      break;
    case netcode::RematchState::none:
      page.rows = {strong(button("Ask for a rematch", answer(true)))};
      break;
  }
}

}  // namespace

std::function<void()> interval_answer(Menu& menu, bool want) {
  return [&menu, want] {
    if (ServerLink* link = menu.session.server.link()) link->ask_interval(want);
  };
}

Page introduction(Menu& menu) {
  const Match& match = menu.session.current.match();
  const Participant& other = match.players()[opponent(match.seat())];
  constexpr std::array inputs{", in VR", ", at a desk", ", a bot"};
  const Participant& own = match.players()[match.seat()];
  const char* start = match.seat() == 0 ? "You break" : "Your opponent is breaking";
  if (match.state().now.rules.stage == Stage::lag) start = "You lag for the break";
  return {"You play " + other.name + (other.is_bot() ? " (bot)" : ""),
          fmt::format("Rated {}{}. You are rated {}.\n\n{}\n{}.{}",
                      wording::rating_words(other.rating.value_or(0), other.provisional),
                      other.input ? inputs[static_cast<std::size_t>(*other.input)] : "",
                      wording::rating_words(own.rating.value_or(0), own.provisional), terms(menu), start,
                      match.state().options().aiming_guide ? "" : " Guides are off."),
          {strong(closing_row("Play", menu)), leave_row(menu)}};
}

Page match(Menu& menu) {
  Page page{"Match", terms(menu), {strong(closing_row("Back to the table", menu))}};
  if (menu.headset != nullptr) page.rows.push_back(link_row("Move the table", menu, move_table));
  if (is_online(menu)) page.rows.insert(page.rows.end(), {half(flag_row(menu)), half(report_row(menu))});
  if (const std::optional<TournamentId> id = menu.session.current.match().stakes().tournament) {
    page.rows.insert(page.rows.end(),
                     {half(messages_row(menu)),
                      half(button("Tournament", [&menu, target = tournament_page(*id)] { menu.go(target); }, "›"))});
  } else if (!menu.session.inbox.messages().empty()) {
    page.rows.push_back(messages_row(menu));
  }
  const netcode::IntervalState& interval = menu.session.server.status().time.interval;
  if (is_online(menu) && menu.session.current.match().state().options().interval_s > 0 && interval.left_ms == 0 &&
      interval.taken < netcode::max_intervals) {
    page.rows.push_back(closing_row("Ask for an interval", menu, interval_answer(menu, true)));
  }
  page.rows.insert(page.rows.end(),
                   {link_row("Settings", menu, settings), link_row("How to play", menu, lesson), leave_row(menu),
                    button(
                        "Quit", [&menu] { menu.leaving = Menu::Leaving::quit; },
                        is_online(menu) ? "the clock runs on" : "the match is kept")});
  return page;
}

Page call(Menu& menu) {
  Shooter& shooter = menu.shooter;
  const MatchState& state = menu.session.current.match().state();
  if (!shooter.must_call()) return {"Call", "Nothing is called now.", {closing_row("Back to the table", menu)}};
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
  page.rows.push_back(strong(closing_row("Back to the table", menu)));
  if (rule.safety) page.rows.push_back(closing_row("Play a safety", menu, [&shooter] { shooter.call_safety(); }));
  page.rows.push_back(closing_row("Follow my aim", menu, [&shooter] { shooter.call_obvious(); }));
  return page;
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
  page.rows.push_back(closing_row("Look at the table first", menu));
  return page;
}

Page watching(Menu& menu) {
  CurrentMatch& current = menu.session.current;
  const Match& match = current.match();
  const bool ended = match.over() && current.playback().settled(match);
  Page page{ended ? result_words(match) : "Watching", terms(menu)};
  if (ended) page.text = standing_words(match) + "\n" + page.text;
  page.rows.push_back(strong(ended ? closing_row("Rewatch the match", menu, [&current] { current.review_match(); })
                                   : closing_row("Back to the table", menu)));
  for (const Seat seat : {0, 1}) page.rows.push_back(profile_row(match.players()[seat].name, menu, seat));
  if (menu.headset != nullptr) page.rows.push_back(link_row("Move the table", menu, move_table));
  page.rows.push_back(button("Stop watching", [&menu] { menu.stop_watching(); }));
  return page;
}

Page result(Menu& menu) {
  GameSession& session = menu.session;
  const Match& match = session.current.match();
  Page page{result_words(match), standing_words(match)};
  if (const PlayedAction* explained_action = session.current.playback().explained_action()) {
    page.text += "\n" + ruling_words(*explained_action, match);
  }
  if (is_online(menu)) {
    if (const std::optional<netcode::RatingMove>& move = session.server.status().rating_move) {
      page.text += fmt::format("\nYour rating: {:.0f} → {:.0f} ({:+.0f})", move->before.rating, move->after.rating,
                               std::round(move->after.rating) - std::round(move->before.rating));
    }
    // A rematch could cost a player the next round.
    if (!match.stakes().tournament) add_rematch(page, menu);
    page.rows.insert(page.rows.end(), {half(flag_row(menu)), profile_row("Their profile", menu, opponent(match.seat())),
                                       report_row(menu)});
  } else {
    page.rows.push_back(strong(button("Play again", [&session] { session.offline.play_bot(); })));
  }
  const auto leave = [&menu] {
    const bool was_online = is_online(menu);
    const std::optional<TournamentId> tournament = menu.session.current.match().stakes().tournament;
    if (ServerLink* link = menu.session.server.link(); link != nullptr && was_online) link->answer_rematch(false);
    menu.session.offline.practise();
    menu.open();
    if (was_online) menu.go(online);
    if (tournament) open_tournament(menu, *tournament);
  };
  page.rows.insert(
      page.rows.end(),
      {half(closing_row("Rewatch the match", menu, [&session] { session.current.review_match(); })),
       half(button("Save the match", [&session] { session.save_match(); })), button("Leave the table", leave)});
  page.rows.back().strong = match.stakes().tournament.has_value();
  return page;
}

}  // namespace cuelock::vrclient::pages

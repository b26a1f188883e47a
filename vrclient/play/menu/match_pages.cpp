#include <algorithm>

#include <fmt/core.h>

#include "analysis/review/commentary.hpp"
#include "sim/formats/plain_text.hpp"
#include "vrclient/play/menu/pages.hpp"
#include "vrclient/play/scoreboard.hpp"

namespace cuelock::vrclient::pages {
namespace {

bool is_online(const Menu& menu) {
  return menu.club.contest().kind() == ContestKind::online;
}

bool may_abort(const Contest& contest) {
  return contest.state().now.rules.shots[contest.seat()] == 0;
}

std::string terms(const Menu& menu) {
  const Contest& contest = menu.club.contest();
  const MatchState& state = contest.state();
  const MatchOptions& options = state.setup->options;
  const std::string clock =
      contest.kind() == ContestKind::bot ? "no clock" : fmt::format("{} seconds a shot", options.shot_clock_s);
  const std::string& round = contest.billing().round;
  return fmt::format("{}{}, race to {}, {}\nTable: {}", round.empty() ? "" : round + "\n", billing_words(contest),
                     options.race_to, clock, table_words(state.table()));
}

Page concede(Menu& menu) {
  Club& club = menu.club;
  const Contest& contest = club.contest();
  Page page{
      "Concede the match?",
      contest.billing().ranked ? "It counts as a loss, and your rating will fall." : "It counts as a loss.",
      {strong(closing_row("Play on", menu)), closing_row("Yes, concede", menu, [&club] { club.act(act::Concede{}); })}};
  const MatchState& state = contest.state();
  if (state.now.rules.frames[opponent(contest.seat())] + 1 == state.setup->options.race_to) return page;
  const std::string_view frame = state.game().card().frame_word;
  if (club.may_act()) {
    page.rows.push_back(
        closing_row(fmt::format("Concede only this {}", frame), menu, [&club] { club.act(act::ConcedeFrame{}); }));
  } else {
    page.text += fmt::format(" In your own turn, you can concede only this {} instead.", frame);
  }
  return page;
}

Row leave_row(Menu& menu) {
  if (!may_abort(menu.club.contest())) return link_row("Concede", menu, concede);
  const Billing& billing = menu.club.contest().billing();
  // After a restart, a tournament's match is not known to be one.
  const char* cost = billing.ranked ? "It counts towards a cool-down, or in a tournament is a walkover." : "";
  if (billing.tournament) cost = "Your opponent goes on by a walkover.";
  return explained(closing_row("Leave, unrated", menu, [&menu] { menu.club.act(act::Abort{}); }), cost);
}

std::string score_words(const Contest& contest) {
  const MatchState& state = contest.state();
  const Seat own = contest.seat();
  const Seat other = opponent(own);
  const RulesState& rules = state.now.rules;
  std::string words = fmt::format("{} {} – {} {}", contest.sides()[own].name, rules.frames[own], rules.frames[other],
                                  contest.sides()[other].name);
  if (state.game().scoring().points)
    words += fmt::format(", on points {} – {}", rules.points[own], rules.points[other]);
  return words;
}

Row profile_row(std::string label, Menu& menu, Seat seat) {
  const std::optional<AccountId> player = menu.club.contest().sides()[seat].account;
  Row row = button(std::move(label), [&menu, player] {
    if (player) open_profile(menu, *player);
  });
  row.value = "›";
  row.id = fmt::format("profile {}", seat);
  return half(row);
}

Page flag(Menu& menu) {
  const Contest& contest = menu.club.contest();
  std::vector<std::size_t> seqs;
  for (std::size_t seq = 0; seq < contest.history().size(); ++seq) {
    if (contest.history()[seq]->action.is<act::Shoot, act::Timeout, act::Forfeit>()) seqs.push_back(seq);
  }
  if (seqs.empty()) return {"Flag a shot", "No shot has been played yet."};
  // It stays on the same shot while the opponent plays more.
  const std::size_t chosen = menu.flagged = std::min(menu.flagged, seqs.size() - 1);
  const auto send = [&menu, seq = static_cast<std::int64_t>(seqs[chosen])](const std::string& reason) {
    std::optional<std::string> fault = reason_fault(reason);
    if (Link* link = menu.club.link(); link != nullptr && !fault) {
      link->flag(seq, reason);
      menu.back();
    }
    return fault;
  };
  return {"Flag a shot",
          std::string("A referee will look at it. A flag does not stop play. ") +
              (contest.billing().ranked ? "A ranked match's record is public, and your reason will be part of it.\n\n"
                                        : "Your opponent can read your reason.\n\n") +
              moment_words(*contest.history()[seqs[chosen]], contest),
          {stepper("Shot", fmt::format("{} of {}", chosen + 1, seqs.size()),
                   [&menu](int step) { menu.flagged += step < 0 && menu.flagged == 0 ? 0 : step; }),
           strong(button("Give a reason", [&menu, send] {
             menu.ask({"What was wrong? Done sends it", "", max_reason_characters, send});
           }))}};
}

Row flag_row(Menu& menu) {
  const auto open = [&menu] {
    menu.flagged = menu.club.contest().history().size();
    menu.go(flag);
  };
  return button("Flag a shot", open, "›");
}

void add_rematch(Page& page, Menu& menu) {
  const auto answer = [&menu](bool want) {
    return [&menu, want] {
      if (Link* link = menu.club.link()) link->answer_rematch(want);
    };
  };
  switch (menu.club.status().rematch) {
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

Page introduction(Menu& menu) {
  const Contest& contest = menu.club.contest();
  const Side& other = contest.sides()[opponent(contest.seat())];
  constexpr std::array inputs{", in VR", ", at a desk", ", a bot"};
  const Side& own = contest.sides()[contest.seat()];
  const char* start = contest.seat() == 0 ? "You break" : "Your opponent is breaking";
  if (contest.state().now.rules.stage == Stage::lag) start = "You lag for the break";
  return {"You play " + other.name + (other.is_bot() ? " (bot)" : ""),
          fmt::format("Rated {}{}. You are rated {}.\n\n{}\n{}. Guides are off.",
                      rating_words(other.rating.value_or(0), other.provisional),
                      other.input ? inputs[static_cast<std::size_t>(*other.input)] : "",
                      rating_words(own.rating.value_or(0), own.provisional), terms(menu), start),
          {strong(closing_row("Play", menu)), leave_row(menu)}};
}

Page match(Menu& menu) {
  Page page{"Match", terms(menu), {strong(closing_row("Back to the table", menu))}};
  if (menu.gear != nullptr) page.rows.push_back(link_row("Move the table", menu, reach));
  if (is_online(menu)) page.rows.push_back(flag_row(menu));
  page.rows.insert(page.rows.end(),
                   {link_row("Settings", menu, settings), link_row("How to play", menu, lesson), leave_row(menu),
                    button(
                        "Quit", [&menu] { menu.leaving = Menu::Leaving::quit; },
                        is_online(menu) ? "the clock runs on" : "the match is kept")});
  return page;
}

Page call(Menu& menu) {
  Shooter& shooter = menu.shooter;
  const MatchState& state = menu.club.contest().state();
  if (!shooter.must_call()) return {"Call", "Nothing is called now.", {closing_row("Back to the table", menu)}};
  const std::optional<Pot> pot = shooter.call();
  const CallRule rule = shooter.call_rule();
  const bool ball_alone = rule.what == Declare::ball;
  Page page{ball_alone ? "Nominate a ball" : "Call your shot",
            shooter.called_by_hand() ? "This stands, wherever you aim." : "It follows your aim.",
            {stepper("Ball", pot ? state.game().ball_names()[pot->ball] : "none",
                     [&shooter](int step) { shooter.step_called_ball(step); })}};
  if (!ball_alone) {
    page.rows.push_back(stepper("Pocket", pot ? analysis::pocket_name(state.table(), pot->pocket) : "none",
                                [&shooter](int step) { shooter.step_called_pocket(step); }));
  }
  page.rows.push_back(strong(closing_row("Back to the table", menu)));
  if (rule.safety) page.rows.push_back(closing_row("Play a safety", menu, [&shooter] { shooter.call_safety(); }));
  page.rows.push_back(closing_row("Follow my aim", menu, [&shooter] { shooter.call_obvious(); }));
  return page;
}

Page decision(Menu& menu) {
  Club& club = menu.club;
  const MatchState& state = club.contest().state();
  const Moment* told = club.projector().told();
  Page page{"Your decision", told != nullptr ? moment_words(*told, club.contest()) : ""};
  for (const Choice choice : state.now.rules.choices) {
    const ChoiceWords words = state.game().explain(choice);
    page.rows.push_back(
        explained(closing_row(std::string(words.label), menu, [&club, choice] { club.act(act::Choose{choice}); }),
                  std::string(words.explanation)));
  }
  page.rows.push_back(closing_row("Look at the table first", menu));
  return page;
}

Page watching(Menu& menu) {
  Club& club = menu.club;
  const Contest& contest = club.contest();
  const bool ended = contest.over() && club.projector().settled(contest);
  Page page{ended ? result_words(contest) : "Watching", terms(menu)};
  if (ended) page.text = score_words(contest) + "\n" + page.text;
  page.rows.push_back(strong(ended ? closing_row("Rewatch the match", menu, [&club] { club.review_match(); })
                                   : closing_row("Back to the table", menu)));
  for (const Seat seat : {0, 1}) page.rows.push_back(profile_row(contest.sides()[seat].name, menu, seat));
  if (menu.gear != nullptr) page.rows.push_back(link_row("Move the table", menu, reach));
  page.rows.push_back(button("Stop watching", [&menu] { menu.stop_watching(); }));
  return page;
}

Page result(Menu& menu) {
  Club& club = menu.club;
  const Contest& contest = club.contest();
  Page page{result_words(contest), score_words(contest)};
  if (const Moment* told = club.projector().told()) {
    const bool shot = told->action.is<act::Shoot>();
    page.text += "\n" + (shot ? told->step.ruling.reason : moment_words(*told, contest));
  }
  if (is_online(menu)) {
    if (const std::optional<netcode::RatingMove>& move = club.status().rating_move) {
      page.text += fmt::format("\nYour rating: {:.0f} → {:.0f} ({:+.0f})", move->before.rating, move->after.rating,
                               std::round(move->after.rating) - std::round(move->before.rating));
    }
    // A rematch could cost a player the next round.
    if (!contest.billing().tournament) add_rematch(page, menu);
    page.rows.insert(page.rows.end(),
                     {half(flag_row(menu)), profile_row("Their profile", menu, opponent(contest.seat()))});
  } else {
    page.rows.push_back(strong(button("Play again", [&club] { club.play_bot(); })));
  }
  const auto leave = [&menu] {
    const bool was_online = is_online(menu);
    const std::optional<TournamentId> tournament = menu.club.contest().billing().tournament;
    if (Link* link = menu.club.link(); link != nullptr && was_online) link->answer_rematch(false);
    menu.club.practise();
    menu.open();
    if (was_online) menu.go(online);
    if (tournament) open_tournament(menu, *tournament);
  };
  page.rows.insert(page.rows.end(),
                   {half(closing_row("Rewatch the match", menu, [&club] { club.review_match(); })),
                    half(button("Save the match", [&club] { club.save_match(); })), button("Leave the table", leave)});
  page.rows.back().strong = contest.billing().tournament.has_value();
  return page;
}

}  // namespace cuelock::vrclient::pages

#include "vrclient/coach/coach_pages.hpp"

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_words.hpp"
#include "vrclient/coach/coach.hpp"
#include "vrclient/coach/second_try.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

using analysis::CoachedMatch;
using analysis::CoachedShot;

/// Before the match leaves the table, so that nobody is kept waiting for an answer.
void decline_rematch(GameSession& session) {
  if (ServerLink* link = session.server.link(); link != nullptr && session.current.match().kind() == MatchKind::online)
    link->answer_rematch(false);
}

std::function<void()> leaving_for(Menu& menu, void (Coach::*start)()) {
  return [&menu, start] {
    decline_rematch(menu.session);
    (*menu.session.coach.*start)();
    menu.close();
  };
}

/// Steps through the shots of the player who is being coached.
Row coached_shot_stepper(Coach& coach, const CoachedMatch& match, const CoachedShot& shown) {
  std::vector<const CoachedShot*> own;
  for (const CoachedShot& shot : match.report.shots) {
    if (shot.seat == shown.seat) own.push_back(&shot);
  }
  const auto index = std::ranges::find(own, &shown) - own.begin();
  return stepper(
      "Shots by " + match.names[shown.seat], std::to_string(index + 1) + " of " + std::to_string(own.size()),
      [&coach, own, index](int step) { coach.select(*own[(index + step + std::ssize(own)) % std::ssize(own)]); });
}

Page coached_shot(Menu& menu) {
  Coach& coach = *menu.session.coach;
  const CoachedMatch* match = coach.match();
  const CoachedShot* shot = coach.selected();
  if (match == nullptr || shot == nullptr) return {"Coach", "That match has left the table."};
  Page page{.title = analysis::coached_shot_title(*shot), .picture = coach.diagram()};
  for (const analysis::CoachRemark& remark : analysis::coach_remarks(*match, *shot))
    page.text += (page.text.empty() ? "" : "\n") + remark.subject + ": " + remark.words;
  if (coach.may_try_again())
    page.rows.push_back(with_icon(Icon::repeat, strong(button("Try it again", leaving_for(menu, &Coach::try_again)))));
  page.rows.push_back(half(with_icon(Icon::replay, closing_row("Watch it", menu, [&coach] { coach.watch_played(); }))));
  if (const std::optional<analysis::ShotJudgement>& judgement = shot->judgement) {
    const char* label = judgement->choice_cost() > 0 ? "Watch the better" : "Watch as meant";
    page.rows.push_back(half(with_icon(Icon::coach, closing_row(label, menu, [&coach] { coach.watch_better(); }))));
  }
  page.rows.push_back(coached_shot_stepper(coach, *match, *shot));
  return page;
}

Row coached_shot_row(std::string label, Menu& menu, const CoachedShot& shot) {
  const auto open = [&menu, &shot] {
    menu.session.coach->select(shot);
    menu.go(coached_shot);
  };
  return button(std::move(label), open, "›");
}

Page coach_overview(Menu& menu) {
  Coach& coach = *menu.session.coach;
  const CoachedMatch* match = coach.match();
  if (match == nullptr)
    return {"Coach", coach.thinking() ? "Going through the match…" : "That match has left the table."};
  const Seat seat = coach.seat();
  const auto accuracy = [&](Seat of) {
    return analysis::accuracy_words(match->report.players[of]) + " for " + match->names[of];
  };
  Page page{.title = "Coach",
            .text = "Accuracy: " + accuracy(seat) + ", and " + accuracy(opponent(seat)) + ".\n" +
                    analysis::player_advice(match->report, seat),
            .footnote = analysis::coach_key_words(),
            .picture = coach.graph()};
  const auto swap_player = [&menu, &coach, seat] {
    coach.set_seat(opponent(seat));
    menu.top().list_page = 0;
  };
  const std::vector<const CoachedShot*> faults = analysis::faults_of(match->report, seat);
  add_list(page, menu, faults.size(), 3, [&](std::size_t index) {
    const CoachedShot& shot = *faults[index];
    Row row = explained(coached_shot_row(analysis::coached_shot_title(shot), menu, shot),
                        analysis::coached_shot_summary(*match, shot));
    row.strong = index == 0;
    return row;
  });
  if (const auto first = std::ranges::find(match->report.shots, seat, &CoachedShot::seat);
      first != match->report.shots.end())
    page.rows.push_back(half(with_icon(Icon::list, coached_shot_row("Every shot", menu, *first))));
  page.rows.push_back(half(with_icon(Icon::people, button("Other player", swap_player))));
  return page;
}

void return_to_coach(Menu& menu) {
  menu.open();
  menu.go(coach_overview);
  menu.go(coached_shot);
  if (const CoachedShot* shot = menu.session.coach->selected()) menu.session.coach->select(*shot);
}

Row again_row(Menu& menu) {
  return with_icon(Icon::repeat, button("Start again", leaving_for(menu, &Coach::try_again)));
}

Row back_to_coach_row(Menu& menu) {
  return with_icon(Icon::coach, button("Back to the coach", [&menu] { return_to_coach(menu); }));
}

Page second_try(Menu& menu) {
  const auto leave = [&menu] {
    menu.session.offline.practise();
    menu.open();
  };
  return {"Try it again",
          "Play on for as long as you keep the table. Nothing here changes the match.",
          {with_icon(Icon::play, strong(closing_row("Back to the table", menu,
                                                    [&menu] { menu.session.current.playback().stop_review(); }))),
           again_row(menu), back_to_coach_row(menu), with_icon(Icon::settings, link_row("Settings", menu, settings)),
           with_icon(Icon::leave, button("Leave the table", leave))}};
}

}  // namespace

void add_coach_row(Page& page, Menu& menu) {
  if (!menu.session.coach->may_start()) return;
  const auto open = [&menu] {
    menu.session.coach->start();
    menu.go(coach_overview);
  };
  page.rows.push_back(with_icon(Icon::coach, button("Ask the coach", open, "›")));
}

PageMaker coach_page_at_table(const Menu& menu) {
  return menu.session.current.as<SecondTry>() != nullptr ? second_try : nullptr;
}

void add_coach_shortcuts(std::vector<Row>& rows, Menu& menu) {
  CurrentMatch& current = menu.session.current;
  const SecondTry* attempt = current.as<SecondTry>();
  if (attempt == nullptr || !current.playback().settled(*attempt)) return;
  if (attempt->visit_over()) rows.push_back(strong(again_row(menu)));
  const CoachedShot* shot = menu.session.coach->selected();
  if (shot != nullptr && shot->judgement && menu.session.hints.hint() == nullptr)
    rows.push_back(with_icon(Icon::guide, button("Show me", leaving_for(menu, &Coach::show_better))));
  rows.push_back(back_to_coach_row(menu));
}

void follow_coach(Menu& menu) {
  if (menu.session.coach->take_whether_watched() && !menu.is_open()) return_to_coach(menu);
}

}  // namespace cuelock::vrclient::pages

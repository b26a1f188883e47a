#include "editor/review/coach_view.hpp"

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_pictures.hpp"
#include "analysis/coach/coach_words.hpp"
#include "analysis/coach/on_threads.hpp"
#include "footage/checked_match.hpp"

namespace cuelock::editor {

CoachView::CoachView(MatchView& match) : match_(match) {
  connect(&match, &MatchView::matchChanged, this, &CoachView::follow_match);
  connect(&match, &MatchView::currentChanged, this, &CoachView::describe_shot);
}

QString CoachView::key() {
  return text(analysis::coach_key_words());
}

void CoachView::setWanted(bool wanted) {
  wanted_ = wanted;
  follow_match();
}

void CoachView::follow_match() {
  const std::shared_ptr<const CheckedMatch>& shown = match_.shown();
  if (shown == asked_about_) return;
  // A live match keeps its report until the next is ready.
  if (!shown || !asked_about_ || shown->replay().seal.header_digest != asked_about_->replay().seal.header_digest) {
    task_.cancel();
    asked_about_.reset();
    coached_.reset();
    describe_match();
  }
  if (!wanted_ || !shown) return;
  asked_about_ = shown;
  task_.start(
      [shown](const os::Job& job) -> std::optional<analysis::CoachedMatch> {
        analysis::MatchLog log = analysis::log_of(shown->review());
        std::optional<analysis::CoachReport> report = analysis::coach_match(log, analysis::on_threads(job));
        if (!report) return std::nullopt;
        return analysis::CoachedMatch{std::move(log), *std::move(report), shown->replay().names,
                                      look_of(shown->replay().header)};
      },
      [this](const analysis::CoachedMatch& coached) {
        coached_ = std::make_shared<const analysis::CoachedMatch>(coached);
        describe_match();
      });
}

void CoachView::describe_match() {
  std::vector<LabelledValue> players;
  std::vector<NoteRow> faults;
  if (coached_) {
    const analysis::CoachReport& report = coached_->report;
    for (const Seat seat : {0, 1}) {
      players.push_back({text(coached_->names[seat] + ": accuracy " + analysis::accuracy_words(report.players[seat])),
                         text(analysis::player_advice(report, seat))});
    }
    for (const analysis::CoachedShot& shot : report.shots) {
      if (shot.fault() == analysis::Fault::none) continue;
      faults.push_back({shot.action, text(analysis::coached_shot_title(shot) + ", by " + coached_->names[shot.seat]),
                        text(analysis::coached_shot_summary(*coached_, shot)), "",
                        std::array{Tone::Neutral, Tone::Neutral, Tone::Caution, Tone::Bad}.at(
                            static_cast<std::size_t>(shot.fault()))});
    }
  }
  players_.assign(players);
  faults_.assign(faults);
  describe_shot();
}

void CoachView::describe_shot() {
  const analysis::CoachedShot* shot = coached_ ? coached_->shot_at(match_.current()) : nullptr;
  std::vector<LabelledValue> remarks;
  title_ = diagram_ = {};
  if (shot != nullptr) {
    title_ = text(analysis::coached_shot_title(*shot));
    diagram_ = text(analysis::coached_shot_svg(*coached_, *shot, analysis::DiagramRun::down));
    for (const analysis::CoachRemark& remark : analysis::coach_remarks(*coached_, *shot))
      remarks.push_back({text(remark.subject), text(remark.words)});
  }
  graph_ = coached_ ? text(analysis::chance_graph_svg(*coached_, 0, shot)) : QString();
  remarks_.assign(remarks);
  Q_EMIT changed();
}

void CoachView::pick(double share) {
  if (const analysis::CoachedShot* shot = coached_ ? analysis::shot_on_graph(coached_->report, share) : nullptr)
    match_.select(shot->action);
}

}  // namespace cuelock::editor

#include "editor/match_view.hpp"

#include "analysis/review/commentary.hpp"
#include "analysis/review/evidence.hpp"
#include "editor/records/case.hpp"
#include "editor/shot_view.hpp"
#include "sim/match/dispute_state.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::editor {
namespace {

QList<QVariantList> action_rows(const Case& shown) {
  const analysis::Review& review = shown.review();
  std::map<std::int64_t, QStringList> marks;
  for (const Note& note : shown.replay().notes) {
    if (std::holds_alternative<Flag>(note.body)) marks[note.seq].push_back("flag");
    if (std::holds_alternative<Desync>(note.body)) marks[note.seq].push_back("desync");
    const auto* ruling = std::get_if<RefereeRuling>(&note.body);
    const std::int64_t end = std::min(note.seq, std::ssize(shown.replay().actions));
    for (std::int64_t undone = ruling != nullptr ? ruling->shot.value_or(end) : end; undone < end; ++undone) {
      marks[undone].push_back("undone");
    }
  }
  const char* sound = other_revision(shown.replay().header) ? "signed" : "verified";
  QList<QVariantList> rows;
  for (std::size_t action = 0; action < review.size(); ++action) {
    const Ruling& ruling = review[action].outcome.ruling;
    const bool shot = review.shoot(action) != nullptr;
    QStringList& marked = marks[static_cast<std::int64_t>(action)];
    marked.removeDuplicates();
    const char* unsound = shown.at_fault(action) ? "failed" : "unchecked";
    rows.push_back({text(analysis::deed_words(review, action)),
                    shot ? text(analysis::ruling_title(ruling, review.game())) : "", tone_of(ruling), shot,
                    std::cmp_less(action, shown.verdict().sound_actions) ? sound : unsound, marked.join(", ")});
  }
  return rows;
}

QVariantMap scoreboard_of(const analysis::Review& review, std::size_t action) {
  const analysis::Scoreboard board = analysis::scoreboard_at(review, action);
  QVariantList seats;
  for (const Seat seat : {0, 1}) {
    const SeatScore& score = board.frame.seats[seat];
    QStringList colours;
    for (const BallId ball : each_of(score.balls))
      colours.push_back(text(colour_text(review.game()->look(ball).colour)));
    seats.push_back(QVariantMap{{"name", text(review.replay().names[seat])},
                                {"points", score.points ? QString::number(*score.points) : ""},
                                {"words", text(score.words)},
                                {"balls", colours},
                                {"turn", board.turn == seat}});
  }
  return {
      {"seats", seats},
      {"frames",
       QString("%1s %2–%3").arg(text(analysis::frame_word(review.game()))).arg(board.frames[0]).arg(board.frames[1])},
      {"status", text(board.frame.status)}};
}

}  // namespace

void MatchView::show(std::shared_ptr<const Case> opened, std::optional<int> action) {
  case_ = std::move(opened);
  const bool empty = !case_ || case_->review().size() == 0;
  current_ = empty ? -1 : action.value_or(static_cast<int>(case_->first_of_interest()));
  describe_case();
  describe_current();
}

void MatchView::grow(std::shared_ptr<const Case> grown) {
  if (current_ < 0 || std::cmp_greater_equal(current_, grown->review().size())) return show(std::move(grown), {});
  case_ = std::move(grown);
  describe_case();
}

void MatchView::select(int action) {
  if (action == current_ || action < 0 || action >= actions_.rowCount()) return;
  current_ = action;
  describe_current();
}

bool MatchView::atShot() const {
  return current_ >= 0 && case_->review().shoot(current_) != nullptr;
}

bool MatchView::stepShot(int direction) {
  for (int action = current_ + direction; action >= 0 && action < actions_.rowCount(); action += direction) {
    if (case_->review().shoot(action) == nullptr) continue;
    select(action);
    return true;
  }
  return false;
}

void MatchView::describe_case() {
  QList<QVariantList> facts;
  id_.clear();
  open_flags_ = desyncs_ = 0;
  if (case_) {
    const Replay& replay = case_->replay();
    id_ = QString::number(replay.header.id);
    players_ = text(replay.names[0] + " v " + replay.names[1]);
    subtitle_ = QString("Match %1 · %2 · %3").arg(id_, text(replay.header.game), text(analysis::result_words(replay)));
    verdict_ = text(case_->verdict_title());
    verdict_tone_ = std::array{"good", "caution", "bad"}[static_cast<std::size_t>(case_->verdict().kind)];
    verdict_words_ = text(case_->verdict_words());
    open_flags_ = static_cast<int>(dispute_state_of(replay.notes).open.size());
    for (const Note& note : replay.notes) desyncs_ += std::holds_alternative<Desync>(note.body) ? 1 : 0;
    for (const analysis::Fact& fact : analysis::record_facts(replay))
      facts.push_back({text(fact.label), text(fact.value)});
  }
  facts_.assign(facts);
  actions_.assign(case_ ? action_rows(*case_) : QList<QVariantList>());
  list_notes();
  Q_EMIT caseChanged();
}

void MatchView::describe_current() {
  deed_ = requirement_ = check_ = hash_ = {};
  scoreboard_.clear();
  if (current_ >= 0) {
    const analysis::Review& review = case_->review();
    deed_ = text(analysis::deed_words(review, current_));
    scoreboard_ = scoreboard_of(review, current_);
    requirement_ = text(cuelock::analysis::requirement(review, current_));
    check_ = text(case_->check_words(current_));
    hash_ = text(hex(review[current_].outcome.hash));
  }
  list_notes();
  Q_EMIT currentChanged();
}

void MatchView::list_notes() {
  QList<QVariantList> all;
  QList<QVariantList> here;
  if (case_) {
    const std::vector<Note> open = dispute_state_of(case_->replay().notes).open;
    for (const Note& note : case_->replay().notes) {
      const analysis::Fact words = analysis::note_words(note, case_->replay().names);
      const auto* ruling = std::get_if<RefereeRuling>(&note.body);
      const bool desync = std::holds_alternative<Desync>(note.body);
      const bool waiting = std::ranges::count(open, note.digest, &Note::digest) > 0;
      const char* tone = ruling != nullptr ? "accent" : "plain";
      const std::int64_t seq = ruling != nullptr ? ruling->shot.value_or(note.seq) : note.seq;
      all.push_back({static_cast<int>(seq), text(words.label), text(words.value),
                     local_time(note.time_ms) + (waiting ? " · awaits a ruling" : ""),
                     waiting || desync ? "caution" : tone});
      if (seq == current_ && (desync || std::holds_alternative<Flag>(note.body))) here.push_back(all.back());
    }
  }
  notes_.assign(all);
  current_notes_.assign(here);
}

}  // namespace cuelock::editor

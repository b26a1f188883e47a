#include "editor/review/match_list.hpp"

#include <QDateTime>
#include <QRegularExpression>

#include "editor/review/records/source.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/input_error.hpp"
#include "wording/game_words.hpp"

namespace cuelock::editor {
namespace {

/// The start, in the user's zone, of the day that is `days_after` a typed one.
std::optional<std::int64_t> midnight_ms(const QString& typed, int days_after) {
  if (typed.trimmed().isEmpty()) return std::nullopt;
  static const QRegularExpression separators("[./ ]");
  const QDate day = QDate::fromString(typed.trimmed().replace(separators, "-"), "yyyy-M-d");
  if (!day.isValid()) throw InputError("write a day with its year first, as 2026-12-31");
  return std::max<qint64>(0, day.addDays(days_after).startOfDay().toMSecsSinceEpoch());
}

MatchRow row_of(const Summary& match) {
  const QString id = QString::number(match.id);
  if (match.game.empty()) return {id, "Damaged record", QString("#%1").arg(id)};
  QString result = QString("%1–%2").arg(match.score[0]).arg(match.score[1]);
  if (match.status != MatchStatus::finished) result = text(name(match.status)) + " " + result;
  Tone result_tone = match.status == MatchStatus::live ? Tone::Good : Tone::Neutral;
  if (const std::optional<Seat> winner = match.winner;
      winner && match.score[*winner] <= match.score[opponent(*winner)]) {
    result = text(match.names[*winner]).left(12) + " won";
    result_tone = Tone::Neutral;
  }
  const char* dispute = std::array{"", "settled", "dispute"}[static_cast<std::size_t>(match.dispute)];
  return {id,
          text(match.names[0] + " v " + match.names[1]),
          QString("#%1 · %2 · %3").arg(id, text(wording::game_title(match.game)), local_time(match.started_ms)),
          result,
          result_tone,
          dispute,
          match.dispute == Dispute::open ? Tone::Caution : Tone::Neutral};
}

}  // namespace

MatchList::MatchList() {
  pause_in_typing_.setSingleShot(true);
  pause_in_typing_.setInterval(120);
  connect(this, &MatchList::searchChanged, &pause_in_typing_, qOverload<>(&QTimer::start));
  connect(&pause_in_typing_, &QTimer::timeout, this, &MatchList::search);
}

QStringList MatchList::games() {
  QStringList names{"Any game"};
  for (const Game* game : cuelock::games()) names.push_back(text(wording::game_title(*game)));
  return names;
}

void MatchList::set_source(std::shared_ptr<Source> source, const std::vector<Summary>& first) {
  source_ = std::move(source);
  player_ = since_ = until_ = {};
  game_ = dispute_ = 0;
  Q_EMIT searchChanged();
  pause_in_typing_.stop();
  worker_.cancel();
  filter_ = filter();
  take(Page::first, first);
  Q_EMIT replaced();
}

MatchFilter MatchList::filter() const {
  MatchFilter filter{.since_ms = midnight_ms(since_, 0), .before_ms = midnight_ms(until_, 1), .newest_first = true};
  if (filter.before_ms && filter.since_ms >= filter.before_ms) throw InputError("the first day is after the last");
  if (const std::string player = player_.trimmed().toStdString(); !player.empty()) {
    if (const auto fault = name_fault(player)) throw InputError("that is no player's name: " + *fault);
    filter.player = player;
  }
  if (game_ > 0 && game_ <= std::ssize(cuelock::games())) filter.game = cuelock::games()[game_ - 1]->name();
  if (dispute_ > 0) filter.dispute = std::array{Dispute::open, Dispute::settled, Dispute::none}.at(dispute_ - 1);
  return filter;
}

void MatchList::search() {
  try {
    filter_ = filter();
    more_ = false;
    set_status("Searching…", false);
    fetch(Page::first);
    Q_EMIT replaced();
  } catch (const InputError& error) {
    filter_.reset();
    more_ = false;
    worker_.cancel();
    set_status(as_sentence(error.what()), true);
  }
}

void MatchList::refresh() {
  // A search may make the server read every match, so it is repeated less often than the plain list.
  const bool narrow = !(player_ + since_ + until_).isEmpty() || game_ > 0 || dispute_ > 0;
  if (narrow && ++refreshes_ % 5 != 0) return;
  if (!worker_.busy()) fetch(fetching_ == Page::first ? Page::first : Page::first_again);
}

void MatchList::loadMore() {
  if (more_ && (!worker_.busy() || fetching_ == Page::first_again)) fetch(Page::next);
}

void MatchList::fetch(Page page) {
  if (!source_ || !filter_) return;
  fetching_ = page;
  const MatchId after = page == Page::next ? found_.back().id : 0;
  worker_.run([source = source_, filter = *filter_, after] { return source->find(filter, after); },
              [this, page](const std::vector<Summary>& matches) { take(page, matches); },
              [this](const QString& message) { set_status(message, true); });
}

void MatchList::take(Page page, const std::vector<Summary>& matches) {
  const bool full = matches.size() == page_size;
  if (page == Page::next) {
    found_.insert(found_.end(), matches.begin(), matches.end());
    more_ = full;
  } else if (page == Page::first_again && full && found_.size() > page_size && matches.back().id <= found_.front().id) {
    std::erase_if(found_, [&](const Summary& match) { return match.id >= matches.back().id; });
    found_.insert(found_.begin(), matches.begin(), matches.end());
  } else {
    found_ = matches;
    more_ = full;
  }
  fetching_ = Page::first_again;
  show();
}

void MatchList::update(const Summary& match) {
  const auto listed = std::ranges::find(found_, match.id, &Summary::id);
  if (listed == found_.end() || !filter_) return;
  *listed = match;
  show();
}

qint64 MatchList::idAt(int row) const {
  return row >= 0 && row < std::ssize(found_) ? found_[row].id : -1;
}

void MatchList::show() {
  std::vector<MatchRow> rows;
  rows.reserve(found_.size());
  for (const Summary& match : found_) rows.push_back(row_of(match));
  rows_.assign(rows);
  const QString count = found_.size() == 1 ? "1 match" : QString("%1 matches").arg(found_.size());
  set_status(more_ ? QString("The newest %1. Scroll for more.").arg(found_.size()) : count, false);
}

void MatchList::set_status(const QString& status, bool faulty) {
  status_ = status;
  faulty_ = faulty;
  Q_EMIT statusChanged();
}

}  // namespace cuelock::editor

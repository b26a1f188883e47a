#include "vrclient/training/score_book.hpp"

#include "sim/formats/json_fields.hpp"

namespace cuelock::analysis {

void each_field(Like<PastScore> auto& past, auto field) {
  field("started_ms", past.started_ms);
  field("score", past.score);
  field("finished", past.finished, omitted_if_zero);
}

void each_field(Like<ScoreHistory> auto& history, auto field) {
  field("attempts", history.attempts);
  field("best", history.best);
  field("latest", history.latest);
}

}  // namespace cuelock::analysis

namespace cuelock::vrclient {

ScoreBook::ScoreBook(const std::filesystem::path& home, SaveQueue& saves, Notices& notices)
    : file_(home / "scores.json", "your drill and challenge scores", 1, saves, notices) {
  file_.load([this](const JsonReader& contents) {
    decltype(histories_) read;
    read_value(contents, read);
    histories_ = std::move(read);
  });
}

const analysis::ScoreHistory& ScoreBook::history(const std::string& task_id) const {
  static const analysis::ScoreHistory none;
  const auto found = histories_.find(task_id);
  return found == histories_.end() ? none : found->second;
}

void ScoreBook::add(const analysis::PracticeTask& task, const analysis::PastScore& score, bool goes_on) {
  histories_[task.id].add(task.kind, score, goes_on);
  file_.save([histories = histories_] { return to_json_value(histories); });
}

}  // namespace cuelock::vrclient

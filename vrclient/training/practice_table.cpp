#include "vrclient/training/practice_table.hpp"

#include <utility>

#include "sim/formats/table_file.hpp"
#include "vrclient/training/layout_fields.hpp"

namespace cuelock::vrclient {

PracticeTable::PracticeTable(const SessionParts& parts)
    : preferences_(parts.preferences),
      current_(parts.current),
      offline_(parts.offline),
      file_(parts.home / "practice-table.json", "your practice table", 1, parts.saves, parts.notices) {
  file_.load([this](const JsonReader& contents) {
    analysis::SavedLayout read;
    read_value(contents, read);
    left_ = std::move(read);
  });
  put_balls_back();
}

analysis::SavedLayout PracticeTable::layout() const {
  const std::optional<TableLook>& look = current_.look();
  return analysis::layout_of(current_.match().state(), preset(), look ? *look : preset_design(preferences_.table).look);
}

void PracticeTable::set_out(const analysis::SavedLayout& layout) {
  const MatchState position = position_of(layout);
  const analysis::SavedLayout now = this->layout();
  const bool same_table = now.game == layout.game && now.table == layout.table && now.table_file == layout.table_file;
  // On the same table, an undo brings the earlier balls back.
  if (current_.free_practice() == nullptr || !same_table) {
    preferences_.referee = false;
    if (layout.table.empty()) offline_.practise_on(position.table(), design_of(layout).look);
    offline_.choose_game(position.game());
    if (!layout.table.empty()) offline_.choose_table(layout.table);
    offline_.practise();
  }
  current_.free_practice()->set_out(position.now.balls);
  current_.playback().jump_to(current_.match());
}

void PracticeTable::put_balls_back() {
  FreePractice* practice = current_.free_practice();
  const analysis::SavedLayout now = layout();
  if (practice == nullptr || now.game != left_.game || now.table != left_.table || now.table_file != left_.table_file)
    return;
  try {
    practice->set_out(position_of(left_).now.balls);
    current_.playback().jump_to(*practice);
  } catch (const InputError&) {
    // The table was left bare, or a new release has changed it, so the fresh rack stays.
    left_ = {};
  }
}

void PracticeTable::come_back() {
  offline_.practise();
  put_balls_back();
}

void PracticeTable::update() {
  const FreePractice* practice = current_.free_practice();
  if (practice == nullptr) return;
  const bool just_begun = std::exchange(seen_version_, current_.version()) != current_.version();
  const std::shared_ptr<const PlayedAction>& latest = practice->history().back();
  // A rack that nobody has touched is not worth the layout that it would replace.
  if (std::exchange(seen_action_, latest) == latest || (just_begun && !practice->can_undo())) return;
  if (const analysis::SavedLayout now = layout(); std::exchange(left_, now) != now)
    file_.save([now] { return to_json_value(now); });
}

}  // namespace cuelock::vrclient

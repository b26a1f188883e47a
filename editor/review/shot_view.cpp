#include "editor/review/shot_view.hpp"

#include "analysis/review/evidence.hpp"
#include "wording/action_words.hpp"
#include "wording/contact_words.hpp"
#include "wording/match_words.hpp"

namespace cuelock::editor {

Tone tone_of(const Ruling& ruling) {
  if (ruling.foul || ruling.frame == FrameResult::lost) return Tone::Bad;
  return ruling.keeps_turn || ruling.frame == FrameResult::won ? Tone::Good : Tone::Neutral;
}

void ShotView::show(const Table& table, const analysis::ReplayedShot& shot, const std::optional<Ruling>& ruling,
                    const std::string& ruling_words) {
  std::vector<LabelledValue> numbers;
  if (shot.strike) {
    for (const wording::Fact& fact : wording::six_numbers(*shot.strike))
      numbers.push_back({text(fact.label), text(fact.value)});
    tip_ = {shot.strike->side, shot.strike->vertical};
  }
  numbers_.assign(numbers);

  std::vector<ContactRow> listed;
  times_.clear();
  for (const analysis::Contact& contact : cuelock::analysis::contacts(table, shot)) {
    const QString gap = times_.empty() ? "" : "+" + text(wording::duration_words(contact.time - times_.back()));
    listed.push_back({contact.time, text(contact.words), gap, contact.of_cue_ball});
    times_.push_back(contact.time);
  }
  contacts_.assign(listed);

  first_contact_ =
      text(shot.fault.empty() ? analysis::first_contact(shot) : "It cannot be simulated: " + shot.fault + ".");
  outcome_ = ruling ? text(wording::ruling_title(*ruling, shot.game)) : "";
  reason_ = text(ruling_words);
  tone_ = ruling ? tone_of(*ruling) : Tone::Neutral;
  Q_EMIT changed();
}

void ShotView::clear() {
  numbers_.assign({});
  contacts_.assign({});
  times_.clear();
  first_contact_ = outcome_ = reason_ = {};
  Q_EMIT changed();
}

}  // namespace cuelock::editor

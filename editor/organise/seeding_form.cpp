#include "editor/organise/seeding_form.hpp"

#include <climits>
#include <numeric>

#include "editor/organise/typed_values.hpp"
#include "sim/math/hex.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::editor {

void SeedingForm::begin() {
  const Tournament& tournament = arranger_.tournament();
  entrants_ = tournament.entrants;
  order_.resize(entrants_.size());
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, {}, [&](int index) { return entrants_[index].seed.value_or(INT_MAX); });
  by_hand_ =
      static_cast<int>(std::ranges::count_if(entrants_, [](const Entrant& one) { return one.seed.has_value(); }));
  rule_ = tournament.head.plan.seeding;
  remark_.clear();
  list_rows();
  Q_EMIT begun();
}

ChoiceRow SeedingForm::rule() const {
  const bool drawn = !arranger_.tournament().fixtures.empty();
  return {
      "The rest", {"By rating", "By lot", drawn ? "As they stand" : "In the order of entry"}, static_cast<int>(rule_)};
}

void SeedingForm::chooseRule(int choice) {
  rule_ = static_cast<Seeding>(std::clamp<int>(choice, 0, seeding_names.size() - 1));
  list_rows();
}

void SeedingForm::move(int from, int to) {
  if (from < 0 || from >= std::ssize(order_)) return;
  to = std::clamp(to, 0, static_cast<int>(order_.size()) - 1);
  const int moved = order_[from];
  order_.erase(order_.begin() + from);
  order_.insert(order_.begin() + to, moved);
  by_hand_ = std::max(by_hand_ + (from >= by_hand_ ? 1 : 0), to + 1);
  list_rows();
}

void SeedingForm::typeSeed(int place, const QString& seed) {
  arranger_.checking([&] {
    if (const auto number = typed_number_or_blank(seed, "a seed")) return move(place, std::max(*number, 1) - 1);
    if (place < 0 || place >= by_hand_) return;
    std::rotate(order_.begin() + place, order_.begin() + place + 1, order_.begin() + by_hand_);
    --by_hand_;
    list_rows();
  });
}

void SeedingForm::clear() {
  by_hand_ = 0;
  remark_.clear();
  list_rows();
}

void SeedingForm::chooseFile() {
  choose_matched_list(arranger_, [this](const MatchedList& matched) { take_list(matched); });
}

void SeedingForm::take_list(const MatchedList& matched) {
  const std::vector<analysis::EntryRow>& listed = matched.list.rows;
  const bool has_seeds = std::ranges::any_of(listed, [](const auto& row) { return row.details.seed.value_or(0) > 0; });
  std::vector<int> seeds(entrants_.size(), INT_MAX);
  QStringList strangers;
  for (std::size_t row = 0; row < listed.size(); ++row) {
    const int seed = has_seeds ? listed[row].details.seed.value_or(0) : static_cast<int>(row) + 1;
    const std::optional<PlayerTag>& player = matched.matches.at(row).player;
    const auto found = std::ranges::find_if(
        entrants_, [&](const Entrant& one) { return player && one.player.account == player->account; });
    if (seed > 0 && found == entrants_.end()) strangers.push_back(text(listed[row].name));
    if (seed > 0 && found != entrants_.end()) seeds[found - entrants_.begin()] = seed;
  }
  std::ranges::stable_sort(order_, {}, [&](int index) { return seeds[index]; });
  by_hand_ = static_cast<int>(std::ssize(seeds) - std::ranges::count(seeds, INT_MAX));
  constexpr int most_named = 12;
  const auto more = strangers.size() - most_named;
  remark_ = strangers.empty() ? ""
                              : "Not found among those who have entered: " + strangers.mid(0, most_named).join(", ") +
                                    (more > 0 ? QString(" and %1 more.").arg(more) : ".");
  list_rows();
}

void SeedingForm::list_rows() {
  std::ranges::sort(order_.begin() + by_hand_, order_.end(), {}, [&](int index) {
    return std::pair(rule_ == Seeding::rating ? -entrants_[index].rating : 0.0, index);
  });
  std::vector<EntrantRow> rows;
  for (int place = 1; const int index : order_) {
    const Entrant& entrant = entrants_[index];
    rows.push_back({.name = text(wording::entrant_words(entrant)),
                    .account = text(hex(entrant.player.account)),
                    .bot = entrant.player.bot,
                    .seed = place <= by_hand_ ? QString::number(place) : "",
                    .rating = QString::number(entrant.rating, 'f', 0)});
    ++place;
  }
  rows_.assign(std::move(rows));
  Q_EMIT changed();
}

void SeedingForm::submit() {
  netcode::msg::Arrange request{.what = Arrangement::seed, .seeding = rule_};
  for (int place = 0; place < by_hand_; ++place)
    request.players.push_back(hex(entrants_[order_[place]].player.account));
  arranger_.propose_if_drawn({"Make the draw again with these seeds?", "Make the draw again",
                              rule_ == Seeding::lot ? "The lots are drawn when you confirm." : "", request});
}

}  // namespace cuelock::editor

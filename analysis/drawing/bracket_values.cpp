#include "analysis/drawing/bracket_values.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace cuelock::analysis {

void BracketStyles::set(nlohmann::ordered_json& values, const std::string& name, double number) {
  values[name] = fmt::format("{}", number);
  rules_.insert(fmt::format("[data-{0}='{1}']{{--{0}:{1}}}", name, number));
}

std::string BracketStyles::css() const {
  std::string text;
  for (const std::string& rule : rules_) text += rule;
  return text;
}

nlohmann::ordered_json bracket_values(const Bracket& bracket,
                                      const std::function<nlohmann::ordered_json(std::size_t fixture)>& card_of,
                                      BracketStyles& styles) {
  const auto placed = [&](nlohmann::ordered_json values, Bracket::Spot spot) {
    styles.set(values, "column", spot.column);
    styles.set(values, "row", spot.row);
    return values;
  };
  nlohmann::ordered_json tree{{"path", links_path(bracket)}};
  styles.set(tree, "columns", bracket.columns);
  styles.set(tree, "rows", bracket.rows);
  for (const Bracket::Title& title : bracket.titles)
    tree["titles"].push_back(placed({{"words", title.words}}, title.spot));
  for (const Bracket::Card& card : bracket.cards) tree["cards"].push_back(placed(card_of(card.fixture), card.spot));
  return tree;
}

}  // namespace cuelock::analysis

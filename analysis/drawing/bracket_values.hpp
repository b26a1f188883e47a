#pragma once

#include <functional>
#include <set>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "analysis/drawing/bracket.hpp"

namespace cuelock::analysis {

/// Gives an element that has `data-row='2.5'` the style `--row: 2.5`, and so on. A style attribute would do the same,
/// but a strict content security policy forbids those.
class BracketStyles {
 public:
  /// Puts the number into a template's values, under that name.
  void set(nlohmann::ordered_json& values, const std::string& name, double number);
  std::string css() const;

 private:
  std::set<std::string> rules_;
};

/// A tree for a template: its `columns`, `rows` and `path`, and its `titles` and `cards`, each with a `column` and a
/// `row`. `card_of` gives the rest of a fixture's card.
nlohmann::ordered_json bracket_values(const Bracket& bracket,
                                      const std::function<nlohmann::ordered_json(std::size_t fixture)>& card_of,
                                      BracketStyles& styles);

}  // namespace cuelock::analysis

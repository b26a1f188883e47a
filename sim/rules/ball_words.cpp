#include "sim/rules/ball_words.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sim/rules/ball_look.hpp"

namespace cuelock {
namespace {

struct ColourWords {
  std::string_view colour;
  std::string_view only;  ///< For the one ball of its colour.
  std::string_view one = "a {name}";
  std::string_view several = "{count} {name}s";
};

constexpr std::array<ColourWords, 9> colour_words{{{"cue", "the cue ball"},
                                                   {"white", "the white", "a white", "{count} whites"},
                                                   {"red", "the red", "a red", "{count} reds"},
                                                   {"yellow", "the yellow", "a yellow", "{count} yellows"},
                                                   {"green", "the green"},
                                                   {"brown", "the brown"},
                                                   {"blue", "the blue"},
                                                   {"pink", "the pink"},
                                                   {"black", "the black"}}};

/// Whether the ball is one of several that look alike, as red7 is.
bool has_lookalikes(std::string_view name) {
  const std::string_view colour = colour_name(name);
  return !colour.empty() && colour != name;
}

/// `count` balls that look like this one.
std::string lookalikes_phrase(std::string_view name, int count, const Catalogue& catalogue) {
  const std::string_view colour = colour_name(name);
  const auto* known = std::ranges::find(colour_words, colour, &ColourWords::colour);
  const ColourWords words = known != colour_words.end() ? *known : ColourWords{colour, "the {name}"};
  if (!has_lookalikes(name)) return fill_template(catalogue.text(words.only), {{"name", name}});
  return fill_template(catalogue.plural(words.one, words.several, count), {{"name", colour}, {"count", count}});
}

}  // namespace

std::string ball_phrase(std::string_view name, const Catalogue& catalogue) {
  return lookalikes_phrase(name, 1, catalogue);
}

std::string list_balls(std::span<const std::string> names, const BallSet& balls, const Catalogue& catalogue) {
  std::string list;
  for (BallSet left = balls; left.any();) {
    const std::string& name = names[lowest(left)];
    const bool grouped = has_lookalikes(name);
    int count = 0;
    do {
      left.reset(lowest(left));
      ++count;
    } while (grouped && left.any() && colour_name(names[lowest(left)]) == colour_name(name));
    std::string phrase = lookalikes_phrase(name, count, catalogue);
    const std::string_view joined = left.any() ? "{list}, {next}" : "{list} and {next}";
    list = list.empty() ? std::move(phrase) : fill_template(catalogue.text(joined), {{"list", list}, {"next", phrase}});
  }
  return list;
}

}  // namespace cuelock

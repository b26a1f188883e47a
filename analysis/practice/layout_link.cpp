// A link has only characters that no program escapes: GAME.TABLE.NAME.BALL_X_Y.BALL_X_Y.end, with the name in hex.
#include <charconv>

#include <fmt/core.h>

#include "analysis/practice/saved_layout.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::analysis {
namespace {

constexpr std::string_view layout_query = "layout=";
constexpr std::size_t longest_layout_link = 4096;

[[noreturn]] void refuse_damaged_link() {
  throw InputError("the link has been cut short or changed");
}

/// Takes the text up to the next `mark` off the front of `rest`.
std::string_view take_link_part(std::string_view& rest, char mark) {
  const std::size_t end = rest.find(mark);
  if (end == std::string_view::npos) refuse_damaged_link();
  const std::string_view part = rest.substr(0, end);
  rest.remove_prefix(end + 1);
  return part;
}

std::int32_t link_micrometres(std::string_view digits) {
  std::int32_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size()) refuse_damaged_link();
  return value;
}

}  // namespace

std::string layout_link(const SavedLayout& layout, const std::string& server) {
  const std::vector<std::uint8_t> name(layout.name.begin(), layout.name.end());
  std::string link =
      fmt::format("https://{}/play?{}{}.{}.{}.", server, layout_query, layout.game, layout.table, hex(name));
  for (const auto& [ball, place] : layout.balls) link += fmt::format("{}_{}_{}.", ball, place.x_um, place.y_um);
  return link + "end";
}

bool is_layout_link(std::string_view text) {
  return text.find("?layout=") != std::string_view::npos || text.find("&layout=") != std::string_view::npos;
}

SavedLayout read_layout_link(std::string_view link) {
  if (!is_layout_link(link)) throw InputError("it is not a link to a layout");
  if (link.size() > longest_layout_link) throw InputError("the link is too long to be a layout's");
  std::string_view rest = link.substr(link.find(layout_query) + layout_query.size());
  SavedLayout layout;
  layout.game = take_link_part(rest, '.');
  layout.table = take_link_part(rest, '.');
  const std::string_view digits = take_link_part(rest, '.');
  std::vector<std::uint8_t> name(digits.size() / 2);
  if (!read_hex(digits, name) || layout.table.empty()) refuse_damaged_link();
  layout.name.assign(name.begin(), name.end());
  if (layout_name_fault(layout.name)) layout.name = "Shared layout";
  // Whatever follows the end was added by a chat program or a sentence.
  while (!rest.starts_with("end")) {
    const std::string ball(take_link_part(rest, '_'));
    const Place place{link_micrometres(take_link_part(rest, '_')), link_micrometres(take_link_part(rest, '.'))};
    if (!layout.balls.emplace(ball, place).second) refuse_damaged_link();
  }
  position_of(layout);
  return layout;
}

}  // namespace cuelock::analysis

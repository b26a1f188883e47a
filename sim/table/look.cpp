#include "sim/table/look.hpp"

#include "sim/math/hex.hpp"
#include "sim/table/fixtures.hpp"

namespace cuelock {

TableLook usual_look(const TableSpec& spec) {
  if (takes_fixtures(spec) && spec.holes.count > 0) return {0x1f7a3f, 0x65301f, Markings::bar_billiards};
  if (spec.pockets.style == PocketStyle::mitred) return {0x1f74a8, 0x6b4027, Markings::pool};
  return {0x1f7a3f, 0x65301f, spec.pockets.style == PocketStyle::none ? Markings::carom : Markings::none};
}

std::string colour_text(std::uint32_t colour) {
  const auto part = [&](unsigned shift) { return static_cast<std::uint8_t>(colour >> shift); };
  return "#" + hex(std::array{part(16), part(8), part(0)});
}

std::optional<std::uint32_t> read_colour(std::string_view text) {
  std::array<std::uint8_t, 3> parts{};
  if (!text.starts_with('#') || !read_hex(text.substr(1), parts)) return std::nullopt;
  return std::uint32_t{parts[0]} << 16U | std::uint32_t{parts[1]} << 8U | parts[2];
}

}  // namespace cuelock

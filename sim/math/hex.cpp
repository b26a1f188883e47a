#include "sim/math/hex.hpp"

#include <charconv>

namespace cuelock {

std::string hex(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  text.reserve(2 * bytes.size());
  for (const std::uint8_t byte : bytes) {
    text += digits[byte / 16];
    text += digits[byte % 16];
  }
  return text;
}

bool read_hex(std::string_view digits, std::span<std::uint8_t> bytes) {
  if (digits.size() != 2 * bytes.size()) return false;
  const char* pair = digits.data();
  for (std::uint8_t& byte : bytes) {
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) return false;
    pair += 2;
  }
  return true;
}

}  // namespace cuelock

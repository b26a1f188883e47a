#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace cuelock {

/// Two lower-case digits a byte.
std::string hex(std::span<const std::uint8_t> bytes);

/// Fills `bytes` from digits of either case. False unless `digits` is exactly that many bytes of hex.
[[nodiscard]] bool read_hex(std::string_view digits, std::span<std::uint8_t> bytes);

}  // namespace cuelock

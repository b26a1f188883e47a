#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace cuelock::matchserver {

/// Fills a buffer with random bytes. Tests supply a seeded one.
using RandomSource = std::function<void(std::span<std::uint8_t>)>;

}  // namespace cuelock::matchserver

#include "sim/rules/ball_look.hpp"

#include <array>
#include <string>
#include <utility>

namespace cuelock {

std::string_view colour_name(std::string_view name) {
  return name.substr(0, name.find_first_of("0123456789"));
}

BallLook ball_look(std::string_view name) {
  constexpr std::array<std::uint32_t, 8> pool{0xf5bd12, 0x1a3fb0, 0xd8261c, 0x5b2a8f,
                                              0xf26f12, 0x13803c, 0x7d1c1c, 0x141414};
  constexpr std::array<std::pair<std::string_view, std::uint32_t>, 8> plain{{{"white", 0xf6f3e7},
                                                                             {"red", 0xc4161c},
                                                                             {"yellow", 0xf5c518},
                                                                             {"green", 0x0b6b3a},
                                                                             {"brown", 0x7a4318},
                                                                             {"blue", 0x1546c0},
                                                                             {"pink", 0xf58ca8},
                                                                             {"black", 0x141414}}};
  if (name == "cue") return {.colour = 0xf6f3e7, .spotted = true};
  for (const auto& [word, colour] : plain) {
    if (colour_name(name) == word) return {.colour = colour};
  }
  for (int number = 1; number <= 15; ++number) {
    if (name == std::to_string(number)) return {pool[(number - 1) % pool.size()], number, number > 8};
  }
  return {.colour = 0x8a8a8a};
}

}  // namespace cuelock

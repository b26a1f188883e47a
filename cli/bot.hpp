#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/bot/bot.hpp"

namespace cuelock::cli {

struct BotOptions {
  std::string url;
  std::string name;
  std::string home;
  std::string game = "8-ball";
  std::string level = "expert";
  Effort search = Effort::full;
  int matches = 1;
  bool forever = false;
  std::optional<std::int64_t> tournament;
  double pace_s = 0;
  std::optional<std::string> certificate;
  bool json = false;
};

int run_bot(const BotOptions& options);

}  // namespace cuelock::cli

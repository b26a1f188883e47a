#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/match_source.hpp"
#include "footage/clip/clip_style.hpp"

namespace cuelock::cli {

struct ClipOptions {
  MatchSource from;
  std::int64_t shot = 0;
  std::optional<std::string> output;
  bool replace = false;
  footage::ClipStyle style;
};

int run_clip(const ClipOptions& options);

}  // namespace cuelock::cli

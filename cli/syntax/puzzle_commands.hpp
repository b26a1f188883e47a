#pragma once

#include "cli/syntax/options.hpp"

namespace cuelock::cli {

inline void add_puzzle(CLI::App& /*app*/, int& /*status*/) {}

}  // namespace cuelock::cli

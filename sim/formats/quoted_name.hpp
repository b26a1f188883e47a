#pragma once

#include <string>

#include "sim/formats/json_reader.hpp"
#include "sim/formats/plain_text.hpp"

namespace cuelock {

/// As `in_quotes`, but a name that is safe to print keeps its accents and its script.
inline std::string quoted_name(const std::string& name) {
  return name_fault(name) ? in_quotes(name) : '"' + name + '"';
}

}  // namespace cuelock

#include "os/unicode.hpp"

#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace cuelock::os {

std::string case_folded(std::string_view text) {
  utf8proc_uint8_t* folded = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
  const utf8proc_ssize_t length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &folded, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(folded, &std::free);
  return length < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(folded), length);
}

}  // namespace cuelock::os

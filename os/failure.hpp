#pragma once

#include <string>
#include <system_error>

namespace cuelock::os {

/// Whether the same call could succeed later with no change of settings, as after a full disk or an I/O error.
bool may_pass(const std::error_code& cause);

/// Throws "WHAT: CAUSE", as a PassingError if the cause may pass and otherwise as an InputError.
[[noreturn]] void throw_failure(const std::string& what, const std::error_code& cause);

/// `errno` as a code.
std::error_code last_error();

}  // namespace cuelock::os

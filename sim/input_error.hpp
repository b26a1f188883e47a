#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace cuelock {

/// A fault in what a user gave us. Programs print it and exit with status 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// Reads "FILE:LINE: CAUSE".
  InputError(const std::string& file, std::size_t line, const std::string& cause)
      : std::runtime_error(file + ":" + std::to_string(line) + ": " + cause) {}
};

/// A file could not be used for a cause that may pass, such as a full disk. A server is worth starting again.
class PassingError : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace cuelock

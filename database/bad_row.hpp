#pragma once

#include <cstddef>
#include <string>

#include "sim/input_error.hpp"

namespace cuelock::database {

/// A row that does not hold a record. The database around it is sound.
class BadRow : public InputError {
 public:
  explicit BadRow(const std::string& fault) : InputError(fault) {}
  BadRow(const std::string& match, const BadRow& inner) : InputError(match + inner.what()), start_(match.size()) {}

  /// The message without the file and the match.
  const char* fault() const { return what() + start_; }

 private:
  std::size_t start_ = 0;
};

}  // namespace cuelock::database

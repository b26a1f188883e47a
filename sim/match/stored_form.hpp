#pragma once

#include <memory>
#include <string>

namespace cuelock {

/// The JSON of a signed record as it was stored, kept when today's writer would give other JSON for the same values.
/// That happens once a later version adds a field. Digests, signatures and exports then use this text, so they stay as
/// they were. Do not change the values of a record that has one.
struct StoredForm {
  std::shared_ptr<const std::string> json;

  /// Records are equal when their values are.
  bool operator==(const StoredForm& /*other*/) const { return true; }
};

}  // namespace cuelock

#pragma once

#include <optional>
#include <string>

#include "record/keys.hpp"

namespace cuelock::record {

/// The tip of a match's log of actions: what the next one must be numbered and signed against.
class Chain {
 public:
  explicit Chain(Header header);

  const Header& header() const { return header_; }
  const Digest& root() const { return root_; }
  const Digest& tip() const { return tip_; }
  std::int64_t length() const { return length_; }

  Signature sign(const Action& action, const SigningKey& key) const;
  /// Whether the action's author signed it as the next in this log.
  bool authentic(const Action& action, const Signature& signature) const;

  /// What is wrong with this as the next entry's number or signature, starting with the field; or nothing.
  std::optional<std::string> order_or_signature_fault(const Entry& entry) const;
  /// The same for its digest, which covers everything else.
  std::optional<std::string> digest_fault(const Entry& entry) const;

  void extend(const Entry& entry);

 private:
  std::string bytes_to_sign(const Action& action) const;

  Header header_;
  Digest root_;
  Digest tip_;
  std::int64_t length_ = 0;
};

}  // namespace cuelock::record

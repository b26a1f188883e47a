#pragma once

#include <string>

#include "footage/checked_match.hpp"

namespace cuelock::editor {

using footage::CheckedMatch;

/// "Verified", "Another revision" or "Failed verification".
std::string verdict_title(const CheckedMatch& match);
/// A sentence or two on what the title means.
std::string verdict_words(const CheckedMatch& match);

/// How one action fared in verification.
enum class ActionCheck { verified, signature_only, failed, unchecked };
ActionCheck check_of(const CheckedMatch& match, std::size_t action);
/// A tick or a word, for the list of actions.
std::string check_label(ActionCheck check);
/// A sentence or two on what was checked of one action.
std::string check_words(const CheckedMatch& match, std::size_t action);

}  // namespace cuelock::editor

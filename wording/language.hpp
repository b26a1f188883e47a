#pragma once

#include <string>
#include <string_view>

#include "sim/rules/text_template.hpp"

// The one look-up through which every sentence about play passes.
namespace cuelock::wording {

/// English, until `use_catalogue` is called.
const Catalogue& catalogue();
/// Sets the language of the whole program. The catalogue must outlive its use. Records stay in English.
void use_catalogue(const Catalogue& chosen);

/// Translates an English template, and fills its slots.
std::string say(std::string_view source, TextSlots slots = {});
/// The same, with the form that suits `count`.
std::string say_counted(std::string_view one, std::string_view many, int count, TextSlots slots);

/// Two sentences as one paragraph. Either may be empty.
std::string sentences(const std::string& first, const std::string& second);

}  // namespace cuelock::wording

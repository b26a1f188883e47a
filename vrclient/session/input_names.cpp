#include "vrclient/session/input_names.hpp"

#include <algorithm>
#include <ranges>
#include <span>

#include <fmt/format.h>

#include "os/characters.hpp"
#include "os/unicode.hpp"
#include "sim/input_error.hpp"

namespace cuelock::vrclient {
namespace {

std::string input_named(Device device, const std::string& word) {
  using Names = std::span<const std::string_view>;
  const Names names = device == Device::pad ? Names(pad_button_names) : Names(key_names_in_words);
  if (const auto found = std::ranges::find(names, os::case_folded(word), os::case_folded); found != names.end())
    return std::string(*found);
  if (device == Device::pad) throw InputError(fmt::format("a pad's buttons are {}", fmt::join(names, ", ")));
  const std::optional<char32_t> character = os::sole_character(word);
  if (!character) throw InputError(fmt::format("a key is one character, or one of {}", fmt::join(names, ", ")));
  return character_key_name(*character);
}

}  // namespace

std::string character_key_name(char32_t character) {
  return character == U',' ? "Comma" : os::capital_of(character);
}

std::optional<std::string> reserved_fault(Device device, std::string_view input) {
  if (device == Device::pad ? input == "Start" || input == "B" : input == "Esc")
    return fmt::format("{} is kept for cancelling and for the menu", input);
  if (input == "F11") return "F11 is kept for the full screen";
  if (input == "Alt") return "Alt is kept for the desktop";
  return std::nullopt;
}

Inputs parse_inputs(Device device, std::string_view text) {
  if (text.empty()) throw InputError("expected a name, or none");
  Inputs inputs;
  for (const auto part : std::views::split(text, ',')) {
    const std::string spaced(part.begin(), part.end());
    const std::size_t first = spaced.find_first_not_of(" \t");
    if (first == std::string::npos) throw InputError("a name is missing. The comma's key is written Comma");
    const std::string word = spaced.substr(first, spaced.find_last_not_of(" \t") + 1 - first);
    if (os::case_folded(word) == "none") continue;
    inputs.push_back(input_named(device, word));
    if (const std::optional<std::string> fault = reserved_fault(device, inputs.back())) throw InputError(*fault);
  }
  if (inputs.size() > Bindings::most_inputs) throw InputError("a command has two keys and two buttons at most");
  return inputs;
}

std::string inputs_text(const Inputs& inputs) {
  return inputs.empty() ? "none" : fmt::to_string(fmt::join(inputs, ", "));
}

}  // namespace cuelock::vrclient

#include "wording/language.hpp"

#include <atomic>

namespace cuelock::wording {
namespace {

std::atomic<const Catalogue*> chosen_catalogue = nullptr;

}  // namespace

const Catalogue& catalogue() {
  const Catalogue* chosen = chosen_catalogue;
  return chosen != nullptr ? *chosen : english();
}

void use_catalogue(const Catalogue& chosen) {
  chosen_catalogue = &chosen;
}

std::string say(std::string_view source, TextSlots slots) {
  return fill_template(catalogue().text(source), slots);
}

std::string say_counted(std::string_view one, std::string_view many, int count, TextSlots slots) {
  return fill_template(catalogue().plural(one, many, count), slots);
}

std::string sentences(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + " " + second;
}

}  // namespace cuelock::wording

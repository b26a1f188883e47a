#include "sim/formats/stored_json.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sim/formats/record_json.hpp"

namespace cuelock {
namespace {

using Stored = nlohmann::json;

/// It allocates nothing, because nearly every record that is read ends here.
bool same_json(const Stored& stored, const Json& rewritten) {
  if (stored.is_number() && rewritten.is_number()) return stored.get<double>() == rewritten.get<double>();
  if (stored.type() != rewritten.type() || stored.size() != rewritten.size()) return false;
  if (stored.is_string()) return stored.get_ref<const std::string&>() == rewritten.get_ref<const std::string&>();
  if (stored.is_array()) return std::equal(stored.begin(), stored.end(), rewritten.begin(), same_json);
  if (!stored.is_object()) return stored.is_null() || stored.get<bool>() == rewritten.get<bool>();
  return std::ranges::all_of(rewritten.get_ref<const Json::object_t&>(), [&](const auto& member) {
    const auto found = stored.find(member.first);
    return found != stored.end() && same_json(*found, member.second);
  });
}

/// Format 1 lets a file spell out these two switches while they are off, though they are signed without.
bool spells_absence(const std::string& key, const Stored& value) {
  return value.is_null() || (value == false && (key == "safety" || key == "lag"));
}

char lower_hex_digit(char digit) {
  return digit >= 'A' && digit <= 'F' ? static_cast<char>(digit - 'A' + 'a') : digit;
}

/// The stored keys and values, in the writer's order and spelling.
Json respelt(const Stored& stored, const Json& rewritten) {
  if (stored.is_object() && rewritten.is_object()) {
    Json object = Json::object();
    for (const auto& [key, value] : rewritten.items()) {
      const auto found = stored.find(key);
      if (found != stored.end() && (value.is_null() || !spells_absence(key, *found)))
        object[key] = respelt(*found, value);
    }
    for (const auto& [key, value] : stored.items()) {
      if (!object.contains(key) && !spells_absence(key, value)) object[key] = value;
    }
    return object;
  }
  if (stored.is_array() && rewritten.is_array() && stored.size() == rewritten.size()) {
    Json list = Json::array();
    for (std::size_t index = 0; index < stored.size(); ++index)
      list.push_back(respelt(stored[index], rewritten[index]));
    return list;
  }
  const bool same_word = stored.is_string() && rewritten.is_string() &&
                         std::ranges::equal(stored.get_ref<const std::string&>(),
                                            rewritten.get_ref<const std::string&>(), {}, lower_hex_digit);
  return same_word || same_json(stored, rewritten) ? rewritten : Json(stored);
}

}  // namespace

StoredForm stored_form(const nlohmann::json& stored, const nlohmann::ordered_json& rewritten) {
  if (same_json(stored, rewritten)) return {};
  const Json kept = respelt(stored, rewritten);
  return kept == rewritten ? StoredForm() : StoredForm{std::make_shared<const std::string>(kept.dump())};
}

}  // namespace cuelock

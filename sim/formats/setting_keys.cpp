#include "sim/formats/setting_keys.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include <fast_float/fast_float.h>

#include "sim/input_error.hpp"
#include "sim/table/parameters.hpp"

namespace cuelock {
namespace {

/// Makes a key's `read` from a function that throws InputError for a bad value.
template <class Store>
auto value_reader(Store store) {
  return [store = std::move(store)](const Setting& setting) -> SettingFault {
    store(setting.value);
    return std::nullopt;
  };
}

bool flag_in(const SettingValue& value) {
  if (const auto* truth = std::get_if<bool>(&value)) return *truth;
  const auto* plain = std::get_if<PlainValue>(&value);
  if (plain == nullptr) throw InputError("expected true or false, with no quotes");
  if (plain->text != "true" && plain->text != "false") throw InputError("expected true or false");
  return plain->text == "true";
}

double number_in(const SettingValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  if (const auto* plain = std::get_if<PlainValue>(&value)) {
    double number = 0;
    const char* end = plain->text.data() + plain->text.size();
    const auto [stop, error] = fast_float::from_chars(plain->text.data(), end, number);
    if (error == std::errc() && stop == end && std::isfinite(number)) return number;
  }
  throw InputError("expected a number");
}

SettingFault read_with_key(const SettingKey& key, const Setting& setting) {
  try {
    return key.read(setting);
  } catch (const InputError& error) {
    return key.name + ": " + error.what();
  }
}

}  // namespace

SettingKey flag_key(std::string name, bool& target) {
  return {std::move(name), value_reader([&target](const SettingValue& value) { target = flag_in(value); }),
          [&target] { return target ? "true" : "false"; }};
}

SettingKey flag_key(std::string name, std::optional<bool>& target) {
  return {std::move(name), value_reader([&target](const SettingValue& value) { target = flag_in(value); })};
}

SettingKey whole_key(std::string name, int low, int high, std::function<void(int)> store) {
  auto read = [low, high, store = std::move(store)](const SettingValue& value) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    if (whole == nullptr || *whole < low || *whole > high) {
      throw InputError("expected a whole number from " + std::to_string(low) + " to " + std::to_string(high) +
                       ", with no quotes");
    }
    store(static_cast<int>(*whole));
  };
  return {std::move(name), value_reader(std::move(read))};
}

SettingKey number_key(const SettingRange& range, double& target) {
  // The range does not own its key, which may be a temporary.
  const auto read = [low = range.low, high = range.high, symbol = range.unit, &target](const Setting& setting) {
    const double number = number_in(setting.value);
    SettingFault fault = SettingRange{setting.key, low, high, symbol}.fault(number);
    if (!fault) target = number;
    return fault;
  };
  return {std::string(range.key), read, [&target] { return shortest_text(target); }};
}

SettingKey text_key(std::string name, std::function<void(const std::string&)> store) {
  auto read = [store = std::move(store)](const SettingValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr || text->empty() || text->find('\0') != std::string::npos) {
      throw InputError("expected some text in quotes");
    }
    store(*text);
  };
  return {std::move(name), value_reader(std::move(read))};
}

SettingKey text_list_key(std::string name, std::function<void(const std::vector<std::string>&)> store) {
  auto read = [store = std::move(store)](const SettingValue& value) {
    const auto* list = std::get_if<std::vector<std::string>>(&value);
    if (list == nullptr) throw InputError(R"(expected a list of texts, such as ["one", "two"])");
    store(*list);
  };
  return {std::move(name), value_reader(std::move(read))};
}

SettingKey plain_text_key(std::string name, std::string& target,
                          std::function<SettingFault(const std::string&)> check) {
  auto read = [&target, check = std::move(check)](const SettingValue& value) {
    const std::string& text = std::get<PlainValue>(value).text;
    if (const SettingFault fault = check(text)) throw InputError(*fault);
    target = text;
  };
  return {std::move(name), value_reader(std::move(read)), [&target] { return target; }};
}

std::vector<std::string> key_names(const SettingKeys& keys) {
  std::vector<std::string> names;
  names.reserve(keys.size());
  for (const SettingKey& key : keys) names.push_back(key.name);
  return names;
}

void read_settings(std::span<const Setting> settings, const SettingKeys& keys, const std::string& file,
                   const std::function<SettingFault(const Setting&)>& unknown) {
  for (const Setting& setting : settings) {
    const auto key = std::ranges::find(keys, setting.key, &SettingKey::name);
    const SettingFault fault = key == keys.end() ? unknown(setting) : read_with_key(*key, setting);
    if (fault) throw InputError(file, setting.line, *fault);
  }
}

std::vector<std::string> read_valid_settings(std::span<const Setting> settings, const SettingKeys& keys) {
  std::vector<std::string> faults;
  for (const SettingKey& key : keys) {
    const auto last = std::ranges::find(settings.rbegin(), settings.rend(), key.name, &Setting::key);
    if (last == settings.rend()) continue;
    if (SettingFault fault = read_with_key(key, *last)) faults.push_back(*std::move(fault));
  }
  return faults;
}

std::string plain_settings_text(const SettingKeys& keys) {
  std::string text;
  for (const SettingKey& key : keys) text += key.name + " = " + key.write() + "\n";
  return text;
}

}  // namespace cuelock

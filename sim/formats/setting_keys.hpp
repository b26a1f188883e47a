#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/formats/settings_file.hpp"
#include "sim/stroke/settings.hpp"

// Each kind of settings file lists its keys once, as SettingKeys. A key refers to the variable in which it stores its
// value, so that variable must outlive it.
namespace cuelock {

/// What is wrong with a value, or nothing.
using SettingFault = std::optional<std::string>;

struct SettingKey {
  std::string name;
  /// Checks a value and stores it. It returns a fault as a whole sentence that names the key, or throws InputError with
  /// the cause alone.
  std::function<SettingFault(const Setting&)> read;
  /// The stored value as a plain file has it. Only `flag_key`, `number_key` and `plain_text_key` set this.
  std::function<std::string()> write;
};

using SettingKeys = std::vector<SettingKey>;

SettingKey flag_key(std::string name, bool& target);
SettingKey flag_key(std::string name, std::optional<bool>& target);
SettingKey whole_key(std::string name, int low, int high, std::function<void(int)> store);
SettingKey number_key(const SettingRange& range, double& target);
/// A quoted text that is not empty. `store` may throw InputError.
SettingKey text_key(std::string name, std::function<void(const std::string&)> store);
SettingKey text_list_key(std::string name, std::function<void(const std::vector<std::string>&)> store);
/// The rest of a line of a plain file. `check` gives the cause alone.
SettingKey plain_text_key(std::string name, std::string& target, std::function<SettingFault(const std::string&)> check);

std::vector<std::string> key_names(const SettingKeys& keys);

/// Reads the settings in their order, and throws InputError, with `file` and the line, at the first fault. A setting
/// that has no key is passed to `unknown`, which returns nothing to skip it.
void read_settings(std::span<const Setting> settings, const SettingKeys& keys, const std::string& file,
                   const std::function<SettingFault(const Setting&)>& unknown);

/// For a file that must never stop a program: reads the last setting of each key, skips those that have a fault or no
/// key, and returns the faults.
std::vector<std::string> read_valid_settings(std::span<const Setting> settings, const SettingKeys& keys);

/// A line for each key, which `plain_settings` reads back. Every key must have a `write`.
std::string plain_settings_text(const SettingKeys& keys);

}  // namespace cuelock

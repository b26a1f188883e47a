#pragma once

#include <string>

#include <CLI/App.hpp>

namespace cuelock::matchserver {

/// CLI11 reads 060 as 48. This makes every whole number of a command and its subcommands decimal.
inline void read_numbers_as_decimal(CLI::App& command) {
  const auto without_zeros = [](std::string number) {
    while (number.size() > 1 && number.front() == '0') number.erase(0, 1);
    return number;
  };
  for (CLI::Option* option : command.get_options()) {
    const std::string type = option->get_type_name();
    if (type.starts_with("INT") || type.starts_with("UINT")) option->transform(without_zeros);
  }
  for (CLI::App* subcommand : command.get_subcommands(nullptr)) read_numbers_as_decimal(*subcommand);
}

}  // namespace cuelock::matchserver

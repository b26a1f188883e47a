#pragma once

#include <filesystem>

#include "database/backup/restore.hpp"

// Both work on a server's data folder, add a line to its audit log, and throw InputError.
namespace cuelock::cli {

/// The server may be running. The copy is itself a data folder, and appears whole or not at all.
int back_up(const std::filesystem::path& data, const std::filesystem::path& copy);

/// No server may be running. What was there is moved into a folder inside it.
int run_restore(const std::filesystem::path& data, const std::filesystem::path& copy, database::NewerHistory newer);

}  // namespace cuelock::cli

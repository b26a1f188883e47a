#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace cuelock::os {

/// Throws InputError if the file cannot be read or is longer than `limit` bytes.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// Replaces a file, readable by its owner alone. After a crash or a power cut it has its old or its new contents.
void write_private_file(const std::filesystem::path& file, std::string_view contents);

/// Makes an empty file that its owner alone can read, for a library to fill. Throws InputError if it is there already.
void create_private_file(const std::filesystem::path& file);

/// Leaves a file or folder that every user has some access to with only its owner's, if this process may. One that is
/// shared with just a group stays so.
void close_to_others(const std::filesystem::path& path);

/// Returns once the new name is on the disk. Throws InputError.
void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// A private file of one line of hex digits.
void write_hex_file(const std::filesystem::path& file, std::span<const std::uint8_t> bytes);
/// Throws InputError unless it holds exactly that many bytes.
void read_hex_file(const std::filesystem::path& file, std::span<std::uint8_t> bytes);

/// Makes a folder and its parents if they are missing, for their owner alone, and returns once they are on the disk.
/// Throws InputError.
void make_folder(const std::filesystem::path& folder);

/// Returns once a file's contents, or a folder's list of names, are on the disk. Throws InputError.
void make_durable(const std::filesystem::path& path);

/// The same for the folder that holds `path`, which a new or renamed file needs to outlast a power cut.
void make_name_durable(const std::filesystem::path& path);

/// With no slash at its end, so that its `filename` is the folder's own.
std::filesystem::path absolute_folder(const std::filesystem::path& folder);

}  // namespace cuelock::os

#pragma once

#include <filesystem>
#include <optional>

#include "footage/checked_match.hpp"
#include "footage/clip/clip_style.hpp"
#include "os/job.hpp"

namespace cuelock::footage {

enum class IfItExists { refuse, replace };

/// "match-12-action-7.mp4".
std::string clip_file_name(const Replay& replay, std::size_t action);

/// Saves a shot as an MP4 file with sound, and returns its length in seconds. The file appears whole, or not at all.
/// Throws InputError if that action is no shot or the file cannot be written, and std::runtime_error if ffmpeg fails.
std::optional<double> save_clip(const CheckedMatch& match, std::size_t action, const ClipStyle& style,
                                const std::filesystem::path& file, IfItExists if_it_exists, const os::Job& job);

}  // namespace cuelock::footage

#pragma once

#include <QString>
#include <cstdint>
#include <optional>
#include <string>

// What an organiser types and reads. Times are in the user's own zone. The readers throw InputError, which names the
// field by its `label`.
namespace cuelock::editor {

int typed_number(const QString& typed, const std::string& label);
std::optional<int> typed_number_or_blank(const QString& typed, const std::string& label);
/// As `local_time` writes it.
std::optional<std::int64_t> typed_time_or_blank(const QString& typed, const std::string& label);

/// "Tue 5 Jan 2027, 19:00 GMT".
QString full_time(std::int64_t time_ms);
/// "Tue 5 Jan, 19:00".
QString brief_time(std::int64_t time_ms);

}  // namespace cuelock::editor

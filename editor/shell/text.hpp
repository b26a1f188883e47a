#pragma once

#include <QString>
#include <cstdint>
#include <string>
#include <string_view>

namespace cuelock::editor {

inline QString text(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Adds a capital and a full stop. The libraries' messages have neither, because they follow a program's name.
QString as_sentence(const std::string& message);

/// Unix time as "2026-12-31 23:59", in the user's zone.
QString local_time(std::int64_t time_ms);

}  // namespace cuelock::editor

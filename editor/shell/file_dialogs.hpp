#pragma once

#include <QString>
#include <functional>

namespace cuelock::editor {

using Chosen = std::function<void(const QString&)>;

/// These return at once, and call back if the user chooses a file. They use the desktop's own dialog where Qt has one.
void choose_file_to_open(const QString& folder, const QString& filter, const Chosen& chosen);
/// It asks before an existing file is chosen.
void choose_file_to_save(const QString& suggestion, const QString& filter, const Chosen& chosen);
void choose_folder(const QString& start, const Chosen& chosen);

/// Colours are written as "#rrggbb".
void choose_colour(const QString& colour, const Chosen& chosen);

/// Gives the dialogs the window's theme.
void theme_dialogs(bool dark);

/// Replaces the file whole, or not at all, and never a database. Throws InputError.
void save_file(const QString& path, const QByteArray& bytes);

}  // namespace cuelock::editor

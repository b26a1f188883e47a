#pragma once

#include <string>

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

#include "sim/input_error.hpp"

namespace cuelock::database {

/// Runs `work`, and turns an error of SQLite's into an InputError that names the file. It is a PassingError if
/// the cause may pass.
template <class Work>
auto naming_file(const std::string& file, Work work) {
  try {
    return work();
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_NOTADB) throw InputError(file + ": not a Cuelock database");
    if (error.getExtendedErrorCode() == SQLITE_READONLY_DIRECTORY) {
      throw InputError(file +
                       ": SQLite must make -wal and -shm files beside it, and the folder is not writable. Read a copy "
                       "in a folder that is");
    }
    for (const int passing : {SQLITE_FULL, SQLITE_IOERR, SQLITE_BUSY, SQLITE_LOCKED, SQLITE_NOMEM, SQLITE_PROTOCOL}) {
      if (error.getErrorCode() == passing) throw PassingError(file + ": cannot use the database: " + error.what());
    }
    const bool damaged = error.getErrorCode() == SQLITE_CORRUPT;
    throw InputError(file + (damaged ? ": the database is damaged: " : ": cannot use the database: ") + error.what());
  }
}

}  // namespace cuelock::database

#pragma once

#include "database/database.hpp"

namespace cuelock::database {

/// Lets today's queries read a database of an older schema, without writing to it. Each table that lacks columns is
/// covered by a temporary view that adds them with their defaults, and each that is missing by an empty one.
void present_as_todays_schema(SQLite::Database& older, SQLite::Database& todays);

}  // namespace cuelock::database

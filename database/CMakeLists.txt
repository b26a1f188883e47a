find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLiteCpp REQUIRED)

include(migrations/scripts.cmake)
file(GLOB migrations CONFIGURE_DEPENDS migrations/*.sql)
cuelock_migration_scripts(migration_scripts.cpp ${migrations})

cuelock_library(cuelock_database)
target_sources(cuelock_database PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/migration_scripts.cpp)
target_link_libraries(cuelock_database PUBLIC cuelock_record PRIVATE SQLiteCpp SQLite::SQLite3)
target_compile_definitions(cuelock_database PRIVATE CUELOCK_VERSION="${PROJECT_VERSION}")

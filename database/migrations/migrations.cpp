#include "database/migrations/migrations.hpp"

#include "database/backup/backup.hpp"
#include "database/database.hpp"
#include "os/failure.hpp"
#include "sim/input_error.hpp"

namespace cuelock::database {

std::optional<Migrated> migrate_folder(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / "cuelock.db";
  if (!std::filesystem::exists(file)) return std::nullopt;
  const int stored = Database::open_to_read(file).stored_schema();
  if (stored == schema_version()) return std::nullopt;

  Migrated migrated{stored, schema_version(), folder / ("backup-of-schema-" + std::to_string(stored))};
  const std::string unchanged =
      file.string() + ": it must be backed up before its schema is raised, and is unchanged. ";
  try {
    back_up(folder, migrated.backup, IfThere::replace);
  } catch (const PassingError& error) {
    throw PassingError(unchanged + error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    os::throw_failure(unchanged + error.path1().string(), error.code());
  } catch (const std::runtime_error& error) {
    throw InputError(unchanged + error.what());
  }
  Database::open_to_migrate(file).migrate();
  return migrated;
}

}  // namespace cuelock::database

#include "matchserver/app/data_folder.hpp"

#include "netcode/transport/certificate.hpp"
#include "os/durable_file.hpp"
#include "sim/input_error.hpp"

namespace cuelock::matchserver {
namespace {

os::FolderLock make_and_lock(const std::filesystem::path& folder) {
  os::make_folder(folder);
  // `cuelock backup` holds it for a moment, and a server that is refused is not started again.
  return os::FolderLock(folder, std::chrono::seconds(2));
}

/// Release 0.1.0 left these to the umask. Whatever else an operator keeps in the folder is not ours to change.
void close_old_files(const std::filesystem::path& folder) {
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    for (const char* ours :
         {"cuelock.db", "server.key", self_signed_file, "backup-of-schema-", "replaced-", "restoring"}) {
      if (name.starts_with(ours)) os::close_to_others(entry.path());
    }
  }
}

/// Runs before anything in the folder is read or written.
std::optional<database::Migrated> migrate_if_held(const std::filesystem::path& folder, const os::FolderLock& lock) {
  if (!lock.held()) throw InputError(folder.string() + ": another server is already using this folder");
  close_old_files(folder);
  return std::filesystem::exists(folder / "server.key") ? database::migrate_folder(folder) : std::nullopt;
}

std::vector<std::string> missing_from(const std::filesystem::path& folder, bool self_signed) {
  std::vector<std::string> files{"server.key", "cuelock.db"};
  if (self_signed) files.emplace_back(self_signed_file);
  std::erase_if(files, [&](const std::string& file) { return std::filesystem::exists(folder / file); });
  return files;
}

/// A new key beside an old database could never continue its matches.
record::SigningKey key_in(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / "server.key";
  if (!std::filesystem::exists(file) && std::filesystem::exists(folder / "cuelock.db")) {
    database::Database database = database::Database::open_to_read(folder / "cuelock.db");
    database.check_pages();
    throw InputError(file.string() + ": missing, but the database beside it is signed by the key " +
                     hex(database.server_key()) + ". Restore it from a backup");
  }
  return record::SigningKey::load_or_create(file);
}

}  // namespace

DataFolder::DataFolder(const std::filesystem::path& folder, bool self_signed)
    : lock_(make_and_lock(folder)),
      migrated(migrate_if_held(folder, lock_)),
      made(missing_from(folder, self_signed)),
      key(key_in(folder)),
      writer(database::Database::open_to_write(folder / "cuelock.db", key.public_key())),
      reader(database::Database::open_to_read(folder / "cuelock.db")) {
  if (self_signed && !std::filesystem::exists(folder / self_signed_file)) {
    os::write_private_file(folder / self_signed_file, netcode::Certificate::self_signed().chain);
  }
}

}  // namespace cuelock::matchserver

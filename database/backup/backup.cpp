#include "database/backup/backup.hpp"

#include <chrono>

#include "database/queries.hpp"
#include "os/durable_file.hpp"
#include "os/folder_lock.hpp"
#include "record/keys.hpp"
#include "sim/input_error.hpp"

namespace cuelock::database {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_key_file_bytes = std::size_t{1} << 20U;

std::int64_t unix_ms() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

PublicKey key_of(const fs::path& folder) {
  record::KeySeed seed{};
  os::read_hex_file(folder / "server.key", seed);
  return record::SigningKey(seed).public_key();
}

}  // namespace

MatchId copy_data(const fs::path& from, const fs::path& draft) {
  Database original = Database::open_to_read(from / "cuelock.db");
  if (original.server_key() != key_of(from))
    throw InputError(from.string() + ": server.key is not this database's key");
  for (const char* file : {"cuelock.db", "cuelock.db-journal", "server.key", "tls.pem"}) fs::remove(draft / file);
  os::make_folder(draft);
  fs::permissions(draft, fs::perms::owner_all);
  for (const char* file : {"server.key", "tls.pem"}) {
    if (fs::exists(from / file)) os::write_private_file(draft / file, os::read_file(from / file, max_key_file_bytes));
  }
  original.copy_to(draft / "cuelock.db");
  os::make_durable(draft / "cuelock.db");
  os::make_durable(draft);
  Database copied = Database::open_to_read(draft / "cuelock.db");
  copied.check_pages();
  return last_match(copied);
}

void note_in_audit(const fs::path& data, const std::string& command, const std::string& outcome) {
  Database database = Database::open_to_write(data / "cuelock.db", key_of(data));
  commit(database, std::array{Write(AuditLine{unix_ms(), command, true, outcome})});
}

MatchId back_up(const fs::path& data, const fs::path& copy, IfThere if_there) {
  const fs::path target = os::absolute_folder(copy);
  if (if_there == IfThere::refuse && fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
    throw InputError(copy.string() + ": it is there already. Name a new folder");
  }
  const fs::path draft = target.string() + ".partial";
  MatchId last = 0;
  try {
    last = copy_data(data, draft);
    os::write_private_file(draft / backup_mark, "");
  } catch (const InputError&) {
    // Half a copy would keep a full disk full.
    std::error_code missing;
    for (const char* file : {"cuelock.db", "cuelock.db-journal"}) fs::remove(draft / file, missing);
    throw;
  }
  if (if_there == IfThere::replace) fs::remove_all(target);
  fs::rename(draft, target);
  os::make_durable(target.parent_path());
  return last;
}

bool audit_unless_running(const fs::path& data, const std::string& command, const std::string& outcome) {
  const os::FolderLock lock(data);
  if (lock.held()) note_in_audit(data, command, outcome);
  return lock.held();
}

}  // namespace cuelock::database

#include "cli/backup.hpp"

#include <chrono>
#include <iostream>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "database/queries.hpp"
#include "netcode/transport/operator_socket.hpp"
#include "os/descriptor.hpp"
#include "os/durable_file.hpp"
#include "record/keys.hpp"
#include "sim/formats/json_reader.hpp"

namespace cuelock::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_key_file_bytes = std::size_t{1} << 20U;

std::int64_t unix_ms() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

/// Holds a folder as a server does. It is false if one is there.
os::Descriptor hold(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0) return os::Descriptor(descriptor);
  if (descriptor >= 0) close(descriptor);
  return os::Descriptor(-1);
}

void make_durable(const fs::path& path) {
  const os::Descriptor opened(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!opened || fsync(*opened) != 0) throw InputError(path.string() + ": cannot write it to the disk");
}

PublicKey key_of(const fs::path& folder) {
  record::KeySeed seed{};
  os::read_hex_file(folder / "server.key", seed);
  return record::SigningKey(seed).public_key();
}

/// Into a private folder that is new, or that an earlier try has left. Returns the number of the last match.
MatchId copy_data(const fs::path& from, const fs::path& draft) {
  database::Database original = database::Database::open_to_read(from / "cuelock.db");
  if (original.server_key() != key_of(from))
    throw InputError(from.string() + ": server.key is not this database's key");
  for (const char* file : {"cuelock.db", "cuelock.db-journal", "server.key", "tls.pem"}) fs::remove(draft / file);
  os::make_folder(draft);
  fs::permissions(draft, fs::perms::owner_all);
  for (const char* file : {"server.key", "tls.pem"}) {
    if (fs::exists(from / file)) os::write_private_file(draft / file, os::read_file(from / file, max_key_file_bytes));
  }
  original.copy_to(draft / "cuelock.db");
  make_durable(draft / "cuelock.db");
  make_durable(draft);
  database::Database copied = database::Database::open_to_read(draft / "cuelock.db");
  copied.check_pages();
  return database::last_match(copied);
}

void note_in_audit(const fs::path& data, const std::string& command, const std::string& outcome) {
  database::Database database = database::Database::open_to_write(data / "cuelock.db", key_of(data));
  database::commit(database, std::array{database::Write(database::AuditLine{unix_ms(), command, true, outcome})});
}

fs::path without_slash(const fs::path& folder) {
  const fs::path whole = fs::absolute(folder).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace

int back_up(const fs::path& data, const fs::path& copy) {
  const fs::path target = without_slash(copy);
  if (fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
    throw InputError(copy.string() + ": it is there already. Name a new folder");
  }
  const fs::path draft = target.string() + ".partial";
  const MatchId last = copy_data(data, draft);
  fs::rename(draft, target);
  make_durable(target.parent_path());
  std::cout << "backed up to " << target.string() << ", as far as match " << last << '\n';

  const std::string name = in_quotes(target.filename().string());
  if (const os::Descriptor held = hold(data)) {
    note_in_audit(data, "backup " + name, "the backup has been made and checked");
  } else if (const netcode::OperatorAnswer answer = netcode::ask_server(data, "backup\t" + name); !answer.done) {
    throw std::runtime_error("the backup is not in the audit log: " + answer.text);
  }
  return 0;
}

int restore_backup(const fs::path& data, const fs::path& copy) {
  os::make_folder(data);
  const os::Descriptor held = hold(data);
  if (!held) throw InputError(data.string() + ": a server is using this folder. Stop it first");
  const fs::path draft = data / "restoring";
  const MatchId last = copy_data(copy, draft);

  const fs::path aside = data / ("replaced-" + std::to_string(unix_ms()));
  for (const char* file : {"cuelock.db", "cuelock.db-wal", "cuelock.db-shm", "server.key", "tls.pem"}) {
    if (!fs::exists(data / file)) continue;
    os::make_folder(aside);
    fs::rename(data / file, aside / file);
  }
  for (const char* file : {"server.key", "tls.pem", "cuelock.db"}) {
    if (fs::exists(draft / file)) fs::rename(draft / file, data / file);
  }
  fs::remove(draft);
  make_durable(data);
  const std::string outcome = "restored as far as match " + std::to_string(last);
  note_in_audit(data, "restore " + in_quotes(without_slash(copy).filename().string()), outcome);
  std::cout << outcome << (fs::exists(aside) ? ". What was there is in " + aside.string() : "") << '\n';
  return 0;
}

}  // namespace cuelock::cli

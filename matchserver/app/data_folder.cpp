#include "matchserver/app/data_folder.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "netcode/transport/certificate.hpp"
#include "os/durable_file.hpp"
#include "sim/input_error.hpp"

namespace cuelock::matchserver {
namespace {

int open_and_lock(const std::filesystem::path& folder) {
  os::make_folder(folder);
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
  const int error = errno;
  if (descriptor >= 0) close(descriptor);
  throw InputError(folder.string() + (error == EWOULDBLOCK
                                          ? ": another server is already using this folder"
                                          : ": cannot lock this folder: " + std::generic_category().message(error)));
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
    : folder_(open_and_lock(folder)),
      made(missing_from(folder, self_signed)),
      key(key_in(folder)),
      writer(database::Database::open_to_write(folder / "cuelock.db", key.public_key())),
      reader(database::Database::open_to_read(folder / "cuelock.db")) {
  if (self_signed && !std::filesystem::exists(folder / self_signed_file)) {
    os::write_private_file(folder / self_signed_file, netcode::Certificate::self_signed().chain);
  }
}

}  // namespace cuelock::matchserver

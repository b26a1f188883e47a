// Loaded into a program with LD_PRELOAD, this kills it with SIGKILL just before its KILL_AT-th change to the disk. Of
// plain writes, only one in KILL_WRITE_STRIDE counts.
#include <atomic>
#include <csignal>
#include <cstdlib>

#include <dlfcn.h>
#include <sys/types.h>

namespace {

int setting(const char* name) {
  const char* value = secure_getenv(name);
  return value == nullptr ? 1 : std::atoi(value);
}

void count_change() {
  static std::atomic<int> changes = 0;
  if (++changes == setting("KILL_AT")) static_cast<void>(std::raise(SIGKILL));
}

template <class Returned, class... Arguments>
Returned real(const char* name, Arguments... arguments) {
  return reinterpret_cast<Returned (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <class... Arguments>
int counted(const char* name, Arguments... arguments) {
  count_change();
  return real<int>(name, arguments...);
}

}  // namespace

// Each takes the place of the C library's function whose name follows it.
ssize_t write_at(int file, const void* bytes, size_t size, off_t offset) asm("pwrite64");
int sync_file(int file) asm("fsync");
int sync_data(int file) asm("fdatasync");
int truncate_file(int file, off_t size) asm("ftruncate64");
int rename_file(const char* from, const char* to) asm("rename");
int unlink_file(const char* path) asm("unlink");

ssize_t write_at(int file, const void* bytes, size_t size, off_t offset) {
  static std::atomic<int> writes = 0;
  if (++writes % setting("KILL_WRITE_STRIDE") == 0) count_change();
  return real<ssize_t>("pwrite64", file, bytes, size, offset);
}

int sync_file(int file) {
  return counted("fsync", file);
}

int sync_data(int file) {
  return counted("fdatasync", file);
}

int truncate_file(int file, off_t size) {
  return counted("ftruncate64", file, size);
}

int rename_file(const char* from, const char* to) {
  return counted("rename", from, to);
}

int unlink_file(const char* path) {
  return counted("unlink", path);
}

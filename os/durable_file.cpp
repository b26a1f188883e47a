#include "os/durable_file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/descriptor.hpp"
#include "os/failure.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::os {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(const std::filesystem::path& file, const char* doing, std::error_code cause = last_error()) {
  throw_failure(file.string() + ": cannot " + doing, cause);
}

}  // namespace

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
  const File in(std::fopen(file.c_str(), "rb"));
  if (!in) fail(file, "read it");
  std::string contents;
  for (std::array<char, 65536> block{}; std::feof(in.get()) == 0;) {
    contents.append(block.data(), std::fread(block.data(), 1, block.size(), in.get()));
    if (std::ferror(in.get()) != 0) fail(file, "read it");
    if (contents.size() > limit) {
      throw InputError(file.string() + ": longer than the limit of " + std::to_string(limit) + " bytes");
    }
  }
  return contents;
}

void write_private_file(const std::filesystem::path& file, std::string_view contents) {
  std::string draft = file.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());
  const File out(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
  if (!out) fail(file, "write it");
  if (std::fwrite(contents.data(), 1, contents.size(), out.get()) != contents.size() || std::fflush(out.get()) != 0 ||
      fsync(fileno(out.get())) != 0 || std::rename(draft.c_str(), file.c_str()) != 0) {
    const std::error_code cause = last_error();
    unlink(draft.c_str());
    fail(file, "write it", cause);
  }
  make_name_durable(file);
}

void create_private_file(const std::filesystem::path& file) {
  if (!Descriptor(open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR)))
    fail(file, "make it");
}

void close_to_others(const std::filesystem::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || (status.st_mode & S_IRWXO) == 0) return;
  chmod(path.c_str(), status.st_mode & S_IRWXU);
}

void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) fail(from, "rename it");
  make_name_durable(to);
  make_name_durable(from);
}

void write_hex_file(const std::filesystem::path& file, std::span<const std::uint8_t> bytes) {
  write_private_file(file, hex(bytes) + "\n");
}

void read_hex_file(const std::filesystem::path& file, std::span<std::uint8_t> bytes) {
  const std::string text = read_file(file, 1024);
  if (!read_hex(text.substr(0, text.find_last_not_of(" \r\n") + 1), bytes)) {
    throw InputError(file.string(), 1, "expected " + std::to_string(2 * bytes.size()) + " hex digits");
  }
}

void make_folder(const std::filesystem::path& folder) {
  if (folder.empty()) fail(folder, "make this folder", std::make_error_code(std::errc::invalid_argument));
  std::filesystem::path reached;
  for (const std::filesystem::path& part : folder) {
    reached /= part;
    std::error_code unknown;
    if (std::filesystem::is_directory(reached, unknown)) continue;
    // Another process may have made it meanwhile.
    const std::error_code cause = mkdir(reached.c_str(), S_IRWXU) == 0 ? std::error_code() : last_error();
    if (!std::filesystem::is_directory(reached, unknown)) {
      fail(folder, "make this folder",
           cause == std::errc::file_exists ? std::make_error_code(std::errc::not_a_directory) : cause);
    }
    make_name_durable(reached);
  }
}

void make_durable(const std::filesystem::path& path) {
  const File opened(std::fopen(path.c_str(), "re"));
  if (!opened || fsync(fileno(opened.get())) != 0) fail(path, "write it to the disk");
}

std::filesystem::path absolute_folder(const std::filesystem::path& folder) {
  const std::filesystem::path whole = std::filesystem::absolute(folder).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace cuelock::os

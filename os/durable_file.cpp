#include "os/durable_file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <unistd.h>

#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::os {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(const std::filesystem::path& file, const std::string& doing) {
  throw InputError(file.string() + ": cannot " + doing + ": " + std::generic_category().message(errno));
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
    fail(file, "write it");
  }
  make_durable(std::filesystem::absolute(file).parent_path());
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
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw InputError(folder.string() + ": cannot make this folder: " + error.message());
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

#include "matchserver/web/assets.hpp"

#include <array>
#include <stdexcept>

#include <brotli/encode.h>

#include "analysis/charts/html_template.hpp"
#include "matchserver/web/security_policy.hpp"
#include "os/durable_file.hpp"
#include "record/keys.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::matchserver {
namespace {

const char* type_of_asset(std::string_view name) {
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".txt")) return "text/plain; charset=utf-8";
  if (name.ends_with(".woff2")) return "font/woff2";
  if (name.ends_with(".svg")) return "image/svg+xml";
  return name.ends_with(".wasm") ? "application/wasm" : "text/javascript; charset=utf-8";
}

}  // namespace

Assets::Assets(const std::filesystem::path& viewer_folder) {
  using analysis::EmbeddedFile;
  static constexpr std::array built_in{
#include "page_files.inc"
  };
  for (const auto& [name, text] : built_in)
    files_[name.ends_with(".css") ? "site.css" : std::string(name)].bytes.append(text).append("\n");
  for (auto& [name, file] : files_) file.compressed = compressed(file.bytes);

  constexpr std::size_t most_bytes = std::size_t{16} << 20U;
  if (!viewer_folder.empty() && std::filesystem::exists(viewer_folder / "viewer.wasm")) {
    // Each has a compressed copy.
    for (const std::filesystem::path& packed : std::filesystem::directory_iterator(viewer_folder)) {
      if (packed.extension() == ".br")
        files_[packed.stem()] = {os::read_file(viewer_folder / packed.stem(), most_bytes),
                                 os::read_file(packed, most_bytes)};
    }
  }
  std::string digests;
  for (const auto& [name, file] : files_) digests += hex(record::digest_of(file.bytes));
  address_ = "/assets/" + hex(record::digest_of(digests)).substr(0, 12);
}

std::optional<netcode::HttpAnswer> Assets::answer(const netcode::HttpRequest& request) const {
  if (!request.target.starts_with(address_ + "/")) return std::nullopt;
  const auto found = files_.find(std::string_view(request.target).substr(address_.size() + 1));
  if (found == files_.end()) return std::nullopt;
  const auto& [name, file] = *found;
  // A worker is held to the policy that comes with its script.
  return netcode::HttpAnswer{.content_type = type_of_asset(name),
                             .cache_control = "max-age=31536000, immutable",
                             .security_policy = web::security_policy(),
                             .brotli = request.takes_brotli,
                             .lasting_body = request.takes_brotli ? file.compressed : file.bytes};
}

std::filesystem::path installed_viewer_folder() {
  std::error_code unknown;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
  return unknown ? "" : program.parent_path().parent_path() / "share/cuelock/web";
}

std::string compressed(std::string_view bytes) {
  constexpr int quality = 4;
  std::size_t size = BrotliEncoderMaxCompressedSize(bytes.size());
  std::string packed(size, '\0');
  if (BrotliEncoderCompress(quality, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_TEXT, bytes.size(),
                            reinterpret_cast<const std::uint8_t*>(bytes.data()), &size,
                            reinterpret_cast<std::uint8_t*>(packed.data())) == BROTLI_FALSE)
    throw std::runtime_error("Brotli could not compress a page");
  packed.resize(size);
  return packed;
}

}  // namespace cuelock::matchserver

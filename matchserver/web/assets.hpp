#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "netcode/transport/http.hpp"

namespace cuelock::matchserver {

/// The site's styles, scripts and WebAssembly, held in memory. Their address changes when any of them does, so a
/// browser may keep them for ever.
class Assets {
 public:
  /// The pages' own files, which are part of the program, and the viewer's and the game's, if that folder has them.
  /// Throws InputError if one of those cannot be read.
  explicit Assets(const std::filesystem::path& viewer_folder = {});

  /// "/assets/VERSION".
  const std::string& address() const { return address_; }
  bool has_viewer() const { return files_.contains("viewer.wasm"); }
  bool has_game() const { return files_.contains("play.wasm"); }
  /// Empty if the target is none of them. The answer refers to this object.
  std::optional<netcode::HttpAnswer> answer(const netcode::HttpRequest& request) const;

 private:
  struct File {
    std::string bytes;
    std::string compressed;
  };

  std::map<std::string, File, std::less<>> files_;
  std::string address_;
};

/// Where `scripts/web` and the package put the viewer: share/cuelock/web, beside the running program's folder.
std::filesystem::path installed_viewer_folder();

/// With Brotli, quickly enough to do for each page.
std::string compressed(std::string_view bytes);

}  // namespace cuelock::matchserver

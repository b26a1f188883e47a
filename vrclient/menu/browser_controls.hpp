#pragma once

#include <string>

namespace cuelock::vrclient {

/// What the menus can ask of a browser.
class BrowserControls {
 public:
  virtual ~BrowserControls() = default;
  virtual bool offers_headset() const = 0;
  virtual bool offers_installing() const = 0;
  virtual void install() = 0;
  /// Through the system's sheet for that, or else the clipboard.
  virtual void share(const std::string& link) = 0;
  virtual void download(const std::string& name, const std::string& contents) = 0;
  /// The file then comes to `pages::open_file`.
  virtual void ask_for_file() = 0;

  /// Whether the browser has promised not to clear the key to make room.
  virtual bool keeps_key() const = 0;
  virtual bool key_backed_up() const = 0;
  virtual void back_up_key() = 0;
  /// Asks for a file, which then comes to `pages::offer_key`.
  virtual void ask_for_key() = 0;
  /// `text` is a key file's. Throws InputError if it cannot be kept.
  virtual void replace_key(const std::string& text, bool backed_up) = 0;
};

}  // namespace cuelock::vrclient

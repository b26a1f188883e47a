#pragma once

#include "netcode/client/home.hpp"
#include "os/durable_file.hpp"
#include "vrclient/browser/wasm/host.hpp"
#include "vrclient/menu/browser_controls.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient {

/// The player's home is the working folder.
class PageControls : public BrowserControls {
 public:
  /// Call it before the menu is used. `name` is the player's, as it changes.
  void name_backups_for(const std::string& name) { name_ = &name; }

  bool offers_headset() const override { return host()["offersHeadset"].as<bool>(); }
  bool offers_installing() const override { return host()["offersInstalling"].as<bool>(); }
  void install() override { host().call<void>("install"); }
  void share(const std::string& link) override { host().call<void>("share", link); }
  void download(const std::string& name, const std::string& contents) override {
    host().call<void>("download", name, contents);
  }
  void ask_for_file() override { host().call<void>("askForFile"); }

  bool keeps_key() const override { return host()["keepsFiles"].as<bool>(); }
  bool key_backed_up() const override { return backed_up_; }
  void ask_for_key() override { host().call<void>("askForKey"); }

  void back_up_key() override {
    constexpr std::size_t key_bytes = 1024;
    const netcode::Home with_a_key(".");
    download(pages::key_backup_name(*name_), os::read_file(key_file, key_bytes));
    note_backup(true);
  }

  void replace_key(const std::string& text, bool backed_up) override {
    os::write_private_file(key_file, text);
    note_backup(backed_up);
  }

 private:
  static constexpr const char* key_file = "player.key";
  static constexpr const char* backup_mark = "key-backed-up";

  void note_backup(bool made) {
    backed_up_ = made;
    if (made) return os::write_private_file(backup_mark, "");
    std::filesystem::remove(backup_mark);
    os::make_name_durable(backup_mark);
  }

  const std::string* name_ = nullptr;
  bool backed_up_ = std::filesystem::exists(backup_mark);
};

}  // namespace cuelock::vrclient

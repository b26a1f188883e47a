// Keeping a key that lives in a browser.
#include <algorithm>
#include <cctype>

#include "record/keys.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/input_error.hpp"
#include "sim/math/hex.hpp"
#include "vrclient/menu/browser_controls.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

constexpr std::string_view backup_ending = ".cuelock.key";

/// Every action of a match must be signed by a key that its header lists.
bool is_seated(const Menu& menu) {
  return menu.session.current.match().kind() == MatchKind::online && menu.session.current.in_match();
}

Row save_backup_row(Menu& menu) {
  return explained(with_icon(Icon::save, button("Save a backup", [&menu] { menu.browser->back_up_key(); })),
                   "A small file. Whoever has it can play as you.");
}

std::string key_risk_words(const Menu& menu) {
  return std::string("There is no password. Your account is a key that only this browser has, and clearing its data ") +
         (menu.browser->keeps_key() ? "would lose your rating."
                                    : "would lose your rating. The browser may also clear it by itself.");
}

/// Asks first, since the key that is here now is lost. `name` is the one to offer for the new key's account, if any.
void offer_replacement(Menu& menu, const record::KeySeed& seed, const std::string& name, bool from_backup) {
  const auto use = [&menu, text = hex(seed) + "\n", name, from_backup] {
    GameSession& session = menu.session;
    if (is_seated(menu)) return session.notices.show("Finish your match first.");
    session.online.leave();
    try {
      menu.browser->replace_key(text, from_backup);
    } catch (const InputError& error) {
      return session.notices.show(error.what());
    }
    session.preferences().name = name.empty() ? Preferences().name : name;
    menu.backup_put_off = false;
    menu.open();
    menu.go(online);
    ask_for_name(menu, [&session] { session.online.join(); });
    if (name.empty()) menu.type("");
  };
  Page page{
      from_backup ? "Play with " + (name.empty() ? "that" : name + "'s") + " key?" : "Start with a new key?",
      "It takes the place of this browser's key. If that one has an account that you want to keep, save it first.",
      {with_icon(Icon::accept, destructive(button(from_backup ? "Use the key in the file" : "Use a new key", use))),
       explained(save_backup_row(menu), "Of the key that is here now.")}};
  // An installed client has one key for every server, and this page's code comes from one of them.
  if (from_backup) page.footnote = "Use only a backup that was saved on this site. Link any other device with a code.";
  menu.go(fixed_page(page));
}

Page key(Menu& menu) {
  Page page{"Your key",
            menu.browser->key_backed_up() ? "You have saved a backup of this key." : key_risk_words(menu),
            {save_backup_row(menu)}};
  page.rows.front().strong = !menu.browser->key_backed_up();
  if (is_seated(menu)) return page;
  const auto start_afresh = [&menu] {
    record::KeySeed seed{};
    record::fill_random(seed);
    offer_replacement(menu, seed, "", false);
  };
  // A headset shows no file picker.
  if (menu.headset == nullptr)
    page.rows.push_back(with_icon(Icon::history, button("Restore a backup", [&menu] { menu.browser->ask_for_key(); })));
  page.rows.push_back(explained(with_icon(Icon::add, button("Start with a new key", start_afresh, "›")),
                                "To leave a shared computer, or to link this one to another account."));
  return page;
}

/// An editor may have added a byte order mark, spaces or line ends, changed the letters' case, or saved it as UTF-16.
std::optional<record::KeySeed> seed_in(const std::string& contents) {
  std::string digits;
  for (const unsigned char byte : contents) {
    if (byte < 0x80 && std::isgraph(byte) != 0) digits += static_cast<char>(std::tolower(byte));
  }
  record::KeySeed seed{};
  return read_hex(digits, seed) ? std::optional(seed) : std::nullopt;
}

/// A login renames its account, so the name must come back with the key. It is empty if the file has been renamed.
std::string name_in(const std::string& file_name) {
  const std::size_t end = file_name.rfind(backup_ending.substr(0, backup_ending.rfind('.')));
  const std::string name = end == std::string::npos ? "" : file_name.substr(0, end);
  return name_fault(name) ? "" : name;
}

}  // namespace

std::string key_backup_name(const std::string& player) {
  return player + std::string(backup_ending);
}

bool key_needs_backup(const Menu& menu) {
  return menu.browser != nullptr && !menu.browser->key_backed_up();
}

Page backup_prompt(Menu& menu) {
  return {"Keep your account safe",
          key_risk_words(menu),
          {strong(save_backup_row(menu)), link_device_row(menu),
           explained(with_icon(Icon::person, link_row("I already have an account", menu, account)),
                     "Enter a code from your other device, or restore a backup."),
           with_icon(Icon::more, button("Not now", [&menu] { menu.backup_put_off = true; }))}};
}

void add_backup_row(Page& page, Menu& menu) {
  if (!key_needs_backup(menu)) return;
  page.rows.push_back(explained(save_backup_row(menu), "Your rating is tied to a key that only this browser has."));
}

Row key_row(Menu& menu) {
  return explained(with_icon(Icon::save, link_row("Your key", menu, key)), "Back it up, or restore one.");
}

void offer_key(Menu& menu, const std::string& file_name, const std::string& contents) {
  GameSession& session = menu.session;
  const std::optional<record::KeySeed> seed = seed_in(contents);
  if (!seed)
    return session.notices.show("That file is not a key: a key is one line of 64 hex digits. Nothing is changed.");
  session.notices.clear_if_seen();
  offer_replacement(menu, *seed, name_in(file_name), true);
}

}  // namespace cuelock::vrclient::pages

// Layouts on their way to and from other players, and table files.
#include <algorithm>

#include "netcode/transport/address.hpp"
#include "os/durable_file.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "vrclient/menu/browser_controls.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/training/task_pages.hpp"
#include "vrclient/training/training_pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

std::string extension_of_file(const std::filesystem::path& file) {
  return folded(file.extension().string());
}

void share_layout_link(Menu& menu, const analysis::SavedLayout& layout) {
  try {
    const std::string link = layout_link(layout, netcode::parse_address(menu.session.preferences().server).text());
    if (menu.browser != nullptr) return menu.browser->share(link);
    if (const std::optional<Clipboard>& clipboard = menu.session.training->clipboard) clipboard->copy(link);
    menu.session.notices.show("The link is copied.");
  } catch (const InputError& error) {
    menu.session.notices.show(std::string("A link needs a server, which you choose in Play online: ") + error.what());
  }
}

OpenPage shared_folder_page(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code fault;
  for (std::filesystem::directory_iterator entry(folder, fault); entry != std::filesystem::directory_iterator();
       entry.increment(fault)) {
    const std::string extension = extension_of_file(entry->path());
    if (entry->is_regular_file(fault) && (extension == ".jsonl" || extension == ".json" || extension == ".toml"))
      files.push_back(entry->path());
  }
  std::ranges::sort(files);
  return bound_page([folder, files](Menu& menu) {
    Page page{"Open a file", "Put a layout or a table file in " + folder.string() + ", and it is listed here."};
    add_list(page, menu, files.size(), 6, [&](std::size_t index) {
      const auto open = [&menu, file = files[index]] {
        try {
          open_file(menu, file.filename().string(), os::read_file(file, analysis::max_layout_file_bytes));
        } catch (const InputError& error) {
          menu.session.notices.show(error.what());
        }
      };
      return with_icon(Icon::open_file, button(files[index].filename().string(), open));
    });
    return page;
  });
}

/// False, with a notice, if a match on a server must not be left.
bool may_leave_for_practice(Menu& menu) {
  if (!menu.session.preferences().seated_online) return true;
  menu.session.notices.show("Finish your match first, and then open it again.");
  return false;
}

}  // namespace

OpenPage sharing_page(const analysis::SavedLayout& layout) {
  return bound_page([layout](Menu& menu) {
    Page page{"Share " + layout.name};
    const auto write = [&menu, layout] {
      if (menu.browser == nullptr) return menu.session.training->write_layout_file(layout);
      menu.browser->download(layout_file_stem(layout.name) + ".jsonl", layout_file_text(layout));
    };
    if (layout.table.empty()) {
      page.text = "Its table is too much for a link, but a file holds that too.";
    } else if (menu.browser != nullptr && menu.headset != nullptr) {
      page.text = "Leave VR to share it as a link.";
    } else if (menu.browser != nullptr || menu.session.training->clipboard) {
      page.rows.push_back(explained(
          with_icon(Icon::link, strong(button("Share a link", [&menu, layout] { share_layout_link(menu, layout); }))),
          "It opens in any browser, at " + menu.session.preferences().server + ", and in Cuelock."));
    }
    page.rows.push_back(explained(with_icon(Icon::save, button("Save a file", write)), "It needs no server."));
    return page;
  });
}

void add_opening_rows(Page& page, Menu& menu) {
  if (menu.browser != nullptr && menu.headset != nullptr) return;
  const auto choose = [&menu] {
    if (menu.browser != nullptr) return menu.browser->ask_for_file();
    menu.go(shared_folder_page(menu.session.training->shared_folder()));
  };
  page.rows.push_back(explained(with_icon(Icon::open_file, button("Open a file", choose)), "A layout, or a table."));
  if (const std::optional<Clipboard>& clipboard = menu.session.training->clipboard) {
    page.rows.back().half = true;
    page.rows.push_back(half(explained(
        with_icon(Icon::link,
                  button("Open a link", [&menu, paste = clipboard->paste] { open_layout_link(menu, paste()); })),
        "Copy it first.")));
  }
}

void open_layout_link(Menu& menu, const std::string& link) {
  try {
    if (may_leave_for_practice(menu)) menu.session.training->received = {analysis::read_layout_link(link)};
  } catch (const InputError& error) {
    menu.session.notices.show(std::string("That layout cannot be opened: ") + error.what() + ".");
  }
}

void open_file(Menu& menu, const std::string& name, const std::string& contents) {
  if (!may_leave_for_practice(menu)) return;
  GameSession& session = menu.session;
  try {
    if (extension_of_file(name) != ".toml") {
      session.training->received = read_layout_file(contents, name, session.training->table.layout());
      return;
    }
    session.offline.practise_on(read_table(contents, name), read_design(contents, name).look);
    menu.close();
    session.notices.show("You are on the table of " + name + ", until you choose another.");
  } catch (const InputError& error) {
    session.notices.show(std::string("That file cannot be opened: ") + error.what());
  }
}

}  // namespace cuelock::vrclient::pages

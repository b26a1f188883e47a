#include <fmt/core.h>

#include "sim/input_error.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"
#include "vrclient/training/task_pages.hpp"
#include "vrclient/training/training_pages.hpp"
#include "wording/game_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

using analysis::SavedLayout;

std::string layout_words(const SavedLayout& layout) {
  return fmt::format("{} · {} · {}", wording::game_title(layout.game),
                     layout.table.empty() ? "a table of its own" : layout.table,
                     score_words(analysis::ScoreKind::pots, std::ssize(layout.balls)));
}

Row layout_row(const SavedLayout& layout, std::size_t key, std::function<void()> press, std::string value = "›") {
  Row row = explained(button(layout.name, std::move(press), std::move(value)), layout_words(layout));
  row.id = fmt::format("layout {}", key);
  return row;
}

void ask_to_save_layout(Menu& menu, const SavedLayout& layout) {
  LayoutLibrary& library = menu.session.training->layouts;
  const auto accept = [&menu, &library, layout](const std::string& name) {
    SavedLayout named = layout;
    named.name = name;
    std::optional<std::string> fault = library.add(named);
    if (!fault) menu.session.notices.show("It is among your saved layouts.");
    return fault;
  };
  menu.ask({"The layout's name", library.free_name(layout.name), analysis::max_layout_name_characters, accept});
}

/// Its picture, and what any layout offers. One that this release cannot set out has only the reason.
Page page_about_layout(Menu& menu, const SavedLayout& layout,
                       const Result<std::shared_ptr<const PagePicture>, std::string>& diagram) {
  if (!diagram) return {layout.name, "It cannot be set up: " + diagram.error() + "."};
  Page page{
      layout.name,
      layout_words(layout),
      {with_icon(Icon::play, strong(closing_row("Set it up", menu,
                                                [&menu, layout] { menu.session.training->table.set_out(layout); }))),
       half(with_icon(Icon::trophy,
                      button("Challenges", [&menu, layout] { menu.go(layout_challenges_page(layout)); }, "›")))}};
  page.picture = *diagram;
  return page;
}

Result<std::shared_ptr<const PagePicture>, std::string> picture_of_layout(const SavedLayout& layout) {
  try {
    return table_picture(position_of(layout), design_of(layout).look);
  } catch (const InputError& error) {
    return std::string(error.what());
  }
}

OpenPage kept_layout_page(const KeptLayout& opened) {
  return bound_page([id = opened.id, diagram = picture_of_layout(opened.layout)](Menu& menu) {
    LayoutLibrary& library = menu.session.training->layouts;
    const KeptLayout* kept = library.find(id);
    if (kept == nullptr) return Page{"That layout has gone"};
    const SavedLayout& layout = kept->layout;
    const auto rename = [&menu, &library, id, name = layout.name] {
      menu.ask({"The layout's name", name, analysis::max_layout_name_characters,
                [&library, id](const std::string& typed) { return library.rename(id, typed); }});
    };
    const auto remove = [&menu, &library, id] {
      library.remove(id);
      menu.session.notices.show("You can bring it back from Deleted layouts.");
      menu.back();
    };
    Page page = page_about_layout(menu, layout, diagram);
    page.rows.insert(
        page.rows.end(),
        {half(with_icon(Icon::share, button(
                                         "Share", [&menu, layout] { menu.go(sharing_page(layout)); }, "›"))),
         half(with_icon(Icon::rename, button("Rename", rename))),
         half(with_icon(Icon::remove, destructive(button("Delete", remove))))});
    return page;
  });
}

OpenPage received_layout_page(const SavedLayout& layout) {
  return bound_page([layout, diagram = picture_of_layout(layout)](Menu& menu) {
    Page page = page_about_layout(menu, layout, diagram);
    page.rows.push_back(
        half(with_icon(Icon::save, button("Save it", [&menu, layout] { ask_to_save_layout(menu, layout); }))));
    return page;
  });
}

Page deleted_layouts(Menu& menu) {
  LayoutLibrary& library = menu.session.training->layouts;
  const std::vector<const KeptLayout*> deleted = library.listed(true);
  Page page{"Deleted layouts", fmt::format("The last {} are kept.", LayoutLibrary::most_deleted)};
  add_list(page, menu, deleted.size(), 6, [&](std::size_t index) {
    const auto restore = [&menu, &library, id = deleted[index]->id] {
      if (const std::optional<std::string> fault = library.restore(id))
        return menu.session.notices.show("It stays here: " + *fault + ".");
      menu.back();
    };
    return layout_row(deleted[index]->layout, deleted[index]->id, restore, "Bring it back");
  });
  return page;
}

}  // namespace

Page saved_layouts(Menu& menu) {
  const LayoutLibrary& library = menu.session.training->layouts;
  const std::vector<const KeptLayout*> saved = library.listed(false);
  Page page{"Saved layouts",
            saved.empty() ? "There are none yet. In Practice, move the balls and choose Save the layout." : ""};
  add_list(page, menu, saved.size(), 5, [&](std::size_t index) {
    return layout_row(saved[index]->layout, saved[index]->id,
                      [&menu, kept = *saved[index]] { menu.go(kept_layout_page(kept)); });
  });
  add_opening_rows(page, menu);
  if (!library.listed(true).empty())
    page.rows.push_back(with_icon(Icon::history, link_row("Deleted layouts", menu, deleted_layouts)));
  return page;
}

OpenPage received_layouts_page(std::vector<SavedLayout> layouts) {
  if (layouts.size() == 1) return received_layout_page(layouts.front());
  return bound_page([layouts = std::move(layouts)](Menu& menu) {
    Page page{fmt::format("{} layouts", layouts.size())};
    add_list(page, menu, layouts.size(), 6, [&](std::size_t index) {
      return layout_row(layouts[index], index,
                        [&menu, layout = layouts[index]] { menu.go(received_layout_page(layout)); });
    });
    return page;
  });
}

void add_layout_rows(Page& page, Menu& menu) {
  const auto save = [&menu] {
    SavedLayout layout = menu.session.training->table.layout();
    layout.name = "Layout";
    if (layout.balls.empty()) return menu.session.notices.show("There is no ball on the table.");
    ask_to_save_layout(menu, layout);
  };
  page.rows.push_back(half(with_icon(Icon::save, button("Save the layout", save))));
  page.rows.push_back(half(with_icon(Icon::open_file, link_row("Saved layouts", menu, saved_layouts))));
}

}  // namespace cuelock::vrclient::pages

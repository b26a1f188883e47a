#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/list_rows.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

Page saved_matches(Menu& menu) {
  SavedMatches& saved = menu.session.saved;
  Page page{"Saved matches", "Reading the folder…"};
  const std::optional<std::vector<SavedMatch>>& listed = saved.listed();
  if (!listed) return page;
  page.text = listed->empty() ? "There are none yet. After a match, choose Save the match." : "Choose one to watch it.";
  const std::string place = menu.browser != nullptr ? "this browser, and in your downloads." : saved.folder().string();
  page.footnote = saved.opening() ? "Checking the match…" : "They are kept in " + place;
  add_list(page, menu, listed->size(), 6, [&saved, &all = *listed](std::size_t index) {
    const SavedMatch& match = all[index];
    Row row{.label = match.title, .detail = match.detail, .id = "saved " + match.file.filename().string()};
    if (!match.readable) return with_icon(Icon::warning, row);
    row.press = [&saved, file = match.file] { saved.open(file); };
    row.detail += " · " + time_words(match.saved_ms);
    return with_icon(Icon::play, row);
  });
  return page;
}

}  // namespace

Row saved_matches_row(Menu& menu) {
  const auto open = [&menu] {
    menu.session.saved.list();
    menu.go(saved_matches);
  };
  return with_icon(Icon::history, button("Saved matches", open, "›"));
}

}  // namespace cuelock::vrclient::pages

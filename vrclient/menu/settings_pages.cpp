#include <algorithm>

#include <fmt/core.h>

#include "sim/formats/plain_text.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

Page accessibility(Menu& menu) {
  Preferences& chosen = menu.session.preferences();
  Page page{
      "Accessibility",
      "",
      {with_icon(Icon::text_size, number_row("Text size", chosen.text_size, text_size_range, 0.1, "{:.0f}%", 100)),
       with_icon(Icon::motion, explained(toggle("Reduced motion", chosen.reduced_motion),
                                         "The camera cuts, and menus do not slide or fade.")),
       with_icon(Icon::contrast, explained(toggle("Marks on the balls", chosen.appearance.ball_marks),
                                           "Snooker's colours show their values. In other games, reds have an R "
                                           "and yellows a Y."))}};
  if (menu.headset != nullptr) {
    page.rows.push_back(
        with_icon(Icon::seat, explained(toggle("Seated mode", chosen.seated), "For playing from a chair.")));
  }
  return page;
}

}  // namespace

Row number_row(std::string label, double& value, const SettingRange& range, double step, const std::string& format,
               double scale) {
  Row row = stepper(std::move(label), fmt::format(fmt::runtime(format), scale * value), [&value, range, step](int way) {
    value = std::clamp((std::round(value / step) + way) * step, range.low, range.high);
  });
  row.level = (value - range.low) / (range.high - range.low);
  return row;
}

void ask_for_name(Menu& menu, const std::function<void()>& then) {
  const auto accept = [&session = menu.session, then](const std::string& text) {
    std::optional<std::string> fault = name_fault(text);
    if (fault) return fault;
    session.preferences().name = text;
    // A server learns a name at login.
    if (session.server.linked() && session.current.match().kind() != MatchKind::online) session.online.join();
    then();
    return fault;
  };
  menu.ask({"Your name", menu.session.preferences().name, max_name_characters, accept});
}

Row name_row(Menu& menu) {
  return with_icon(Icon::person, button("Name", [&menu] { ask_for_name(menu); }, menu.session.preferences().name));
}

Page settings(Menu& menu) {
  Page page{"Settings",
            "",
            {name_row(menu), with_icon(Icon::equipment, link_row("Room and equipment", menu, equipment)),
             with_icon(Icon::picture, link_row("Picture", menu, picture)),
             with_icon(Icon::sound, link_row("Sound", menu, sound_settings)),
             with_icon(Icon::accessibility, link_row("Accessibility", menu, accessibility))}};
  if (menu.headset != nullptr) {
    page.rows.push_back(with_icon(Icon::headset, link_row("Headset and cue", menu, headset_settings)));
  } else {
    page.rows.push_back(with_icon(Icon::gamepad, link_row("Controls", menu, control_settings)));
    if (menu.browser == nullptr) page.rows.push_back(headset_row(menu));
  }
  if (menu.browser != nullptr) page.rows.push_back(key_row(menu));
  return page;
}

}  // namespace cuelock::vrclient::pages

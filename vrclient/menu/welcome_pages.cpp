#include <span>

#include <fmt/core.h>

#include "vrclient/menu/control_pages.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {
namespace {

struct LessonPage {
  const char* title;
  const char* text;  ///< {0} is the hand that grips, and {1} the other.
};

constexpr std::array<LessonPage, 4> vr_lesson{
    {{"The stroke",
      "Your {0} hand grips the cue, and your {1} hand is the bridge. Move either to aim.\n\nHold the {0} trigger to "
      "lock the line. Draw back, and push through the ball: it goes as hard as you hit it. Where the tip lands gives "
      "the spin."},
     {"Reaching the ball",
      "Push the {0} stick forwards to stand behind the cue ball, and sideways to turn about it.\n\nSlide the table "
      "with the {1} stick, or squeeze your {1} hand and drag it.\n\nSqueeze your {0} hand to slide it along the cue. "
      "The {1} trigger sets a rest where your bridge is."},
     {"Ball in hand",
      "Point your {0} hand at the cloth, and pull the trigger. The ring is red where the ball may not go.\n\nThe lower "
      "{0} button picks the ball up again."},
     {"Looking around",
      "Hold the upper {1} button to see the table from above. The upper {0} button replays the last shot slowly.\n\n"
      "The scoreboard floats beyond the table, and explains each foul. The lower {1} button opens this menu. Either "
      "stick moves through it, and the lower {0} button chooses."}}};

/// A command's name in double braces stands for its key.
constexpr std::array<LessonPage, 3> desktop_lesson{
    {{"Aiming",
      "Drag to aim, or press {{aim_left}} and {{aim_right}}. Hold {{fine}} to aim finely.\n\nDrag with the right "
      "button "
      "to look around, and turn the wheel to move in. {{next_camera}} changes the camera, and {{overhead}} shows the "
      "table from above, where a click aims.\n\nOn a gamepad, the left stick aims. The bottom of the window always "
      "shows what to press."},
     {"The stroke",
      "Pull the power bar down, and let go. Or hold {{stroke}}, draw the mouse back and push it through.\n\nWith no "
      "mouse, set the power with {{more_power}} and {{less_power}}. Then hold {{shoot}} until the cue is drawn back, "
      "and let go. Esc cancels any shot.\n\nFor spin, click the large white ball in the corner, and drag the dial to "
      "raise the cue."},
     {"At the table",
      "With ball in hand, click the cloth. The ring is red where the ball may not go.\n\nThe ball and pocket that you "
      "aim at are called for you, in gold. {{hint}} gives a hint in practice, {{replay}} replays the last shot slowly, "
      "and Esc opens this menu."}}};

constexpr std::array<LessonPage, 3> touch_lesson{
    {{"Aiming",
      "Drag anywhere on the table to aim. Drag the wheel under it to aim finely.\n\nTwo fingers look around, and move "
      "in or out. The camera's button changes the view. From above, a tap aims at that spot."},
     {"The stroke",
      "Pull the power bar down, and let go. To change your mind, push it back up, or touch the table with another "
      "finger.\n\nFor spin, or to raise the cue, tap Spin, under the power bar."},
     {"At the table",
      "With ball in hand, drag anywhere to move it, and then choose Put it down. The ring is red where the ball may "
      "not "
      "go.\n\nThe ball and pocket that you aim at are called for you, in gold."}}};

std::span<const LessonPage> lessons_for(const Menu& menu) {
  if (menu.headset != nullptr) return vr_lesson;
  return menu.by_touch ? touch_lesson : desktop_lesson;
}

}  // namespace

Page welcome(Menu& menu) {
  Page page{"Welcome to Cuelock", "You can change these later, in Settings.", {name_row(menu)}};
  page.banner = Banner::wordmark;
  if (menu.headset != nullptr) {
    page.text = "You can change these later in Settings, where you can also put the table on real furniture.";
    page.rows.insert(page.rows.end(),
                     {hand_row(menu), with_icon(Icon::seat, toggle("Play seated", menu.session.preferences().seated)),
                      height_row(menu)});
  }
  page.rows.push_back(strong(button("Continue", [&menu] {
    menu.session.preferences().welcomed = true;
    menu.open();
    menu.go_as_started();
    menu.lesson = 0;
    menu.go(lesson);
  })));
  return page;
}

Page lesson(Menu& menu) {
  const std::span<const LessonPage> lessons = lessons_for(menu);
  const std::size_t number = std::min(menu.lesson, lessons.size() - 1);
  const bool left = menu.session.preferences().cue.left_handed;
  Page page{fmt::format("{} ({} of {})", lessons[number].title, number + 1, lessons.size()),
            fmt::format(fmt::runtime(lessons[number].text), left ? "left" : "right", left ? "right" : "left")};
  page.text = with_key_names(page.text, menu.session.preferences().bindings);
  const auto finish = [&menu] {
    menu.lesson = 0;
    menu.back();
  };
  if (number + 1 < lessons.size()) {
    page.rows = {strong(button("Next", [&menu] { ++menu.lesson; })), button("Skip the lesson", finish)};
  } else {
    page.rows = {strong(button("Finish", finish))};
  }
  return page;
}

}  // namespace cuelock::vrclient::pages

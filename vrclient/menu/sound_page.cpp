#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/pages.hpp"

namespace cuelock::vrclient::pages {

Page sound_settings(Menu& menu) {
  Preferences& chosen = menu.session.preferences();
  Page page{"Sound", "", {with_icon(Icon::sound, toggle("Sound", chosen.sound))}};
  if (!chosen.sound) return page;
  page.rows.push_back(with_icon(Icon::options, number_row("Volume", chosen.volume, volume_range, 0.1, "{:.0f}%", 100)));
  page.rows.push_back(explained(with_icon(Icon::clock, toggle("Alerts", chosen.alerts)),
                                "For your turn, a match, a challenge and your last ten seconds"));
  page.rows.push_back(explained(with_icon(Icon::speech, toggle("Spoken referee", chosen.spoken_referee)),
                                "Calls fouls and scores in your system's voice"));
  if (menu.speech_missing && menu.browser != nullptr) {
    page.footnote = "The referee cannot speak, because this browser has no voice.";
  } else if (menu.speech_missing) {
    page.footnote =
        "The referee cannot speak, because this system has no speech. Install Speech Dispatcher with a voice (on "
        "Debian, speech-dispatcher-espeak-ng), and then turn the referee off and on.";
  }
  return page;
}

}  // namespace cuelock::vrclient::pages

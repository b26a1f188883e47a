// The installed client with no window, as the browser's opponent in web/tests. It finds its match through the menus.
// usage: native_player URL HOME queue|host|CODE SHOTS
// It lets the opponent have that many shots, and then plays to win. A host prints its room's link.
#include <iostream>

#include "sim/match/apply.hpp"
#include "tests/vrclient/support/windowless_player.hpp"

namespace cuelock::test {
namespace {

void take_turn(WindowlessPlayer& me, int owed_shots) {
  const MatchState& state = me.session.current.match().state();
  const Seat other = opponent(me.session.current.match().seat());
  const bool owes = state.now.rules.shots[other] < owed_shots;
  const Character& style = owes ? characters().front() : characters().back();
  Action action;
  for (int tries = 0; tries < 50; ++tries) {
    action = bot_action(state, style, me.random, owes ? Effort::least : Effort::reduced);
    const auto step = apply(state, action);
    if (!owes || !action.is<act::Shoot>() ||
        (step && awaits_player(step->state.now.rules) && step->state.now.rules.turn == other))
      break;
  }
  me.session.current.act(action.body);
}

void play(const std::vector<std::string>& words) {
  WindowlessPlayer me(words.at(1));
  me.session.preferences() = {.name = "Native", .welcomed = true, .game = "9-ball", .server = words.at(0)};
  me.menu.open();
  me.walk({"Play online", "Connect"});
  if (words.at(2) == "queue") {
    me.walk({"Find a match"});
  } else if (words.at(2) == "host") {
    me.walk({"Private rooms", "Open a room", "Get a code"});
    me.reads("/play?room=");
    const std::string footnote = me.menu.page().footnote;
    std::cout << footnote.substr(footnote.find("https://")) << std::endl;
  } else {
    me.walk({"Private rooms", "Join a room"});
    me.enter(words.at(2));
  }
  const auto is_over = [&] { return me.session.current.match().on_server() && me.session.current.match().over(); };
  const auto asked = [&] { return me.menu.page().title == "Your match is ready"; };
  while (!is_over()) {
    me.until([&] { return is_over() || asked() || (me.session.current.in_match() && me.session.current.may_act()); });
    if (asked()) {
      me.press("Ready");
    } else if (!is_over()) {
      take_turn(me, std::stoi(words.at(3)));
    }
  }
}

}  // namespace
}  // namespace cuelock::test

int main(int count, char** arguments) {
  try {
    cuelock::test::play({arguments + 1, arguments + count});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

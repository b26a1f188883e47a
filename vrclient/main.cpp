#include <QCommandLineParser>
#include <QGuiApplication>
#include <QStandardPaths>
#include <iostream>

#include "netcode/client/home.hpp"
#include "os/terminal.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "vrclient/desktop/desktop_window.hpp"
#include "vrclient/vr/vr_client.hpp"

namespace cuelock::vrclient {
namespace {

int print_error(const std::string& message, int status) {
  std::cerr << "cuelock-client: " << message << std::endl;
  return status;
}

/// False if VR could not start or was lost. The player has then been told why.
bool play_in_headset(GameSession& session) {
  std::string why;
  try {
    VrClient client(session);
    client.run();
    if (client.headset().state() == HeadsetState::exited) return true;
    why = client.headset().why_lost();
  } catch (const HeadsetUnavailable& unavailable) {
    why = unavailable.what();
  }
  why += " You can play at the desk, and switch to the headset in Settings.";
  print_error(why, 0);
  session.notices.show(why);
  return false;
}

/// False if the player asks for the headset.
bool play_on_desktop(GameSession& session) {
  session.set_input(InputKind::desktop);
  DesktopWindow shown(session);
  QGuiApplication::exec();
  return shown.client().view().menu.leaving != Menu::Leaving::for_headset;
}

int run(int count, char** arguments) {
  QCoreApplication::setApplicationName("cuelock-client");
  QCoreApplication::setApplicationVersion(CUELOCK_VERSION);
  QCommandLineParser parser;
  parser.setApplicationDescription("Plays in the headset, or in a window when asked or when there is no headset.");
  parser.addPositionalArgument("URL", "A server to join, such as wss://localhost:7147, or a tournament's sign-up link.",
                               "[URL]");
  parser.addOptions({{{"h", "help"}, "Prints this help."},
                     {"version", "Prints the version."},
                     {"desktop", "Plays in a window."},
                     {"meet-bots", "Turns on \"Bots too\": the queue may give you a bot, unrated."},
                     {"table", "Opens practice on that preset or table file.", "T"},
                     {"home", "The folder with your key and settings. By default, ~/.local/share/cuelock.", "DIR"}});
  {
    // Help and bad usage need no display.
    const QCoreApplication console(count, arguments);
    if (!parser.parse(QCoreApplication::arguments())) throw InputError(parser.errorText().toStdString());
    if (parser.isSet("help")) parser.showHelp();
    if (parser.isSet("version")) parser.showVersion();
  }
  if (parser.positionalArguments().size() > 1) throw InputError("expected one server's address at most");
  std::optional<netcode::Address> server;
  std::optional<netcode::SignUp> sign_up;
  for (const QString& url : parser.positionalArguments()) {
    if (url.contains("/join/", Qt::CaseInsensitive)) {
      sign_up = netcode::parse_sign_up_link(url.toStdString());
    } else {
      server = netcode::parse_address(url.toStdString());
    }
  }
  std::optional<Table> table;
  if (parser.isSet("table")) table = load_table(parser.value("table").toStdString());
  const QString usual_home = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/cuelock";
  const std::string home = (parser.isSet("home") ? parser.value("home") : usual_home).toStdString();
  const netcode::Home checked(home);
  if (qEnvironmentVariableIsEmpty("DISPLAY")) throw InputError("there is no X display, which even a headset needs");

  prepare_qt_for_headset();
  const QGuiApplication application(count, arguments);
  bool on_desktop = parser.isSet("desktop");
  GameSession session(home, on_desktop ? InputKind::desktop : InputKind::vr, !server && !sign_up && !table);
  session.online.sign_up = sign_up;
  if (table) session.offline.practise_on(*table, load_design(parser.value("table").toStdString()).look);
  if (parser.isSet("meet-bots")) session.preferences().meet_bots = true;
  if (server) {
    session.preferences().server = server->text();
    session.online.join();
  }
  while (!(on_desktop ? play_on_desktop(session) : play_in_headset(session))) on_desktop = !on_desktop;
  return 0;
}

}  // namespace
}  // namespace cuelock::vrclient

int main(int count, char** arguments) {
  const cuelock::os::SafeTerminal terminal;
  try {
    return cuelock::vrclient::run(count, arguments);
  } catch (const cuelock::InputError& error) {
    return cuelock::vrclient::print_error(error.what(), 2);
  } catch (const std::exception& error) {
    return cuelock::vrclient::print_error(error.what(), 1);
  }
}

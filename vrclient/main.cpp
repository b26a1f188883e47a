#include <QClipboard>
#include <QCommandLineParser>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QTimer>
#include <iostream>
#include <utility>

#include "netcode/client/home.hpp"
#include "os/durable_file.hpp"
#include "os/terminal.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/formats/usual_game.hpp"
#include "sim/input_error.hpp"
#include "vrclient/desktop/desktop_window.hpp"
#include "vrclient/menu/headset_pages.hpp"
#include "vrclient/menu/headset_wait.hpp"
#include "vrclient/training/training.hpp"
#include "vrclient/vr/headset_start.hpp"

namespace cuelock::vrclient {
namespace {

int print_error(const std::string& message, int status) {
  std::cerr << "cuelock-client: " << message << std::endl;
  return status;
}

/// Why VR could not start, or was lost.
struct HeadsetTrouble {
  std::string why;
  bool worth_waiting = true;
};

/// Empty if the player has quit. `check_up` opens the check-up's page, and is cleared once it has.
std::optional<HeadsetTrouble> play_in_headset(GameSession& session, const std::string& home, bool& check_up) {
  try {
    const std::unique_ptr<VrClient> client = start_in_headset(session, home);
    if (std::exchange(check_up, false)) {
      client->view().menu.follow();
      client->view().menu.go(pages::check_up);
    }
    client->run();
    if (client->headset().state() == HeadsetState::exited) return std::nullopt;
    return HeadsetTrouble{client->headset().why_lost()};
  } catch (const HeadsetUnavailable& unavailable) {
    using Cause = HeadsetUnavailable::Cause;
    return HeadsetTrouble{unavailable.what(),
                          unavailable.cause() == Cause::no_runtime || unavailable.cause() == Cause::no_headset};
  }
}

/// False if the player asks for the headset, or the one that they waited for has come.
bool play_on_desktop(GameSession& session, const std::optional<HeadsetTrouble>& trouble) {
  session.set_input(InputKind::desktop);
  DesktopWindow shown(session);
  Menu& menu = shown.client().view().menu;
  std::optional<HeadsetWait> wait;
  QTimer timer;
  if (trouble) {
    const std::string why = trouble->why + " You can play at the desk, and switch to the headset in Settings.";
    print_error(why, 0);
    wait.emplace(menu, why, trouble->worth_waiting ? headset_present : nullptr);
    timer.callOnTimeout([&waiting = *wait] { waiting.follow(); });
    timer.start(1000);
  }
  QGuiApplication::exec();
  return menu.leaving != Menu::Leaving::for_headset;
}

/// A layout that names no table is tried first on `table`, which is a preset, a file or empty.
std::vector<analysis::SavedLayout> load_layouts(const std::string& file, const std::string& table) {
  analysis::SavedLayout usual{.game = std::string(games().front()->name()),
                              .table = std::string(games().front()->default_table())};
  if (!table.empty()) {
    const TableAndDesign loaded = load_table_and_design(table);
    usual = {.game = std::string(usual_game(loaded.table).name()),
             .table_file = write_design(loaded.design, LengthUnit::millimetres)};
    if (std::ranges::count(preset_names(), table) > 0) usual = {.game = usual.game, .table = table};
  }
  return read_layout_file(os::read_file(file, analysis::max_layout_file_bytes), file, usual);
}

int run(int count, char** arguments) {
  QCoreApplication::setApplicationName("cuelock-client");
  QCoreApplication::setApplicationVersion(CUELOCK_VERSION);
  QCommandLineParser parser;
  parser.setApplicationDescription("Plays in the headset, or in a window when asked or when there is no headset.");
  parser.addPositionalArgument(
      "URL", "A server to join, such as wss://localhost:7147, a tournament's sign-up link, or a layout's link.",
      "[URL]");
  parser.addOptions({{{"h", "help"}, "Prints this help."},
                     {"version", "Prints the version."},
                     {"desktop", "Plays in a window."},
                     {"check-up", "Opens the headset's check-up."},
                     {"meet-bots", "Turns on \"Bots too\": the queue may give you a bot, unrated."},
                     {"table", "Opens practice on that preset or table file.", "T"},
                     {"layout", "Opens a file of layouts.", "FILE"},
                     {"home", "The folder with your key and settings. By default, ~/.local/share/cuelock.", "DIR"}});
  {
    // Help and bad usage need no display.
    const QCoreApplication console(count, arguments);
    if (!parser.parse(QCoreApplication::arguments())) throw InputError(parser.errorText().toStdString());
    if (parser.isSet("help")) parser.showHelp();
    if (parser.isSet("version")) parser.showVersion();
  }
  if (parser.positionalArguments().size() > 1) throw InputError("expected one server's address at most");
  bool check_up = parser.isSet("check-up");
  if (check_up && parser.isSet("desktop"))
    throw InputError("--check-up is for a headset, and cannot go with --desktop");
  std::optional<netcode::Address> server;
  std::optional<netcode::SignUp> sign_up;
  std::vector<analysis::SavedLayout> layouts;
  for (const QString& url : parser.positionalArguments()) {
    if (analysis::is_layout_link(url.toStdString())) {
      layouts = {analysis::read_layout_link(url.toStdString())};
    } else if (url.contains("/join/", Qt::CaseInsensitive)) {
      sign_up = netcode::parse_sign_up_link(url.toStdString());
    } else {
      server = netcode::parse_address(url.toStdString());
    }
  }
  std::optional<Table> table;
  if (parser.isSet("table")) table = load_table(parser.value("table").toStdString());
  if (parser.isSet("layout"))
    layouts = load_layouts(parser.value("layout").toStdString(), parser.value("table").toStdString());
  const QString usual_home = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/cuelock";
  const std::string home = (parser.isSet("home") ? parser.value("home") : usual_home).toStdString();
  const netcode::Home checked(home);
  if (qEnvironmentVariableIsEmpty("DISPLAY")) throw InputError("there is no X display, which even a headset needs");

  prepare_qt_for_headset();
  const QGuiApplication application(count, arguments);
  const bool on_desktop = parser.isSet("desktop");
  GameSession session(home, on_desktop ? InputKind::desktop : InputKind::vr,
                      !server && !sign_up && !table && layouts.empty());
  session.online.sign_up = sign_up;
  session.training->received = layouts;
  session.training->clipboard = {
      [](const std::string& text) { QGuiApplication::clipboard()->setText(QString::fromStdString(text)); },
      [] { return QGuiApplication::clipboard()->text().toStdString(); }};
  if (table) session.offline.practise_on(*table, load_design(parser.value("table").toStdString()).look);
  if (parser.isSet("meet-bots")) session.preferences().meet_bots = true;
  if (server) {
    session.preferences().server = server->text();
    session.online.join();
  }
  if (on_desktop && play_on_desktop(session, std::nullopt)) return 0;
  while (true) {
    const std::optional<HeadsetTrouble> trouble = play_in_headset(session, home, check_up);
    if (!trouble || play_on_desktop(session, trouble)) return 0;
  }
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

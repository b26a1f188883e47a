#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <iostream>

#include "editor/shell/file_dialogs.hpp"
#include "editor/shell/window.hpp"
#include "os/terminal.hpp"
#include "sim/input_error.hpp"

namespace cuelock::editor {
namespace {

int complain(const QString& message, int status) {
  std::cerr << "cuelock-editor: " << message.toStdString() << std::endl;
  return status;
}

std::optional<int> number_option(const QCommandLineParser& parser, const QString& name) {
  if (!parser.isSet(name)) return std::nullopt;
  bool read = false;
  const int number = parser.value(name).toInt(&read);
  if (read && number >= 0) return number;
  throw InputError("--" + name.toStdString() + ": expected a whole number, not " + parser.value(name).toStdString());
}

int save_screenshot(Editor& editor, QQuickWindow& window, const OpenRequest& request, const QString& file) {
  QEventLoop loop;
  QObject::connect(&editor, &Editor::opened, &loop, &QEventLoop::quit);
  QObject::connect(&editor, &Editor::failed, &loop, [&](const QString& message) { loop.exit(complain(message, 2)); });
  QTimer::singleShot(0, &loop, [&] { request.location.isEmpty() ? loop.quit() : editor.open(request); });
  if (const int status = loop.exec(); status != 0) return status;
  // The first frames settle the layout, which the camera then fits the table to.
  QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
  for (int frame = 0; frame < 2; ++frame) {
    window.update();
    loop.exec();
  }
  QBuffer picture;
  window.grabWindow().save(&picture, "PNG");
  save_file(file, picture.data());
  return 0;
}

int run(int count, char** arguments) {
  QCommandLineParser parser;
  parser.setApplicationDescription("Replays matches, settles disputes, runs tournaments, and designs tables.");
  parser.addPositionalArgument("FILE", "A server's database or wss:// address, a replay, or a table file.", "[FILE]");
  parser.addOptions({{{"h", "help"}, "Prints this help."},
                     {"version", "Prints the version."},
                     {"match", "Opens that match, and not the newest.", "ID"},
                     {"shot", "Selects the action with that number.", "N"},
                     {"screenshot", "Saves the window as a picture, and exits.", "PNG"},
                     {"home", "The folder with your key. By default, ~/.local/share/cuelock.", "DIR"}});
  {
    // Help and bad usage need no display.
    const QCoreApplication console(count, arguments);
    if (!parser.parse(QCoreApplication::arguments())) return complain(parser.errorText(), 2);
    if (parser.isSet("help")) parser.showHelp();
    if (parser.isSet("version")) parser.showVersion();
  }
  if (parser.positionalArguments().size() > 1) return complain("expected one file at most", 2);
  const OpenRequest request{parser.positionalArguments().value(0), number_option(parser, "match"),
                            number_option(parser, "shot")};
  if (request.location.isEmpty() && (request.match || request.action))
    return complain("--match and --shot need a file", 2);
  if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
    return complain("there is no display. With none, run it under xvfb-run", 2);
  }

  const QApplication application(count, arguments);
  const QString usual_home = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/cuelock";
  Editor editor(parser.isSet("home") ? parser.value("home") : usual_home);
  const EditorWindow shown(editor);
  if (parser.isSet("screenshot")) return save_screenshot(editor, shown.window(), request, parser.value("screenshot"));
  editor.preferences()->keep();
  if (!request.location.isEmpty()) editor.open(request);
  return QApplication::exec();
}

}  // namespace
}  // namespace cuelock::editor

int main(int count, char** arguments) {
  const cuelock::os::SafeTerminal terminal;
  try {
    cuelock::editor::prepare_application();
    return cuelock::editor::run(count, arguments);
  } catch (const cuelock::InputError& error) {
    return cuelock::editor::complain(error.what(), 2);
  } catch (const std::exception& error) {
    return cuelock::editor::complain(error.what(), 1);
  }
}

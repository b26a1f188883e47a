#include <QGuiApplication>

#include <gtest/gtest.h>

#include "vrclient/xr/headset.hpp"

int main(int count, char** arguments) {
  testing::InitGoogleTest(&count, arguments);
  cuelock::vrclient::prepare_qt_for_headset();
  const QGuiApplication application(count, arguments);
  qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtDebugMsg && type != QtInfoMsg) ADD_FAILURE() << "Qt warned: " << message.toStdString();
  });
  return RUN_ALL_TESTS();
}

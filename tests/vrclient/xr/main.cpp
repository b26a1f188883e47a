#include <QGuiApplication>

#include <gtest/gtest.h>

#include "vrclient/xr/headset.hpp"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  cuelock::vrclient::prepare_qt_for_headset();
  const QGuiApplication application(argc, argv);
  return RUN_ALL_TESTS();
}

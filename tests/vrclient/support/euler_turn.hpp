#pragma once

#include <QQuaternion>

#include <QVector4D>

#include "sim/math/attitude.hpp"

namespace cuelock::test {

/// In degrees.
inline Attitude euler_turn(float pitch, float yaw, float roll) {
  const QQuaternion turn = QQuaternion::fromEulerAngles(pitch, yaw, roll);
  return {turn.x(), turn.y(), turn.z(), turn.scalar()};
}

inline QQuaternion quaternion_of(const Attitude& turn) {
  return QQuaternion(QVector4D(static_cast<float>(turn.x), static_cast<float>(turn.y), static_cast<float>(turn.z),
                               static_cast<float>(turn.w)));
}

}  // namespace cuelock::test

#pragma once

#include <QVector3D>

#include "scene/model/lighting.hpp"
#include "scene/shapes.hpp"

namespace cuelock::scene {

/// A `Lighting`, for QML to pass to the shaders.
class LightValues : public QObject {
  Q_OBJECT
  QML_ANONYMOUS
  Q_PROPERTY(QVector3D lamps READ lamps NOTIFY changed)
  Q_PROPERTY(QVector3D lampShape READ lampShape NOTIFY changed)
  Q_PROPERTY(QVector3D lampColour READ lampColour NOTIFY changed)
  Q_PROPERTY(QVector3D ambient READ ambient NOTIFY changed)
  Q_PROPERTY(QVector3D cloth READ cloth NOTIFY changed)
  Q_PROPERTY(QVector3D frame READ frame NOTIFY changed)
  Q_PROPERTY(QVector3D room READ room NOTIFY changed)
  Q_PROPERTY(bool detailed MEMBER detailed_ NOTIFY changed)
  Q_PROPERTY(double bedHeight MEMBER bed_height_ NOTIFY changed)

 public:
  void set(const Lighting& lighting, bool detailed, double bed_height) {
    lighting_ = lighting;
    detailed_ = detailed;
    bed_height_ = bed_height;
    Q_EMIT changed();
  }

  QVector3D lamps() const { return to_qt(lighting_.lamps); }
  QVector3D lampShape() const { return to_qt(lighting_.lamp_shape); }
  QVector3D lampColour() const { return to_qt(lighting_.lamp_colour); }
  QVector3D ambient() const { return to_qt(lighting_.ambient); }
  QVector3D cloth() const { return to_qt(lighting_.cloth); }
  QVector3D frame() const { return to_qt(lighting_.frame); }
  QVector3D room() const { return to_qt(lighting_.room); }

 Q_SIGNALS:
  void changed();

 private:
  Lighting lighting_;
  bool detailed_ = true;
  double bed_height_ = 0;
};

}  // namespace cuelock::scene

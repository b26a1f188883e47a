#include <QCoreApplication>
#include <QMouseEvent>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <array>

#include <QVector2D>
#include <QVector3D>

#include "tests/vrclient/xr/headset_fixture.hpp"

namespace cuelock::test {
namespace {

using namespace vrclient;

// As in Scene.qml.
constexpr QVector3D marker(0.2F, 1.85F, -0.7F);
constexpr QVector3D button(-0.2F, 1.5F, -1);
constexpr QVector3D beside_button(0.2F, 1.3F, -1);
constexpr QRgb marker_colour = 0xffc86432;

QVector3D to_qt(Vec3 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// Where an upright picture from that eye shows a point.
QPointF project(QVector3D point, const EyeView& eye, QSize size) {
  const QVector3D seen = quaternion_of(eye.pose.orientation).conjugated() * (point - to_qt(eye.pose.position));
  return {size.width() * (seen.x() / -seen.z() - eye.left) / (eye.right - eye.left),
          size.height() * (eye.top - seen.y() / -seen.z()) / (eye.top - eye.bottom)};
}

QPointF centre_of(QRgb colour, const QImage& picture) {
  QPointF sum;
  int count = 0;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.pixel(x, y) != colour) continue;
      sum += QPointF(x + 0.5, y + 0.5);
      ++count;
    }
  }
  return count > 0 ? sum / count : QPointF(-1, -1);
}

bool has_soft_edges(const QImage& picture) {
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (const int alpha = qAlpha(picture.pixel(x, y)); alpha > 0 && alpha < 255) return true;
    }
  }
  return false;
}

class Display : public HeadsetFixture {
 protected:
  using HeadsetFixture::HeadsetFixture;

  void TearDown() override {
    scene.reset();
    HeadsetFixture::TearDown();
  }

  void show_scene() {
    open();
    QQmlComponent component(&engine_, QUrl::fromLocalFile(CUELOCK_XR_SCENE));
    scene.reset(qobject_cast<QQuickItem*>(component.create()));
    if (!scene) throw std::runtime_error(component.errorString().toStdString());
    scene->setParentItem(headset->window().contentItem());
  }

  void before_eye(const EyeView& eye) override {
    eyes.at(eye.index) = eye;
    if (!scene) return;
    auto* camera = scene->property("camera").value<QObject*>();
    const double clip_near = camera->property("clipNear").toDouble();
    camera->setProperty("position", to_qt(eye.pose.position));
    camera->setProperty("rotation", quaternion_of(eye.pose.orientation));
    camera->setProperty("left", clip_near * eye.left);
    camera->setProperty("right", clip_near * eye.right);
    camera->setProperty("bottom", clip_near * eye.bottom);
    camera->setProperty("top", clip_near * eye.top);
  }

  EyePictures photograph() {
    std::optional<EyePictures> pictures;
    headset->request_pictures();
    await([&] { return (pictures = headset->take_pictures()).has_value(); });
    return *pictures;
  }

  QRgb colour_at(QVector3D point, const QImage& left_eye) {
    return left_eye.pixel(project(point, eyes[0], left_eye.size()).toPoint());
  }

  void click_panel(QVector2D uv) {
    const auto* panel = scene->property("panel").value<QQuickItem*>();
    const QPointF at = panel->mapToScene({uv.x() * panel->width(), (1 - uv.y()) * panel->height()});
    QMouseEvent press(QEvent::MouseButtonPress, at, at, Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&headset->window(), &press);
    QMouseEvent release(QEvent::MouseButtonRelease, at, at, Qt::LeftButton, Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&headset->window(), &release);
  }

  QVector2D pick(QVector3D from, QVector3D towards) {
    QVector2D uv;
    QMetaObject::invokeMethod(scene.get(), "pick", Q_RETURN_ARG(QVector2D, uv), Q_ARG(QVector3D, from),
                              Q_ARG(QVector3D, (towards - from).normalized()));
    return uv;
  }

  std::unique_ptr<QQuickItem> scene;
  std::array<EyeView, 2> eyes;

 private:
  QQmlEngine engine_;
};

class Composited : public Display {
 protected:
  Composited() : Display(Compositor::main) {}
};

TEST_F(Composited, EachEyeSeesTheSceneFromItsOwnPlaceInTrueColour) {
  const RoomPose head{{0.05, 1.55, 0.1}, euler_turn(5, -8, 0)};
  monado.send({.head = head});
  show_scene();
  await([&] { return frame.drawn && near(frame.head.pose.position, head.position); });
  const EyePictures pictures = photograph();
  // Kept in the build folder, to be looked at.
  EXPECT_TRUE(pictures.left.save(QCoreApplication::applicationDirPath() + "/xr-left.png"));
  EXPECT_TRUE(pictures.right.save(QCoreApplication::applicationDirPath() + "/xr-right.png"));

  EXPECT_NEAR(length(eyes[1].pose.position - eyes[0].pose.position), 0.063, 1e-3);
  EXPECT_GT(centre_of(marker_colour, pictures.left).x(), centre_of(marker_colour, pictures.right).x() + 5);
  for (const EyeView& eye : eyes) {
    const QImage& picture = eye.index == 0 ? pictures.left : pictures.right;
    const QPointF error = centre_of(marker_colour, picture) - project(marker, eye, picture.size());
    EXPECT_LT(error.manhattanLength(), 1.5);
    EXPECT_EQ(picture.pixel(2, 2), 0xff804020) << "the Quick item at the top left";
    EXPECT_EQ(picture.pixel(2, picture.height() - 2), 0) << "the transparent background";
    EXPECT_TRUE(has_soft_edges(picture));
  }
}

TEST_F(Display, APanelOnAQuadIsClickedByRay) {
  show_scene();
  const QImage before = photograph().left;
  EXPECT_EQ(colour_at(button, before), 0xffc08020);
  EXPECT_EQ(colour_at(beside_button, before), 0xff336699);

  const QVector3D hand(0.2F, 1.3F, -0.3F);
  click_panel(pick(hand, beside_button));
  EXPECT_EQ(scene->property("clicks").toInt(), 0);

  const QVector2D uv = pick(hand, button);
  EXPECT_LT(uv.distanceToPoint({0.25F, 0.75F}), 1e-3);
  click_panel(uv);
  EXPECT_EQ(scene->property("clicks").toInt(), 1);
  EXPECT_LT((scene->property("clickedAt").toPointF() - QPointF(50, 25)).manhattanLength(), 1);
  EXPECT_EQ(colour_at(button, photograph().left), 0xff20c040);
}

TEST_F(Composited, TheRenderScaleChangesInPlayAndEachEyesDepthGoesToTheCompositor) {
  show_scene();
  const QSize usual = photograph().left.size();
  for (const double scale : {0.5, 1.5}) {
    ASSERT_TRUE(headset->set_picture({.scale = scale}));
    const QImage picture = photograph().left;
    EXPECT_EQ(picture.size(), scale * usual);
    EXPECT_EQ(colour_at(button, picture), 0xffc08020);
    ASSERT_EQ(runtime_overrides().last_depths.size(), 2);
    for (const XrCompositionLayerDepthInfoKHR& depth : runtime_overrides().last_depths) {
      EXPECT_EQ(depth.subImage.imageRect.extent.width, picture.width());
      EXPECT_EQ(std::pair(depth.nearZ, depth.farZ), std::pair(eye_clip_near, eye_clip_far));
    }
  }
}

TEST_F(Display, ARuntimeThatTakesNoDepthIsSentNone) {
  runtime_overrides().hidden_extension = XR_KHR_COMPOSITION_LAYER_DEPTH_EXTENSION_NAME;
  show_scene();
  EXPECT_EQ(colour_at(button, photograph().left), 0xffc08020);
  EXPECT_FALSE(headset->facts().depth_layer);
  EXPECT_THAT(runtime_overrides().last_depths, testing::IsEmpty());
}

TEST_F(Display, PassthroughIsUsedOnlyWhereOffered) {
  const auto submitted = [&](bool passthrough) {
    headset->set_passthrough(passthrough);
    await([&] { return frame.drawn; });
    return std::pair(runtime_overrides().last_blend_mode, runtime_overrides().last_layer_flags);
  };
  const std::pair opaque(XR_ENVIRONMENT_BLEND_MODE_OPAQUE, XrCompositionLayerFlags{});

  open();
  EXPECT_FALSE(headset->offers_passthrough());
  EXPECT_EQ(submitted(true), opaque);

  runtime_overrides().offer_alpha_blend = true;
  open();
  EXPECT_TRUE(headset->offers_passthrough());
  EXPECT_EQ(submitted(true),
            std::pair(XR_ENVIRONMENT_BLEND_MODE_ALPHA_BLEND, XR_COMPOSITION_LAYER_BLEND_TEXTURE_SOURCE_ALPHA_BIT));
  EXPECT_EQ(submitted(false), opaque);
}

}  // namespace
}  // namespace cuelock::test

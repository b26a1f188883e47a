#pragma once

#include <exception>
#include <string>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "scene/model/meshes/table_mesh.hpp"
#include "scene/model/rooms/room.hpp"
#include "scene/model/textures/ball_numbers.hpp"
#include "scene/model/textures/patterns.hpp"
#include "scene/model/viewpoint.hpp"

// What both the viewer and the game hand to web/src/drawing. Only Emscripten can compile it.
namespace cuelock::viewer {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Floats);
EMSCRIPTEN_DECLARE_VAL_TYPE(Indices);
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

/// A typed array that the caller owns.
template <class Array, class Number, class Item>
Array copy_of(std::span<const Item> items) {
  const auto* first = reinterpret_cast<const Number*>(items.data());
  return val(emscripten::typed_memory_view(items.size_bytes() / sizeof(Number), first)).template call<Array>("slice");
}

struct MeshData {
  Floats vertices{val::undefined()};
  Indices indices{val::undefined()};
};

struct PictureData {
  int width = 0;
  int height = 0;
  Bytes pixels{val::undefined()};
};

struct Surroundings {
  MeshData room;
  PictureData panorama;
  PictureData patterns;
};

struct Camera {
  Vec3 eye;
  Attitude turn;
  double lens_deg = 0;
};

inline MeshData data_of(const scene::Mesh& mesh) {
  return {copy_of<Floats, float>(std::span(mesh.vertices)), copy_of<Indices, std::uint32_t>(std::span(mesh.indices))};
}

inline PictureData data_of(const scene::Picture& picture) {
  return {picture.width, picture.height, copy_of<Bytes, std::uint8_t>(std::span(picture.pixels))};
}

/// Turns our exception into JavaScript's, with its words.
template <class Work>
auto reporting(Work work) {
  std::string cause;
  try {
    return work();
  } catch (const std::exception& error) {
    cause = error.what();
  }
  val::global("Error").new_(cause).throw_();
}

inline Camera camera_of(const scene::Viewpoint& view) {
  return {view.eye(), view.turn(), view.lens_deg};
}

inline Surroundings surroundings_of(const scene::RoomChoice& choice) {
  const scene::Room room = scene::build_room(choice);
  return {data_of(room.mesh), data_of(room.panorama), data_of(scene::pattern_picture())};
}

inline PictureData ball_numbers() {
  return data_of(scene::number_picture());
}

inline void bind_page_values() {
  using emscripten::value_object;
  emscripten::register_type<Floats>("Float32Array<ArrayBuffer>");
  emscripten::register_type<Indices>("Uint32Array<ArrayBuffer>");
  emscripten::register_type<Bytes>("Uint8Array<ArrayBuffer>");
  emscripten::register_optional<double>();
  value_object<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
  value_object<Vec3>("Vec3").field("x", &Vec3::x).field("y", &Vec3::y).field("z", &Vec3::z);
  value_object<Attitude>("Attitude")
      .field("x", &Attitude::x)
      .field("y", &Attitude::y)
      .field("z", &Attitude::z)
      .field("w", &Attitude::w);
  value_object<MeshData>("MeshData").field("vertices", &MeshData::vertices).field("indices", &MeshData::indices);
  value_object<PictureData>("PictureData")
      .field("width", &PictureData::width)
      .field("height", &PictureData::height)
      .field("pixels", &PictureData::pixels);
  value_object<Surroundings>("Surroundings")
      .field("room", &Surroundings::room)
      .field("panorama", &Surroundings::panorama)
      .field("patterns", &Surroundings::patterns);
  value_object<Camera>("Camera")
      .field("eye", &Camera::eye)
      .field("turn", &Camera::turn)
      .field("lensDeg", &Camera::lens_deg);
  // These are the names that the shaders use.
  using scene::Lighting;
  value_object<Lighting>("Lighting")
      .field("lamps", &Lighting::lamps)
      .field("lampShape", &Lighting::lamp_shape)
      .field("lampColour", &Lighting::lamp_colour)
      .field("ambient", &Lighting::ambient)
      .field("cloth", &Lighting::cloth)
      .field("frame", &Lighting::frame)
      .field("room", &Lighting::room);
  emscripten::function("ballNumbers", &ball_numbers);
}

}  // namespace cuelock::viewer

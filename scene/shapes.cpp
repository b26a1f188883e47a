#include "scene/shapes.hpp"

#include <bit>
#include <utility>

#include "scene/model/body_placements.hpp"

namespace cuelock::scene {
namespace {

template <class Item>
QByteArray bytes_of(std::span<const Item> items) {
  return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

}  // namespace

void MeshGeometry::set(const Mesh& mesh) {
  // The renderer refuses an empty buffer.
  if (mesh.indices.empty()) return set({.vertices = {Vertex{}}, .indices = {0, 0, 0}});
  clear();
  setStride(sizeof(Vertex));
  setVertexData(bytes_of<Vertex>(mesh.vertices));
  setIndexData(bytes_of<std::uint32_t>(mesh.indices));
  addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
  addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
  addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
  addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv), Attribute::F32Type);
  addAttribute(Attribute::ColorSemantic, offsetof(Vertex, colour), Attribute::F32Type);
  addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, pattern), Attribute::F32Type);
  addAttribute(Attribute::TangentSemantic, offsetof(Vertex, shine), Attribute::F32Type);
  addAttribute(Attribute::BinormalSemantic, offsetof(Vertex, light), Attribute::F32Type);
  // The same for all, so that depthBias alone decides the order of drawing.
  setBounds({-10, -10, -10}, {10, 10, 10});
  update();
}

Placements::Placements() {
  for (QByteArray& buffer : buffers_) buffer.fill(0, most * qsizetype{sizeof(InstanceTableEntry)});
  add({});
}

Placements::InstanceTableEntry& Placements::entry(int index) {
  return reinterpret_cast<InstanceTableEntry*>(buffers_[writing_].data())[index];
}

void Placements::clear() {
  if (std::exchange(handed_over_, false)) writing_ = 1 - writing_;
  count_ = 0;
  entry(0) = {};  // With no copies the renderer would draw the mesh itself, so there is always one of no size.
  markDirty();
}

void Placements::add(const Placement& placement) {
  if (count_ == most) return;
  entry(count_++) = std::bit_cast<InstanceTableEntry>(instance_of(placement));
}

QByteArray Placements::getInstanceBuffer(int* count) {
  if (count != nullptr) *count = std::max(count_, 1);
  handed_over_ = true;
  return buffers_[writing_];
}

void PictureTexture::set(const Picture& picture) {
  setSize({picture.width, picture.height});
  setFormat(RGBA8);
  setTextureData(bytes_of(std::span(picture.pixels)));
}

}  // namespace cuelock::scene

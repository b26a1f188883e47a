#pragma once

#include "scene/model/body_placements.hpp"
#include "scene/model/meshes/table_mesh.hpp"
#include "scene/model/rooms/room.hpp"

namespace cuelock::scene {

enum class StageMesh { table, lamps, markings, lines, ball, shadow, cue, skittle };
enum class StageCopies { balls, ghosts, shadows, cues, skittles };

/// Decides what is drawn of a table, and hands it to a renderer, which derives from this. Meshes are built when the
/// table or the lines change, and moving things allocates nothing.
class TableStage {
 public:
  /// A renderer has room for this many copies of each mesh.
  static constexpr int most_copies = 160;

  TableStage();
  virtual ~TableStage() = default;

  /// With no look, it takes the usual one. The skittles stand, and nothing is below the cloth.
  void set_table(const Table& table, const std::optional<TableLook>& look = std::nullopt,
                 const Appearance& appearance = {}, double bed_height = usual_bed_height);
  /// From the next time that they are set, the balls carry the marks for that family of games, or none.
  void set_ball_marks(std::optional<Family> family) { marked_ = family; }
  /// The two rods whose shadows fall on the table, from one end to the other. A radius of zero casts none.
  virtual void set_shadow_rods(const std::array<Sphere, 4>& ends) = 0;
  /// A game's own, in place of those of the look, until the next `set_table`.
  void set_markings(const Table& table, const Marks& drawn) {
    show_mesh(StageMesh::markings, markings_mesh(table, drawn));
  }
  void set_lines(const Mesh& mesh) { show_mesh(StageMesh::lines, mesh); }
  void set_balls(std::span<const BallPose> poses);
  void set_ghosts(std::span<const BallPose> poses);
  void set_cues(std::span<const std::optional<CuePose>> poses);
  /// Sets the balls, and all that `set_fixtures` does, as they are at that time of a shot.
  void set_balls(const Playback& shot, double time);
  /// Sets the skittles, and the balls that were already below the cloth, as they are at that time of a shot.
  void set_fixtures(const Playback& shot, double time);
  /// Stands the skittles on their spots, and fills the nets or the tray. It stays so through `set_balls(poses)`.
  void set_fixtures(const Table& table, const PottedBalls& potted_balls);

 private:
  virtual void show_mesh(StageMesh part, const Mesh& mesh) = 0;
  virtual void show_copies(StageCopies what, std::span<const Placement> copies) = 0;
  /// `build_room` makes it, which takes longer than a frame.
  virtual void show_room(const RoomChoice& choice) = 0;
  /// Shaders that are not `detailed` leave out the room's reflection in the table, and one of their two patterns.
  virtual void show_light(const Lighting& lighting, bool detailed, double bed_height) = 0;

  void set_appearance(const Appearance& appearance, Vec2 reach);
  void place_bodies();

  Moment moment_;
  BodyPlacements bodies_;
  std::vector<Placement> placed_;
  SkittlesSpec skittle_spec_;
  std::optional<Appearance> appearance_;
  std::optional<RoomChoice> room_choice_;
  std::optional<Family> marked_;
};

}  // namespace cuelock::scene

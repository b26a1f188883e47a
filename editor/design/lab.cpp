#include "editor/design/lab.hpp"

#include <QDir>
#include <sstream>

#include "analysis/lab/setups.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "footage/checked_match.hpp"
#include "os/durable_file.hpp"
#include "sim/input_error.hpp"
#include "sim/math/elementary.hpp"
#include "wording/game_words.hpp"

namespace cuelock::editor {
namespace {

/// ½kd² becomes the ball's ½mv², so a pool ball leaves at 8 m/s for each metre that the cue is drawn back.
constexpr double spring_newtons_per_metre = 11;
constexpr std::size_t max_layout_file_bytes = std::size_t{16} << 20U;

/// Events refer to cushions and pockets by index, so a shot can go on only on a table that has as many of each.
bool same_parts(const Table& first, const Table& second) {
  return first.boundary().size() == second.boundary().size() && first.pockets().size() == second.pockets().size();
}

scene::Playback playback_of(const analysis::LabShot& shot) {
  Timeline whole = shot.parts.front().timeline;
  for (const analysis::LabPart& part : std::span(shot.parts).subspan(1))
    whole = whole.spliced(part.start, part.timeline, part.balls);
  return footage::playback_of(shot.parts.back().table,
                              {shot.layout.names, shot.layout.balls, shot.layout.strike, std::move(whole)});
}

}  // namespace

Lab::Lab(Document& document, TableViewer& viewer)
    : document_(document),
      viewer_(viewer),
      table_(document.table()),
      layout_(analysis::two_balls(table_)),
      inspector_(viewer) {
  connect(&document, &Document::rebuilt, this, &Lab::follow_table);
  connect(&document, &Document::replaced, this, [this] {
    played_ = false;
    last_.reset();
    setUp({});
  });
  connect(viewer.playhead(), &Playhead::played, this, [this] { played_ = played_ || active_; });
  connect(&controls_, &StrikeControls::edited, this, [this](const Strike& strike) {
    layout_.strike = strike;
    restart();
  });
}

void Lab::set_active(bool active) {
  active_ = active;
  if (!active) return inspector_.show(nullptr);
  viewer_.set_table(document_.table(), document_.design().look);
  list_games();
  restart();
}

void Lab::setOverlay(int overlay) {
  overlay_ = overlay;
  show_shot(true);
}

void Lab::follow_table() {
  const Table before = std::exchange(table_, document_.table());
  layout_ = analysis::moved_layout(layout_, before, table_);
  if (!active_) return;
  viewer_.change_table(table_, document_.design().look);
  if (table_hash(before.spec()) == table_hash(table_.spec())) return;
  list_games();
  const double time = viewer_.playhead()->time();
  if (!shot_ || time <= 0 || time >= shot_->duration() || !same_parts(before, table_)) return restart();
  auto changed = change_table(*shot_, time, table_);
  if (!changed) {
    restart();
    fault_ = "The shot could not go on: " + text(changed.error()) + ".";
    Q_EMIT this->changed();
    return;
  }
  last_ = std::exchange(shot_, *std::move(changed));
  played_ = true;
  show_shot(true);
}

void Lab::restart() {
  if (!active_) return;
  if (std::exchange(played_, false)) last_ = shot_;
  auto shot = analysis::play_lab_shot(table_, layout_);
  fault_ = shot ? "" : as_sentence(shot.error()) + " Move the balls, or rack them again from “Balls…”.";
  shot_.reset();
  if (shot) shot_ = *std::move(shot);
  show_shot(false);
}

void Lab::show_shot(bool stay) {
  const Strike strike = layout_.strike.value_or(Strike{.speed = 1});
  controls_.show(strike, strike);
  remark_.clear();
  inspector_.show(shot_ ? &*shot_ : nullptr);
  if (!shot_) {
    viewer_.show(footage::playback_of(table_, {layout_.names, layout_.balls}), {});
    Q_EMIT changed();
    return;
  }
  for (const analysis::LabPart& part : std::span(shot_->parts).subspan(1)) {
    remark_ += QString("The table changed at %1 s. ").arg(part.start, 0, 'f', 3);
  }
  std::optional<analysis::LabShot> under = overlay_ == LastShot ? last_ : std::nullopt;
  if (overlay_ == Stepped2kHz || overlay_ == Stepped480Hz) {
    auto stepped = analysis::on_engine(
        *shot_, overlay_ == Stepped2kHz ? analysis::LabEngine::stepped_2khz : analysis::LabEngine::stepped_480hz);
    if (!stepped) remark_ += as_sentence(stepped.error());
    if (stepped) under = *std::move(stepped);
  }
  if (under && under->layout.names == layout_.names) remark_ += text(analysis::difference_words(*shot_, *under));
  viewer_.compare(playback_of(*shot_), under ? std::optional(playback_of(*under)) : std::nullopt,
                  inspector_.contact_times(), stay);
  Q_EMIT changed();
}

void Lab::list_games() {
  QStringList names;
  for (const Game* game : cuelock::games()) {
    if (!game->table_fault(table_)) names.push_back(text(wording::game_title(*game)));
  }
  if (std::exchange(games_, names) != names) Q_EMIT gamesChanged();
}

void Lab::setUp(const QString& title) {
  const auto game = std::ranges::find(games(), title, [](const Game* one) { return text(wording::game_title(*one)); });
  auto layout = game == games().end() ? analysis::two_balls(table_) : analysis::racked(table_, (*game)->name());
  if (!layout) return (void)Q_EMIT failed(as_sentence(layout.error()));
  layout_ = *std::move(layout);
  controls_.centre_on(layout_.strike.value_or(Strike{}));
  restart();
}

void Lab::addBall() {
  if (!analysis::add_ball(layout_, table_)) return (void)Q_EMIT failed("There is no room for another ball.");
  restart();
}

void Lab::removeBall() {
  const int ball = inspector_.ball();
  if (ball >= std::ssize(layout_.names)) return;
  if (layout_.names[ball] == "cue" || layout_.names.size() == 1)
    return (void)Q_EMIT failed("The cue ball, or the last ball, cannot be removed. Click another first.");
  layout_.names.erase(layout_.names.begin() + ball);
  layout_.balls.erase(layout_.balls.begin() + ball);
  restart();
}

void Lab::shoot() {
  restart();
  viewer_.playhead()->seek(-0.05);
  viewer_.playhead()->toggle();
}

std::optional<Vec2> Lab::place_under(double x, double y) const {
  return scene::meet_level(viewer_.rig()->ray_through(x, y), table_.radius(BallRole::object));
}

void Lab::moveBall(int ball, double x, double y) {
  const std::optional<Vec2> place = place_under(x, y);
  if (!place || ball < 0 || ball >= std::ssize(layout_.balls)) return;
  Layout moved = layout_;
  moved.balls[ball] = resting_ball(table_, *place, moved.balls[ball].role);
  // The ball stays at the last place where it fitted, unless the layout was already impossible.
  if (shot_ && start_fault(table_, moved.start(), moved.names)) return;
  layout_ = moved;
  restart();
}

void Lab::aimAt(double x, double y) {
  if (const std::optional<Vec2> place = place_under(x, y))
    controls_.aim(*place - plan(layout_.balls.front().motion.position));
}

void Lab::drawBack(double x, double y) {
  const std::optional<Vec2> place = place_under(x, y);
  if (!place) return;
  const Vec2 line = plan(layout_.balls.front().motion.position) - *place;
  Strike strike = layout_.strike.value_or(Strike{});
  strike.direction_deg = angle_deg(line);
  strike.speed =
      std::clamp(length(line) * std::sqrt(spring_newtons_per_metre / table_.mass(BallRole::cue)), 0.01, max_speed);
  layout_.strike = strike;
  restart();
  if (std::optional<scene::CuePose> cue = viewer_.playback()->cue(0)) {
    cue->tip -= length(line) * cue->axis;
    viewer_.stage()->set_cues(std::array{cue});
  }
}

void Lab::openLayout() {
  choose_file_to_open(QDir::currentPath(), "Layouts (*.jsonl *.json)", [this](const QString& path) {
    try {
      std::istringstream lines(os::read_file(path.toStdString(), max_layout_file_bytes));
      const std::vector<Layout> all = read_layouts(lines, path.toStdString(), table_);
      if (all.empty() || all.front().balls.empty()) throw InputError(path.toStdString() + ": there are no balls in it");
      layout_ = all.front();
      restart();
      if (all.size() > 1) Q_EMIT noticed(QString("This is the first of %1 layouts in the file.").arg(all.size()));
    } catch (const InputError& error) {
      Q_EMIT failed(as_sentence(error.what()));
    }
  });
}

void Lab::saveLayout() {
  choose_file_to_save(QDir::current().filePath("layout.jsonl"), "Layouts (*.jsonl)", [this](const QString& path) {
    try {
      save_file(path, QByteArray::fromStdString(write_layout(layout_, table_)));
      Q_EMIT noticed("Saved " + path);
    } catch (const InputError& error) {
      Q_EMIT failed(as_sentence(error.what()));
    }
  });
}

}  // namespace cuelock::editor

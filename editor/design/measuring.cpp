#include "editor/design/measuring.hpp"

#include <QFileInfo>

#include "analysis/measure/pocket_map.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "editor/shell/text.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "wording/table_words.hpp"

namespace cuelock::editor {
namespace {

enum Comparison { no_comparison, as_saved, a_file, first_preset };

struct MeasuredTable {
  std::string name;
  Table table;
  std::size_t pocket = 0;
};

/// The same pocket of another table if it is of the same kind, or else the first that is.
std::size_t like_pocket(const MeasuredTable& ours, const Table& other) {
  const std::span<const Pocket> pockets = other.pockets();
  if (ours.table.pockets().empty()) return 0;
  const bool corner = ours.table.pockets()[ours.pocket].corner;
  if (ours.pocket < pockets.size() && pockets[ours.pocket].corner == corner) return ours.pocket;
  const auto found = std::ranges::find(pockets, corner, &Pocket::corner);
  return found == pockets.end() ? 0 : found - pockets.begin();
}

void draw_map(Plot& plot, const MeasuredTable& subject, const analysis::PocketMap& map) {
  const std::string name = subject.name + (subject.table.pockets()[subject.pocket].corner ? ", corner" : ", side");
  const auto columns = static_cast<int>(map.angles_deg.size());
  const auto rows = static_cast<int>(map.offsets.size());
  QImage image(columns, rows, QImage::Format_ARGB32);
  constexpr std::array<QRgb, 3> shades{0x00000000, 0x30808080, 0xff2fa56b};
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row)
      image.setPixel(column, rows - 1 - row, shades[static_cast<std::size_t>(map.at(column, row))]);
  }
  const QString title =
      QString("%1: %2 of %3 drop")
          .arg(text(name), QString::number(std::ranges::count(map.results, analysis::PotResult::potted)),
               QString::number(map.results.size()));
  plot.set({title.toStdString(),
            {"Angle from the pocket's axis (°)", map.angles_deg.front(), map.angles_deg.back(), 15},
            {"Aim off centre (mm)", 1000 * map.offsets.front(), 1000 * map.offsets.back(), 25}},
           image);
}

}  // namespace

Measuring::Measuring(Document& document) : document_(document) {
  connect(this, &Measuring::settingsChanged, this, &Measuring::measure);
  connect(&document, &Document::changed, this, &Measuring::measure);
  for (Plot& plot : plots_) plot.setParent(this);  // Without a parent, QML would delete what `plot` returns.
}

void Measuring::set_active(bool active) {
  if (std::exchange(active_, active) != active) measure();
}

QStringList Measuring::comparisons() {
  QStringList names{"Nothing", "The table as saved", "A table file…"};
  for (const std::string& preset : preset_names()) names.push_back(text(preset));
  return names;
}

void Measuring::setComparison(int comparison) {
  if (comparison == a_file) {
    choose_file_to_open(QFileInfo(document_.path()).path(), "Tables (*.toml)", [this](const QString& path) {
      comparison_file_ = path;
      comparison_ = a_file;
      Q_EMIT settingsChanged();
    });
  } else {
    comparison_ = comparison;
  }
  Q_EMIT settingsChanged();
}

void Measuring::measure() {
  if (!active_) {
    map_task_.cancel();
    return task_.cancel();
  }
  std::vector<MeasuredTable> tables{{"This table", document_.table()}};
  pockets_.clear();
  for (int pocket = 0; pocket < std::ssize(document_.table().pockets()); ++pocket) {
    pockets_.push_back(text(wording::pocket_name(document_.table(), pocket)));
  }
  pocket_ = std::clamp(pocket_, 0, std::max(0, static_cast<int>(pockets_.size()) - 1));
  summary_.clear();
  try {
    const auto saved = Table::build(document_.baseline().spec);
    if (comparison_ == as_saved && saved && document_.modified()) tables.push_back({"As saved", *saved});
    const QString name = comparison_ == a_file ? comparison_file_ : comparisons().value(comparison_);
    if (comparison_ >= a_file)
      tables.push_back({QFileInfo(name).completeBaseName().toStdString(), load_table(name.toStdString())});
  } catch (const InputError& error) {
    summary_ = as_sentence(error.what()) + " ";
  }
  tables.front().pocket = pocket_;
  tables.back().pocket = like_pocket(tables.front(), tables.back().table);
  Q_EMIT measured();

  using Maps = std::array<std::optional<analysis::PocketMap>, 2>;
  const auto map = [tables, speed = speed_](const os::Job& job) {
    Maps maps;
    for (std::size_t i = 0; i < tables.size(); ++i) {
      if (!tables[i].table.pockets().empty())
        maps[i] = analysis::map_pocket(tables[i].table, tables[i].pocket, speed, job);
    }
    return std::optional(maps);
  };
  const auto sweep = [tables](const os::Job& job) -> std::optional<std::vector<analysis::NamedFigures>> {
    std::vector<analysis::NamedFigures> all;
    for (const MeasuredTable& subject : tables) {
      std::optional<analysis::TableFigures> figures = analysis::measure_table(subject.table, job);
      if (!figures) return std::nullopt;
      std::vector<analysis::Sweep>& widths = figures->pocket_widths;
      if (!widths.empty()) widths = {widths[subject.pocket]};
      all.push_back({subject.name, *figures});
    }
    return all;
  };
  const auto draw = [this](const std::vector<analysis::NamedFigures>& all) {
    plots_[1].set(pockets_.isEmpty() ? analysis::Chart() : analysis::pocket_chart(all, 0));
    plots_[2].set(analysis::cloth_chart(all));
    plots_[4].set(analysis::rebound_speed_chart(all));
    plots_[5].set(analysis::rebound_angle_chart(all));
    for (const auto& [name, figures] : all) {
      summary_ += QString("%1: a ball takes %2 s to roll the bed's length and stop. ")
                      .arg(text(name), QString::number(figures.cloth.lag_time, 'f', 2));
    }
    Q_EMIT measured();
  };
  task_.cancel();
  map_task_.start(map, [this, tables, sweep, draw](const Maps& maps) {
    for (const std::size_t i : {0, 1}) {
      plots_[3 * i].set({});
      if (const std::optional<analysis::PocketMap>& drawn = maps[i]) draw_map(plots_[3 * i], tables[i], *drawn);
    }
    task_.start(sweep, draw);
  });
}

}  // namespace cuelock::editor

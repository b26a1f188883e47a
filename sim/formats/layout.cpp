#include "sim/formats/layout.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <nlohmann/json.hpp>

#include "sim/formats/json_reader.hpp"
#include "sim/formats/spelling.hpp"
#include "sim/input_error.hpp"

namespace cuelock {
namespace {

bool is_blank(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return text.find_first_not_of(" \t\r") == std::string_view::npos;
}

Vec3 read_vector(const JsonReader& json, double missing_z) {
  const std::vector<JsonReader> parts = json.items(2, 3);
  return {parts[0].number(), parts[1].number(), parts.size() == 3 ? parts[2].number() : missing_z};
}

Ball read_ball(const JsonReader& json, BallRole role, const Table& table) {
  if (!json.is_object()) return {{read_vector(json, table.radius(role)), {}, {}}, role};
  refuse_near_misses(json, {"position", "velocity", "spin"});
  Ball ball{{read_vector(json["position"], table.radius(role)), {}, {}}, role};
  if (const auto velocity = json.find("velocity")) ball.motion.velocity = read_vector(*velocity, 0);
  if (const auto spin = json.find("spin")) ball.motion.spin = read_vector(*spin, 0);
  return ball;
}

Strike read_strike(const JsonReader& json) {
  refuse_near_misses(json, {"direction_deg", "speed", "side", "vertical", "elevation_deg", "squirt_deg"});
  const auto number_or = [&](std::string_view key, double otherwise) {
    const auto given = json.find(key);
    return given ? given->number() : otherwise;
  };
  return {.direction_deg = json["direction_deg"].number(),
          .speed = json["speed"].number(),
          .side = number_or("side", 0),
          .vertical = number_or("vertical", 0),
          .elevation_deg = number_or("elevation_deg", 0),
          .squirt_deg = number_or("squirt_deg", usual_squirt_deg)};
}

std::string read_id(const std::optional<JsonReader>& id, std::size_t line) {
  if (!id) return std::to_string(line);
  if (id->is_text()) return nlohmann::json(id->text()).dump();
  return std::to_string(id->count());
}

void read_balls(const JsonReader& json, const Table& table, Layout& layout) {
  auto members = json.members();
  if (members.empty() || members.size() > max_balls) {
    json.fail("has " + std::to_string(members.size()) + " balls, but must have 1 to " + std::to_string(max_balls));
  }
  std::sort(members.begin(), members.end(),
            [](const auto& a, const auto& b) { return ball_name_precedes(a.first, b.first); });
  for (const auto& [name, ball] : members) {
    if (name.empty() || name.size() > max_ball_name_bytes) {
      json.fail("has a name that is not 1 to " + std::to_string(max_ball_name_bytes) + " bytes long");
    }
    layout.balls.push_back(read_ball(ball, name == "cue" ? BallRole::cue : BallRole::object, table));
    layout.names.push_back(name);
  }
}

nlohmann::ordered_json ball_json(const Ball& ball, const Table& table) {
  using Json = nlohmann::ordered_json;
  const auto triple = [](Vec3 v) { return Json::array({v.x, v.y, v.z}); };
  const auto& [position, velocity, spin] = ball.motion;
  Json place = position.z == table.radius(ball.role) ? Json::array({position.x, position.y}) : triple(position);
  if (velocity == Vec3{} && spin == Vec3{}) return place;
  return {{"position", place}, {"velocity", triple(velocity)}, {"spin", triple(spin)}};
}

}  // namespace

bool ball_name_precedes(std::string_view first, std::string_view second) {
  return std::tuple(first != "cue", first.size(), first) < std::tuple(second != "cue", second.size(), second);
}

LayoutLines::LayoutLines(std::istream& input, std::string file)
    : input_(&input), file_(std::move(file)), buffer_(max_layout_bytes + 1) {}

std::optional<LayoutLine> LayoutLines::next() {
  while (input_->getline(buffer_.data(), std::ssize(buffer_))) {
    ++number_;
    const std::string_view text(buffer_.data(), input_->gcount() - (input_->eof() ? 0 : 1));
    if (!is_blank(text)) return LayoutLine{std::string(text), number_};
  }
  if (input_->bad()) throw InputError(file_, number_ + 1, "cannot be read");
  if (input_->eof()) return std::nullopt;
  throw InputError(file_, number_ + 1, "a line may be at most " + std::to_string(max_layout_bytes / 1024) + " KB");
}

bool LayoutLines::ready() {
  std::streambuf& arrived = *input_->rdbuf();
  while (arrived.in_avail() > 0) {
    if (arrived.sgetc() != '\n' && arrived.sgetc() != '\r') return true;
    if (arrived.sbumpc() == '\n') ++number_;
  }
  return false;
}

Layout read_layout(const LayoutLine& line, const std::string& file, const Table& table) {
  const std::size_t last = line.text.find_last_not_of(" \t\r");
  if (last == std::string::npos || line.text[last] != '}') {
    throw InputError(file, line.number, "expected one whole JSON object on each line, in UTF-8, ending in }");
  }
  if (line.text.find("}\r{") != std::string::npos) throw InputError(file, line.number, "lines must end in LF or CRLF");
  Layout layout;
  read_json(line.text, file, line.number, [&](const JsonReader& root) {
    refuse_near_misses(root, {"id", "balls", "shot"});
    layout.id_json = read_id(root.find("id"), line.number);
    read_balls(root["balls"], table, layout);
    if (const auto shot = root.find("shot")) {
      if (layout.names.front() != "cue") shot->fail("needs a ball named \"cue\" to strike");
      layout.strike = read_strike(*shot);
    }
  });
  if (const auto fault = start_fault(table, layout.start(), layout.names)) throw InputError(file, line.number, *fault);
  return layout;
}

std::vector<Layout> read_layouts(std::istream& input, const std::string& file, const Table& table) {
  std::vector<Layout> layouts;
  LayoutLines lines(input, file);
  while (const auto line = lines.next()) layouts.push_back(read_layout(*line, file, table));
  return layouts;
}

std::string write_layout(const Layout& layout, const Table& table) {
  nlohmann::ordered_json line;
  if (!layout.id_json.empty()) line["id"] = nlohmann::ordered_json::parse(layout.id_json);
  for (std::size_t ball = 0; ball < layout.balls.size(); ++ball) {
    line["balls"][layout.names[ball]] = ball_json(layout.balls[ball], table);
  }
  if (const auto& strike = layout.strike) {
    line["shot"] = {{"direction_deg", strike->direction_deg},
                    {"speed", strike->speed},
                    {"side", strike->side},
                    {"vertical", strike->vertical},
                    {"elevation_deg", strike->elevation_deg},
                    {"squirt_deg", strike->squirt_deg}};
  }
  return line.dump() + "\n";
}

}  // namespace cuelock

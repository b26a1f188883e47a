#include "vrclient/browser/hud.hpp"

#include <map>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/charts/html_template.hpp"
#include "vrclient/controls/prompts.hpp"
#include "vrclient/menu/icon.hpp"
#include "vrclient/menu/scoreboard.hpp"
#include "vrclient/presentation/ball_sign.hpp"
#include "vrclient/presentation/row_looks.hpp"

namespace cuelock::vrclient {
namespace {

using Values = nlohmann::ordered_json;

/// A template leaves out what is null.
Values unless_empty(const std::string& text) {
  return text.empty() ? Values() : Values(text);
}

Values glyph_of(Icon icon) {
  return icon == Icon::none ? Values() : Values(static_cast<int>(icon));
}

/// The shot clock, and then each line's chess clock.
std::array<std::string, 3> clock_faces(const Scoreboard& board) {
  const auto face = [](std::optional<int> seconds) {
    return seconds ? fmt::format("{}:{:02}", *seconds / 60, *seconds % 60) : "";
  };
  if (board.lines.size() < 2) return {face(board.clock_s)};
  return {face(board.clock_s), face(board.lines[0].clock_s), face(board.lines[1].clock_s)};
}

/// All but its face, which changes too often to make a whole panel again for.
Values clock_values(std::size_t number, std::optional<int> seconds, bool runs) {
  if (!seconds) return {};
  return {{"number", number}, {"width", std::to_string(*seconds / 60).size()}, {"low", *seconds <= 10}, {"runs", runs}};
}

Values row_values(const Row& row, bool focused) {
  return {{"key", row.key()},
          {"label", row.label},
          {"value", row.on ? "" : shown_value(row)},
          {"detail", row.detail},
          {"glyph", glyph_of(row.icon)},
          {"presses", static_cast<bool>(row.press)},
          {"steps", static_cast<bool>(row.step)},
          {"strong", row.strong},
          {"destructive", row.destructive},
          {"leads", leads_on(row)},
          {"repeats", repeats_when_held(row)},
          {"switches", row.on.has_value()},
          {"on", row.on.value_or(false)},
          {"level", row.level ? Values(*row.level) : Values()},
          {"focused", focused}};
}

Values prompt_values(const DeskControls& controls) {
  Values list = Values::array();
  if (controls.menu.headset != nullptr) return list;
  for (const Prompt& prompt : prompts(controls)) list.push_back({{"keys", prompt.keys}, {"words", prompt.words}});
  return list;
}

Values line_values(const Scoreboard& board, const GameSession& session) {
  const Game& game = session.current.playback().state().game();
  Values lines = Values::array();
  for (const ScoreLine& line : board.lines) {
    Values balls = Values::array();
    for (const BallId ball : line.balls) {
      const BallLook look = game.look(ball);
      balls.push_back({{"colour", fmt::format("{:06x}", look.colour)},
                       {"striped", look.striped},
                       {"spotted", look.spotted},
                       {"sign", ball_sign(game, ball, session.preferences().appearance.ball_marks)}});
    }
    lines.push_back({{"name", line.name},
                     {"detail", line.detail},
                     {"score", line.points.value_or(line.racks)},
                     {"racks", line.points ? Values(line.racks) : Values()},
                     {"to_play", line.to_play},
                     {"won", line.won},
                     {"clock", clock_values(1 + lines.size(), line.clock_s, line.to_play)},
                     {"balls", std::move(balls)}});
  }
  return lines;
}

Values score_values(const Scoreboard& board, const GameSession& session) {
  return {{"lines", line_values(board, session)},
          {"scored", !board.lines.empty()},
          {"clock", clock_values(0, board.clock_s, board.clock_runs)},
          {"prompt", board.prompt},
          {"facts", board.status.empty() ? board.title : board.status + " · " + board.title}};
}

Values caption_values(const Scoreboard& board, bool menu_open) {
  Values list = Values::array();
  const auto add = [&list](const char* kind, Icon icon, const std::string& text) {
    if (!text.empty()) list.push_back({{"kind", kind}, {"glyph", glyph_of(icon)}, {"text", text}});
  };
  // An open menu shows the alert and the notice itself.
  if (!menu_open) add("alert", Icon::warning, board.alert);
  add("foul", Icon::warning, board.warning);
  add(board.foul ? "foul" : "ruling", board.foul ? Icon::flag : Icon::referee, board.ruling);
  if (!menu_open) add("notice", Icon::information, board.notice);
  add("talk", Icon::chat, board.talk);
  add("message", Icon::message, board.message);
  return {{"captions", std::move(list)}};
}

Values shortcut_values(const DeskControls& controls) {
  const Preferences& chosen = controls.preferences;
  const bool at_desk = controls.menu.headset == nullptr;
  const auto key_for = [&](std::optional<Command> command) {
    if (!command || !at_desk || controls.in_use() == Using::touch) return Values();
    return unless_empty(
        chosen.bindings.name(controls.in_use() == Using::pad ? Device::pad : Device::keyboard, *command));
  };
  const std::vector<Row> rows = controls.focus.shortcuts();
  const std::optional<std::size_t> focused = controls.focus.shortcut_of(rows);
  Values list = Values::array();
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Row& row = rows[index];
    list.push_back({{"key", row.key()},
                    {"label", row.label},
                    {"glyph", glyph_of(row.icon)},
                    {"strong", row.strong},
                    {"focused", focused == index},
                    {"keys", key_for(command_for(row))}});
  }
  Values camera{{"label", camera_names.at(static_cast<std::size_t>(chosen.camera))},
                {"keys", key_for(Command::next_camera)}};
  return {{"shortcuts", std::move(list)}, {"camera", at_desk ? std::move(camera) : Values()}};
}

Values replay_values(const ReplayPlayer* replay) {
  if (replay == nullptr || !(replay->length() > 0)) return {{"shown", false}};
  Values marks = Values::array();
  for (const ReplayPlayer::Mark& mark : replay->marks())
    marks.push_back({{"share", mark.at_s / replay->length()}, {"foul", mark.foul}, {"starts", mark.starts_frame}});
  return {{"shown", true}, {"marks", std::move(marks)}};
}

Values keyboard_values(const MenuFocus& focus) {
  Values keys = Values::array();
  for (int key = 0; const Row& row : key_rows(focus.keyboard())) {
    keys.push_back(row_values(row, focus.shown() && focus.keyboard().focused() == key));
    keys.back().update({{"number", key}, {"width", ScreenKeyboard::width(key)}});
    ++key;
  }
  return keys;
}

/// The rows are left out, and so is `number`, which tells one page from the last.
Values page_values(const PageLook& look, const Scoreboard& board, const DeskControls& controls) {
  Values values{{"open", true},
                {"title", look.title},
                {"text", look.text},
                {"code", look.code},
                {"footnote", look.footnote},
                {"notice", unless_empty(look.notice)},
                {"alert", unless_empty(board.alert)},
                {"can_go_back", look.can_go_back},
                {"banner", look.banner != Banner::none},
                {"wordmark", look.banner == Banner::wordmark},
                {"lines", look.banner == Banner::score ? line_values(board, controls.session) : Values()},
                {"clock", clock_values(0, board.clock_s, true)},
                {"prompts", prompt_values(controls)}};
  if (const std::optional<TextEntry>& entry = controls.menu.typing()) {
    // Anyone else types in the browser's own field, with their own keyboard.
    const bool on_screen = controls.menu.headset != nullptr || controls.in_use() == Using::pad;
    values["typing"] = {{"typed", look.typed},
                        {"selected", look.selected},
                        {"most", entry->max_characters},
                        {"on_screen", on_screen},
                        {"letters", on_screen ? keyboard_values(controls.focus) : Values()}};
  }
  return values;
}

}  // namespace

struct Hud::Shown {
  void set(const std::string& panel, Values values, const Show& show) {
    using analysis::EmbeddedFile;
    static constexpr std::array files{
#include "hud_templates.inc"
    };
    Values& held = panels[panel];
    if (held == values) return;
    held = std::move(values);
    show(panel, analysis::fill_template(files, panel + ".html", held));
  }

  Values menu_values(DeskControls& controls, const Scoreboard& board) {
    if (!controls.menu.is_open()) return {{"open", false}};
    const Page page = controls.menu.page();
    PageLook next = page_look(page, controls.menu, controls.focus);
    if (!next.is_same_page(look)) ++page_number;
    look = std::move(next);
    Values values = page_values(look, board, controls);
    values["number"] = page_number;
    if (look.picture) values["picture"] = {{"svg", look.picture->svg}, {"description", look.picture->description}};
    const std::optional<std::size_t> focused = controls.focus.shown() ? controls.focus.row_of(page) : std::nullopt;
    const std::vector<bool> halves = half_rows(page.rows);
    Values& rows = values["rows"] = Values::array();
    for (std::size_t index = 0; index < page.rows.size(); ++index) {
      rows.push_back(row_values(page.rows[index], focused == index));
      rows.back()["half"] = halves[index];
    }
    return values;
  }

  std::map<std::string, Values> panels;
  std::array<std::string, 3> faces;
  PageLook look;
  int page_number = 0;
  std::optional<double> replay_length_s;
};

Hud::Hud(DeskControls& controls) : controls_(controls), shown_(std::make_unique<Shown>()) {}

Hud::~Hud() = default;

void Hud::refresh(const Show& show) {
  controls_.focus.follow();
  const GameSession& session = controls_.session;
  const bool menu_open = controls_.menu.is_open();
  const Scoreboard board = scoreboard(session, controls_.shooter);
  const std::array<std::string, 3> faces = clock_faces(board);
  for (std::size_t number = 0; number < faces.size(); ++number) {
    if (std::exchange(shown_->faces[number], faces[number]) != faces[number])
      show(fmt::format("clock {}", number), faces[number]);
  }
  shown_->set("menu", shown_->menu_values(controls_, board), show);
  shown_->set("score", score_values(board, session), show);
  shown_->set("captions", caption_values(board, menu_open), show);
  if (menu_open) return;
  shown_->set("shortcuts", shortcut_values(controls_), show);
  shown_->set("prompts", {{"prompts", prompt_values(controls_)}}, show);
  const ReplayPlayer* replay = session.current.playback().replay();
  if (const double length_s = replay != nullptr ? replay->length() : 0;
      std::exchange(shown_->replay_length_s, length_s) != length_s)
    shown_->set("replay", replay_values(replay), show);
}

void Hud::use(const std::string& what, const std::string& key, int way) {
  Menu& menu = controls_.menu;
  MenuFocus& focus = controls_.focus;
  if (what == "row") return focus.click_row(key, way);
  if (what == "shortcut") return focus.click_shortcut(key);
  if (what == "letter" && way >= 0 && way < ScreenKeyboard::key_count) return focus.click_key(way);
  if (what == "back") return menu.back();
  if (what == "close") return menu.close();
  if (what == "enter") return menu.enter();
  if (what == "camera") controls_.camera.next_mode();
}

void Hud::set_typed(const std::string& text) {
  std::optional<TextEntry> entry = controls_.menu.typing();
  if (!entry) return;
  entry->untouched = true;
  entry->type(text);
  controls_.menu.ask(*std::move(entry));
}

}  // namespace cuelock::vrclient

#include "footage/clip/caption.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/core.h>

#include "analysis/review/evidence.hpp"
#include "wording/game_words.hpp"
#include "wording/language.hpp"

namespace cuelock::footage {
namespace {

constexpr std::string_view script_head = R"([Script Info]
ScriptType: v4.00+
PlayResX: 1920
PlayResY: 1080
WrapStyle: 1
YCbCr Matrix: None

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, Outline, Shadow, Alignment, MarginL, MarginR, MarginV
Style: Default,DejaVu Sans,32,&H00ECE9E6,0,0,5,48,48,0

[Events]
Format: Layer, Start, End, Style, Text
)";

// ASS writes a colour as blue, green and red.
constexpr std::string_view plain_ink = R"(\c&HECE9E6&)";
constexpr std::string_view faint_ink = R"(\c&HAFA49A&)";
constexpr std::string_view shooter_ink = R"(\c&H62C8F5&)";
constexpr std::string_view good_ink = R"(\c&H84C562&)";
constexpr std::string_view bad_ink = R"(\c&H7A84F4&)";

bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
}

int character_count(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, starts_character));
}

/// Text that no script can take for its own commands, of at most that many characters.
std::string literal(std::string_view text, int most) {
  std::string safe;
  for (const char byte : text) {
    if (starts_character(byte) && most-- == 0) return safe + "…";
    if (byte == '{' || byte == '}') safe += '\\';
    safe += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    // There is no escape for a backslash, so a word joiner parts it from what follows.
    if (byte == '\\') safe += "\u2060";
  }
  return safe;
}

std::string script_time(double seconds) {
  const long long hundredths = std::llround(100 * seconds);
  return fmt::format("{}:{:02}:{:02}.{:02}", hundredths / 360'000, hundredths / 6000 % 60, hundredths / 100 % 60,
                     hundredths % 100);
}

/// What is shown for a part of the clip.
struct Passage {
  double from_s = 0;
  double to_s = 30'000;

  /// `anchor` is the point of the text that is at x and y, numbered as a keypad is.
  std::string line(int anchor, int x, int y, int size, std::string_view style, const std::string& text) const {
    return fmt::format("Dialogue: 0,{},{},Default,{{\\an{}\\pos({},{})\\fs{}{}}}{}\n", script_time(from_s),
                       script_time(to_s), anchor, x, y, size, style, text);
  }

  /// On the seat's own side of the score, which it never runs into.
  std::string seat_line(Seat seat, int y, int size, std::string_view style, const std::string& words) const {
    constexpr int room = 720;
    constexpr int most = 60;
    const int fitting = std::min(size, 5 * room / (3 * std::clamp(character_count(words), 1, most)));
    const int left = seat == 0 ? 48 : 1872 - room;
    return line(seat == 0 ? 4 : 6, left + seat * room, y, fitting,
                fmt::format("{}\\q2\\clip({},0,{},{})", style, left - 4, left + room + 4, top_bar_pixels),
                literal(words, most));
  }

  std::string score(const analysis::Review& review, std::size_t before_action) const {
    const analysis::Scoreboard board = analysis::scoreboard_before(review, before_action);
    const auto& [first, second] = board.frame.seats;
    const bool points = first.points && second.points;
    const PerSeat large = points ? PerSeat{*first.points, *second.points} : board.frames;
    std::string small = wording::frames_word(review.game());
    if (points) small += fmt::format(" {}–{}", board.frames[0], board.frames[1]);
    if (const std::optional<PerSeat>& sets = board.sets)
      small += wording::say(", sets {score}", {{"score", fmt::format("{}–{}", (*sets)[0], (*sets)[1])}});
    return line(5, 960, 40, 56, "\\b1", fmt::format("{} – {}", large[0], large[1])) +
           line(5, 960, 86, 26, faint_ink, literal(small, 40)) + seat_line(0, 86, 26, faint_ink, first.words) +
           seat_line(1, 86, 26, faint_ink, second.words);
  }

  /// In two lines at most, or three small ones.
  std::string story(const std::string& title, std::string_view title_ink, const std::string& words) const {
    const int size = character_count(title + words) < 170 ? 36 : 27;
    // "Foul: a skittle fell." starts with its own title.
    const std::string rest =
        words.starts_with(title) ? literal(words.substr(title.size()), 340) : "\\h\\h " + literal(words, 340);
    return line(5, 960, 1080 - bottom_bar_pixels + 50, size, "\\b1" + std::string(title_ink),
                fmt::format("{}{{\\b0{}}}{}", literal(title, 40), plain_ink, rest));
  }
};

bool was_undone(const Replay& replay, std::int64_t action) {
  // A later ruling may restore the position before an earlier one, and so bring the shot back.
  std::int64_t standing = std::ssize(replay.actions);
  for (const Note& note : replay.notes | std::views::reverse) {
    const auto* ruling = std::get_if<RefereeRuling>(&note.body);
    if (ruling == nullptr || !ruling->shot || note.seq >= standing || note.seq < action) continue;
    standing = *ruling->shot;
  }
  return action >= standing;
}

/// What a viewer must know before believing the clip.
std::string warning_words(const CheckedMatch& match, std::size_t action) {
  const record::Verdict& verdict = match.verdict();
  if (verdict.kind == record::Verdict::Kind::failed) return wording::say("This record failed verification");
  if (was_undone(match.replay(), static_cast<std::int64_t>(action))) return wording::say("A referee undid this shot");
  const bool exact =
      action < verdict.sound_actions.size() && (verdict.sound_actions[action] == record::Checked::everything ||
                                                verdict.sound_actions[action] == record::Checked::physics);
  return exact ? "" : wording::say("The motion is approximate");
}

}  // namespace

std::string caption_script(const CheckedMatch& match, std::size_t action, const analysis::ReplayedShot& shot,
                           int slowness, double ruled_s) {
  const analysis::Review& review = match.review();
  const Replay& replay = review.replay();
  const Passage whole;
  const Passage playing{.to_s = ruled_s};
  const Passage ruled{.from_s = ruled_s};
  std::string script(script_head);
  for (const Seat seat : {0, 1}) {
    const std::string_view ink = review[action].action.seat == seat ? shooter_ink : plain_ink;
    script += whole.seat_line(seat, 42, 48, "\\b1" + std::string(ink), replay.names[seat]);
  }
  script += playing.score(review, action) + ruled.score(review, action + 1);

  const Ruling ruling = review.ruling(action, shot);
  const bool bad = ruling.foul || ruling.frame == FrameResult::lost;
  const std::string_view if_fair = ruling.keeps_turn || ruling.frame == FrameResult::won ? good_ink : plain_ink;
  script += playing.story("", "", analysis::action_description(review, action));
  script += ruled.story(wording::ruling_title(ruling, review.game()), bad ? bad_ink : if_fair,
                        wording::ruling_words(analysis::context_of(review), review[action].action, ruling));

  const std::string source =
      wording::say("{game} · Match {match}, action {action}", {{"game", wording::game_title(replay.header.game)},
                                                               {"match", replay.header.id},
                                                               {"action", static_cast<std::int64_t>(action)}});
  const std::string speed = slowness > 1 ? wording::say("Slow motion, 1/{n} speed · ", {{"n", slowness}}) : "";
  return script + whole.line(4, 48, 1058, 24, faint_ink, literal(source, 60)) +
         whole.line(5, 960, 1058, 24, bad_ink, literal(warning_words(match, action), 60)) +
         whole.line(6, 1872, 1058, 24, faint_ink, literal(speed, 50) + "Cuelock");
}

}  // namespace cuelock::footage

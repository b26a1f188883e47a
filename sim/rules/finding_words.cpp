#include "sim/rules/finding_words.hpp"

#include <algorithm>
#include <utility>

namespace cuelock {
namespace {

/// Enough for most rulings, so that the text is allocated once.
constexpr std::size_t usual_ruling_length = 120;

bool completes_statement(const Finding& found) {
  return found.kind->role == FindingRole::fault || found.kind->role == FindingRole::item;
}

std::string millimetres(int micrometres) {
  const int tenths = (micrometres + 50) / 100;
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

class FindingWriter {
 public:
  explicit FindingWriter(const FindingContext& context) : context_(context), catalogue_(context.catalogue) {}

  /// `details` are the fault or the items that complete the finding.
  void write(std::string& words, const Finding& found, std::span<const Finding> details) const {
    const FindingKind& kind = *found.kind;
    const std::string_view pattern =
        kind.singular.empty() ? catalogue_.text(kind.text) : catalogue_.plural(kind.singular, kind.text, found.figure);
    const auto write_slot = [&](const SlotUse& slot) {
      const std::size_t start = words.size();
      if (const std::optional<Seat> seat = seat_for(slot, found); !seat) {
        words += value(slot, found, details);
      } else if (context_.names == nullptr) {
        words += !slot.fallback.empty() ? slot.fallback : *seat == context_.player ? "the player" : "the opponent";
      } else {
        words += (*context_.names)[*seat];
        return;  // A name keeps its own spelling, even at the start of a sentence.
      }
      if (slot.capital()) capitalise(words, start);
    };
    scan_template(pattern, [&](std::string_view text) { words += text; }, write_slot);
  }

 private:
  std::optional<Seat> seat_for(const SlotUse& slot, const Finding& found) const {
    if (slot.is("player")) return context_.player;
    if (slot.is("opponent")) return opponent(context_.player);
    return slot.is("seat") ? std::optional(found.seat) : std::nullopt;
  }

  std::string value(const SlotUse& slot, const Finding& found, std::span<const Finding> details) const {
    if (slot.is("balls")) return balls(found.balls);
    if (slot.is("cause") || slot.is("scores")) return joined(details, "{list}, {next}");
    if (slot.is("figure")) return std::to_string(found.figure);
    if (slot.is("second_figure")) return std::to_string(found.second_figure);
    if (slot.is("other_balls")) return balls(found.other_balls);
    if (slot.is("term")) return std::string(catalogue_.text(found.term.text));
    if (slot.is("options")) return joined(details, "{list}, or {next}");
    if (slot.is("frame")) return std::string(frame_noun(context_.game, 1, catalogue_));
    if (slot.is("frames")) return std::string(frame_noun(context_.game, 2, catalogue_));
    if (slot.is("millimetres")) return millimetres(found.figure);
    if (slot.is("minutes")) return minutes_and_seconds(found.figure);
    if (slot.is("grounds")) return std::string(context_.grounds);
    return "{" + std::string(slot.spelling) + "}";
  }

  std::string balls(const BallSet& set) const {
    return context_.game != nullptr ? context_.game->balls_phrase(set, catalogue_) : "";
  }

  std::string joined(std::span<const Finding> details, std::string_view pair) const {
    std::string list;
    for (const Finding& detail : details) {
      std::string next;
      write(next, detail, {});
      list = list.empty() ? std::move(next) : fill_template(catalogue_.text(pair), {{"list", list}, {"next", next}});
    }
    return list;
  }

  const FindingContext& context_;
  const Catalogue& catalogue_;
};

}  // namespace

std::string finding_words(std::span<const Finding> findings, const FindingContext& context) {
  const FindingWriter writer(context);
  std::string words;
  if (!findings.empty()) words.reserve(usual_ruling_length);
  for (auto found = findings.begin(); found != findings.end();) {
    const auto next = std::find_if_not(found + 1, findings.end(), completes_statement);
    if (!words.empty()) words += found->kind->role == FindingRole::label ? " · " : " ";
    writer.write(words, *found, {found + 1, next});
    found = next;
  }
  return words;
}

void write_reason(const Game& game, Ruling& ruling, std::string_view grounds) {
  ruling.reason = finding_words(ruling.findings, {.game = &game, .player = ruling.player, .grounds = grounds});
}

std::string_view frame_noun(const Game* game, int count, const Catalogue& catalogue) {
  const FrameWord word = game != nullptr ? game->info().frame_word : GameInfo().frame_word;
  if (word == FrameWord::frame) return catalogue.plural("frame", "frames", count);
  return word == FrameWord::game ? catalogue.plural("game", "games", count) : catalogue.plural("rack", "racks", count);
}

std::string minutes_and_seconds(long long seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

}  // namespace cuelock

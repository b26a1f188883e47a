#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cuelock::vrclient {

enum class Icon : char16_t;  // In icon.hpp, so that a new one rebuilds little.

/// A button, a value that is stepped down and up, or plain text if it has neither function.
struct Row {
  std::string label;
  std::string value;
  std::function<void()> press;
  std::function<void(int)> step;  ///< By -1 or 1.
  bool strong = false;            ///< The one that most players want.
  bool half = false;              ///< It shares its line with the next.
  std::string detail;             ///< In small print, under the label.
  std::string id;                 ///< For rows whose labels may be the same, as players' names may.
  Icon icon{};
  std::optional<bool> on;       ///< Drawn as a switch.
  std::optional<double> level;  ///< How far a stepped value is through its range, from 0 to 1.
  bool destructive = false;     ///< It loses something, so the focus never comes to it by itself.

  const std::string& key() const { return id.empty() ? label : id; }
};

inline Row button(std::string label, std::function<void()> press, std::string value = "") {
  return {std::move(label), std::move(value), std::move(press)};
}

inline Row strong(Row row) {
  row.strong = true;
  return row;
}

inline Row half(Row row) {
  row.half = true;
  return row;
}

inline Row destructive(Row row) {
  row.destructive = true;
  return row;
}

inline Row with_icon(Icon icon, Row row) {
  row.icon = icon;
  return row;
}

inline Row explained(Row row, std::string detail) {
  row.detail = std::move(detail);
  return row;
}

inline Row stepper(std::string label, std::string value, std::function<void(int)> step) {
  return {std::move(label), std::move(value), {}, std::move(step)};
}

inline Row switch_row(std::string label, bool on, std::function<void()> flip) {
  Row row = button(std::move(label), std::move(flip), on ? "On" : "Off");
  row.on = on;
  return row;
}

/// `on` must outlive the row.
inline Row toggle(std::string label, bool& on) {
  return switch_row(std::move(label), on, [&on] { on = !on; });
}

/// Steps round the values of an enumeration, whose `names` are in its order. `choice` must outlive the row.
template <class Choice>
Row choice_row(std::string label, Choice& choice, std::span<const std::string_view> names) {
  return stepper(std::move(label), std::string(names[static_cast<std::size_t>(choice)]), [&choice, names](int way) {
    const auto count = static_cast<int>(names.size());
    choice = static_cast<Choice>((static_cast<int>(choice) + way + count) % count);
  });
}

/// What stands at the head of a page.
enum class Banner {
  none,
  wordmark,
  score,  ///< The players of the match on the table, and their score.
};

/// A graph, or a table from above. It is too dear to make in each frame, so its owner keeps it.
struct PagePicture {
  std::string svg;          ///< With a `viewBox`, and only what SVG Tiny has.
  std::string description;  ///< For those who cannot see it.
};

/// What a menu shows. It is made again in each frame, so it holds no state.
struct Page {
  std::string title;
  std::string text;
  std::vector<Row> rows;
  std::string code;      ///< In large letters, to be read out or copied.
  std::string footnote;  ///< Under the rows, so that it can change without moving them.
  Banner banner = Banner::none;
  std::string first_focus;  ///< The key of the row where the focus starts, if that is not the strong one.
  std::shared_ptr<const PagePicture> picture;  ///< Between the text and the rows.
};

}  // namespace cuelock::vrclient

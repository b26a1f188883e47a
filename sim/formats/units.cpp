#include "sim/formats/units.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>

#include <fast_float/fast_float.h>

#include "sim/formats/spelling.hpp"

namespace cuelock {
namespace {

struct Unit {
  Quantity quantity;
  double size;
  std::array<std::string_view, 6> spellings;  ///< The first is the one that messages suggest.
};

constexpr double inch = 0.0254;
constexpr double foot = 0.3048;

constexpr std::array units{
    Unit{Quantity::length, 1, {"m", "metre", "metres", "meter", "meters"}},
    Unit{Quantity::length, 0.01, {"cm", "centimetre", "centimetres", "centimeter", "centimeters"}},
    Unit{Quantity::length, 0.001, {"mm", "millimetre", "millimetres", "millimeter", "millimeters"}},
    Unit{Quantity::length, inch, {"in", "inch", "inches", "\"", "″", "”"}},
    Unit{Quantity::length, foot, {"ft", "foot", "feet", "'", "′", "’"}},
    Unit{Quantity::mass, 1, {"kg", "kilogram", "kilograms"}},
    Unit{Quantity::mass, 0.001, {"g", "gram", "grams"}},
    Unit{Quantity::mass, ounce, {"oz", "ounce", "ounces"}},
    Unit{Quantity::speed, 1, {"m/s"}},
    Unit{Quantity::speed, 0.01, {"cm/s"}},
    Unit{Quantity::speed, 0.001, {"mm/s"}},
    Unit{Quantity::acceleration, 1, {"m/s²", "m/s2", "m/s^2"}},
    Unit{Quantity::angle, 1, {"deg", "degree", "degrees", "°"}},
    Unit{Quantity::angular_acceleration, 1, {"rad/s²", "rad/s2", "rad/s^2"}},
    Unit{Quantity::per_speed, 1, {"s/m"}},
};

constexpr std::array<std::pair<std::string_view, double>, 7> fraction_signs{
    {{"⅛", 0.125}, {"¼", 0.25}, {"⅜", 0.375}, {"½", 0.5}, {"⅝", 0.625}, {"¾", 0.75}, {"⅞", 0.875}}};

// Each of these reads from the front of `rest` and removes what it has read.

bool take(std::string_view& rest, std::string_view prefix) {
  if (!rest.starts_with(prefix)) return false;
  rest.remove_prefix(prefix.size());
  return true;
}

void take_spaces(std::string_view& rest) {
  while (take(rest, " ") || take(rest, "\u00a0") || take(rest, "\u202f")) continue;
}

template <class Number>
std::optional<Number> take_number(std::string_view& rest) {
  Number number{};
  const auto [end, error] = [&] {
    if constexpr (std::is_integral_v<Number>) {
      return std::from_chars(rest.data(), rest.data() + rest.size(), number);
    } else {
      return fast_float::from_chars(rest.data(), rest.data() + rest.size(), number);
    }
  }();
  if (error != std::errc()) return std::nullopt;
  rest.remove_prefix(end - rest.data());
  return number;
}

std::optional<double> take_fraction(std::string_view& rest) {
  for (const auto& [sign, value] : fraction_signs) {
    if (take(rest, sign)) return value;
  }
  std::string_view after = rest;
  const auto above = take_number<unsigned>(after);
  if (!above || !take(after, "/")) return std::nullopt;
  const auto below = take_number<unsigned>(after);
  if (!below || *below == 0) return std::nullopt;
  rest = after;
  return static_cast<double>(*above) / *below;
}

/// "4.5", "-1/2", "4 1/2", "4-1/2" or "4½".
std::optional<double> take_amount(std::string_view& rest) {
  if (const auto fraction = take_fraction(rest)) return fraction;
  if (std::string_view unsigned_rest = rest; take(unsigned_rest, "-")) {
    if (const auto fraction = take_fraction(unsigned_rest)) {
      rest = unsigned_rest;
      return -*fraction;
    }
  }
  const auto whole = take_number<double>(rest);
  if (!whole || !std::isfinite(*whole)) return std::nullopt;
  std::string_view after = rest;
  if (!take(after, "-")) take_spaces(after);
  const auto fraction = take_fraction(after);
  if (!fraction) return whole;
  rest = after;
  return *whole + std::copysign(*fraction, *whole);
}

std::string unit_choices(Quantity quantity) {
  std::string choices;
  for (const Unit& unit : units) {
    if (unit.quantity == quantity) choices += (choices.empty() ? "" : ", ") + std::string(unit.spellings[0]);
  }
  return choices;
}

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Turns a decimal comma into a point, or says why it cannot be taken for one.
std::optional<std::string> replace_decimal_comma(std::string& text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string::npos) return std::nullopt;
  std::size_t first = comma;
  while (first > 0 && is_digit(text[first - 1])) --first;
  std::size_t end = comma + 1;
  while (end < text.size() && is_digit(text[end])) ++end;
  const bool other_mark = (first > 0 && text[first - 1] == '.') || (end < text.size() && text[end] == '.');
  if (other_mark || end == comma + 1 || text.find(',', end) != std::string::npos) {
    return "has a comma that is not a decimal mark; write thousands with no mark";
  }
  if (end - comma == 4 && comma > first && comma - first <= 3 && text[first] != '0') {
    const std::string whole = text.substr(first, comma - first);
    const std::string part = text.substr(comma + 1, 3);
    return "is ambiguous, since its comma may mark thousands or decimals; write " + whole + part + " or " + whole +
           "." + part;
  }
  text[comma] = '.';
  return std::nullopt;
}

/// The size of the unit with the longest spelling that fits.
std::optional<double> take_unit(std::string_view& rest, Quantity quantity) {
  std::optional<double> size;
  std::size_t longest = 0;
  for (const Unit& unit : units) {
    for (const std::string_view spelling : unit.spellings) {
      if (unit.quantity != quantity || spelling.size() <= longest || !rest.starts_with(spelling)) continue;
      size = unit.size;
      longest = spelling.size();
    }
  }
  rest.remove_prefix(longest);
  take(rest, ".");
  take_spaces(rest);
  return size;
}

/// Rounding gives "2 1/4 in", "57.15 mm" and 0.05715 the same bits, and so the same shots.
double rounded(double value) {
  return std::round(value * 1e12) / 1e12;
}

/// `bare` is the size of the unit of a number that has none, if that is allowed.
Result<double, std::string> read_amount(std::string_view text, Quantity quantity, std::optional<double> bare) {
  std::string lowered = folded(text);
  if (auto fault = replace_decimal_comma(lowered)) return *std::move(fault);
  std::string_view rest = lowered;
  const auto amount = take_amount(rest);
  if (!amount) return std::string("does not start with a number");
  take_spaces(rest);
  if (quantity == Quantity::ratio || quantity == Quantity::count) {
    if (!rest.empty()) return std::string("must be a plain number, with no unit");
    return *amount;
  }
  if (rest.empty() && bare) return rounded(*amount * *bare);
  const std::optional<double> size = take_unit(rest, quantity);
  if (size && rest.empty()) return rounded(*amount * *size);
  if (size == foot && *amount >= 0) {
    take(rest, "-");
    const auto inches = take_amount(rest);
    take_spaces(rest);
    if (inches && *inches >= 0 && take_unit(rest, quantity) == inch && rest.empty())
      return rounded(*amount * foot + *inches * inch);
  }
  return "must end in one unit (" + unit_choices(quantity) + ")";
}

/// Whether a fraction has more above its line than below, as "1 1/4" has when it loses its space.
bool has_improper_fraction(std::string_view text) {
  const std::size_t line = text.find('/');
  if (line == std::string_view::npos) return false;
  std::size_t first = line;
  while (first > 0 && is_digit(text[first - 1])) --first;
  std::string_view rest = text.substr(first);
  return take_fraction(rest).value_or(0) > 1;
}

struct ShownUnit {
  double size = 1;
  std::string suffix;
};

ShownUnit shown_unit(Quantity quantity, LengthUnit unit) {
  if (quantity == Quantity::length)
    return unit == LengthUnit::inches ? ShownUnit{inch, " in"} : ShownUnit{0.001, " mm"};
  if (quantity == Quantity::mass) return {0.001, " g"};
  if (quantity == Quantity::angle) return {1, "°"};
  const std::string symbol(unit_symbol(quantity));
  return {1, symbol.empty() ? "" : " " + symbol};
}

/// With no trailing zeros.
std::string decimal_text(double number, int decimals) {
  std::array<char, 340> digits{};
  std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0,
                                                std::chars_format::fixed, decimals)
                                      .ptr);
  if (text.find('.') == std::string::npos) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

/// "4 1/2 in", if the length is a whole number of sixty-fourths of an inch.
std::optional<std::string> inch_fraction(double metres) {
  constexpr std::int64_t finest = 64;
  const double count = std::round(std::abs(metres) / inch * finest);
  if (!(count < 1e9) || std::abs(count / finest * inch - std::abs(metres)) > 1e-12) return std::nullopt;
  const std::int64_t whole = static_cast<std::int64_t>(count) / finest;
  const std::int64_t part = static_cast<std::int64_t>(count) % finest;
  std::string text = metres < 0 && count > 0 ? "-" : "";
  if (whole > 0 || part == 0) text += std::to_string(whole) + " ";
  const std::int64_t common = std::gcd(part, finest);
  if (part > 0) text += std::to_string(part / common) + "/" + std::to_string(finest / common) + " ";
  return text + "in";
}

bool reads_as(const std::string& text, Quantity quantity, double value) {
  const auto back = read_measure(text, quantity);
  return back && *back == value;
}

std::optional<std::string> exact_in(double value, Quantity quantity, const ShownUnit& shown, int most_decimals) {
  for (int decimals = 0; decimals <= most_decimals; ++decimals) {
    std::string text = decimal_text(value / shown.size, decimals) + shown.suffix;
    if (reads_as(text, quantity, value)) return text;
  }
  return std::nullopt;
}

}  // namespace

Result<double, std::string> read_measure(std::string_view text, Quantity quantity) {
  return read_amount(text, quantity, std::nullopt);
}

Result<ParameterValue, std::string> parse_parameter(const Parameter& parameter, std::string_view text,
                                                    LengthUnit unit) {
  const Quantity quantity = parameter.quantity;
  ParameterValue value = folded(text);
  if (quantity != Quantity::word && std::ranges::count(parameter.words, std::get<std::string>(value)) == 0) {
    const auto number = read_amount(text, quantity, shown_unit(quantity, unit).size);
    if (!number) return number.error();
    if (quantity == Quantity::length && has_improper_fraction(text)) {
      return std::string("has a fraction greater than one; put a space after the whole number, as in 1 1/4");
    }
    value = *number;
  }
  TableSpec trial;
  if (!set_parameter(trial, parameter.key, value)) return value;
  if (quantity != Quantity::length && quantity != Quantity::mass) return "must be " + allowed_values(parameter);
  return "must be " + format_value(parameter.low, quantity, unit) + " to " +
         format_value(parameter.high, quantity, unit);
}

std::string format_value(const ParameterValue& value, Quantity quantity, LengthUnit unit) {
  const auto* number = std::get_if<double>(&value);
  if (number == nullptr) return std::get<std::string>(value);
  const ShownUnit shown = shown_unit(quantity, unit);
  int decimals = shown.size == 1 && quantity != Quantity::angle ? 6 : 2;
  if (shown.size == inch) {
    if (auto fraction = inch_fraction(*number)) return *std::move(fraction);
    decimals = 4;
  }
  return decimal_text(*number / shown.size, decimals) + shown.suffix;
}

std::optional<std::string> exact_measure(double value, Quantity quantity, LengthUnit unit) {
  if (unit == LengthUnit::inches && quantity == Quantity::length) {
    if (auto text = inch_fraction(value); text && reads_as(*text, quantity, value)) return text;
    if (auto text = exact_in(value, quantity, shown_unit(quantity, unit), 6)) return text;
  }
  return exact_in(value, quantity, shown_unit(quantity, LengthUnit::millimetres), 9);
}

std::optional<LengthUnit> unit_of_length(std::string_view text) {
  std::string lowered = folded(text);
  if (!read_measure(text, Quantity::length) || replace_decimal_comma(lowered)) return std::nullopt;
  std::string_view rest = lowered;
  take_amount(rest);
  take_spaces(rest);
  const std::optional<double> size = take_unit(rest, Quantity::length);
  return size == inch || size == foot ? LengthUnit::inches : LengthUnit::millimetres;
}

}  // namespace cuelock

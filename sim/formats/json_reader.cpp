#include "sim/formats/json_reader.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include <nlohmann/json.hpp>

#include "sim/formats/json_limits.hpp"
#include "sim/math/hex.hpp"

namespace cuelock {
namespace {

using nlohmann::json;

struct Fault : std::runtime_error {
  Fault(std::string where, const std::string& cause) : std::runtime_error(cause), path(std::move(where)) {}
  std::string path;
};

std::string escaped(std::string_view text, std::size_t most) {
  const std::string quoted = json(text.substr(0, most)).dump(-1, ' ', true, json::error_handler_t::replace);
  return quoted.substr(1, quoted.size() - 2) + (text.size() > most ? "..." : "");
}

std::string member_path(const std::string& path, std::string_view key) {
  const bool plain = key.size() <= 40 && std::ranges::all_of(key, [](char c) { return c >= ' ' && c <= '~'; });
  return path + (path.empty() ? "" : ".") + (plain ? std::string(key) : escaped(key, 40));
}

std::string item_path(const std::string& path, std::size_t index) {
  return path + "[" + std::to_string(index) + "]";
}

/// One pass over the text that builds nothing. It stops at the first fault of syntax, size or a repeated key, or at
/// the value with the wanted path, so that the stream's position gives the line.
class Scan : public json::json_sax_t {
 public:
  explicit Scan(const std::string* wanted) : wanted_(wanted) {}
  const std::string& fault() const { return fault_; }

  bool null() override { return value(); }
  bool boolean(bool) override { return value(); }
  bool number_integer(json::number_integer_t) override { return value(); }
  bool number_unsigned(json::number_unsigned_t) override { return value(); }
  bool number_float(json::number_float_t, const std::string&) override { return value(); }
  bool string(std::string&) override { return value(); }
  bool binary(json::binary_t&) override { return value(); }
  bool start_object(std::size_t) override { return open(); }
  bool start_array(std::size_t) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& key) override {
    if (open_.back().keys.size() == max_json_keys)
      return stop("an object has more than " + std::to_string(max_json_keys) + " keys");
    open_.back().key = key;
    return open_.back().keys.insert(key).second || stop("the key " + in_quotes(key) + " appears twice");
  }

  bool parse_error(std::size_t, const std::string&, const json::exception& error) override {
    // Drops the library's error number and position, and the raw bytes that it quotes.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
    return stop("not valid JSON: " + escaped(cause.substr(0, cause.find("; last read")), 160));
  }

 private:
  struct Container {
    std::string path;
    std::set<std::string> keys;
    std::string key;
    std::size_t items = 0;
  };

  bool value() {
    if (++values_ > max_json_values) return stop("more than " + std::to_string(max_json_values) + " JSON values");
    if (wanted_ == nullptr) return true;
    if (!open_.empty()) {
      Container& in = open_.back();
      path_ = in.keys.empty() ? item_path(in.path, in.items++) : member_path(in.path, in.key);
    }
    return path_ != *wanted_;
  }

  bool open() {
    if (open_.size() == max_json_depth) return stop("nested more than " + std::to_string(max_json_depth) + " deep");
    if (!value()) return false;
    open_.push_back({.path = path_});
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  bool stop(std::string fault) {
    fault_ = std::move(fault);
    return false;
  }

  const std::string* wanted_;
  std::vector<Container> open_;
  std::size_t values_ = 0;
  std::string path_;
  std::string fault_;
};

/// The parser keeps all that it has read since the last string or number. To report a fault it spells each line break
/// and tab of that in eight bytes, several times over.
bool has_long_blank_run(std::string_view text) {
  if (text.size() <= max_blank_run) return false;
  std::size_t run = 0;
  for (const char letter : text) {
    if (letter == '"' || (letter >= '0' && letter <= '9')) run = 0;
    if ((letter == '\n' || letter == '\r' || letter == '\t') && ++run > max_blank_run) return true;
  }
  return false;
}

std::size_t lines_before_stop(std::string_view text, const std::string* wanted) {
  std::istringstream stream{std::string(text)};
  Scan scan(wanted);
  json::sax_parse(stream, &scan);
  stream.clear();
  // The parser reads one character past a number.
  const auto read = std::max<std::streamoff>(stream.tellg(), 1) - 1;
  return static_cast<std::size_t>(std::ranges::count(text.substr(0, static_cast<std::size_t>(read)), '\n'));
}

}  // namespace

bool is_utf8(std::string_view text) {
  const auto written = [&](json::error_handler_t bad_bytes) { return json(text).dump(-1, ' ', false, bad_bytes); };
  return written(json::error_handler_t::ignore) == written(json::error_handler_t::replace);
}

std::string in_quotes(std::string_view text) {
  return '"' + escaped(text, 40) + '"';
}

void read_json(std::string_view text, const std::string& file, std::size_t first_line,
               const std::function<void(const JsonReader&)>& read) {
  const auto error = [&](const std::string* path, const std::string& cause) {
    return file.empty() ? InputError(cause) : InputError(file, first_line + lines_before_stop(text, path), cause);
  };
  if (has_long_blank_run(text)) {
    const std::string cause =
        "more than " + std::to_string(max_blank_run) + " line breaks and tabs with no text or number between them";
    throw file.empty() ? InputError(cause) : InputError(file, first_line, cause);
  }
  if (Scan scan(nullptr); !json::sax_parse(text, &scan)) {
    const bool is_text = text.find('\0') == std::string_view::npos && is_utf8(text);
    throw error(nullptr, is_text ? scan.fault() : "not valid JSON: it is not UTF-8 text");
  }
  const json document = json::parse(text);
  try {
    read(JsonReader(document, ""));
  } catch (const Fault& fault) {
    throw error(&fault.path, fault.path.empty() ? fault.what() : fault.path + ": " + fault.what());
  }
}

void JsonReader::fail(const std::string& cause) const {
  throw Fault(path_, cause);
}

void JsonReader::require(bool holds, std::string_view expected) const {
  if (holds) return;
  std::string found = value_->is_object() ? "an object" : "a list";
  if (value_->is_primitive()) found = is_text() ? in_quotes(value_->get_ref<const std::string&>()) : value_->dump();
  fail("expected " + std::string(expected) + ", not " + found);
}

bool JsonReader::is_object() const {
  return value_->is_object();
}
bool JsonReader::is_array() const {
  return value_->is_array();
}
bool JsonReader::is_text() const {
  return value_->is_string();
}
bool JsonReader::is_null() const {
  return value_->is_null();
}

JsonReader JsonReader::operator[](std::string_view key) const {
  require(is_object(), "an object");
  const auto member = value_->find(key);
  if (member == value_->end()) fail(in_quotes(key) + " is missing");
  return {*member, member_path(path_, key)};
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
  require(is_object(), "an object");
  const auto member = value_->find(key);
  if (member == value_->end() || member->is_null()) return std::nullopt;
  return JsonReader(*member, member_path(path_, key));
}

void JsonReader::allow_only(std::span<const std::string_view> keys) const {
  require(is_object(), "an object");
  for (const auto& [key, value] : value_->get_ref<const json::object_t&>()) {
    if (std::ranges::find(keys, key) == keys.end()) JsonReader(value, member_path(path_, key)).fail("unknown key");
  }
}

std::vector<std::pair<std::string, JsonReader>> JsonReader::members() const {
  require(is_object(), "an object");
  std::vector<std::pair<std::string, JsonReader>> found;
  for (const auto& [key, value] : value_->get_ref<const json::object_t&>()) {
    found.emplace_back(key, JsonReader(value, member_path(path_, key)));
  }
  return found;
}

std::vector<JsonReader> JsonReader::items(std::size_t least, std::size_t most) const {
  require(is_array(), "a list");
  const std::size_t size = value_->size();
  if (size < least || size > most) {
    const std::string bound = least == most ? "" : (size < least ? "at least " : "at most ");
    fail("expected " + bound + std::to_string(size < least ? least : most) + " items, not " + std::to_string(size));
  }
  std::vector<JsonReader> found;
  found.reserve(size);
  for (const json& item : *value_) found.emplace_back(item, item_path(path_, found.size()));
  return found;
}

bool JsonReader::boolean() const {
  require(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

double JsonReader::number() const {
  require(value_->is_number(), "a number");
  return value_->get<double>();
}

const std::string& JsonReader::text() const {
  require(is_text(), "text");
  return value_->get_ref<const std::string&>();
}

std::int64_t JsonReader::integer(std::int64_t low, std::int64_t high) const {
  const double value = number();
  require(value == std::floor(value), "a whole number");
  if (value < static_cast<double>(low) || value > static_cast<double>(high)) {
    require(false, "a whole number from " + std::to_string(low) + " to " + std::to_string(high));
  }
  return static_cast<std::int64_t>(value);
}

std::int32_t JsonReader::int32() const {
  using Limits = std::numeric_limits<std::int32_t>;
  return static_cast<std::int32_t>(integer(Limits::min(), Limits::max()));
}

std::size_t JsonReader::one_of(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, text());
  if (found == names.end()) {
    std::string listed;
    for (const std::string_view name : names) listed.append(listed.empty() ? "one of " : ", ").append(name);
    require(false, listed);
  }
  return static_cast<std::size_t>(found - names.begin());
}

void JsonReader::fill(std::span<std::uint8_t> bytes) const {
  if (!read_hex(text(), bytes)) require(false, std::to_string(2 * bytes.size()) + " hex digits");
}

}  // namespace cuelock

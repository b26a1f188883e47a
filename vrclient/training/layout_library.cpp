#include "vrclient/training/layout_library.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "vrclient/menu/text_entry.hpp"
#include "vrclient/training/layout_fields.hpp"

namespace cuelock::vrclient {
namespace {

std::string without_outer_blanks(const std::string& name) {
  const std::size_t first = name.find_first_not_of(' ');
  return first == std::string::npos ? "" : name.substr(first, name.find_last_not_of(' ') + 1 - first);
}

}  // namespace

void each_field(Like<KeptLayout> auto& kept, auto field) {
  each_field(kept.layout, field);
  field("deleted", kept.deleted, omitted_if_zero);
}

LayoutLibrary::LayoutLibrary(const std::filesystem::path& home, SaveQueue& saves, Notices& notices)
    : file_(home / "layouts.json", "your layouts", 1, saves, notices) {
  file_.load([this](const JsonReader& contents) {
    std::vector<KeptLayout> read;
    read_value(contents, read);
    layouts_ = std::move(read);
  });
  for (KeptLayout& kept : layouts_) kept.id = ++last_id_;
}

std::vector<const KeptLayout*> LayoutLibrary::listed(bool deleted) const {
  std::vector<const KeptLayout*> list;
  for (const KeptLayout& kept : layouts_) {
    if (kept.deleted == deleted) list.push_back(&kept);
  }
  return list;
}

const KeptLayout* LayoutLibrary::find(int id) const {
  const auto found = std::ranges::find(layouts_, id, &KeptLayout::id);
  return found == layouts_.end() ? nullptr : &*found;
}

std::optional<std::string> LayoutLibrary::naming_fault(const std::string& name, int id) const {
  const auto has_it = [&](const KeptLayout& kept) {
    return !kept.deleted && kept.id != id && kept.layout.name == name;
  };
  if (std::ranges::any_of(layouts_, has_it)) return "you already have a layout of that name";
  return analysis::layout_name_fault(name);
}

std::optional<std::string> LayoutLibrary::room_fault() const {
  if (listed(false).size() < most_saved) return std::nullopt;
  return fmt::format("you have {} layouts, which is the most, so delete one first", most_saved);
}

std::string LayoutLibrary::free_name(const std::string& wanted) const {
  std::string name = wanted;
  TextEntry stem{.text = analysis::layout_name_fault(wanted) ? "Layout" : wanted};
  for (int number = 2; naming_fault(name, 0); ++number) {
    while (analysis::layout_name_fault(name = fmt::format("{} {}", stem.text, number))) stem.erase();
  }
  return name;
}

std::optional<std::string> LayoutLibrary::add(analysis::SavedLayout layout) {
  layout.name = without_outer_blanks(layout.name);
  if (auto fault = naming_fault(layout.name, 0)) return fault;
  if (auto fault = room_fault()) return fault;
  layouts_.insert(layouts_.begin(), {++last_id_, std::move(layout)});
  save();
  return std::nullopt;
}

std::optional<std::string> LayoutLibrary::rename(int id, const std::string& name) {
  const auto kept = std::ranges::find(layouts_, id, &KeptLayout::id);
  if (kept == layouts_.end()) return "that layout has gone";
  if (auto fault = naming_fault(without_outer_blanks(name), id)) return fault;
  kept->layout.name = without_outer_blanks(name);
  save();
  return std::nullopt;
}

void LayoutLibrary::remove(int id) {
  const auto kept = std::ranges::find(layouts_, id, &KeptLayout::id);
  if (kept == layouts_.end()) return;
  kept->deleted = true;
  std::rotate(layouts_.begin(), kept, kept + 1);
  if (const std::vector<const KeptLayout*> deleted = listed(true); deleted.size() > most_deleted)
    layouts_.erase(layouts_.begin() + (deleted.back() - layouts_.data()));
  save();
}

std::optional<std::string> LayoutLibrary::restore(int id) {
  const auto kept = std::ranges::find(layouts_, id, &KeptLayout::id);
  if (kept == layouts_.end() || !kept->deleted) return std::nullopt;
  if (auto fault = room_fault()) return fault;
  kept->layout.name = free_name(kept->layout.name);
  kept->deleted = false;
  save();
  return std::nullopt;
}

void LayoutLibrary::save() {
  file_.save([layouts = layouts_] { return to_json_value(layouts); });
}

}  // namespace cuelock::vrclient

#pragma once

#include "analysis/practice/saved_layout.hpp"
#include "vrclient/session/earned_file.hpp"

namespace cuelock::vrclient {

struct KeptLayout {
  int id = 0;  ///< For this run of the program.
  analysis::SavedLayout layout;
  bool deleted = false;
};

/// The player's saved layouts, and those that they last deleted. A change returns why it cannot be made, or nothing.
class LayoutLibrary {
 public:
  static constexpr std::size_t most_saved = 200;
  static constexpr std::size_t most_deleted = 20;

  LayoutLibrary(const std::filesystem::path& home, SaveQueue& saves, Notices& notices);

  /// The newest first. The pointers last until the next change.
  std::vector<const KeptLayout*> listed(bool deleted) const;
  /// Null if there is none.
  const KeptLayout* find(int id) const;
  /// `wanted`, with a number after it if a layout has that name.
  std::string free_name(const std::string& wanted) const;

  std::optional<std::string> add(analysis::SavedLayout layout);
  std::optional<std::string> rename(int id, const std::string& name);
  void remove(int id);
  std::optional<std::string> restore(int id);

 private:
  std::optional<std::string> naming_fault(const std::string& name, int id) const;
  std::optional<std::string> room_fault() const;
  void save();

  EarnedFile file_;
  std::vector<KeptLayout> layouts_;
  int last_id_ = 0;
};

}  // namespace cuelock::vrclient

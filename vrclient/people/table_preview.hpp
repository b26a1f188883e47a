#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "vrclient/menu/page.hpp"
#include "vrclient/session/server_link.hpp"

namespace cuelock::vrclient {

/// One value in which a host's table is not as the server's.
struct TableDifference {
  std::string label;  ///< "Corner pockets: mouth".
  std::string own;
  std::string usual;  ///< Empty if the server's table has no such value.
};

/// A host's own table, as a guest is shown it.
struct TablePreview {
  std::string fault;  ///< Why this program cannot play on it. The rest is then empty.
  std::string words;  ///< Its name and size.
  std::vector<TableDifference> differences;
  std::shared_ptr<const PagePicture> picture;
};

/// Keeps the latest preview, which is too dear to make in each frame.
class TablePreviews {
 public:
  /// The invitation must have a table.
  const TablePreview& of(const msg::Invitation& invitation, const Lobby& lobby);

 private:
  std::string code_;
  TablePreview preview_;
};

}  // namespace cuelock::vrclient

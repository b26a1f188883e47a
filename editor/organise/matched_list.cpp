#include "editor/organise/matched_list.hpp"

#include <QDir>

#include "editor/review/records/source.hpp"
#include "editor/shell/file_dialogs.hpp"
#include "os/durable_file.hpp"

namespace cuelock::editor {

void choose_matched_list(Arranger& arranger, const std::function<void(const MatchedList&)>& take) {
  const auto read = [&arranger, take](const QString& path) {
    arranger.perform([head = arranger.tournament().head, file = path.toStdString(), take](ServerSource& server) {
      MatchedList matched{
          analysis::read_entry_list(os::read_file(file, analysis::max_entry_list_bytes), file, head.plan)};
      std::vector<std::string> names;
      names.reserve(matched.list.rows.size());
      for (const analysis::EntryRow& row : matched.list.rows) names.push_back(row.name);
      matched.matches = server.match_names(head.id, names);
      return Arranger::Sequel([take, matched] { take(matched); });
    });
  };
  choose_file_to_open(QDir::currentPath(), "Lists of players (*.csv *.tsv *.txt)", read);
}

}  // namespace cuelock::editor

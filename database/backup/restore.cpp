#include "database/backup/restore.hpp"

#include <algorithm>
#include <chrono>
#include <sstream>

#include "database/backup/backup.hpp"
#include "database/history.hpp"
#include "database/players.hpp"
#include "database/queries.hpp"
#include "os/durable_file.hpp"
#include "os/folder_lock.hpp"
#include "sim/formats/json_reader.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::database {
namespace {

constexpr std::size_t max_mark_bytes = std::size_t{64} << 20U;

enum class Comparison { unreadable, behind, same, ahead };

/// How the database that is in place stands to the backup's.
Comparison compare_with_backup(const std::filesystem::path& file, Database& backup) {
  try {
    Database present = Database::open_to_read(file);
    present.check_pages();
    const std::vector<std::int64_t> sizes = history_sizes(present);
    const std::vector<std::int64_t> saved = history_sizes(backup);
    if (!std::ranges::equal(sizes, saved, std::less_equal{})) return Comparison::ahead;
    if (present.server_key() != backup.server_key())
      return last_match(present) > 0 ? Comparison::ahead : Comparison::behind;
    return sizes == saved ? Comparison::same : Comparison::behind;
  } catch (const PassingError&) {
    throw;
  } catch (const InputError&) {
    return has_newer_schema(file) ? Comparison::ahead : Comparison::unreadable;
  }
}

void add_account_commands(std::vector<std::string>& commands, const Account& now, const Account* saved) {
  const std::string reason = "\tcarried over a restore";
  if (now.barred() && (saved == nullptr || !saved->barred())) {
    // The backup may know the account by other keys, or not at all.
    if (saved != nullptr) commands.push_back("ban\t" + hex(now.id) + reason);
    for (const PublicKey& key : now.keys) {
      if (saved == nullptr || std::ranges::count(saved->keys, key) == 0)
        commands.push_back("ban\t" + hex(key) + reason);
    }
  }
  if (saved == nullptr) return;
  if (now.status == AccountStatus::anonymised) {
    if (saved->status != now.status) commands.push_back("anonymise\t" + hex(now.id));
    return;
  }
  if (now.muted && !saved->muted) commands.push_back("mute\t" + hex(now.id) + reason);
  if (now.name_fixed && now.name != saved->name) commands.push_back("rename\t" + hex(now.id) + "\t" + now.name);
}

/// What has been forbidden or removed since the backup. A damaged file can often still say.
std::optional<std::vector<std::string>> commands_since(const std::filesystem::path& file, Database& backup) {
  try {
    Database present = Database::open_to_read(file);
    if (present.server_key() != backup.server_key()) return std::nullopt;
    std::vector<std::string> commands;
    const std::vector<Account> saved = read_accounts(backup);
    for (const Account& account : read_accounts(present)) {
      const auto found = std::ranges::lower_bound(saved, account.id, {}, &Account::id);
      add_account_commands(commands, account, found != saved.end() && found->id == account.id ? &*found : nullptr);
    }
    const std::vector<RoleChange> roles = read_roles(present);
    for (const RoleChange& held : read_roles(backup)) {
      const auto same = [&](const RoleChange& role) { return role.key == held.key && role.role == held.role; };
      if (std::ranges::any_of(roles, same)) continue;
      commands.push_back("revoke\t" + hex(held.key) + "\t" +
                         std::string(role_names[static_cast<std::size_t>(held.role)]));
    }
    const std::vector<RedactedFlag> redacted = redacted_flags(backup);
    for (const RedactedFlag& flag : redacted_flags(present)) {
      if (flag.match > last_match(backup) || std::ranges::count(redacted, flag) > 0) continue;
      commands.push_back("redact\t" + std::to_string(flag.match) + "\t" + std::to_string(flag.seq) + "\t" +
                         std::to_string(flag.seat));
    }
    return commands;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Decides whether the backup may take the place of what is there, and marks the folder if history may be lost.
Restored judge_restoring(const std::filesystem::path& data, const std::filesystem::path& copy, NewerHistory newer) {
  Database backup = Database::open_to_read(copy / "cuelock.db");
  const Comparison present = compare_with_backup(data / "cuelock.db", backup);
  if (present == Comparison::ahead && newer == NewerHistory::refuse) {
    throw InputError((data / "cuelock.db").string() +
                     ": it is sound, and has matches, accounts or commands that the backup lacks. Nothing was changed. "
                     "To lose those all the same, add --discard-newer");
  }
  Restored restored{.history_lost = present != Comparison::same};
  const std::optional<std::vector<std::string>> commands = commands_since(data / "cuelock.db", backup);
  if (commands) restored.carried_over = commands->size();
  if (!restored.history_lost) return restored;
  // An earlier restore's commands may not have been given yet.
  const std::filesystem::path mark = data / backup_mark;
  std::string lines = std::filesystem::exists(mark) ? os::read_file(mark, max_mark_bytes) : "";
  for (const std::string& command : commands.value_or(std::vector<std::string>())) lines += command + "\n";
  os::write_private_file(data / "restoring" / backup_mark, lines);
  return restored;
}

}  // namespace

Restored restore_backup(const std::filesystem::path& data, const std::filesystem::path& copy, NewerHistory newer) {
  namespace fs = std::filesystem;
  os::make_folder(data);
  const os::FolderLock lock(data);
  if (!lock.held()) throw InputError(data.string() + ": a server is using this folder. Stop it first");
  const fs::path draft = data / "restoring";
  fs::remove(draft / backup_mark);
  Restored restored;
  try {
    const MatchId last = copy_data(copy, draft);
    restored = judge_restoring(data, draft, newer);
    restored.last_match = last;
  } catch (const InputError&) {
    fs::remove_all(draft);
    throw;
  }

  const auto now_ms = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  const fs::path aside = data / ("replaced-" + std::to_string(now_ms));
  for (const char* file : {"cuelock.db", "cuelock.db-wal", "cuelock.db-shm", "server.key", "tls.pem"}) {
    if (!fs::exists(data / file)) continue;
    os::make_folder(aside);
    fs::rename(data / file, aside / file);
    restored.replaced = aside;
  }
  if (restored.replaced) {
    fs::permissions(aside, fs::perms::owner_all);
    os::make_durable(aside);
  }
  // The database comes last, so that it is never there without its mark.
  for (const char* file : {backup_mark, "server.key", "tls.pem", "cuelock.db"}) {
    if (fs::exists(draft / file)) fs::rename(draft / file, data / file);
    os::make_durable(data);
  }
  fs::remove_all(draft);
  note_in_audit(data, "restore " + in_quotes(os::absolute_folder(copy).filename().string()),
                "restored as far as match " + std::to_string(restored.last_match));
  return restored;
}

std::optional<std::vector<std::string>> record_loss(const std::filesystem::path& data, Database& writer,
                                                    const record::SigningKey& key, std::int64_t time_ms) {
  if (!std::filesystem::exists(data / backup_mark)) return std::nullopt;
  commit(writer, std::array{Write(record::sign_history_loss(last_match_id_used(writer), time_ms, key))});
  std::vector<std::string> commands;
  std::istringstream lines(os::read_file(data / backup_mark, max_mark_bytes));
  for (std::string line; std::getline(lines, line);) commands.push_back(line);
  return commands;
}

void end_restoring(const std::filesystem::path& data) {
  std::filesystem::remove(data / backup_mark);
  os::make_durable(data);
}

}  // namespace cuelock::database

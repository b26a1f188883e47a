#include "editor/review/records/verdict_words.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace cuelock::editor {
namespace {

std::string other_revision_words(const record::Verdict& verdict) {
  const record::CoverageWords coverage = record::coverage_words(verdict);
  std::string words =
      fmt::format("Recorded under {}. Every signature holds, and positions and rulings are as recorded. Checked: {}.",
                  verdict.detail, coverage.checked);
  if (!coverage.unchecked.empty()) words += " Not checked: " + coverage.unchecked + ".";
  if (verdict.physics.checked == verdict.physics.total) return words;
  return words + (verdict.physics.checked == 0 ? " The motion is approximate."
                                               : " The motion of the unchecked shots is approximate.");
}

}  // namespace

std::string verdict_title(const CheckedMatch& match) {
  const record::Verdict& verdict = match.verdict();
  if (verdict.kind == record::Verdict::Kind::other_revision) return "Another revision";
  return verdict.kind == record::Verdict::Kind::verified ? "Verified" : "Failed verification";
}

std::string verdict_words(const CheckedMatch& match) {
  const record::Verdict& verdict = match.verdict();
  if (verdict.kind == record::Verdict::Kind::failed) {
    return "This record cannot be trusted. The first fault is in " + verdict.detail + ".";
  }
  const std::string words =
      verdict.kind == record::Verdict::Kind::verified
          ? fmt::format("All {} actions were simulated again to the recorded hashes, and every signature holds.",
                        match.review().size())
          : other_revision_words(verdict);
  return match.key_checked()
             ? words
             : words + " Anyone can sign a file, so compare the server's key with the one that its operator publishes.";
}

ActionCheck check_of(const CheckedMatch& match, std::size_t action) {
  if (const std::vector<record::Checked>& sound = match.verdict().sound_actions; action < sound.size())
    return sound[action] == record::Checked::everything ? ActionCheck::verified : ActionCheck::signature_only;
  return match.at_fault(action) ? ActionCheck::failed : ActionCheck::unchecked;
}

std::string check_label(ActionCheck check) {
  return std::array{"✓", "signed", "failed", "unchecked"}[static_cast<std::size_t>(check)];
}

std::string check_words(const CheckedMatch& match, std::size_t action) {
  const ActionCheck check = check_of(match, action);
  if (check == ActionCheck::failed) return "Failed: " + match.verdict().detail + ".";
  if (check == ActionCheck::unchecked) return "Not checked, because of an earlier fault.";
  std::string words = "Signature and hash verified.";
  if (match.verdict().sound_actions[action] == record::Checked::physics) {
    words = "Signature and motion verified. The ruling is as recorded, under other rules.";
  } else if (check == ActionCheck::signature_only) {
    words =
        match.review().shoot(action) != nullptr ? "Signature holds. The motion is approximate." : "Signature holds.";
  }
  if (const std::optional<footage::TracedStroke> traced = match.stroke(action)) words += " " + traced->words();
  if (std::ranges::count(match.verdict().missing_traces, static_cast<std::int64_t>(action)) > 0) {
    words += " The trace of its stroke was promised, but has not arrived.";
  }
  return words;
}

}  // namespace cuelock::editor

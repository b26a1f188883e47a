#include "editor/referee_desk.hpp"

#include "analysis/review/commentary.hpp"
#include "analysis/review/evidence.hpp"
#include "editor/records/source.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/match/dispute_state.hpp"
#include "sim/math/hex.hpp"

namespace cuelock::editor {

struct RefereeDesk::Option {
  RefereeRuling ruling;
  std::string label;
  std::string effect;
};

RefereeDesk::RefereeDesk(MatchView& match) : match_(match) {
  connect(&match, &MatchView::caseChanged, this, &RefereeDesk::describe_match);
}

RefereeDesk::~RefereeDesk() = default;

void RefereeDesk::set_server(std::shared_ptr<ServerSource> server, const QString& key) {
  server_ = std::move(server);
  key_ = key;
  describe_match();
}

void RefereeDesk::describe_match() {
  seated_ = live_ = paused_ = outdated_ = false;
  if (const std::shared_ptr<const Case>& shown = match_.shown()) {
    const Replay& replay = shown->replay();
    for (const Player& player : replay.header.players) {
      for (const PublicKey& key : player.keys) seated_ = seated_ || text(hex(key)) == key_;
    }
    outdated_ = seen_ && dispute_state_of(seen_->replay().notes).items != dispute_state_of(replay.notes).items;
    live_ = replay.seal.status == MatchStatus::live;
    paused_ = live_ && dispute_state_of(replay.notes).pause.has_value();
  }
  Q_EMIT changed();
}

void RefereeDesk::prepare() {
  seen_ = match_.shown();
  action_ = match_.current();
  refusal_.clear();
  outdated_ = false;
  const Replay& replay = seen_->replay();
  offered_ = {{{Decision::uphold}, "Uphold", live_ ? "Play stands, and goes on." : "The result stands."}};
  if (live_) {
    offered_.push_back(paused_
                           ? Option{{Decision::resume}, "Resume play", "The clock starts afresh. Open flags stay open."}
                           : Option{{Decision::pause},
                                    "Pause the match",
                                    "Until any next ruling, or for 30 minutes. Open flags stay open."});
    if (match_.atShot()) {
      offered_.push_back({{Decision::restore, action_},
                          "Restore the position before action " + std::to_string(action_),
                          "The balls, the turn and the score go back. Later actions stay in the record."});
    }
    const std::string frame(analysis::frame_word(seen_->review().game()));
    for (const Seat seat : {0, 1}) {
      offered_.push_back({{Decision::award_frame, {}, seat},
                          "Award the " + frame + " to " + replay.names[seat],
                          "The " + frame + " that is now being played ends."});
    }
  }
  if (replay.seal.status != MatchStatus::aborted) {
    for (const Seat seat : {0, 1}) {
      offered_.push_back({{Decision::award_match, {}, seat},
                          "Award the match to " + replay.names[seat],
                          live_ ? "The match ends for good, and is rated."
                                : "The ratings are corrected. A knockout tournament voids and replays whatever "
                                  "followed from the old result."});
    }
    offered_.push_back({{Decision::void_match},
                        "Void the match",
                        live_ ? "The match ends for good, unrated."
                              : "The result and its rating changes are taken away. A tournament replays it, and "
                                "whatever followed from it."});
  }
  QList<QVariantList> rows;
  for (const Option& option : offered_) rows.push_back({text(option.label), text(option.effect)});
  options_.assign(rows);

  rows.clear();
  for (const Note& flag : dispute_state_of(replay.notes).open) {
    const analysis::Fact words = analysis::note_words(flag, replay.names);
    rows.push_back({text(words.label), text(words.value)});
  }
  settles_.assign(rows);
  Q_EMIT changed();
}

int RefereeDesk::pauseOption() const {
  const auto found =
      std::ranges::find_if(offered_, [](const Option& option) { return !settles_flags(option.ruling.decision); });
  return found == offered_.end() ? -1 : static_cast<int>(found - offered_.begin());
}

void RefereeDesk::rule(int option, const QString& reason) {
  if (option < 0 || option >= std::ssize(offered_)) return;
  send(reason, [server = server_, seen = seen_, chosen = offered_[option].ruling](const std::string& grounds) {
    RefereeRuling ruling = chosen;
    ruling.reason = grounds;
    return server->rule(seen->replay(), ruling);
  });
}

void RefereeDesk::flag(const QString& reason) {
  send(reason, [server = server_, seen = seen_, action = action_](const std::string& grounds) {
    return server->flag(seen->replay(), action, grounds);
  });
}

void RefereeDesk::send(const QString& reason, const std::function<msg::Noted(const std::string&)>& call) {
  if (!server_ || !seen_ || sending()) return;
  // A reason is one paragraph, however it was pasted.
  const std::string grounds = reason.simplified().toStdString();
  const std::optional<std::string> fault = reason_fault(grounds);
  refusal_ = fault ? "The reason will not do: " + text(*fault) + "." : "";
  if (!fault) {
    worker_.run([call, grounds] { return call(grounds); },
                [this, names = seen_->replay().names](const msg::Noted& noted) {
                  QString words = text(analysis::note_words(noted.note, names).label) + ".";
                  for (const Seat seat : {0, 1}) {
                    if (!noted.ratings) continue;
                    words += QString(" %1 is now rated %2.")
                                 .arg(text(names[seat]), QString::number((*noted.ratings)[seat].rating, 'f', 0));
                  }
                  Q_EMIT changed();
                  Q_EMIT recorded(words);
                },
                [this](const QString& message) {
                  refusal_ = message;
                  Q_EMIT changed();
                  Q_EMIT refused();
                });
  }
  Q_EMIT changed();
}

}  // namespace cuelock::editor

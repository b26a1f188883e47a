// What web/ may call. Emscripten writes its TypeScript declarations from the list at the end.
#include <string>

#include "analysis/coach/coach.hpp"
#include "analysis/coach/coach_json.hpp"
#include "analysis/coach/coach_pictures.hpp"
#include "sim/formats/record_json.hpp"
#include "sim/math/hex.hpp"
#include "viewer/coach_panel.hpp"
#include "viewer/page_values.hpp"
#include "viewer/panels.hpp"
#include "viewer/table_view.hpp"

namespace cuelock::viewer {
namespace {

struct ActionFacts {
  double start = 0;
  double end = 0;
  std::optional<double> aim_deg;
  std::size_t frame = 0;
  bool notable = false;  ///< A foul, the end of a frame or a referee's action, which takes longer to read about.
};

class Match {
 public:
  /// `bytes` are a replay file's.
  Match(const std::string& bytes, const std::string& file, bool lost)
      : match_(reporting([&] { return ShownMatch(read_replay(bytes, file), lost); })) {}

  void grow(const std::string& bytes) {
    match_ = reporting([&] { return match_.grown_by(read_replay(bytes, "the server's answer")); });
  }

  std::size_t actions() const { return match_.review().size(); }
  std::size_t notes() const { return match_.replay().notes.size(); }
  bool live() const { return match_.summary().status == MatchStatus::live; }
  bool disputed() const { return match_.summary().dispute == Dispute::open; }
  std::string title() const { return match_.summary().names[0] + " v " + match_.summary().names[1]; }
  bool is_shot(std::size_t action) const { return match_.outline().shot_number(action).has_value(); }
  std::size_t opening_action() const { return match_.opening_action({}, {}); }

  std::string scoreboard(std::size_t action, bool settled) const { return scoreboard_panel(match_, {action, settled}); }
  std::string caption(std::size_t action, bool settled) const { return caption_panel(match_, {action, settled}); }
  std::string action_list(std::size_t action) const { return actions_panel(match_, action); }
  std::string link(std::size_t action) const { return match_.outline().link(action); }
  std::string diagram(std::size_t action) const { return diagram_panel(match_, action); }
  std::string result() const { return result_panel(match_); }
  std::string note_list() const { return notes_panel(match_); }

  /// A match that `must_be_sites` fails if another server sealed it.
  std::string proof(const std::string& site_key_text, bool must_be_sites) const {
    PublicKey site_key{};
    if (!read_hex(site_key_text, site_key)) val::global("Error").new_(val("the page has no server's key")).throw_();
    const std::optional<PublicKey> required = must_be_sites ? std::optional(site_key) : std::nullopt;
    return reporting([&] {
      return proof_panel(match_.replay(), record::verify(match_.replay(), required), site_key, !must_be_sites);
    });
  }

  /// Takes seconds. The answer is for `take_report`.
  std::string coach() const {
    return reporting([&] { return analysis::report_text(analysis::coach_match(analysis::log_of(match_.review()))); });
  }
  void take_report(const std::string& report) {
    coached_ = reporting([&] {
      return analysis::CoachedMatch{analysis::log_of(match_.review()), analysis::read_report(report),
                                    match_.summary().names, look_of(match_.replay().header)};
    });
  }
  std::string coaching(std::size_t action) const { return coached_ ? coach_panel(match_, *coached_, action) : ""; }
  /// The action at that share of the graph's width.
  int action_on_graph(double share) const {
    const analysis::CoachedShot* shot = coached_ ? analysis::shot_on_graph(coached_->report, share) : nullptr;
    return shot != nullptr ? shot->action : 0;
  }

  ActionFacts show(std::size_t action) {
    view_.show(match_.review(), action);
    const Entry& entry = match_.review()[action];
    const Ruling& ruling = entry.outcome.ruling;
    return {view_.start(), view_.end(), view_.aim_deg(), match_.outline().frame_of(action),
            ruling.foul || ruling.frame != FrameResult::open || entry.action.is<act::Overrule>()};
  }
  void pose(double time, bool marked) { view_.pose(match_.review(), time, marked); }
  Floats copies(Copies what) { return copy_of<Floats, float>(view_.copies(what)); }
  MeshData mesh(TablePart part) const { return data_of(view_.mesh(match_.review(), part)); }
  scene::Lighting lighting() const { return lighting_of(match_.review()); }
  Vec2 floor_reach() const { return scene::floor_reach(match_.review().table()); }

  Camera camera(double yaw_deg, double pitch_deg, double aspect) const {
    return camera_of(scene::framing(match_.review().table(), yaw_deg, pitch_deg, aspect));
  }

 private:
  ShownMatch match_;
  TableView view_;
  std::optional<analysis::CoachedMatch> coached_;
};

Surroundings surroundings(Vec2 floor_reach) {
  return surroundings_of({TableView::venue, floor_reach, true});
}

void bind_values() {
  using emscripten::value_object;
  bind_page_values();
  value_object<ActionFacts>("ActionFacts")
      .field("start", &ActionFacts::start)
      .field("end", &ActionFacts::end)
      .field("aimDeg", &ActionFacts::aim_deg)
      .field("frame", &ActionFacts::frame)
      .field("notable", &ActionFacts::notable);
  emscripten::enum_<TablePart>("TablePart")
      .value("table", TablePart::table)
      .value("markings", TablePart::markings)
      .value("lamps", TablePart::lamps)
      .value("ball", TablePart::ball)
      .value("shadow", TablePart::shadow)
      .value("cue", TablePart::cue)
      .value("skittle", TablePart::skittle)
      .value("paths", TablePart::paths);
  emscripten::enum_<Copies>("Copies")
      .value("balls", Copies::balls)
      .value("shadows", Copies::shadows)
      .value("skittles", Copies::skittles)
      .value("cues", Copies::cues);
}

}  // namespace

EMSCRIPTEN_BINDINGS(viewer) {
  bind_values();
  emscripten::class_<Match>("Match")
      .constructor<const std::string&, const std::string&, bool>()
      .function("grow", &Match::grow)
      .function("actions", &Match::actions)
      .function("notes", &Match::notes)
      .function("live", &Match::live)
      .function("disputed", &Match::disputed)
      .function("title", &Match::title)
      .function("isShot", &Match::is_shot)
      .function("openingAction", &Match::opening_action)
      .function("scoreboard", &Match::scoreboard)
      .function("caption", &Match::caption)
      .function("actionList", &Match::action_list)
      .function("link", &Match::link)
      .function("diagram", &Match::diagram)
      .function("result", &Match::result)
      .function("noteList", &Match::note_list)
      .function("proof", &Match::proof)
      .function("coach", &Match::coach)
      .function("takeReport", &Match::take_report)
      .function("coaching", &Match::coaching)
      .function("actionOnGraph", &Match::action_on_graph)
      .function("show", &Match::show)
      .function("pose", &Match::pose)
      .function("copies", &Match::copies)
      .function("mesh", &Match::mesh)
      .function("lighting", &Match::lighting)
      .function("floorReach", &Match::floor_reach)
      .function("camera", &Match::camera);
  emscripten::function("surroundings", &surroundings);
  emscripten::constant("floorDepth", scene::usual_bed_height);
  emscripten::constant("maxReplayBytes", max_replay_bytes);
}

}  // namespace cuelock::viewer

#include "editor/organise/plan_form.hpp"

#include <QDir>

#include "editor/shell/file_dialogs.hpp"
#include "os/time_zones.hpp"
#include "sim/formats/table_file.hpp"
#include "sim/input_error.hpp"
#include "sim/rules/text_template.hpp"
#include "wording/game_words.hpp"
#include "wording/option_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::editor {
namespace {

/// The rounds that may be given options: those of a knockout from the final back, and then those from the start.
std::vector<int> optionable_rounds(const PlanFields& fields) {
  constexpr std::array from_start{8, 8, 31, 1, 15, 31};
  std::vector<int> rounds;
  for (int round = -1; fields.has_final() && round >= -6; --round) rounds.push_back(round);
  const bool one_stage = fields.shape == EventShape::round_robin && fields.has_knockout_stage();
  for (int round = 1; round <= (one_stage ? 1 : from_start.at(static_cast<std::size_t>(fields.shape))); ++round)
    rounds.push_back(round);
  for (const RoundOptions& own : fields.round_options) {
    if (std::ranges::count(rounds, own.round) == 0 && (own.round > 0 || fields.has_final()))
      rounds.push_back(own.round);
  }
  return rounds;
}

QString option_round_title(const PlanFields& fields, int round) {
  const bool grouped = fields.shape == EventShape::groups || fields.shape == EventShape::round_robin;
  return round == 1 && grouped && fields.has_knockout_stage() ? "The groups" : text(wording::option_round_words(round));
}

}  // namespace

void PlanForm::beginNew() {
  if (edited_) fields_ = last_new_;
  edited_.reset();
  started_ = false;
  turn_to(0);
  Q_EMIT begun();
}

void PlanForm::beginEdit() {
  arranger_.checking([&] {
    const TournamentHead& head = arranger_.tournament().head;
    const PlanFields fields = fields_of(head.plan);
    fields.played();
    if (!edited_) last_new_ = fields_;
    fields_ = fields;
    edited_ = head.plan;
    started_ = head.status != TournamentStatus::open;
    turn_to(0);
    Q_EMIT begun();
  });
}

void PlanForm::submit() {
  arranger_.checking([&] {
    const TournamentPlan plan = plan_from(fields_);
    if (!edited_) return arranger_.send({.what = Arrangement::create, .plan = plan});
    if (arranger_.tournament().head.plan != *edited_)
      throw InputError("the plan has changed since you opened this form. Close it, and edit the plan again");
    arranger_.propose_if_drawn({"Change the plan?",
                                "Change the plan",
                                "Matches that have begun keep their options.",
                                {.what = Arrangement::edit, .plan = plan}});
  });
}

void PlanForm::choose(int line, int choice) {
  if (line < 0 || line >= std::ssize(setters_) || choice < 0 || !setters_[line]) return;
  setters_[line](choice, {});
  turn_to(page_);
}

void PlanForm::type(int line, const QString& words) {
  if (line < 0 || line >= std::ssize(setters_) || !listed_[line].field) return;
  setters_[line](0, words);
  turn_to(page_);
}

void PlanForm::turn_to(int page) {
  constexpr std::array pages{&PlanForm::add_format_page, &PlanForm::add_matches_page, &PlanForm::add_rounds_page,
                             &PlanForm::add_entries_page};
  page_ = std::clamp<int>(page, 0, pages.size() - 1);
  listed_.clear();
  setters_.clear();
  (this->*pages.at(page_))();
  lines_.assign(listed_);
  Q_EMIT changed();
}

PlanLine& PlanForm::add_line(PlanLine line, Setter setter) {
  setters_.push_back(std::move(setter));
  return listed_.emplace_back(std::move(line));
}

PlanLine& PlanForm::add_field(const QString& key, const QString& label, QString& value, const QString& prompt) {
  return add_line({.key = key, .setting = {.label = label, .prompt = prompt, .typed = value}, .field = true},
                  [&value](int /*choice*/, const QString& words) { value = words; });
}

PlanLine& PlanForm::add_tick(const QString& key, const QString& label, bool& value) {
  return add_line({.key = key, .setting = {.label = label, .chosen = value ? 1 : 0}, .tick = true},
                  [&value](int choice, const QString& /*words*/) { value = choice != 0; });
}

PlanLine& PlanForm::add_choice(const QString& key, ChoiceRow row, const std::function<void(int)>& take) {
  const auto count = row.choices.size();
  return add_line({key, std::move(row)}, [take, count](int choice, const QString& /*words*/) {
    if (choice < count) take(choice);
  });
}

void PlanForm::add_options(MatchOptions& chosen, const MatchOptions& in_force, bool with_own_fields) {
  const Game& game = fields_.played();
  for (const MatchOption& option : match_options()) {
    const bool has_own_field = option.key == "race_to" || option.key == "shot_clock_s" || option.key == "lag";
    std::vector<int> values = offered_values(option, game, in_force);
    std::erase_if(values, [](int value) { return value < 0; });
    if (values.size() < 2 || option.key == "aiming_guide" || (has_own_field && !with_own_fields)) continue;
    ChoiceRow row{text(wording::option_label(option, game))};
    for (const int value : values) {
      if (value == option.value(game, in_force)) row.chosen = static_cast<int>(row.choices.size());
      row.choices.push_back(text(wording::option_value_words(option, value, {"the lower seed", ""})));
    }
    add_choice("choice of " + row.label, row, [&chosen, &option, &game, values](int choice) {
      const bool usual = values[choice] == option.value(game, {});
      option.write(chosen, usual ? std::nullopt : std::optional(values[choice]));
    });
  }
}

void PlanForm::choose_table_file() {
  choose_file_to_open(QDir::currentPath(), "Tables (*.toml)", [this](const QString& path) {
    arranger_.perform([this, path, &game = fields_.played()](ServerSource& /*server*/) -> Arranger::Sequel {
      const OwnTable table = load_own_table(path.toStdString());
      if (const auto fault = own_table_fault(game, table)) throw InputError(*fault);
      return [this, table] {
        fields_.own_table = table;
        fields_.uses_own_table = true;
        turn_to(page_);
      };
    });
  });
}

void PlanForm::add_game_and_table() {
  const Game& played = fields_.played();
  ChoiceRow game_row{"Game"};
  for (const Game* game : games()) {
    if (game == &played) game_row.chosen = static_cast<int>(game_row.choices.size());
    game_row.choices.push_back(text(wording::game_title(*game)));
  }
  add_choice("tournament game", game_row, [this](int choice) {
    fields_.game = games()[choice]->name();
    if (std::ranges::count(presets_for(fields_.played()), fields_.preset) == 0) fields_.preset.clear();
    if (fields_.own_table && own_table_fault(fields_.played(), *fields_.own_table)) fields_.uses_own_table = false;
  }).fixed = started_;

  std::vector<std::string> presets = presets_for(played);
  ChoiceRow row{"Table", {"The server's own for the game"}};
  for (const std::string& preset : presets) {
    if (preset == fields_.preset) row.chosen = static_cast<int>(row.choices.size());
    row.choices.push_back(text(preset_title(preset)));
  }
  presets.insert(presets.begin(), "");
  const auto misfit = fields_.own_table ? own_table_fault(played, *fields_.own_table) : std::nullopt;
  if (fields_.own_table && !misfit) {
    if (fields_.uses_own_table) row.chosen = static_cast<int>(row.choices.size());
    row.choices.push_back(fields_.own_table->title);
  }
  const auto from_file = row.choices.size();
  row.choices.push_back("A table file…");
  PlanLine& line = add_choice("tournament table", row, [this, presets, from_file](int choice) {
    if (choice == from_file) return choose_table_file();
    fields_.uses_own_table = choice == std::ssize(presets);
    fields_.preset = fields_.uses_own_table ? "" : presets[choice];
  });
  if (misfit && fields_.own_table) line.remark = fields_.own_table->title + ". " + as_sentence(*misfit);
}

void PlanForm::add_stages() {
  const EventShape shape = fields_.shape;
  if (shape == EventShape::groups) {
    add_field("groups", "Groups", fields_.groups).fixed = started_;
    add_field("knockout", "Then a knockout of", fields_.qualifiers).remark =
        "The players who go on, from all the groups.";
  } else if (shape == EventShape::league) {
    add_field("round days", "Days for each round", fields_.round_days).remark = "Its players agree a time within them.";
    add_field("divisions", "Divisions", fields_.divisions).fixed = started_;
    if (fields_.divisions.toInt() > 1) add_field("promoted", "Up and down each season", fields_.promoted, "Nobody");
    add_field("team size", "Players in a team", fields_.team_size, "No teams").fixed = started_;
  } else if (shape != EventShape::single_elimination) {
    if (shape == EventShape::swiss)
      add_field("rounds", "Rounds", fields_.rounds, "Enough to leave one player unbeaten");
    add_field("knockout", "Then a knockout of", fields_.knockout, "None, or a last 8 or 16, say");
  }
  if (shape == EventShape::round_robin || shape == EventShape::groups || shape == EventShape::league)
    add_tick("legs", "Each pair meets twice", fields_.two_legs);
  if (fields_.offers_third_place()) add_tick("third place", "A match for third place", fields_.third_place);
}

void PlanForm::add_format_page() {
  add_field("tournament name", "Name", fields_.name, "What players see");
  add_game_and_table();
  const ChoiceRow shapes{
      "Format",
      {"Single elimination", "Double elimination", "Round robin", "Groups, then a knockout", "Swiss", "League"},
      static_cast<int>(fields_.shape)};
  add_choice("format", shapes, [this](int choice) { fields_.shape = static_cast<EventShape>(choice); }).fixed =
      started_;
  add_stages();
  add_field("races", "Races, by round", fields_.races).remark =
      fields_.shape == EventShape::groups
          ? "Such as 2, 3. The groups count as one round, and the last serves for the rest."
          : "Such as 2, 2, 3. The last serves for all later rounds.";
  if (fields_.has_final()) add_field("final", "The final's race", fields_.final_race, "As its round");
  if (started_) add_line({.remark = "The start has fixed what is greyed. Undo the start to change that."});
}

void PlanForm::add_matches_page() {
  const Game& game = fields_.played();
  add_tick("rated", "Rate the matches that have no head start", fields_.rated);
  if (game.info().lags) add_tick("lag", "Players lag for the first break", fields_.lag);
  if (game.scoring().points) {
    const ChoiceRow units{"Players' handicaps are in",
                          {text(capital(wording::frames_word(&game))), "Points"},
                          fields_.handicaps_in_points ? 1 : 0};
    add_choice("handicaps", units, [this](int choice) { fields_.handicaps_in_points = choice == 1; });
  }
  if (game.info().clock.shot_s == 0)
    add_field("shot clock", "Shot clock, s", fields_.shot_clock, "0 for a chess clock alone");
  add_options(fields_.options, fields_.options_in_force(), false);
}

void PlanForm::add_rounds_page() {
  const Game& game = fields_.played();
  const std::vector<int> rounds = optionable_rounds(fields_);
  if (std::ranges::count(rounds, round_) == 0) round_ = rounds.front();
  std::vector<RoundOptions>& all = fields_.round_options;
  ChoiceRow row{"Round"};
  QStringList special;
  for (const int round : rounds) {
    if (round == round_) row.chosen = static_cast<int>(row.choices.size());
    row.choices.push_back(option_round_title(fields_, round));
    if (std::ranges::count(all, round, &RoundOptions::round) > 0) special.push_back(row.choices.back());
  }
  add_choice("round", row, [this, rounds](int choice) { round_ = rounds[choice]; }).remark =
      special.empty() ? "No round has options of its own." : "With options of their own: " + special.join(", ") + ".";

  const auto own = std::ranges::find(all, round_, &RoundOptions::round);
  const ChoiceRow box{.label = "This round has options of its own", .chosen = own == all.end() ? 0 : 1};
  add_line({.key = "own options", .setting = box, .tick = true}, [this, &all](int choice, const QString& /*words*/) {
    std::erase_if(all, [&](const RoundOptions& one) { return one.round == round_; });
    if (choice != 0) all.push_back({round_, fields_.options_in_force()});
  });
  if (own != all.end()) add_options(own->options, fitted_to(game, own->options), true);
}

void PlanForm::add_entries_page() {
  add_tick("sign up", "Players may sign up without the link", fields_.sign_up);
  add_field("places", "Places", fields_.capacity, "As many as the format takes").remark =
      "Later players join a waiting list.";
  const ChoiceRow seedings{
      "Seeding", {"By rating", "By lot", "In the order of entry"}, static_cast<int>(fields_.seeding)};
  add_choice("seeding", seedings, [this](int choice) { fields_.seeding = static_cast<Seeding>(choice); }).remark =
      "For the players whom you do not seed by hand.";
  add_field("grace", "Grace for a no-show, s", fields_.grace);
  const QString zone = text(os::local_time_zone());
  PlanLine& starts = add_field("starts", "Starts", fields_.starts, "When you say so, or at YYYY-MM-DD HH:MM");
  starts.remark = "In your own time zone, " + zone + ". Each player sees it in theirs.";
  starts.fixed = started_;
  add_field("repeat", "Repeats after, days", fields_.repeat_days, "Never, or 7 for every week");
  if (fields_.repeat_days.toInt() > 0) add_field("zone", "Keeps its hour in", fields_.time_zone, zone);
}

}  // namespace cuelock::editor

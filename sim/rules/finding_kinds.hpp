#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "sim/rules/finding.hpp"
#include "sim/rules/text_template.hpp"

// The one list of what a referee can find, each with its sentence. A record keeps the sentence as its `reason`,
// which nothing compares, so rewording one needs no new revision.
//
//   {player} {opponent}   Who acted, and the other. A record says "the player" and "the opponent", or else the words
//                         after a colon: {player:the striker}. People are shown the names.
//   {seat}                Likewise, for `Finding::seat`.
//   {balls} {other_balls} {term} {figure} {second_figure}   Those members of the finding.
//   {millimetres} {minutes}   The figure, which is in micrometres or in seconds: "12.3" or "1:05".
//   {cause} {scores} {options}   The fault or the items that follow in the ruling.
//   {frame} {frames}      The game's word: "rack", "racks".
//   {grounds}             What a human referee wrote.
//
// A slot that is spelt with a capital starts a sentence.
namespace cuelock::finding {

constexpr std::array<std::string_view, 16> slot_names{
    "player",      "opponent", "seat",  "balls",  "other_balls", "term",  "figure", "second_figure",
    "millimetres", "minutes",  "cause", "scores", "options",     "frame", "frames", "grounds"};

/// A template with a misspelt slot does not compile.
consteval FindingKind checked_kind(FindingRole role, RuleTopic rule, std::string_view text, std::string_view singular) {
  FindingKind kind{role, rule, text, singular};
  const auto check = [&](const SlotUse& slot) {
    if (std::ranges::none_of(slot_names, [&](std::string_view name) { return slot.is(name); })) {
      throw std::logic_error("the template has a slot that is not among slot_names");
    }
    kind.names_player = kind.names_player || slot.is("player");
  };
  for (const std::string_view form : {text, singular}) scan_template(form, [](std::string_view) {}, check);
  return kind;
}

consteval FindingKind statement(RuleTopic rule, std::string_view text, std::string_view singular = {}) {
  return checked_kind(FindingRole::statement, rule, text, singular);
}
consteval FindingKind fault(RuleTopic rule, std::string_view text) {
  return checked_kind(FindingRole::fault, rule, text, {});
}
consteval FindingKind item(RuleTopic rule, std::string_view text) {
  return checked_kind(FindingRole::item, rule, text, {});
}
consteval FindingKind label(std::string_view text, std::string_view singular = {}) {
  return checked_kind(FindingRole::label, RuleTopic::scoreboard, text, singular);
}

// Fouls. One of these statements comes first, and then the fault.
inline constexpr FindingKind foul = statement(RuleTopic::penalty, "Foul: {cause}.");
inline constexpr FindingKind foul_that_loses =
    statement(RuleTopic::end_of_frame, "Foul: {cause}, which loses the {frame}.");
inline constexpr FindingKind foul_and_miss = statement(RuleTopic::miss, "Foul and a miss: {cause}.");
inline constexpr FindingKind foul_on_break = statement(RuleTopic::break_shot, "Foul on the break: {cause}.");
inline constexpr FindingKind foul_on_break_with_eight =
    statement(RuleTopic::break_shot, "Foul on the break: {cause}, and the 8 dropped.");
inline constexpr FindingKind illegal_break = statement(RuleTopic::break_shot, "Illegal break: {cause}.");
inline constexpr FindingKind bad_lag = statement(RuleTopic::lag, "Bad lag: {cause}.");

// The faults that several games share.
inline constexpr FindingKind out_of_time = fault(RuleTopic::clock, "the shot clock ran out");
inline constexpr FindingKind cue_ball_potted = fault(RuleTopic::cue_ball_potted, "the cue ball was potted");
inline constexpr FindingKind left_table = fault(RuleTopic::ball_off_table, "{balls} left the table");
inline constexpr FindingKind no_ball_hit = fault(RuleTopic::first_contact, "the cue ball hit no ball");
inline constexpr FindingKind wrong_ball_first = fault(RuleTopic::first_contact, "the cue ball hit {balls} first");
inline constexpr FindingKind jumped_over = fault(RuleTopic::jump_shot, "the cue ball jumped over {balls}");
inline constexpr FindingKind push_stroke = fault(RuleTopic::push_stroke, "a push stroke moved {balls}");

// What follows a shot or a choice in several games.
inline constexpr FindingKind cue_ball_placed = statement(RuleTopic::ball_in_hand, "The cue ball is placed.");
inline constexpr FindingKind racked =
    statement(RuleTopic::setup, "The balls are racked. The break is played from behind the head string.");
inline constexpr FindingKind potted = statement(RuleTopic::scoring, "Potted {balls}.");
inline constexpr FindingKind potted_for_points =
    statement(RuleTopic::scoring, "Potted {balls} for {figure} points.", "Potted {balls} for {figure} point.");
inline constexpr FindingKind scored =
    statement(RuleTopic::scoring, "{Scores}: {figure} points.", "{Scores}: {figure} point.");
inline constexpr FindingKind no_pot_turn_passes = statement(RuleTopic::turn, "No ball was potted, so the turn passes.");
inline constexpr FindingKind turn_passes = statement(RuleTopic::turn, "The turn passes.");
inline constexpr FindingKind group_taken = statement(RuleTopic::groups, "{Player:the shooter} has the {term}.");
inline constexpr FindingKind penalty_points =
    statement(RuleTopic::penalty, "{Opponent} gets {figure} points.", "{Opponent} gets {figure} point.");
inline constexpr FindingKind opponent_breaks = statement(RuleTopic::penalty, "{Opponent} breaks.");
inline constexpr FindingKind spotted = statement(RuleTopic::spotting, "{Balls} are spotted.", "{Balls} is spotted.");
inline constexpr FindingKind target_reached =
    statement(RuleTopic::end_of_frame, "That reaches {figure} points, and wins the {frame}.",
              "That reaches {figure} point, and wins the {frame}.");
inline constexpr FindingKind table_accepted = statement(RuleTopic::turn, "The table is accepted as it lies.");
inline constexpr FindingKind handed_back = statement(RuleTopic::turn, "The shot is handed back.");
inline constexpr FindingKind plays_on = statement(RuleTopic::turn, "{Player} plays.");

// The lag.
inline constexpr FindingKind lag_begins =
    statement(RuleTopic::lag,
              "The players lag for the break: off the foot cushion, and back as near the head cushion as they can.");
inline constexpr FindingKind lag_left_table = fault(RuleTopic::lag, "the ball did not stay on the table");
inline constexpr FindingKind lag_touched_ball = fault(RuleTopic::lag, "the ball touched another");
inline constexpr FindingKind lag_crossed_over =
    fault(RuleTopic::lag, "the ball crossed into the other half of the table");
inline constexpr FindingKind lag_touched_side = fault(RuleTopic::lag, "the ball touched a side cushion or a jaw");
inline constexpr FindingKind lag_not_off_foot_once =
    fault(RuleTopic::lag, "the ball must meet the foot cushion exactly once");
inline constexpr FindingKind lag_stopped_in_pocket = fault(RuleTopic::lag, "the ball stopped in the mouth of a pocket");
inline constexpr FindingKind lag_measured =
    statement(RuleTopic::lag, "The lag stops {millimetres} mm from the head cushion.");
inline constexpr FindingKind lag_drawn = statement(RuleTopic::lag, "The lag is drawn, and is played again.");
inline constexpr FindingKind lag_drawn_too_often =
    statement(RuleTopic::lag, "It is drawn again, so the draw for seats decides.");
inline constexpr FindingKind lag_won = statement(RuleTopic::lag, "{Seat} wins the lag, and chooses who breaks.");
inline constexpr FindingKind lag_winner_breaks = statement(RuleTopic::lag, "{Player:the winner of the lag} breaks.");
inline constexpr FindingKind lag_loser_breaks = statement(RuleTopic::lag, "{Opponent:the loser of the lag} breaks.");

// The pool games.
inline constexpr FindingKind wrong_ball_not_ball_on =
    fault(RuleTopic::first_contact, "the cue ball hit {balls} first, not {other_balls}");
inline constexpr FindingKind wrong_ball_not_group =
    fault(RuleTopic::first_contact, "the cue ball hit {balls} first, not {term}");
inline constexpr FindingKind hit_behind_head_string =
    fault(RuleTopic::ball_in_hand, "the cue ball hit {balls} behind the head string without first crossing the string");
inline constexpr FindingKind no_rail =
    fault(RuleTopic::cushion_after_contact, "no ball was potted or reached a rail after the contact");
inline constexpr FindingKind too_few_to_rail =
    fault(RuleTopic::break_shot,
          "the break potted no object ball and drove {figure} to a rail, where {second_figure} are needed");
inline constexpr FindingKind in_hand_anywhere = statement(RuleTopic::penalty, "{Opponent} has ball in hand.");
inline constexpr FindingKind in_hand_behind_string =
    statement(RuleTopic::penalty, "{Opponent} has ball in hand behind the head string.");
inline constexpr FindingKind taken_in_hand_behind_string =
    statement(RuleTopic::ball_in_hand, "The cue ball is taken in hand behind the head string.");
inline constexpr FindingKind all_behind_string =
    statement(RuleTopic::spotting, "Every ball on is behind the head string.");
inline constexpr FindingKind asks_for_new_rack =
    statement(RuleTopic::break_shot, "{Player} asks for a new rack, and will break it.");
inline constexpr FindingKind asks_for_rebreak =
    statement(RuleTopic::break_shot, "{Player} asks {opponent:the breaker} to break again.");
inline constexpr FindingKind potted_on_break = statement(RuleTopic::break_shot, "Potted {balls} on the break.");
inline constexpr FindingKind potted_with_others =
    statement(RuleTopic::scoring, "Potted {balls}, and also {other_balls}.");
inline constexpr FindingKind potted_as_called = statement(RuleTopic::calling, "Potted {balls} as called.");
inline constexpr FindingKind potted_as_called_with_others =
    statement(RuleTopic::calling, "Potted {balls} as called, and also {other_balls}.");
inline constexpr FindingKind safety_turn_passes =
    statement(RuleTopic::calling, "A safety was called, so the turn passes.");
inline constexpr FindingKind uncalled_pot_turn_passes =
    statement(RuleTopic::calling, "{Balls} dropped, but not as called, so the turn passes.");

// 8-ball and Chinese 8-ball.
inline constexpr FindingKind no_pot_on_break =
    statement(RuleTopic::break_shot, "No ball was potted on the break, so the turn passes.");
inline constexpr FindingKind table_open = statement(RuleTopic::groups, "The table is open.");
inline constexpr FindingKind eight_on_break =
    statement(RuleTopic::break_shot, "{Player:the breaker} may have the 8 spotted and play on, or break again.");
inline constexpr FindingKind options_after_break = statement(RuleTopic::break_shot, "{Opponent} may {options}.");
inline constexpr FindingKind may_accept = item(RuleTopic::break_shot, "accept the table");
inline constexpr FindingKind may_take_in_hand =
    item(RuleTopic::break_shot, "take the cue ball in hand behind the head string");
inline constexpr FindingKind may_rerack = item(RuleTopic::break_shot, "break a new rack");
inline constexpr FindingKind may_ask_for_rebreak = item(RuleTopic::break_shot, "have {player:the breaker} break again");
inline constexpr FindingKind other_group_potted =
    statement(RuleTopic::groups, "No ball of the group that was hit dropped, so the turn passes.");
inline constexpr FindingKind eight_on_foul =
    statement(RuleTopic::end_of_frame, "The 8 was potted on that foul, which loses the {frame}.");
inline constexpr FindingKind eight_too_soon =
    statement(RuleTopic::end_of_frame,
              "The 8 was potted before {player:the shooter}'s group was cleared, which loses the {frame}.");
inline constexpr FindingKind eight_not_called =
    statement(RuleTopic::end_of_frame, "The 8 was potted without being called, which loses the {frame}.");
inline constexpr FindingKind eight_in_wrong_pocket =
    statement(RuleTopic::end_of_frame, "The 8 dropped in a pocket that was not called, which loses the {frame}.");
inline constexpr FindingKind winning_pot =
    statement(RuleTopic::end_of_frame, "{Balls} was potted, which wins the {frame}.");
inline constexpr FindingKind winning_pot_as_called =
    statement(RuleTopic::end_of_frame, "{Balls} was potted as called, which wins the {frame}.");

// 9-ball and 10-ball.
inline constexpr FindingKind push_out_allowed = statement(RuleTopic::push_out, "The next shot may be a push-out.");
inline constexpr FindingKind push_out_announced =
    statement(RuleTopic::push_out, "A push-out is announced: this shot need not hit a ball or a rail.");
inline constexpr FindingKind push_out_played =
    statement(RuleTopic::push_out, "After the push-out, {opponent} may shoot or hand the shot back.");
inline constexpr FindingKind second_foul =
    statement(RuleTopic::fouls_in_a_row, "Warning: two fouls in a row, and a third loses the {frame}.");
inline constexpr FindingKind third_foul_loses =
    statement(RuleTopic::fouls_in_a_row, "It is the third in a row, which loses the {frame}.");
inline constexpr FindingKind nine_potted =
    statement(RuleTopic::end_of_frame, "The 9 was potted on a legal shot, which wins the {frame}.");
inline constexpr FindingKind potted_on_safety = statement(RuleTopic::calling, "{Balls} dropped on a safety.");
inline constexpr FindingKind uncalled_pot = statement(RuleTopic::calling, "{Balls} dropped, but not as called.");
inline constexpr FindingKind may_hand_back =
    statement(RuleTopic::calling, "{Opponent} may shoot or hand the shot back.");

// Straight pool.
inline constexpr FindingKind breaking_foul =
    statement(RuleTopic::break_shot,
              "Breaking foul: {cause}. It costs {figure} points, and {opponent} may accept the table or have "
              "{player:the breaker} break again.");
inline constexpr FindingKind opening_short_of_rails =
    fault(RuleTopic::break_shot, "the cue ball and two object balls must reach a rail");
inline constexpr FindingKind points_deducted =
    statement(RuleTopic::penalty, "It costs {figure} points.", "It costs {figure} point.");
inline constexpr FindingKind second_foul_with_penalty =
    statement(RuleTopic::fouls_in_a_row, "Warning: two fouls in a row, and a third costs {figure} points more.");
inline constexpr FindingKind third_foul_rebreaks =
    statement(RuleTopic::fouls_in_a_row, "It is the third in a row, so {player:the offender} must break a new rack.");
inline constexpr FindingKind racked_again = statement(RuleTopic::setup, "{figure} balls are racked.");
inline constexpr FindingKind cue_ball_in_rack =
    statement(RuleTopic::setup, "The cue ball was in the way, and is in hand behind the head string.");

// Blackball.
inline constexpr FindingKind racked_for_baulk =
    statement(RuleTopic::setup, "The balls are racked. The break is played from baulk.");
inline constexpr FindingKind too_few_past_middle =
    fault(RuleTopic::break_shot, "the break potted no ball, and sent fewer than two past the middle pockets");
inline constexpr FindingKind moved_touching_ball =
    fault(RuleTopic::push_stroke, "the cue ball was touching {balls}, and moved it");
inline constexpr FindingKind only_others_potted =
    fault(RuleTopic::wrong_ball_potted, "{balls} dropped, and none of {player:the shooter}'s own");
inline constexpr FindingKind no_cushion =
    fault(RuleTopic::cushion_after_contact, "no ball was potted or reached a cushion after the contact");
inline constexpr FindingKind no_pot = statement(RuleTopic::turn, "No ball was potted.");
inline constexpr FindingKind free_shot_given = statement(RuleTopic::penalty, "{Opponent} has a free shot, {term}.");
inline constexpr FindingKind free_shot_or_new_rack =
    statement(RuleTopic::penalty, "{Opponent} has a free shot, {term}, or may break a new rack.");
inline constexpr FindingKind free_shot_as_it_lies =
    statement(RuleTopic::penalty, "The free shot is played from where the cue ball lies.");
inline constexpr FindingKind free_shot_from_baulk =
    statement(RuleTopic::penalty, "The free shot is played from baulk.");
inline constexpr FindingKind visit_after_free_shot = statement(RuleTopic::penalty, "The visit follows the free shot.");
inline constexpr FindingKind will_break_new_rack = statement(RuleTopic::break_shot, "{Player} will break a new rack.");
inline constexpr FindingKind black_on_break =
    statement(RuleTopic::break_shot, "The black dropped on the break, so {player:the same player} breaks a new rack.");
inline constexpr FindingKind black_on_foul =
    statement(RuleTopic::end_of_frame, "The black was potted on that foul, which loses the {frame}.");
inline constexpr FindingKind black_too_soon =
    statement(RuleTopic::end_of_frame,
              "The black was potted before {player:the shooter}'s group was cleared, which loses the {frame}.");
inline constexpr FindingKind black_wins = statement(
    RuleTopic::end_of_frame, "The black was potted with {player:the shooter}'s group cleared, which wins the {frame}.");
inline constexpr FindingKind no_legal_shot =
    statement(RuleTopic::stalemate, "Stalemate: no legal shot is possible, so the balls are racked again.");

// Snooker and six-red.
inline constexpr FindingKind set_up_for_d =
    statement(RuleTopic::setup, "The balls are set up. The break is played from the D.");
inline constexpr FindingKind no_colour_nominated = fault(RuleTopic::calling, "no colour was nominated");
inline constexpr FindingKind hit_together = fault(RuleTopic::first_contact, "the cue ball hit {balls} together");
inline constexpr FindingKind potted_when_not_on = fault(RuleTopic::wrong_ball_potted, "{balls} dropped when not on");
inline constexpr FindingKind snookered_behind_nominated =
    fault(RuleTopic::free_ball, "the cue ball is snookered behind the nominated ball");
inline constexpr FindingKind free_ball = statement(RuleTopic::free_ball, "Free ball.");
inline constexpr FindingKind plays_with_free_ball =
    statement(RuleTopic::free_ball, "{Player} plays, with a free ball.");
inline constexpr FindingKind asked_to_play = statement(RuleTopic::turn, "{Opponent} is asked to play.");
inline constexpr FindingKind asked_to_play_without_free_ball =
    statement(RuleTopic::free_ball, "{Opponent} is asked to play, with no free ball.");
inline constexpr FindingKind balls_replaced =
    statement(RuleTopic::miss, "The balls are replaced, and {opponent:the offender} plays again.");
inline constexpr FindingKind next_miss_loses = statement(RuleTopic::miss, "Warning: another miss loses the {frame}.");
inline constexpr FindingKind third_miss_loses =
    statement(RuleTopic::miss, "It is the third miss with a full ball to hit, which loses the {frame}.");
inline constexpr FindingKind next_miss_gives_ball_in_hand =
    statement(RuleTopic::miss, "Warning: after another miss, {player:the opponent} may put the cue ball anywhere.");
inline constexpr FindingKind miss_gives_ball_in_hand =
    statement(RuleTopic::miss, "The balls are not replaced again, but {opponent} may put the cue ball anywhere.");
inline constexpr FindingKind taken_in_hand_anywhere =
    statement(RuleTopic::ball_in_hand, "The cue ball is taken in hand, to go anywhere.");
inline constexpr FindingKind black_is_not_enough =
    statement(RuleTopic::end_of_frame, "No ball was potted, and the black cannot make up the difference.");
inline constexpr FindingKind scores_level =
    statement(RuleTopic::end_of_frame, "The scores are level, so the black is re-spotted.");
inline constexpr FindingKind black_respotted = statement(
    RuleTopic::setup, "The black is re-spotted. Lots are drawn, and the winner chooses who plays first, from the D.");
inline constexpr FindingKind frame_won_on_points =
    statement(RuleTopic::end_of_frame, "{Player:the striker} wins the {frame}, {figure}-{second_figure}.");
inline constexpr FindingKind frame_lost_on_points =
    statement(RuleTopic::end_of_frame, "{Player:the striker} loses the {frame}, {figure}-{second_figure}.");

// English billiards.
inline constexpr FindingKind red_on_spot =
    statement(RuleTopic::setup, "The red is on the Spot. The first stroke is played from the D.");
inline constexpr FindingKind not_out_of_baulk = fault(RuleTopic::baulk, "the cue ball was not played out of baulk");
inline constexpr FindingKind too_many_cannons = fault(RuleTopic::limit_on_scoring, "a 76th cannon in a row");
inline constexpr FindingKind too_many_hazards = fault(RuleTopic::limit_on_scoring, "a 16th hazard in a row");
inline constexpr FindingKind miss_from_hand =
    statement(RuleTopic::miss, "A miss, from hand with no ball out of baulk.");
inline constexpr FindingKind cannon = item(RuleTopic::scoring, "a cannon");
inline constexpr FindingKind winning_hazard = item(RuleTopic::scoring, "{balls} potted");
inline constexpr FindingKind losing_hazard = item(RuleTopic::scoring, "in off {balls}");
inline constexpr FindingKind nothing_scored = statement(RuleTopic::turn, "Nothing was scored, so the turn passes.");
inline constexpr FindingKind cannons_near_limit =
    statement(RuleTopic::limit_on_scoring, "{figure} cannons, of {second_figure}.");
inline constexpr FindingKind hazards_near_limit =
    statement(RuleTopic::limit_on_scoring, "{figure} hazards, of {second_figure}.");
inline constexpr FindingKind touching_taken_in_hand =
    statement(RuleTopic::touching_ball, "The cue ball is touching another, and is taken in hand.");
inline constexpr FindingKind referee_spots = statement(RuleTopic::spotting, "The referee spots {balls}.");

// Three-cushion.
inline constexpr FindingKind set_out_for_carom =
    statement(RuleTopic::setup, "The balls are on their spots. The opening shot goes directly at the red.");
inline constexpr FindingKind played_into_touching_ball =
    fault(RuleTopic::push_stroke, "the cue ball was played into {balls}, which it touched");
inline constexpr FindingKind opening_not_at_red =
    fault(RuleTopic::break_shot, "the opening shot did not go directly at the red");
inline constexpr FindingKind no_cannon =
    statement(RuleTopic::scoring, "The cue ball did not meet both balls, so the turn passes.");
inline constexpr FindingKind too_few_cushions = statement(
    RuleTopic::scoring, "The cannon came after {figure} of the {second_figure} cushions, so the turn passes.");
inline constexpr FindingKind cannon_after_cushions =
    statement(RuleTopic::scoring, "A cannon after {figure} cushions: 1 point.");
inline constexpr FindingKind next_ball_touching =
    statement(RuleTopic::touching_ball,
              "The next cue ball is touching another: {seat:its player} may play away, or have them spotted.");
inline constexpr FindingKind plays_away = statement(RuleTopic::touching_ball, "{Player} will play away.");
inline constexpr FindingKind does_not_play_away = statement(RuleTopic::touching_ball, "{Player} will not play away.");

// Pyramid.
inline constexpr FindingKind struck_ball_hit_nothing = fault(RuleTopic::first_contact, "the struck ball hit no other");
inline constexpr FindingKind weak_pyramid_break =
    fault(RuleTopic::break_shot, "a dry break must send three balls to a cushion, or two and one over the centre line");
inline constexpr FindingKind too_little_travel =
    fault(RuleTopic::cushion_after_contact,
          "no ball was potted, met two cushions, or met a cushion and crossed the centre line");
inline constexpr FindingKind penalty_ball_taken =
    statement(RuleTopic::penalty, "{Opponent} gets 1 point, and takes {balls} off the table.");

// Bar billiards.
inline constexpr FindingKind bar_up =
    statement(RuleTopic::setup, "The bar is up, and a white and the red are on their spots.");
inline constexpr FindingKind skittle_fell = fault(RuleTopic::skittles, "{term} fell");
inline constexpr FindingKind skittle_fell_first = fault(RuleTopic::skittles, "{term} fell first");
inline constexpr FindingKind a_ball_left_table = fault(RuleTopic::ball_off_table, "a ball left the table");
inline constexpr FindingKind nothing_hit = fault(RuleTopic::first_contact, "no ball was hit");
inline constexpr FindingKind came_back_to_baulk = fault(RuleTopic::baulk, "a ball came back to baulk");
inline constexpr FindingKind fourth_pair =
    fault(RuleTopic::limit_on_scoring, "both balls went down from the break position a fourth time");
inline constexpr FindingKind whole_score_lost = statement(RuleTopic::penalty, "The whole score of {figure} is lost.");
inline constexpr FindingKind break_lost = statement(RuleTopic::penalty, "The break of {figure} is lost.");
inline constexpr FindingKind ball_in_hole = item(RuleTopic::scoring, "{term} in the {figure}");
inline constexpr FindingKind nothing_dropped = statement(RuleTopic::turn, "Nothing dropped, so the turn passes.");
inline constexpr FindingKind break_ends = statement(RuleTopic::turn, "Nothing dropped, so the break ends at {figure}.");
inline constexpr FindingKind one_must_stay_up = statement(RuleTopic::limit_on_scoring, "One ball must now stay up.");
inline constexpr FindingKind ball_on_skittle_spot =
    statement(RuleTopic::skittles, "A ball on a skittle's spot goes back to the tray.");
inline constexpr FindingKind tray_empty =
    statement(RuleTopic::ball_in_hand, "The tray is empty, so the ball nearest baulk is taken.");
inline constexpr FindingKind bar_drops =
    statement(RuleTopic::clock, "The bar drops: potted balls no longer come back.");
inline constexpr FindingKind last_ball_next =
    statement(RuleTopic::scoring, "The last ball goes off one side cushion, into one of the two best holes.");
inline constexpr FindingKind last_ball_does_not_count =
    statement(RuleTopic::scoring, "The last ball scores only in the two best holes, off one side cushion.");
inline constexpr FindingKind play_goes_on = statement(RuleTopic::turn, "Play goes on.");
inline constexpr FindingKind game_ends_level =
    statement(RuleTopic::end_of_frame, "The game ends level, so three more minutes are played.");
inline constexpr FindingKind game_ends =
    statement(RuleTopic::end_of_frame, "The game ends at {figure} to {second_figure}.");

// The match, in every game.
inline constexpr FindingKind shot_limit_reached =
    statement(RuleTopic::end_of_frame, "The limit of {figure} shots is reached, so the leader wins.");
inline constexpr FindingKind stalemate =
    statement(RuleTopic::stalemate, "Stalemate: no ball has gone in {figure} shots, so the balls are racked again.");
inline constexpr FindingKind choice_out_of_time =
    statement(RuleTopic::clock, "The clock ran out, so the first choice is taken.");
inline constexpr FindingKind next_timeout_forfeits =
    statement(RuleTopic::clock, "One more timeout forfeits the match.");
inline constexpr FindingKind forfeited =
    statement(RuleTopic::clock, "The clock ran out for the third time in a row, which forfeits the match.");
inline constexpr FindingKind frame_conceded = statement(RuleTopic::end_of_frame, "{Player} concedes the {frame}.");
inline constexpr FindingKind match_conceded = statement(RuleTopic::end_of_match, "{Player} concedes the match.");
inline constexpr FindingKind left_before_first_shot =
    statement(RuleTopic::end_of_match, "{Player} left before taking a shot.");
inline constexpr FindingKind no_first_shot =
    statement(RuleTopic::clock, "The clock ran out before {player:a player}'s first shot.");
inline constexpr FindingKind both_players_gone = statement(RuleTopic::end_of_match, "Both players have gone.");
inline constexpr FindingKind frame_too_long =
    statement(RuleTopic::end_of_match, "The frame reached its limit of shots.");
inline constexpr FindingKind match_void = statement(RuleTopic::end_of_match, "The match is void and unrated.");
inline constexpr FindingKind match_won =
    statement(RuleTopic::end_of_match, "The match is won. The {frames} stand at {figure}-{second_figure}.");
inline constexpr FindingKind position_restored =
    statement(RuleTopic::referee, "The referee restores an earlier position: {grounds}");
inline constexpr FindingKind frame_awarded = statement(RuleTopic::referee, "The referee awards the {frame}: {grounds}");
inline constexpr FindingKind match_awarded = statement(RuleTopic::referee, "The referee awards the match: {grounds}");
inline constexpr FindingKind match_voided = statement(RuleTopic::referee, "The referee voids the match: {grounds}");

// The scoreboard.
inline constexpr FindingKind lag_label = label("Lag for the break");
inline constexpr FindingKind lag_distance_label = label("{millimetres} mm");
inline constexpr FindingKind bad_lag_label = label("bad lag");
inline constexpr FindingKind target_label = label("First to {figure}");
inline constexpr FindingKind break_label = label("break {figure}");
inline constexpr FindingKind run_label = label("run {figure}");
inline constexpr FindingKind fouls_label = label("{figure} fouls", "{figure} foul");
inline constexpr FindingKind open_table_label = label("Open table");
inline constexpr FindingKind group_label = label("{term}");
inline constexpr FindingKind ball_on_label = label("{Balls} is on");
inline constexpr FindingKind push_out_label = label("Push-out");
inline constexpr FindingKind free_shot_label = label("Free shot");
inline constexpr FindingKind snooker_ball_on_label = label("{Term} on");
inline constexpr FindingKind any_colour_on_label = label("Colour on");
inline constexpr FindingKind free_ball_label = label("free ball");
inline constexpr FindingKind respotted_black_label = label("Re-spotted black");
inline constexpr FindingKind remaining_label = label("{figure} remaining");
inline constexpr FindingKind bar_time_label = label("Bar drops in {minutes}");
inline constexpr FindingKind bar_down_label = label("Bar down · {figure} balls left");
inline constexpr FindingKind last_ball_label = label("Last ball · off one side cushion");
inline constexpr FindingKind one_up_label = label("one must stay up");

}  // namespace cuelock::finding

namespace cuelock::term {

constexpr Term solids{"solids"};
constexpr Term stripes{"stripes"};
constexpr Term reds{"reds"};
constexpr Term yellows{"yellows"};
constexpr Term one_of_the_solids{"one of the solids"};
constexpr Term one_of_the_stripes{"one of the stripes"};
constexpr Term solid_or_stripe{"a solid or a stripe"};
constexpr Term object_ball{"an object ball"};
constexpr Term from_baulk{"from baulk"};
constexpr Term from_here_or_baulk{"from where the cue ball lies or from baulk"};
constexpr Term black_skittle{"the black skittle"};
constexpr Term white_skittle{"a white skittle"};
constexpr Term the_red{"the red"};
constexpr Term a_white{"a white"};
/// Snooker's balls by their values, from 1.
constexpr std::array<Term, 7> snooker_colours{
    {{"red"}, {"yellow"}, {"green"}, {"brown"}, {"blue"}, {"pink"}, {"black"}}};

}  // namespace cuelock::term

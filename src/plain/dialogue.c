#include "dialogue.h"

#include "describe.h"
#include "describe_lesson.h"

#include "fifteen/base/clock.h"
#include "fifteen/game/status.h"

#include <time.h>

Place dialogue_place(const Dialogue *dialogue) {
    return dialogue->is_in_lesson ? IN_LESSON : IN_PLAY;
}

const AidedGame *dialogue_aided(const Dialogue *dialogue) {
    return dialogue->is_in_lesson ? &dialogue->lesson.aided : play_view(dialogue->host->play).aided;
}

bool dialogue_can(const Dialogue *dialogue, Action action) {
    return dialogue->is_in_lesson ? lesson_run_can(&dialogue->lesson, action)
                                  : play_can(dialogue->host->play, action);
}

Notation dialogue_arrows(const Dialogue *dialogue) {
    return settings_arrows(play_view(dialogue->host->play).settings);
}

// Saying what happened.

static void say_sentence(Message sentence, Text *reply) {
    text_add(reply, "%s", sentence.text);
    end_line(reply);
}

static void say_status(Host *host, Text *reply) {
    if (game_is_won(play_view(host->play).game))
        host_await_records(host);
    PlayView view = play_view(host->play);
    const AidedGame *aided = view.aided;
    Text status = {0};
    status_write(&view, false, &status);
    describe_compactly(&status, reply);
    if (aided_step(aided) && aided->aid == AID_NONE)
        describe_guide(&aided->guide, view.board, aided->guidance, reply);
}

void dialogue_say_game(const Dialogue *dialogue, Outcome outcome, Text *reply) {
    PlayView view = play_view(dialogue->host->play);
    Message name = contest_name(&view.contest);
    Message kind = status_kind(&view);
    if (*kind.text)
        message_append(&name, ", ", kind.text);
    say_sentence(outcome.notice, reply);
    text_add(reply, "Board %s.\n", name.text);
    describe_board(view.board, reply);
    say_status(dialogue->host, reply);
}

static void tell_of_game(Dialogue *dialogue, Outcome outcome, Message trouble, Text *reply) {
    const AidedGame *aided = dialogue_aided(dialogue);
    if (outcome.is_new_board) {
        dialogue_say_game(dialogue, outcome, reply);
        say_sentence(trouble, reply);
        return;
    }
    describe_slides(&aided->game, outcome.moves, reply);
    say_sentence(outcome.notice, reply);
    bool is_won = game_is_won(&aided->game);
    if (!is_won)
        say_sentence(trouble, reply);
    if (is_won || outcome.has_guide_news || aided->aid != AID_NONE)
        say_status(dialogue->host, reply);
}

// Taking a turn.

static Outcome act(Dialogue *dialogue, Action action) {
    if (dialogue->is_in_lesson)
        return lesson_run_act(&dialogue->lesson, action, dialogue->host->now);
    return play_act_deliberately(dialogue->host->play, action);
}

// A demonstration is read out whole, so it need not keep its pace.
static Outcome let_aid_finish(Dialogue *dialogue) {
    const AidedGame *aided = dialogue_aided(dialogue);
    Outcome outcome = NO_OUTCOME;
    if (dialogue->is_in_lesson) {
        while (aided_due(aided) != NEVER)
            outcome_add(&outcome, lesson_run_update(&dialogue->lesson, aided_due(aided)));
        return outcome;
    }
    outcome = play_hurry(dialogue->host->play);
    while (aided_awaits_plan(aided)) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        outcome_add(&outcome, play_hurry(dialogue->host->play));
    }
    return outcome;
}

void dialogue_move(Dialogue *dialogue, const Moves *moves, Message trouble, Text *reply) {
    Outcome outcome = NO_OUTCOME;
    for (int i = 0; i < moves->count && !outcome.is_new_board; i++) {
        Direction arrow = notation_turn(dialogue_arrows(dialogue), moves->steps[i]);
        // Only the news of the last move still holds.
        outcome.has_guide_news &= dialogue_aided(dialogue)->guide.done > 0;
        outcome_add(&outcome, act(dialogue, ACTION_MOVES[arrow]));
    }
    if (dialogue->is_in_lesson) {
        describe_lesson_turn(&dialogue->lesson, NO_ACTION, outcome, reply);
        say_sentence(trouble, reply);
    } else {
        tell_of_game(dialogue, outcome, trouble, reply);
    }
}

static void return_to_game(Dialogue *dialogue, Outcome outcome, Text *reply) {
    dialogue_leave_lesson(dialogue);
    dialogue_say_game(dialogue, outcome, reply);
}

void dialogue_act(Dialogue *dialogue, Action action, Text *reply) {
    Play *play = dialogue->host->play;
    const AidedGame *aided = dialogue_aided(dialogue);
    if (action == ACTION_BACK) {
        return_to_game(dialogue, NO_OUTCOME, reply);
        return;
    }
    if (action == ACTION_TRY_BOARD) {
        return_to_game(dialogue, play_choose_layout(play, &aided->game.board, &aided->map.goal),
                       reply);
        return;
    }
    Outcome outcome = act(dialogue, action);
    outcome_add(&outcome, let_aid_finish(dialogue));
    if (!dialogue->is_in_lesson) {
        tell_of_game(dialogue, outcome, NO_MESSAGE, reply);
    } else if (!dialogue->lesson.is_over) {
        describe_lesson_turn(&dialogue->lesson, action, outcome, reply);
    } else {
        text_add(reply, "The lesson is over. \"lesson\" opens %s. Until then, this is your game.\n",
                 lesson_next(play_view(play).lessons)->title);
        return_to_game(dialogue, NO_OUTCOME, reply);
    }
}

void dialogue_say_step(Dialogue *dialogue, Text *reply) {
    Play *play = dialogue->host->play;
    if (dialogue->is_in_lesson) {
        act(dialogue, dialogue_aided(dialogue)->is_guide_on ? NO_ACTION : ACTION_GUIDE);
        describe_lesson_step(&dialogue->lesson, reply);
        return;
    }
    say_sentence(play_choose_guide(play, true).notice, reply);
    PlayView view = play_view(play);
    if (!aided_step(view.aided)) {
        text_add(reply, "There is nothing to solve.\n");
        return;
    }
    Text words = {0};
    status_write_guide(view.aided, GUIDANCE_KEYS, ACTION_TAKE_BACK, &words);
    describe_compactly(&words, reply);
    describe_guide(&view.aided->guide, view.board, GUIDANCE_KEYS, reply);
}

void dialogue_open_lesson(Dialogue *dialogue, const Lesson *lesson, Text *reply) {
    dialogue_leave_lesson(dialogue);
    play_hide(dialogue->host->play, true);
    dialogue->is_in_lesson = true;
    lesson_run_start(&dialogue->lesson, lesson, dialogue->host->play, clock_fresh_seed());
    describe_lesson_page(&dialogue->lesson, reply);
}

void dialogue_leave_lesson(Dialogue *dialogue) {
    if (!dialogue->is_in_lesson)
        return;
    lesson_run_free(&dialogue->lesson);
    dialogue->is_in_lesson = false;
    play_hide(dialogue->host->play, false);
}

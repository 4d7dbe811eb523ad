// The rules of play. A front end passes on what the player asks for, hears the Outcome, and draws
// the PlayView. It decides nothing about what counts, what a hint is, or which games are kept.
#ifndef FIFTEEN_PLAY_H
#define FIFTEEN_PLAY_H

#include "fifteen/game/aided_game.h"
#include "fifteen/game/par.h"
#include "fifteen/game/save.h"
#include "fifteen/records/records.h"
#include "fifteen/solver/worker.h"

typedef struct Play Play;

// All that there is to show. What it points to lasts until Play is next changed.
typedef struct {
    const AidedGame *aided;
    const Game *game;
    const Board *board;
    const Board *goal;
    const Settings *settings;
    Contest contest;
    int64_t clock;     // A single game's clock stands still in a pause, but a race's does not.
    Par par;           // A speed-solver is not told it until the win, so it is UNKNOWN.
    Standing standing; // This is how the game will stand, as far as is known yet.
    Moves scramble;    // These moves have just scrambled the board.
    Message question;  // If an action awaits its second press, this says what it would cost.
    const LessonProgress *lessons;
    int64_t date;   // This is in seconds since 1970.
    int hand_moves; // The hand method takes this many for a game that is won. It may be UNKNOWN.

    // The rest is NULL or false while the history is being read.
    const Records *records;
    const Category *category; // These are the contest's records, if it has any.
    const Record *win;        // This is the game's own record, once it is won.
    bool has_shelved_game;
} PlayView;

PlayView play_view(const Play *play);
bool play_can(const Play *play, Action action);

// Actions.

// Carries out an action for which action_is_for_play is true. One that would lose something
// must be asked for twice in a row.
Outcome play_act(Play *play, Action action);
// The same, for an action that cannot be a stray key, as when it is chosen from a menu.
Outcome play_act_deliberately(Play *play, Action action);
// Slides every tile between the blank and this cell, if they are in line.
Outcome play_slide_to(Play *play, int cell);
// Call this for every key, with its action or NO_ACTION. It withdraws a question about another
// action, ends a hint, and stops moves that play themselves. Returns true if the key is to do no
// more.
bool play_interrupt(Play *play, Action action);
// For an action that another screen is about to take on this board. Returns true, and sets the
// question, if the action would lose something and was not asked for just before.
bool play_asks_first(Play *play, Action action, const Board *board);
// Lets the solver and the aids get on. It is due at play_due, and when the worker has a new reply.
Outcome play_update(Play *play);
int64_t play_due(const Play *play);
// Lets moves that play themselves do so at once, as far as the solver has found them.
Outcome play_hurry(Play *play);

// Choices. Choosing what is already chosen changes nothing.

// What to open on. All of it is optional.
typedef struct {
    const Board *layout;
    const Board *goal; // If there is a layout, this is of the same size.
    const uint64_t *seed;
    bool daily;
    Size size;
    SeriesKind series; // A relay needs a goal for which contest_can_relay is true.
    int series_length;
    const Settings *changed_settings;
} Opening;

// A front end calls this first.
Outcome play_open(Play *play, const Opening *opening);
void play_choose_setting(Play *play, Setting setting, int value);
Outcome play_choose_guide(Play *play, bool on);
// The goal may be of another size. The tiles then slide freely, or in the speed style are
// scrambled.
Outcome play_choose_goal(Play *play, const Board *goal);
// Scrambles for this contest. ACTION_SCRAMBLE then goes on doing so.
Outcome play_choose_contest(Play *play, const Contest *contest);
Outcome play_choose_layout(Play *play, const Board *board, const Board *goal);
// Begins a retry of a puzzle, in which the first `count` of these moves are made already.
Outcome play_begin_midway(Play *play, const Puzzle *puzzle, const Moves *moves, int count);

// What happens on other screens.

void play_note_lesson_done(Play *play, int number);
void play_note_lesson_page(Play *play, int number, int page);
// Notes that a solution of this board has been shown outside the game.
void play_note_help(Play *play, const Board *board, const Board *goal);
// Whether this is a board that the player has reached and has still to solve. To tell how far it is
// from the goal would be help.
bool play_is_midway_at(const Play *play, const Board *board);
// Notes that this attempt is being reviewed, which is help unless it is the player's own solve.
void play_note_review(Play *play, const Attempt *attempt);
// The solve to review: this game if it is won, and otherwise the latest. NULL if there is none.
const Attempt *play_last_solve(Play *play);
// Carries out ACTION_DELETE of the chosen record, ACTION_NEW_SESSION, or ACTION_RESTORE among the
// records of this contest. Edits can be taken back in turn until the board is shown again.
Outcome play_edit_records(Play *play, Action action, const Contest *contest, const Record *chosen);
// The clock stands still while the board cannot be seen, and the solver is free for other uses.
void play_hide(Play *play, bool is_hidden);

// The rest is for the host, which owns the clock, the files and the solver's thread.

// What the host lends to the game.
typedef struct {
    Worker *worker;
    uint64_t seed; // This is for the scrambles to come.
    // This returns once it has called play_set_records.
    void (*await_records)(void *host);
    void *host;
} Hosting;

// Takes over the save.
Play *play_new(Save save, Settings settings, Hosting hosting, Moment moment);
void play_free(Play *play);
void play_set_time(Play *play, Moment moment);
// The program was stopped from the last play_set_time until `later`.
void play_skip_time(Play *play, int64_t later);
void play_set_records(Play *play, const Records *records);
// What to store. It borrows from Play, so it is not to be freed.
Save play_save(const Play *play);
// What is waiting to go to the history and the settings file. The store drops what it has written.
Pending *play_pending(Play *play);

#endif

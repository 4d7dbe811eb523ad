#include "typed_commands.h"

#include "describe.h"
#include "describe_lesson.h"
#include "typed_moves.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/game/share_words.h"
#include "fifteen/reader/layout.h"

#include <string.h>
#include <strings.h>

// Reading the board.

static void say_board(const Call *call) {
    describe_board(&call->game->board, call->reply);
}

static void say_line(const Call *call, bool is_column) {
    const Board *board = &call->game->board;
    int count = is_column ? board->size.width : board->size.height;
    uint64_t number = 0;
    if (text_to_number(call->argument, (uint64_t)count, &number) && number > 0)
        describe_line(board, is_column, (int)number - 1, call->reply);
    else
        text_add(call->reply, "Give a %s from 1 to %d.\n", is_column ? "column" : "row", count);
}

// With a column too, as in "row 2, column 3", it says what is in that cell.
static void say_row(const Call *call) {
    const Board *board = &call->game->board;
    Message asked = message("row %s", call->argument);
    for (int cell = 0; cell < size_cells(board->size); cell++)
        if (strcasecmp(asked.text, describe_cell(board->size, cell).text) == 0) {
            text_add(call->reply, "%s", describe_place(board, board->tiles[cell]).text);
            return;
        }
    say_line(call, false);
}

static void say_column(const Call *call) {
    say_line(call, true);
}

// Only the last word matters, so "where is the blank" will do.
static void say_place(const Call *call) {
    const char *space = strrchr(call->argument, ' ');
    const char *word = space ? space + 1 : call->argument;
    int tile = BLANK;
    if (*word && !typed_tile(&call->game->board, word, &tile))
        text_add(call->reply, "There is no tile %s.", text_quoted(word).text);
    else
        text_add(call->reply, "%s", describe_place(&call->game->board, tile).text);
}

static void say_score(const Call *call) {
    PlayView view = play_view(call->play);
    text_add(call->reply, "%s, time %s", text_count((size_t)view.game->played, "move").text,
             time_write(view.clock, 1).text);
    if (view.par.moves != UNKNOWN)
        text_add(call->reply, ", best %s %d", view.par.is_proven ? "possible" : "known",
                 view.par.moves);
    text_add(call->reply, ".\n");
}

static void say_step(const Call *call) {
    dialogue_say_step(call->dialogue, call->reply);
}

static void say_records(const Call *call) {
    host_await_records(call->dialogue->host);
    PlayView view = play_view(call->play);
    if (view.category)
        stats_write(&view.category->all_time, call->reply);
    else
        text_add(call->reply, "No solves of %s yet.\n", contest_name(&view.contest).text);
}

static void say_share(const Call *call) {
    PlayView view = play_view(call->play);
    Text words = {0};
    share_write(&view, &words);
    describe_compactly(&words, call->reply);
}

static void pause_game(const Call *call) {
    call->dialogue->is_paused = true;
    play_hide(call->play, true);
    text_add(call->reply, "Paused at %s. Enter goes on.",
             time_write(play_view(call->play).clock, 1).text);
}

// Lessons and drills.

typedef const Lesson *(*LessonList)(int index);

static void list_titles(const Call *call, LessonList list, int count) {
    const LessonProgress *done = play_view(call->play).lessons;
    for (int i = 0; i < count; i++)
        text_add(call->reply, "%d. %s%s: %s\n", i + 1, list(i)->title,
                 lesson_is_done(list(i), done) ? ", done" : "", list(i)->summary);
}

// Opens the one whose number is the argument, or whose title has the argument in it.
static bool open_named(const Call *call, LessonList list, const char *noun) {
    uint64_t number = 0;
    bool is_number = text_to_number(call->argument, INT8_MAX, &number);
    for (int i = 0; list(i); i++) {
        bool is_named =
            is_number ? i + 1 == (int)number : strcasestr(list(i)->title, call->argument) != NULL;
        if (is_named) {
            dialogue_open_lesson(call->dialogue, list(i), call->reply);
            return true;
        }
    }
    text_add(call->reply, "There is no %s %s.\n", noun, text_quoted(call->argument).text);
    return false;
}

static const Lesson *next_lesson(const Call *call) {
    return lesson_next(play_view(call->play).lessons);
}

static void list_lessons(const Call *call) {
    list_titles(call, lesson_at, SOLVING_LESSON_COUNT + PARITY_LESSON_COUNT);
    text_add(call->reply, "Type lesson for the next, which is %s, or for example: lesson 2\n",
             next_lesson(call)->title);
}

static void open_lesson(const Call *call) {
    if (!*call->argument)
        dialogue_open_lesson(call->dialogue, next_lesson(call), call->reply);
    else if (!open_named(call, lesson_at, "lesson"))
        list_lessons(call);
}

static void open_drill(const Call *call) {
    if (*call->argument && open_named(call, drill_at, "drill"))
        return;
    list_titles(call, drill_at, drills_listed(play_view(call->play).settings));
    text_add(call->reply, "To open one, type for example: drill 1\n");
}

static void say_page(const Call *call) {
    describe_lesson_page(&call->dialogue->lesson, call->reply);
}

// Other boards.

// False, with the reason added to the reply, if the argument is no layout.
static bool read_puzzle(const Call *call, Puzzle *puzzle) {
    LayoutResult result;
    if (!layout_read(call->argument, strlen(call->argument), (LayoutOptions){0}, &result)) {
        text_add(call->reply, "%s.\n", text_capitalised(result.error.text).text);
        return false;
    }
    if (*result.note.text)
        text_add(call->reply, "Note: %s.\n", result.note.text);
    if (result.has_goal)
        text_add(call->reply, "The goal is %s.\n", goal_write(&result.goal).text);
    *puzzle = puzzle_from(&result.board, &result.goal, ORIGIN_TYPED);
    return true;
}

static void say_verdict(const Call *call) {
    Puzzle puzzle = {.start = call->game->board, .goal = call->game->attempt.puzzle.goal};
    if (*call->argument && !read_puzzle(call, &puzzle))
        return;
    bool is_solvable = solvability_reachable(&puzzle.start, &puzzle.goal);
    text_add(call->reply, "%s is %s: %s.\n", *call->argument ? "It" : "The board in play",
             explain_verdict(is_solvable), explain_reason(&puzzle.start, &puzzle.goal).text);
    if (!is_solvable) {
        Swap mend = solvability_mend(&puzzle.start, &puzzle.goal);
        text_add(call->reply, "Swapping %d and %d mends it.\n", mend.first, mend.second);
    }
    if (!*call->argument)
        text_add(call->reply, INVERSION_MEANING "\n");
    else if (size_cells(puzzle.start.size) == 4 && !strchr(call->argument, '/'))
        text_add(call->reply, "That was read as a whole 2x2 board. Give all the rows at once, with "
                              "/ between them.\n");
}

static void play_layout(const Call *call) {
    Puzzle puzzle;
    if (read_puzzle(call, &puzzle))
        dialogue_say_game(call->dialogue,
                          play_choose_layout(call->play, &puzzle.start, &puzzle.goal), call->reply);
}

static void choose_goal(const Call *call, const Board *goal) {
    dialogue_say_game(call->dialogue, play_choose_goal(call->play, goal), call->reply);
}

static void change_size(const Call *call) {
    Size size;
    if (!size_read(call->argument, &size)) {
        text_add(call->reply, "Give a size such as 3x3, with each side from %d to %d.\n", SIDE_MIN,
                 SIDE_MAX);
        return;
    }
    Board goal = goal_resized(&call->game->attempt.puzzle.goal, size);
    choose_goal(call, &goal);
}

static void change_goal(const Call *call) {
    const Board *goal = &call->game->attempt.puzzle.goal;
    LayoutResult result;
    if (!*call->argument)
        describe_board(goal, call->reply);
    else if (layout_read_goal(call->argument, goal->size, &result))
        choose_goal(call, &result.board);
    else
        text_add(call->reply, "%s.\n", result.error.text);
}

const TypedCommand TYPED_COMMANDS[] = {
    {"board", IN_BOARDS, "read the board", say_board},
    {"row", IN_BOARDS, "read one row, as in: row 2", say_row},
    {"column", IN_BOARDS, "read one column, as in: column 2", say_column},
    {"where", IN_BOARDS, "find a tile or the blank, as in: where 7", say_place},
    {"page", IN_LESSON, "read the page again", say_page},
    {"score", IN_PLAY, "say the moves and the time", say_score},
    {"step", IN_BOARDS, "say the guide's step, and its tiles", say_step},
    {"pause", IN_PLAY, "pause until the next line", pause_game},
    {"lessons", IN_BOARDS, "list the lessons", list_lessons},
    {"lesson", IN_BOARDS, "open the next lesson, or one from the list: lesson 2", open_lesson},
    {"drill", IN_BOARDS, "list the drills, or open one, as in: drill 2", open_drill},
    {"check", IN_BOARDS, "say whether a layout can be solved", say_verdict},
    {"explain", IN_BOARDS, "say whether this board can be solved", say_verdict},
    {"play", IN_PLAY, "play a layout, as in: play 1 2/0 3", play_layout},
    {"size", IN_PLAY, "choose a size, as in: size 3x3", change_size},
    {"goal", IN_PLAY, "read the goal, or choose one, as in: goal spiral", change_goal},
    {"records", IN_PLAY, "read the records", say_records},
    {"share", IN_PLAY, "give this puzzle, and your result, to send to a friend", say_share},
    {0},
};

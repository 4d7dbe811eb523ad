#include "dialogue.h"

#include "describe.h"
#include "lesson_dialogue.h"
#include "typed_moves.h"

#include "fifteen/base/clock.h"
#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/game/status.h"
#include "fifteen/reader/layout.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

static const char SPACES[] = " \t\r\n";

// The game whose board is being talked about.
static const Game *game_now(const Dialogue *dialogue) {
    return dialogue->is_in_lesson ? &dialogue->lesson.game : play_game(dialogue->host->play);
}

static void say_notice(Play *play, Text *reply) {
    text_add(reply, "%s", play_take_notice(play).text);
    end_line(reply);
}

static void say_status(Host *host, Text *reply) {
    Play *play = host->play;
    const Aids *aids = play_aids(play);
    if (game_is_won(play_game(play)))
        host_await_records(host);
    status_write(play, false, reply);
    end_line(reply);
    if (aids_step(aids) && (aids->running == AID_NONE || play_guidance(play) == GUIDANCE_SILENT)) {
        status_write_guide(play, play_guidance(play), reply);
        describe_guide(&aids->guide, play_board(play), play_guidance(play), reply);
    }
}

static void say_game(Host *host, Text *reply) {
    Play *play = host->play;
    Contest contest = play_contest(play);
    Message name = contest_name(&contest);
    if (*status_kind(play).text)
        message_append(&name, ", ", status_kind(play).text);
    say_notice(play, reply);
    text_add(reply, "Board %s.\n", name.text);
    describe_board(play_board(host->play), reply);
    say_status(host, reply);
}

void dialogue_greet(Dialogue *dialogue, Text *reply) {
    say_game(dialogue->host, reply);
    text_add(reply, "Type a way for the %s to go, such as up or left, a tile's number, or help.\n",
             NOTATION_NAMES[play_arrows(dialogue->host->play)]);
}

static void let_aid_finish(Play *play) {
    while (!play_hurry(play))
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

static Message remark_of(const Play *play) {
    return guide_remark(&play_aids(play)->guide, play_guidance(play), ACTION_TAKE_BACK);
}

// Carries out an action, or with NO_ACTION makes the moves. Returns whether there is then more to
// say than what slid.
static bool play_in_game(Host *host, Action action, const Moves *moves, Text *reply) {
    Play *play = host->play;
    Board before = *play_board(play);
    int first_event = play_game(play)->attempt.count;
    int games_begun = play_games_begun(play);
    Message remark = remark_of(play);
    if (action != NO_ACTION)
        play_act_deliberately(play, action);
    for (int i = 0; i < moves->count && play_games_begun(play) == games_begun; i++)
        play_act_deliberately(play,
                              ACTION_MOVES[notation_turn(play_arrows(play), moves->steps[i])]);
    let_aid_finish(play);
    if (play_games_begun(play) != games_begun) {
        say_game(host, reply);
        return false;
    }
    describe_slides(play_game(play), before, first_event, reply);
    say_notice(play, reply);
    bool starts_step = play_aids(play)->guide.done == 0 &&
                       !board_equal(&before, play_board(play)) &&
                       guide_level(&play_aids(play)->guide, play_guidance(play)) != GUIDANCE_SILENT;
    bool is_about_guide =
        action == ACTION_GUIDE || action == ACTION_LESS_HELP || action == ACTION_MORE_HELP;
    return game_is_won(play_game(play)) || play_aids(play)->running != AID_NONE ||
           (aids_step(play_aids(play)) &&
            (starts_step || is_about_guide || strcmp(remark.text, remark_of(play).text) != 0));
}

static void leave_lesson(Dialogue *dialogue) {
    if (dialogue->is_in_lesson)
        lesson_run_free(&dialogue->lesson);
    dialogue->is_in_lesson = false;
    play_hide(dialogue->host->play, false);
}

static void play_in_lesson(Dialogue *dialogue, Action action, const Moves *moves, Text *reply) {
    LessonRun *run = &dialogue->lesson;
    Play *play = dialogue->host->play;
    if (action == ACTION_TRY_BOARD)
        play_choose_layout(play, &run->game.board, &run->map.goal);
    else if (action != ACTION_BACK)
        lesson_dialogue_play(run, action, moves, dialogue->host->now, reply);
    if (run->is_over)
        text_add(reply, "The lesson is over. \"lesson\" opens %s. Until then, this is your game.\n",
                 lesson_next(play_save(play)->lessons_done)->title);
    if (run->is_over || action == ACTION_TRY_BOARD || action == ACTION_BACK) {
        leave_lesson(dialogue);
        say_game(dialogue->host, reply);
    }
}

// With NO_ACTION, the line is moves or tile numbers.
static void play_line(Dialogue *dialogue, Action action, char *line, Text *reply) {
    Play *play = dialogue->host->play;
    bool is_for_lesson = dialogue->is_in_lesson && action != ACTION_QUIT;
    bool has_news = false;
    Moves moves = {0};
    Message trouble = {""};
    if (action == NO_ACTION)
        trouble = typed_moves(line, &game_now(dialogue)->board, play_arrows(play), &moves);
    else if (!(is_for_lesson ? lesson_run_can(&dialogue->lesson, action) : play_can(play, action)))
        trouble = message("That cannot be done now.");
    bool does_anything = !*trouble.text || moves.count > 0;
    if (does_anything && is_for_lesson)
        play_in_lesson(dialogue, action, &moves, reply);
    else if (does_anything)
        has_news = play_in_game(dialogue->host, action, &moves, reply);
    if (!has_news || !game_is_won(play_game(play))) // moves after the win do not matter
        text_add(reply, "%s", trouble.text);
    end_line(reply);
    if (has_news)
        say_status(dialogue->host, reply);
    if (reply->length == 0 && action != ACTION_QUIT)
        text_add(reply, action == ACTION_GUIDE ? "The guide is off.\n" : "Nothing moved.\n");
    moves_free(&moves);
}

static void say_board(Dialogue *dialogue, const char *argument, Text *reply) {
    (void)argument;
    describe_board(&game_now(dialogue)->board, reply);
}

static void say_line(const Board *board, bool is_column, const char *argument, Text *reply) {
    int count = is_column ? board->size.width : board->size.height;
    uint64_t number = 0;
    if (text_to_number(argument, (uint64_t)count, &number) && number > 0)
        describe_line(board, is_column, (int)number - 1, reply);
    else
        text_add(reply, "Give a %s from 1 to %d.\n", is_column ? "column" : "row", count);
}

// With a column too, as in "row 2, column 3", it says what is in that cell.
static void say_row(Dialogue *dialogue, const char *argument, Text *reply) {
    const Board *board = &game_now(dialogue)->board;
    for (int cell = 0; cell < size_cells(board->size); cell++)
        if (strcasecmp(argument, describe_cell(board->size, cell).text + strlen("row ")) == 0) {
            text_add(reply, "%s", describe_place(board, board->tiles[cell]).text);
            return;
        }
    say_line(board, false, argument, reply);
}

static void say_column(Dialogue *dialogue, const char *argument, Text *reply) {
    say_line(&game_now(dialogue)->board, true, argument, reply);
}

// Only the last word matters, so "where is the blank" will do.
static void say_place(Dialogue *dialogue, const char *argument, Text *reply) {
    const Board *board = &game_now(dialogue)->board;
    const char *word = strrchr(argument, ' ') ? strrchr(argument, ' ') + 1 : argument;
    int tile = BLANK;
    if (*word && !typed_tile(board, word, &tile))
        text_add(reply, "There is no tile %s.", text_quoted(word).text);
    else
        text_add(reply, "%s", describe_place(board, tile).text);
}

static void say_score(Dialogue *dialogue, const char *argument, Text *reply) {
    Host *host = dialogue->host;
    (void)argument;
    const Play *play = host->play;
    text_add(reply, "%s, time %s", text_count((size_t)play_game(play)->played, "move").text,
             time_write(play_clock(play), 1).text);
    Par par = play_aids(play)->par;
    if (play_shows_par(play))
        text_add(reply, ", best %s %d", par.is_proven ? "possible" : "known", par.moves);
    text_add(reply, ".\n");
}

static void say_step(Dialogue *dialogue, const char *argument, Text *reply) {
    (void)argument;
    Play *play = dialogue->host->play;
    const Aids *aids = play_aids(play);
    if (dialogue->is_in_lesson) {
        lesson_dialogue_say_step(&dialogue->lesson, dialogue->host->now, reply);
        return;
    }
    play_choose_guide(play, true);
    say_notice(play, reply);
    if (!aids_step(aids))
        return;
    status_write_guide(play, GUIDANCE_KEYS, reply);
    describe_guide(&aids->guide, play_board(play), GUIDANCE_KEYS, reply);
}

static void pause_game(Dialogue *dialogue, const char *argument, Text *reply) {
    (void)argument;
    dialogue->is_paused = true;
    play_hide(dialogue->host->play, true);
    text_add(reply, "Paused at %s. Enter goes on.",
             time_write(game_time(game_now(dialogue), dialogue->host->now), 1).text);
}

static void open_listed(Dialogue *dialogue, bool is_drill, const char *argument, Text *reply) {
    Play *play = dialogue->host->play;
    const Lesson *lesson = lesson_dialogue_find(play, is_drill, argument);
    if (!lesson) {
        if (*argument)
            text_add(reply, "There is no %s %s.\n", is_drill ? "drill" : "lesson",
                     text_quoted(argument).text);
        lesson_dialogue_list(play, is_drill, reply);
        return;
    }
    leave_lesson(dialogue);
    play_hide(play, true);
    dialogue->is_in_lesson = true;
    lesson_run_start(&dialogue->lesson, lesson, play, clock_fresh_seed());
    lesson_dialogue_say_page(&dialogue->lesson, reply);
}

static void open_lesson(Dialogue *dialogue, const char *argument, Text *reply) {
    open_listed(dialogue, false, argument, reply);
}

static void open_drill(Dialogue *dialogue, const char *argument, Text *reply) {
    open_listed(dialogue, true, argument, reply);
}

static void list_lessons(Dialogue *dialogue, const char *argument, Text *reply) {
    (void)argument;
    lesson_dialogue_list(dialogue->host->play, false, reply);
}

static void say_page(Dialogue *dialogue, const char *argument, Text *reply) {
    (void)argument;
    lesson_dialogue_say_page(&dialogue->lesson, reply);
}

// False, with the reason added to the reply, if it is no layout.
static bool read_puzzle(const char *argument, Puzzle *puzzle, Text *reply) {
    LayoutResult result;
    if (!layout_read(argument, strlen(argument), (LayoutOptions){0}, &result)) {
        text_add(reply, "%s.\n", text_capitalised(result.error.text).text);
        return false;
    }
    if (*result.note.text)
        text_add(reply, "Note: %s.\n", result.note.text);
    if (result.has_goal)
        text_add(reply, "The goal is %s.\n", goal_write(&result.goal).text);
    *puzzle = puzzle_from(&result.board, &result.goal, ORIGIN_TYPED);
    return true;
}

static void say_verdict(Dialogue *dialogue, const char *argument, Text *reply) {
    Puzzle puzzle = {.start = game_now(dialogue)->board,
                     .goal = game_now(dialogue)->attempt.puzzle.goal};
    if (*argument && !read_puzzle(argument, &puzzle, reply))
        return;
    text_add(reply, "It is %s: %s.\n" INVERSION_MEANING "\n",
             explain_verdict(solvability_reachable(&puzzle.start, &puzzle.goal)),
             explain_reason(&puzzle.start, &puzzle.goal).text);
    if (!*argument)
        text_add(reply, "That is the board in play. For another, type check " LAYOUT_EXAMPLE "\n");
    else if (size_cells(puzzle.start.size) == 4 && !strchr(argument, '/'))
        text_add(reply, "That was read as a whole 2x2 board. Give all the rows at once, with / "
                        "between them.\n");
}

static void play_layout(Dialogue *dialogue, const char *argument, Text *reply) {
    Host *host = dialogue->host;
    Puzzle puzzle;
    if (!read_puzzle(argument, &puzzle, reply))
        return;
    play_choose_layout(host->play, &puzzle.start, &puzzle.goal);
    say_game(host, reply);
}

static void change_size(Dialogue *dialogue, const char *argument, Text *reply) {
    Host *host = dialogue->host;
    Size size;
    if (!size_read(argument, &size)) {
        text_add(reply, "Give a size such as 3x3, with each side from %d to %d.\n", SIDE_MIN,
                 SIDE_MAX);
        return;
    }
    Board goal = goal_resized(play_goal(host->play), size);
    play_choose_goal(host->play, &goal);
    say_game(host, reply);
}

static void change_goal(Dialogue *dialogue, const char *argument, Text *reply) {
    Host *host = dialogue->host;
    LayoutResult result;
    if (!*argument) {
        describe_board(play_goal(host->play), reply);
    } else if (layout_read_goal(argument, play_board(host->play)->size, &result)) {
        play_choose_goal(host->play, &result.board);
        say_game(host, reply);
    } else {
        text_add(reply, "%s.\n", result.error.text);
    }
}

static void say_records(Dialogue *dialogue, const char *argument, Text *reply) {
    Host *host = dialogue->host;
    (void)argument;
    host_await_records(host);
    const Category *category = play_category(host->play);
    if (category)
        stats_write(&category->all_time, reply);
    else
        text_add(reply, "No solves at this size yet.\n");
}

// Other words for a command. Sentences use the first three in place of the action's own name.
enum { PREFERRED_ALIASES = 3 };
static const char *const ALIASES[][2] = {
    {"next", "accept"}, {"yes", "answer-yes"}, {"no", "answer-no"}, {"q", "quit"},
    {"s", "scramble"},  {"?", "help"},         {"exit", "quit"},    {"drills", "drill"}};

static const char *long_name(const char *word) {
    for (int i = 0; i < COUNT_OF(ALIASES); i++)
        if (strcmp(word, ALIASES[i][0]) == 0)
            return ALIASES[i][1];
    return word;
}

const char *dialogue_command_for(const char *action) {
    for (int i = 0; i < PREFERRED_ALIASES; i++)
        if (strcmp(action, ALIASES[i][1]) == 0)
            return ALIASES[i][0];
    return action;
}

static void say_help(Dialogue *dialogue, const char *argument, Text *reply);

static const struct {
    const char *name;
    Place places;
    const char *help;
    void (*run)(Dialogue *dialogue, const char *argument, Text *reply);
} COMMANDS[] = {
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
    {"help", IN_BOARDS, "list the commands, or say what one does, as in: help guide", say_help},
};

static Place place_of(const Dialogue *dialogue) {
    return dialogue->is_in_lesson ? IN_LESSON : IN_PLAY;
}

// The invariant is a panel of the full screen. Here `explain` gives the same sum.
static bool is_offered(Place place, Action action) {
    if (action_is(action, KIND_COMMON))
        return action == ACTION_QUIT || (action == ACTION_BACK && place == IN_LESSON);
    return ACTION_INFO[action].places & place && action != ACTION_INVARIANT &&
           (place == IN_LESSON || action_is_for_play(action));
}

static void say_help(Dialogue *dialogue, const char *argument, Text *reply) {
    size_t start = reply->length;
    const char *wanted = long_name(argument);
    if (!*wanted || typed_direction(wanted) != DIRECTIONS || strcmp(wanted, "slide") == 0)
        text_add(reply,
                 "up, down, left and right, or u, d, l and r, move the %s. A tile's number slides "
                 "that tile, and so does: slide 15 right. A line can have several.\n",
                 NOTATION_NAMES[play_arrows(dialogue->host->play)]);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (*wanted ? strcasecmp(wanted, COMMANDS[i].name) == 0
                    : COMMANDS[i].places & place_of(dialogue))
            text_add(reply, "%s: %s\n", COMMANDS[i].name, COMMANDS[i].help);
    for (Action action = 0; action < ACTIONS; action++)
        if (is_offered(place_of(dialogue), action) && action_arrow(action) == DIRECTIONS &&
            (!*wanted || strcasecmp(wanted, ACTION_INFO[action].name) == 0))
            text_add(reply, "%s: %s\n", dialogue_command_for(ACTION_INFO[action].name),
                     ACTION_INFO[action].help);
    if (reply->length == start)
        text_add(reply, "There is no command %s. " KEY("help") " lists them.\n",
                 text_quoted(argument).text);
}

// Takes off what a sentence puts round a command: quotes, a closing mark, and a verb before a tile.
static char *bare_command(char *line) {
    static const char *const LEADS[] = {"\"", "slide ", "move ", "the ", "tile "};
    for (int i = 0; i < COUNT_OF(LEADS); i++) {
        line += strspn(line, SPACES);
        line += strncasecmp(line, LEADS[i], strlen(LEADS[i])) == 0 ? strlen(LEADS[i]) : 0;
    }
    size_t end = strlen(line);
    while (end > 0 && (strchr(SPACES, line[end - 1]) || (end > 1 && strchr(".?\"", line[end - 1]) &&
                                                         isalnum((unsigned char)line[end - 2]))))
        line[--end] = '\0';
    return line;
}

void dialogue_answer(Dialogue *dialogue, char *line, Text *reply) {
    line = bare_command(line);
    char *space = strchr(line, ' '); // "show me" is show-me
    if (space &&
        action_named(message("%.*s-%s", (int)(space - line), line, space + 1).text) != NO_ACTION)
        *space = '-';
    size_t length = strcspn(line, SPACES);
    Message word = text_lowered(line, length);
    const char *name = long_name(word.text);
    const char *argument = line + length + strspn(line + length, SPACES);
    Action action = action_named(name);
    int command = 0;
    while (command < COUNT_OF(COMMANDS) && strcmp(name, COMMANDS[command].name) != 0)
        command++;
    bool is_command = command < COUNT_OF(COMMANDS);
    bool is_for_game = is_command ? COMMANDS[command].places == IN_PLAY
                                  : is_offered(IN_PLAY, action) && !is_offered(IN_LESSON, action);
    bool was_paused = dialogue->is_paused;
    dialogue->is_paused = false;
    if (was_paused)
        play_hide(dialogue->host->play, false);
    if (was_paused && (!*line || action == ACTION_PAUSE))
        text_add(reply, "Going on.");
    else if (dialogue->is_in_lesson && is_for_game)
        text_add(reply, "That is for your game. " KEY("back") " leaves the lesson.");
    else if (is_command && COMMANDS[command].places & place_of(dialogue))
        COMMANDS[command].run(dialogue, argument, reply);
    else if (*line)
        play_line(dialogue,
                  is_offered(place_of(dialogue), action) && !*argument ? action : NO_ACTION, line,
                  reply);
    end_line(reply);
}

void dialogue_end(Dialogue *dialogue) {
    if (dialogue->is_in_lesson)
        lesson_run_free(&dialogue->lesson);
}

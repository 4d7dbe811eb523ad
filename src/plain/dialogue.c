#include "dialogue.h"

#include "fifteen/base/date.h"
#include "fifteen/board/explain.h"
#include "fifteen/board/goal.h"
#include "fifteen/game/status.h"
#include "fifteen/reader/layout.h"
#include "fifteen/reader/move_text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

// A board in words that read well aloud.

// "Row 2: 5, 6, blank, 8.", or the same for a column.
static void describe_line(const Board *board, bool is_column, int index, Text *text) {
    int width = board->size.width;
    int length = is_column ? board->size.height : width;
    text_add(text, "%s %d:", is_column ? "Column" : "Row", index + 1);
    for (int i = 0; i < length; i++) {
        int tile = board->tiles[is_column ? i * width + index : index * width + i];
        text_add(text, " %s%s", tile == BLANK ? "blank" : message("%d", tile).text,
                 i + 1 < length ? "," : ".\n");
    }
}

static void describe_board(const Board *board, Text *text) {
    for (int row = 0; row < board->size.height; row++)
        describe_line(board, false, row, text);
}

// "row 2, column 3".
static Message describe_cell(Size size, int cell) {
    return message("row %d, column %d", cell / size.width + 1, cell % size.width + 1);
}

static const char SPACES[] = " \t\r\n";
static const char WORD_BREAKS[] = " \t,.:?\"";

static void end_line(Text *reply) {
    if (reply->length > 0 && reply->data[reply->length - 1] != '\n')
        text_add(reply, "\n");
}

static void say_notice(Play *play, Text *reply) {
    text_add(reply, "%s", play_take_notice(play).text);
    end_line(reply);
}

static void say_status(Host *host, Text *reply) {
    Play *play = host->play;
    if (game_is_won(play_game(play)))
        host_await_records(host);
    if (aids_step(play_aids(play)) && play_aids(play)->running == AID_NONE)
        status_write_guide(play, reply);
    else
        status_write(play, false, reply);
    end_line(reply);
}

static void say_game(Host *host, Text *reply) {
    Play *play = host->play;
    Message name = category_name(play_goal(play));
    if (*status_kind(play).text)
        message_append(&name, ", ", status_kind(play).text);
    say_notice(play, reply);
    text_add(reply, "Board %s.\n", name.text);
    describe_board(play_board(host->play), reply);
    say_status(host, reply);
}

void dialogue_greet(Host *host, Text *reply) {
    say_game(host, reply);
    text_add(reply, "Type a way for the %s to go, such as up or left, a tile's number, or help.\n",
             play_setting(host->play, SETTING_ARROWS) == NOTATION_BLANK ? "blank" : "tile");
}

// What has slid since the board was `before`, and the game had this many events.
static void say_slides(Host *host, Board before, int first_event, Text *reply) {
    const Attempt *attempt = &play_game(host->play)->attempt;
    if (attempt->count <= first_event)
        return;
    for (int i = first_event; i < attempt->count; i++) {
        Direction move = attempt->events[i].direction;
        text_add(reply, "%d %s%s", board_next_tile(&before, move),
                 direction_name(direction_opposite(move)), i + 1 < attempt->count ? ", " : ". ");
        board_move(&before, move);
    }
    text_add(reply, "Blank at %s.\n", describe_cell(before.size, before.blank).text);
}

static void let_aid_finish(Play *play) {
    while (!play_hurry(play))
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

// The next word of a list, without the marks that a sentence of the game would put round it.
static const char *next_word(char **rest) {
    *rest += strspn(*rest, WORD_BREAKS);
    char *word = *rest;
    *rest += strcspn(word, WORD_BREAKS);
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static bool read_tile(const Board *board, const char *word, int *tile) {
    uint64_t number = BLANK;
    bool ok = strcasecmp(word, "blank") == 0 || strcasecmp(word, "gap") == 0 ||
              text_to_number(word, (uint64_t)size_cells(board->size) - 1, &number);
    *tile = (int)number;
    return ok;
}

// DIRECTIONS if the word is none, in full or by its first letter.
static Direction direction_named(const char *word) {
    Direction direction = 0;
    while (direction < DIRECTIONS &&
           strncasecmp(word, direction_name(direction), strlen(word) == 1 ? 1 : SIZE_MAX) != 0)
        direction++;
    return direction;
}

// These return what stopped them, if anything did.

// `way` is the direction in which the tile, or the blank, is to go, or DIRECTIONS for any.
static Message slide_tile(Play *play, int tile, Direction way) {
    const Board *board = play_board(play);
    Direction to_tile = UP;
    if (tile == BLANK && way == DIRECTIONS)
        return message("Say which way the blank goes, as in: blank left.");
    int cell =
        tile == BLANK ? cell_neighbour(board->size, board->blank, way) : board_find(board, tile);
    if (cell == NO_CELL)
        return message("Blocked: the blank cannot move %s.", direction_name(way));
    if (board_line_to(board, cell, &to_tile) == 0)
        return message("Blocked: %d is not in line with the blank.", tile);
    if (tile != BLANK && way != DIRECTIONS && way != direction_opposite(to_tile))
        return message("Blocked: %d can only slide %s.", tile,
                       direction_name(direction_opposite(to_tile)));
    play_slide_to(play, cell);
    return NO_MESSAGE;
}

// Tiles, each perhaps with its direction, as the game says them: "15 right, 11 down" or "10, 14".
static Message slide_tiles(Play *play, char *line) {
    Message trouble = {""};
    for (const char *word = next_word(&line);
         *word && !*trouble.text && !game_is_won(play_game(play));) {
        int tile;
        if (!read_tile(play_board(play), word, &tile))
            return message("There is no tile %s.", text_quoted(word).text);
        word = next_word(&line);
        Direction way = direction_named(word);
        if (way != DIRECTIONS)
            word = next_word(&line);
        trouble = slide_tile(play, tile, way);
    }
    return trouble;
}

static bool starts_with_tile(const char *line) {
    return isdigit((unsigned char)*line) || strncasecmp(line, "blank", 5) == 0 ||
           strncasecmp(line, "gap", 3) == 0;
}

static Message make_moves(Play *play, const char *line) {
    Notation arrows = play_arrows(play);
    Moves typed = {0};
    Message trouble = {""};
    if (!moves_read(line, strlen(line), NOTATION_BLANK, &typed, &trouble)) {
        trouble = message("%s is not a command or a move. " KEY("help") " lists them.",
                          text_quoted(line).text);
        typed.count = 0;
    }
    for (int i = 0; i < typed.count && !*trouble.text && !game_is_won(play_game(play)); i++)
        if (board_next_tile(play_board(play), notation_turn(arrows, typed.steps[i])) == BLANK)
            trouble = message("Blocked: %s cannot move %s.",
                              arrows == NOTATION_BLANK ? "the blank" : "a tile",
                              direction_name(typed.steps[i]));
        else
            play_act_deliberately(play, ACTION_MOVES[typed.steps[i]]);
    moves_free(&typed);
    return trouble;
}

// With NO_ACTION, the line is moves or tile numbers.
static void play_line(Host *host, Action action, char *line, Text *reply) {
    Play *play = host->play;
    Board before = *play_board(host->play);
    int first_event = play_game(play)->attempt.count;
    int games_begun = play_games_begun(play);
    Message trouble = {""};
    if (action == NO_ACTION)
        trouble = starts_with_tile(line) ? slide_tiles(play, line) : make_moves(play, line);
    else if (play_can(play, action))
        play_act_deliberately(play, action);
    else
        trouble = message("That cannot be done now.");
    let_aid_finish(play);
    if (play_games_begun(play) != games_begun) {
        say_game(host, reply);
        return;
    }
    say_slides(host, before, first_event, reply);
    text_add(reply, "%s", trouble.text);
    end_line(reply);
    say_notice(play, reply);
    bool starts_step = aids_step(play_aids(play)) && play_aids(play)->guide.done == 0 &&
                       (action == ACTION_GUIDE || !board_equal(&before, play_board(host->play)));
    if (!*trouble.text &&
        (game_is_won(play_game(play)) || play_aids(play)->running != AID_NONE || starts_step))
        say_status(host, reply);
    if (reply->length == 0 && action != ACTION_QUIT)
        text_add(reply, action == ACTION_GUIDE ? "The guide is off.\n" : "Nothing moved.\n");
}

static void say_board(Host *host, const char *argument, Text *reply) {
    (void)argument;
    describe_board(play_board(host->play), reply);
}

static Message tile_name(int tile) {
    return tile == BLANK ? message("The blank") : message("%d", tile);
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
static void say_row(Host *host, const char *argument, Text *reply) {
    const Board *board = play_board(host->play);
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        Message place = describe_cell(board->size, cell);
        if (strcasecmp(argument, place.text + strlen("row ")) == 0) {
            text_add(reply, "%s is at %s.\n", tile_name(board->tiles[cell]).text, place.text);
            return;
        }
    }
    say_line(board, false, argument, reply);
}

static void say_column(Host *host, const char *argument, Text *reply) {
    say_line(play_board(host->play), true, argument, reply);
}

// Only the last word matters, so "where is the blank" will do.
static void say_place(Host *host, const char *argument, Text *reply) {
    const Board *board = play_board(host->play);
    const char *word = strrchr(argument, ' ') ? strrchr(argument, ' ') + 1 : argument;
    int tile = BLANK;
    if (*word && !read_tile(board, word, &tile))
        text_add(reply, "There is no tile %s.\n", text_quoted(word).text);
    else
        text_add(reply, "%s is at %s.\n", tile_name(tile).text,
                 describe_cell(board->size, board_find(board, tile)).text);
}

static void say_score(Host *host, const char *argument, Text *reply) {
    (void)argument;
    const Play *play = host->play;
    text_add(reply, "%s, time %s", text_count((size_t)play_game(play)->played, "move").text,
             time_write(game_time(play_game(play), host->now), 1).text);
    Par par = play_aids(play)->par;
    if (par.moves != UNKNOWN)
        text_add(reply, ", best %s %d", par.is_proven ? "possible" : "known", par.moves);
    text_add(reply, ".\n");
}

static void say_step(Host *host, const char *argument, Text *reply) {
    (void)argument;
    Play *play = host->play;
    play_choose_guide(play, true);
    say_notice(play, reply);
    if (!aids_step(play_aids(play)))
        return;
    Moves path = guide_path(&play_aids(play)->guide);
    Board board = *play_board(host->play);
    status_write_guide(play, reply);
    for (int i = 0; i < path.count; i++) {
        text_add(reply, "%s%d%s", i == 0 ? "\nSlide " : "", board_next_tile(&board, path.steps[i]),
                 i + 1 < path.count ? ", " : ".");
        board_move(&board, path.steps[i]);
    }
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
    Board goal = result.goal;
    if (result.has_goal)
        text_add(reply, "The goal is %s.\n", goal_write(&goal).text);
    *puzzle = puzzle_from(&result.board, &goal, ORIGIN_TYPED);
    return true;
}

static void say_verdict(Host *host, const char *argument, Text *reply) {
    Puzzle puzzle = {.start = *play_board(host->play), .goal = *play_goal(host->play)};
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

static void play_layout(Host *host, const char *argument, Text *reply) {
    Puzzle puzzle;
    if (!read_puzzle(argument, &puzzle, reply))
        return;
    play_choose_layout(host->play, &puzzle.start, &puzzle.goal);
    say_game(host, reply);
}

static void change_size(Host *host, const char *argument, Text *reply) {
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

static void change_goal(Host *host, const char *argument, Text *reply) {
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

static void say_records(Host *host, const char *argument, Text *reply) {
    (void)argument;
    host_await_records(host);
    const Category *category = records_category(play_records(host->play), play_goal(host->play));
    if (category)
        stats_write(&category->all_time, reply);
    else
        text_add(reply, "No solves at this size yet.\n");
}

// The few keys of the full screen that are not moves here.
static const char *long_name(const char *word) {
    static const char *const SHORT_NAMES[][2] = {
        {"q", "quit"}, {"s", "scramble"}, {"?", "help"}, {"exit", "quit"}};
    for (int i = 0; i < COUNT_OF(SHORT_NAMES); i++)
        if (strcmp(word, SHORT_NAMES[i][0]) == 0)
            return SHORT_NAMES[i][1];
    return word;
}

static void say_help(Host *host, const char *argument, Text *reply);

static const struct {
    const char *name;
    const char *help;
    void (*run)(Host *host, const char *argument, Text *reply);
} COMMANDS[] = {
    {"board", "read the board", say_board},
    {"row", "read one row, as in: row 2", say_row},
    {"column", "read one column, as in: column 2", say_column},
    {"where", "find a tile or the blank, as in: where 7", say_place},
    {"score", "say the moves and the time", say_score},
    {"step", "say the guide's step, and its tiles", say_step},
    {"check", "say whether a layout can be solved", say_verdict},
    {"explain", "say whether this board can be solved", say_verdict},
    {"play", "play a layout, as in: play 1 2/0 3", play_layout},
    {"size", "choose a size, as in: size 3x3", change_size},
    {"goal", "read the goal, or choose one, as in: goal spiral", change_goal},
    {"records", "read the records", say_records},
    {"help", "list the commands, or say what one does, as in: help guide", say_help},
};

// The invariant is a panel of the full screen. Here `explain` gives the same sum.
static bool is_offered(Action action) {
    return action_is_for_play(action) && action != ACTION_INVARIANT;
}

static void say_help(Host *host, const char *argument, Text *reply) {
    size_t start = reply->length;
    const char *wanted = long_name(argument);
    if (!*wanted || direction_named(wanted) != DIRECTIONS || strcmp(wanted, "slide") == 0)
        text_add(reply,
                 "up, down, left and right, or u, d, l and r, move the %s. A tile's number slides "
                 "that tile, and so does: slide 15 right. A line can have several.\n",
                 NOTATION_NAMES[play_setting(host->play, SETTING_ARROWS)]);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (!*wanted || strcasecmp(wanted, COMMANDS[i].name) == 0)
            text_add(reply, "%s: %s\n", COMMANDS[i].name, COMMANDS[i].help);
    for (Action action = 0; action < ACTIONS; action++)
        if (is_offered(action) && action_arrow(action) == DIRECTIONS &&
            (!*wanted || strcasecmp(wanted, ACTION_INFO[action].name) == 0))
            text_add(reply, "%s: %s\n", ACTION_INFO[action].name, ACTION_INFO[action].help);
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

void dialogue_answer(Host *host, char *line, Text *reply) {
    line = bare_command(line);
    size_t length = strcspn(line, SPACES);
    Message word = message("%.*s", (int)length, line);
    for (char *at = word.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    const char *name = long_name(word.text);
    const char *argument = line + length + strspn(line + length, SPACES);
    Action action = action_named(name);
    int command = 0;
    while (command < COUNT_OF(COMMANDS) && strcmp(name, COMMANDS[command].name) != 0)
        command++;
    if (command < COUNT_OF(COMMANDS))
        COMMANDS[command].run(host, argument, reply);
    else if (*line)
        play_line(host, is_offered(action) && !*argument ? action : NO_ACTION, line, reply);
    end_line(reply);
}

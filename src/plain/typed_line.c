#include "typed_line.h"

#include "describe.h"
#include "typed_commands.h"
#include "typed_moves.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char SPACES[] = " \t\r\n";

static const struct {
    const char *word;
    const char *name;
    bool is_preferred; // Sentences use the word in place of the name.
} ALIASES[] = {
    {"next", "accept", true}, {"yes", "answer-yes", true}, {"no", "answer-no", true},
    {"q", "quit", false},     {"s", "scramble", false},    {"?", "help", false},
    {"exit", "quit", false},  {"drills", "drill", false},
};

static const char *full_name(const char *word) {
    for (int i = 0; i < COUNT_OF(ALIASES); i++)
        if (strcmp(word, ALIASES[i].word) == 0)
            return ALIASES[i].name;
    return word;
}

const char *typed_line_word_for(const char *action) {
    for (int i = 0; i < COUNT_OF(ALIASES); i++)
        if (ALIASES[i].is_preferred && strcmp(action, ALIASES[i].name) == 0)
            return ALIASES[i].word;
    return action;
}

static const TypedCommand *command_named(const char *name) {
    for (const TypedCommand *command = TYPED_COMMANDS; command->name; command++)
        if (strcmp(name, command->name) == 0)
            return command;
    return NULL;
}

// The places in which an action can be typed. The invariant is a panel of the full screen, and here
// `explain` gives the same sum.
static unsigned places_of(Action action) {
    if (action == ACTION_BACK)
        return IN_LESSON;
    if (action == ACTION_QUIT)
        return IN_BOARDS;
    if (action_is(action, KIND_COMMON) || action == ACTION_INVARIANT)
        return 0;
    return ACTION_INFO[action].places & (action_is_for_play(action) ? IN_BOARDS : IN_LESSON);
}

static void say_first_help(const Dialogue *dialogue, Text *reply) {
    text_add(reply, "up, down, left and right move the %s. A tile's number slides that tile.\n",
             NOTATION_NAMES[dialogue_arrows(dialogue)]);
    text_add(reply, "board reads the board, and undo takes a move back.\n");
    if (dialogue->is_in_lesson)
        text_add(reply, "page reads the page again, and next turns it.\n"
                        "hint gives a move, and show-me gives them all.\n"
                        "back leaves the lesson.\n");
    else
        text_add(reply, "scramble starts a puzzle, and quit keeps it for next time.\n"
                        "hint gives a move, and lesson teaches the way.\n"
                        "check says whether a layout can be solved: check 1 2/3 0\n");
    text_add(reply, "help all lists every command.\n");
}

static void say_help(const Dialogue *dialogue, const char *argument, Text *reply) {
    Message lowered = text_lowered(argument, strlen(argument));
    const char *wanted = full_name(lowered.text);
    bool wants_all = strcmp(wanted, "all") == 0;
    Place place = dialogue_place(dialogue);
    if (wants_all || typed_direction(wanted) != DIRECTIONS || strcmp(wanted, "slide") == 0)
        text_add(reply,
                 "up, down, left and right, or u, d, l and r, move the %s. A tile's number slides "
                 "that tile, and so does: slide 15 right. A line can have several.\n",
                 NOTATION_NAMES[dialogue_arrows(dialogue)]);
    for (const TypedCommand *command = TYPED_COMMANDS; command->name; command++)
        if (wants_all ? command->places & place : strcmp(wanted, command->name) == 0)
            text_add(reply, "%s: %s\n", command->name, command->help);
    if (wants_all || strcmp(wanted, "help") == 0)
        text_add(reply, "help: list the commands, or say what one does, as in: help guide\n");
    for (Action action = 0; action < ACTIONS; action++) {
        const ActionInfo *info = &ACTION_INFO[action];
        bool is_wanted = wants_all || strcmp(wanted, info->name) == 0;
        if (is_wanted && places_of(action) & place && action_arrow(action) == DIRECTIONS)
            text_add(reply, "%s: %s\n", typed_line_word_for(info->name), info->help);
    }
    if (reply->length == 0)
        text_add(reply, "There is no command %s. help all lists them.\n",
                 text_quoted(argument).text);
}

static bool ends_in_padding(const char *line, size_t length) {
    char last = line[length - 1];
    bool follows_word = length > 1 && isalnum((unsigned char)line[length - 2]);
    return strchr(SPACES, last) || (follows_word && strchr(".?\"", last));
}

// Takes off what a sentence puts round a command: quotes, a closing mark, and a verb before a tile.
static char *bare_command(char *line) {
    static const char *const LEADS[] = {"\"", "slide ", "move ", "the ", "tile "};
    for (int i = 0; i < COUNT_OF(LEADS); i++) {
        line += strspn(line, SPACES);
        if (strncasecmp(line, LEADS[i], strlen(LEADS[i])) == 0)
            line += strlen(LEADS[i]);
    }
    for (size_t length = strlen(line); length > 0 && ends_in_padding(line, length); length--)
        line[length - 1] = '\0';
    return line;
}

// "show me" is show-me.
static void join_action_name(char *line) {
    char *space = strchr(line, ' ');
    if (!space)
        return;
    *space = '-';
    if (action_named(text_lowered(line, strlen(line)).text) == NO_ACTION)
        *space = ' ';
}

static void answer_action(Dialogue *dialogue, Action action, Text *reply) {
    if (!dialogue_can(dialogue, action)) {
        text_add(reply, "That cannot be done now.");
        return;
    }
    dialogue_act(dialogue, action, reply);
    if (reply->length == 0)
        text_add(reply, action == ACTION_GUIDE ? "The guide is off." : "Nothing moved.");
}

static void answer_moves(Dialogue *dialogue, const char *line, Text *reply) {
    const Board *board = &dialogue_aided(dialogue)->game.board;
    Moves moves = {0};
    Message trouble = typed_moves(line, board, dialogue_arrows(dialogue), &moves);
    if (moves.count > 0)
        dialogue_move(dialogue, &moves, trouble, reply);
    else
        text_add(reply, "%s", trouble.text);
    if (reply->length == 0)
        text_add(reply, "Nothing moved.");
    moves_free(&moves);
}

bool typed_line_answer(Dialogue *dialogue, char *line, Text *reply) {
    line = bare_command(line);
    join_action_name(line);
    size_t length = strcspn(line, SPACES);
    Message word = text_lowered(line, length);
    const char *name = full_name(word.text);
    const char *argument = line + length + strspn(line + length, SPACES);
    const TypedCommand *command = command_named(name);
    Action action = action_named(name);
    unsigned places = command ? command->places : places_of(action);
    bool is_for_game_alone = places == IN_PLAY;
    bool is_here = places & dialogue_place(dialogue);

    bool was_paused = dialogue->is_paused;
    dialogue->is_paused = false;
    if (was_paused)
        play_hide(dialogue->host->play, false);
    if (action == ACTION_QUIT && !*argument)
        return false;
    if (was_paused && (!*line || action == ACTION_PAUSE))
        text_add(reply, "Going on.");
    else if (action == ACTION_HELP && !*argument)
        say_first_help(dialogue, reply);
    else if (action == ACTION_HELP)
        say_help(dialogue, argument, reply);
    else if (dialogue->is_in_lesson && is_for_game_alone)
        text_add(reply, "That is for your game. " KEY("back") " leaves the lesson.");
    else if (is_here && command)
        command->run(&(Call){dialogue, dialogue->host->play, &dialogue_aided(dialogue)->game,
                             argument, reply});
    else if (is_here && !*argument)
        answer_action(dialogue, action, reply);
    else if (*line)
        answer_moves(dialogue, line, reply);
    end_line(reply);
    return true;
}

// Runs the commands in each tests/*/*.transcript, and compares all that they print. To change a
// transcript, run this with REDRAW=1, and look at what differs. A line's first character says what
// it is:
//
//   #  what the next commands show; they start with an empty home, where `data` is tests/data
//   $  a command for sh
//   <  a line of its standard input
//   |  a line of its standard output
//   !  a line of its standard error
//   ?  its exit status, unless that is 0
//
// No transcript may depend on a game's clock, or on its par or its history, which it learns in the
// background.
#include "../support/output.h"
#include "../support/scratch_files.h"
#include "../support/shell.h"

#include <glob.h>

static int line_length(const char *line) {
    return (int)strcspn(line, "\n");
}

static void add_marked_lines(char mark, const char *lines, Text *transcript) {
    for (const char *line = lines; *line; line = next_line(line)) {
        int length = line_length(line);
        text_add(transcript, "%c%s%.*s\n", mark, length > 0 ? " " : "", length, line);
    }
}

static void start_afresh(void) {
    shell_line("rm -rf ~/* ~/.[a-z]*; ln -s \"$PWD/tests/data\" ~/data");
}

static void run_command(const char *command, Text *transcript) {
    Text input = {0};
    for (const char *line = next_line(command); *line == '<'; line = next_line(line)) {
        const char *typed = line + (line[1] == ' ' ? 2 : 1);
        text_add(&input, "%.*s\n", line_length(typed), typed);
    }
    add_marked_lines('<', text_string(&input), transcript);
    write_file("~/.input", keep_text(input));
    Run run = shell("cd; exec < .input; %.*s", line_length(command + 1), command + 1);
    add_marked_lines('|', run.out, transcript);
    add_marked_lines('!', run.err, transcript);
    if (run.status != 0)
        text_add(transcript, "? %d\n", run.status);
}

static const char *replay(const char *expected) {
    Text transcript = {0};
    for (const char *line = expected; *line; line = next_line(line)) {
        if (strchr("#$\n", *line))
            text_add(&transcript, "%.*s\n", line_length(line), line);
        if (*line == '#')
            start_afresh();
        if (*line == '$')
            run_command(line, &transcript);
    }
    return keep_text(transcript);
}

static void assert_same_lines(const char *path, const char *expected, const char *actual) {
    for (int number = 1; *expected || *actual; number++) {
        if (strncmp(expected, actual, (size_t)line_length(expected) + 1) != 0)
            stop_test("%s:%d has:\n%.*s\nbut the program gave:\n%.*s", path, number,
                      line_length(expected), expected, line_length(actual), actual);
        expected = next_line(expected);
        actual = next_line(actual);
    }
}

static void the_program_follows_its_transcript(void **state) {
    const char *path = *state;
    const char *actual = replay(contents_of(path));
    if (getenv("REDRAW"))
        write_file(path, actual);
    assert_same_lines(path, contents_of(path), actual);
}

int main(int argc, char **argv) {
    glob_t found;
    if (glob("tests/*/*.transcript", 0, NULL, &found) != 0)
        return EXIT_FAILURE;
    setenv("TZ", "UTC", true);
    select_tests(argc, argv);
    int failures = 0;
    for (char **path = found.gl_pathv; *path; path++) {
        const struct CMUnitTest tests[] = {
            {*path, the_program_follows_its_transcript, scratch_begin, scratch_end, *path},
        };
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    globfree(&found);
    return failures;
}

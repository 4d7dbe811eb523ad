#include "classes.h"

#include "check.h"
#include "texts.h"

#include "fifteen/base/hash.h"
#include "fifteen/base/unicode.h"
#include "fifteen/board/goal.h"
#include "fifteen/classroom/csv.h"

#include <stdlib.h>
#include <string.h>

// The class.

static Message solution_words(const Worksheet *sheet, const Board *board, const Moves *way,
                              Random *random) {
    Moves back = {0};
    Text text = {0};
    moves_reverse(way, &back);
    MoveStyle style = random_below(random, 2) == 0 ? MOVES_AS_LETTERS
                                                   : (MoveStyle)random_below(random, MOVE_STYLES);
    moves_write_styled(&back, board, style, sheet->notation, &text);
    Message words = message("%s", text_string(&text));
    text_free(&text);
    moves_free(&back);
    return words;
}

// Sets a board that no other page has, and does what a pupil might with it.
static Work set_board(const Worksheet *sheet, HashMap *used, Board *board, Random *random) {
    static const char *const VERDICTS[] = {"unsolvable", "Unsolvable.", "no solution", "-1",
                                           "It is impossible"};
    enum { DISTANCE = 14 };
    Moves way = {0};
    bool is_solvable = random_below(random, 2) == 0;
    Message solution;
    uint64_t hash;
    do {
        way.count = 0;
        *board = sheet->goal;
        while (way.count < DISTANCE) {
            Direction move = (Direction)random_below(random, DIRECTIONS);
            bool is_back = way.count > 0 && move == direction_opposite(way.steps[way.count - 1]);
            if (!is_back && board_move(board, move))
                moves_add(&way, move);
        }
        solution = solution_words(sheet, board, &way, random);
        if (!is_solvable)
            board_swap(board, board_find(board, 1), board_find(board, 2));
        hash = hash_bytes(0, board->tiles, sizeof board->tiles);
    } while (hash_map_get(used, hash) != 0 || board_equal(board, &sheet->goal));
    hash_map_put(used, hash, 1);
    moves_free(&way);
    switch (random_below(random, 12)) {
    case 0:
        return (Work){NO_MESSAGE, GRADE_MISSING, false};
    case 1:
        return (Work){message("UDUD"), GRADE_WRONG, false};
    case 2:
        return (Work){message("unsolvable"), is_solvable ? GRADE_WRONG : GRADE_RIGHT, false};
    default:
        return (Work){is_solvable ? solution : message("%s", PICK(random, VERDICTS)), GRADE_RIGHT,
                      is_solvable};
    }
}

School random_school(int pupils, int per_page, Random *random) {
    size_t boards = (size_t)pupils * (size_t)per_page;
    School school = {
        .sheet = {.boards = memory_allocate(boards, sizeof(Board)),
                  .per_page = per_page,
                  .pages = pupils,
                  .goal = goal_named((GoalKind)random_below(random, NAMED_GOALS), DEFAULT_SIZE),
                  .may_be_unsolvable = true,
                  .notation = (Notation)random_below(random, NOTATIONS)},
        .work = memory_allocate(boards, sizeof(Work))};
    HashMap used = {0};
    for (size_t i = 0; i < boards; i++)
        school.work[i] = set_board(&school.sheet, &used, &school.sheet.boards[i], random);
    hash_map_free(&used);
    return school;
}

void school_free(School *school) {
    free(school->sheet.boards);
    free(school->work);
}

Message pupil_name(int pupil) {
    static const char *const NAMES[] = {"Pupil, A.", "Lulu",    "Zoë Page", "Pupil \"D\"",
                                        "Lulu",      "Pupil F", "Rudd"};
    int round = pupil / COUNT_OF(NAMES);
    const char *name = NAMES[pupil % COUNT_OF(NAMES)];
    return round == 0 ? message("%s", name) : message("%s %c", name, 'M' + round % 10);
}

Message pupil_address(int pupil) {
    return message("p%d@school.example", pupil);
}

// The spreadsheet.

typedef enum {
    SAYS_TIME,
    SAYS_ADDRESS,
    SAYS_NAME,
    SAYS_CLASS,
    SAYS_PAGE,
    SAYS_BOARD,
    SAYS_ANSWER,
    SAYS_SCORE,
    TOPICS
} Topic;

// In the heading of an answer or a score, # stands for its place.
static const char *const HEADINGS[][TOPICS] = {
    {"Timestamp", "Email Address", "Name", "Class", "Page", "Board", "Q#", "Points - Q#"},
    {"Started", "Username", "What is your name?", "Year 8 group", "Which page do you have?",
     "Question", "Board # (4x4): your moves, please", "Board # score"},
    {"Horodateur", "Courriel", "Élève", "Classe", "Page", "Grille", "Réponse #", "Note #"},
    {"Zeit", "E-Mail", "Schüler", "Klasse", "Blatt", "Aufgabe", "Lösung #", "Punkte #"},
    {"時刻", "メール", "名前", "組", "ページ", "問題", "答え#", "点#"},
};

typedef struct {
    Topic topic;
    int place;
} Column;

enum { COLUMNS_MAX = 40 };

typedef struct {
    const School *school;
    Export export;
    Column columns[COLUMNS_MAX];
    int count;
    Text text;
} Writer;

Export random_export(Random *random) {
    static const char SEPARATORS[] = {',', ';', '\t'};
    return (Export){.shape = random_below(random, 2) == 0 ? ROW_A_PUPIL
                                                          : (Shape)random_below(random, SHAPES),
                    .language = random_below(random, COUNT_OF(HEADINGS)),
                    .separator = PICK(random, SEPARATORS),
                    .has_pages = random_below(random, 2) == 0,
                    .counts_from_page_top = random_below(random, 2) == 0,
                    .has_title = random_below(random, 3) == 0,
                    .has_times = random_below(random, 2) == 0,
                    .has_scores = random_below(random, 2) == 0,
                    .is_all_quoted = random_below(random, 3) == 0,
                    .is_shuffled = random_below(random, 3) == 0,
                    .encoding = (Encoding)random_below(random, ENCODINGS),
                    .line_end = random_below(random, 2) == 0 ? "\r\n" : "\n"};
}

static void choose_columns(Writer *writer, Random *random) {
    const Export *export = &writer->export;
    bool is_wide = export->shape == ROW_A_PUPIL;
    bool has[TOPICS] = {export->has_times, true,     true, true,
                        export->has_pages, !is_wide, true, export->has_scores};
    for (Topic topic = 0; topic < TOPICS; topic++) {
        int places = is_wide && topic >= SAYS_ANSWER ? writer->school->sheet.per_page : 1;
        for (int place = 0; has[topic] && place < places; place++)
            writer->columns[writer->count++] = (Column){topic, place};
    }
    for (int i = writer->count - 1; export->is_shuffled && i > 0; i--) {
        int other = random_below(random, i + 1);
        Column column = writer->columns[i];
        writer->columns[i] = writer->columns[other];
        writer->columns[other] = column;
    }
}

static void add_cell(Writer *writer, int column, const char *cell) {
    bool is_quoted =
        writer->export.is_all_quoted || strchr(cell, '"') || strchr(cell, writer->export.separator);
    if (column > 0)
        text_add(&writer->text, "%c", writer->export.separator);
    text_add(&writer->text, "%s", is_quoted ? "\"" : "");
    for (; *cell; cell++)
        text_add(&writer->text, "%s%c", *cell == '"' ? "\"" : "", *cell);
    text_add(&writer->text, "%s", is_quoted ? "\"" : "");
    if (column == writer->count - 1)
        text_add(&writer->text, "%s", writer->export.line_end);
}

static void add_heading(Writer *writer) {
    for (int i = 0; i < writer->count; i++) {
        const char *heading = HEADINGS[writer->export.language][writer->columns[i].topic];
        int before = (int)strcspn(heading, "#");
        Message number = writer->export.shape == ROW_A_PUPIL
                             ? message("%d", writer->columns[i].place + 1)
                             : NO_MESSAGE;
        add_cell(writer, i,
                 heading[before]
                     ? message("%.*s%s%s", before, heading, number.text, heading + before + 1).text
                     : heading);
    }
}

static Message cell_of(const Writer *writer, Topic topic, int pupil, int place) {
    int board = pupil * writer->school->sheet.per_page + place;
    switch (topic) {
    case SAYS_TIME:
        return message("2026/12/01 9:%02d:%02d", pupil % 60, place);
    case SAYS_ADDRESS:
        return pupil_address(pupil);
    case SAYS_NAME:
        return pupil_name(pupil);
    case SAYS_CLASS:
        return message("8D");
    case SAYS_PAGE:
        return message("%d", pupil + 1);
    case SAYS_BOARD:
        return message("%d", 1 + (writer->export.counts_from_page_top ? place : board));
    case SAYS_ANSWER:
        return writer->school->work[board].answer;
    default:
        return message("%d", writer->school->work[board].grade == GRADE_RIGHT);
    }
}

static void add_row(Writer *writer, int pupil, int place) {
    for (int i = 0; i < writer->count; i++) {
        Column column = writer->columns[i];
        bool is_merged =
            writer->export.shape == ROW_AN_ANSWER_MERGED && place > 0 && column.topic < SAYS_BOARD;
        add_cell(writer, i,
                 is_merged ? "" : cell_of(writer, column.topic, pupil, place + column.place).text);
    }
}

// No character here needs two units of UTF-16. Excel writes ? for one that its encoding lacks.
static Text in_fixed_width(const Text *utf8, Encoding encoding) {
    static const int WIDTHS[ENCODINGS] = {
        [UTF_16_LE] = 2, [UTF_16_BE] = 2, [UTF_32_LE] = 4, [LATIN_1] = 1};
    int width = WIDTHS[encoding];
    Text bytes = {0};
    const char *end = utf8->data + utf8->length;
    for (const char *at = utf8->data; at < end;) {
        uint32_t character = utf8_next(&at, end);
        if (encoding == LATIN_1 && character > UINT8_MAX)
            character = '?';
        for (int i = 0; i < width; i++) {
            int place = encoding == UTF_16_BE ? width - 1 - i : i;
            char byte = (char)(character >> (8 * place));
            text_add_bytes(&bytes, &byte, 1);
        }
    }
    return bytes;
}

Text school_table(const School *school, Export export, Random *random) {
    Writer writer = {.school = school, .export = export};
    choose_columns(&writer, random);
    if (export.encoding != UTF_8 && export.encoding != LATIN_1)
        text_add(&writer.text, BYTE_ORDER_MARK);
    if (export.has_title)
        text_add(&writer.text, "Homework 3%s%s", export.line_end, export.line_end);
    add_heading(&writer);
    int pupils = school->sheet.pages;
    int rows_each = export.shape == ROW_A_PUPIL ? 1 : school->sheet.per_page;
    for (int row = 0; row < pupils * rows_each; row++) {
        if (export.shape == ROW_AN_ANSWER_BY_BOARD)
            add_row(&writer, row % pupils, row / pupils);
        else
            add_row(&writer, row / rows_each, row % rows_each);
    }
    if (export.encoding == UTF_8 || export.encoding == UTF_8_MARKED)
        return writer.text;
    Text bytes = in_fixed_width(&writer.text, export.encoding);
    text_free(&writer.text);
    return bytes;
}

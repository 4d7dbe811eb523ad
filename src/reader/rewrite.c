// Each text here ends with a zero byte.
#include "rewrite.h"

#include "tokenize.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// A tag that ends a row becomes a line end, and one that ends a cell becomes a delimiter.
static void remove_html(char *text) {
    for (char *tag = text; (tag = strchr(tag, '<')); tag++) {
        size_t length = strcspn(tag + 1, "<>\n") + 2;
        if (tag[length - 1] != '>' || !isalpha((unsigned char)tag[1 + (tag[1] == '/')]))
            continue;
        bool ends_row = strncasecmp(tag, "<br", 3) == 0 || strncasecmp(tag, "</tr", 4) == 0 ||
                        strncasecmp(tag, "</p", 3) == 0 || strncasecmp(tag, "</div", 5) == 0;
        bool ends_cell = strncasecmp(tag, "</td", 4) == 0;
        memset(tag, ' ', length);
        if (ends_row || ends_cell)
            *tag = ends_row ? '\n' : ',';
    }
}

static void remove_latex(char *text) {
    for (char *at = text; (at = strpbrk(at, "$\\")); at++) {
        size_t length = *at == '$';
        while (*at == '\\' && isalpha((unsigned char)at[length + 1]))
            length++;
        length += length > 0 && *at == '\\';
        while (length > 1 && at[length] == '{' && !is_digit(at[length + 1]) &&
               at[length + strcspn(at + length, "}\n")] == '}')
            length += strcspn(at + length, "}") + 1;
        memset(at, ' ', length);
    }
}

static void remove_comment_signs(char *text) {
    for (int pass = 0; pass < 2; pass++)
        for (char *line = text + strspn(text, " \t\r\n"); *line; line += strspn(line, " \t\r\n")) {
            size_t length = strspn(line, *line == '#' ? "#" : "/");
            if (length == 0 || is_spreadsheet_error(line))
                return;
            if (pass > 0)
                memset(line, ' ', length);
            line += strcspn(line, "\r\n");
        }
}

static bool is_cell_character(char character) {
    return is_digit(character) || (character && strchr("_xX*", character));
}

// Whether a hyphen between these two divides cells, of which one may be mistyped.
static bool hyphen_joins_cells(char before, char after) {
    char other = before;
    if (is_cell_character(before))
        other = after;
    else if (!is_cell_character(after))
        return false;
    return isgraph((unsigned char)other) && role_of(other) == PART && !strchr("-=:<>", other);
}

void rewrite_decoration(char *text, size_t length) {
    remove_comment_signs(text);
    remove_html(text);
    remove_latex(text);
    for (size_t at = 1; at < length; at++) {
        bool joins_cells = text[at] == '-' && hyphen_joins_cells(text[at - 1], text[at + 1]);
        if (joins_cells || (strchr(")]}", text[at - 1]) && strchr(".!?", text[at])))
            text[at] = ' ';
    }
}

void rewrite_hash_as_blank(char *text, size_t length) {
    for (size_t at = 0; at < length; at++) {
        if (text[at] != '#')
            continue;
        size_t end = at + 1 + (text[at + 1] == 'f');
        if (!isalnum((unsigned char)text[end]) && text[end] != '#')
            memset(text + at, '_', end - at);
    }
}

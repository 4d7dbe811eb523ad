#include "headings.h"

#include "fifteen/base/numbers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

bool headings_are_alike(const char *heading, const char *other) {
    if (!strpbrk(heading, DIGITS))
        return false;
    for (;;) {
        heading += strspn(heading, "0123456789 ");
        other += strspn(other, "0123456789 ");
        if (tolower((unsigned char)*heading) != tolower((unsigned char)*other))
            return false;
        if (*heading == '\0')
            return true;
        heading++;
        other++;
    }
}

// Steps past the next number. UNKNOWN if there is none.
static int take_number(const char **at) {
    enum { NUMBER_MAX = 1000000 };
    *at += strcspn(*at, DIGITS);
    if (**at == '\0')
        return UNKNOWN;
    char *end;
    int number = (int)min_int64(strtoll(*at, &end, 10), NUMBER_MAX);
    *at = end;
    return number;
}

int heading_number(const char *heading, const char *other) {
    int last = UNKNOWN;
    int count = 0;
    for (int number = take_number(&heading); number != UNKNOWN; number = take_number(&heading)) {
        int others = take_number(&other);
        if (others != UNKNOWN && others != number)
            return number;
        last = number;
        count++;
    }
    return count == 1 ? last : UNKNOWN;
}

#include "draft.h"

#include <string.h>

int draft_occurrences(const Draft *draft, int number) {
    int count = 0;
    for (int i = 0; i < draft->count; i++)
        count += draft->values[i].number == number;
    return count;
}

int draft_widest_row(const Draft *draft) {
    int width = 0;
    for (int row = 0; row < draft->row_count; row++)
        width = max_int(width, span_length(draft->rows[row].values));
    return width;
}

bool draft_is_flat(const Draft *draft) {
    return draft->row_count <= 1 || draft->row_count == draft->count;
}

void draft_remove_value(Draft *draft, int index) {
    memmove(&draft->values[index], &draft->values[index + 1],
            (size_t)(--draft->count - index) * sizeof(Value));
    int kept = 0;
    for (int i = 0; i < draft->row_count; i++) {
        Row row = draft->rows[i];
        row.values = (Span){row.values.first - (row.values.first > index),
                            row.values.end - (row.values.end > index)};
        if (span_length(row.values) > 0)
            draft->rows[kept++] = row;
    }
    draft->row_count = kept;
}

Message draft_excerpt(const Draft *draft, Span bytes) {
    return text_excerpt(draft->text + bytes.first, (size_t)span_length(bytes), 24);
}

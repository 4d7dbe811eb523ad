#include "stated_size.h"

static bool is_side(const Field *field) {
    return field->kind == FIELD_NUMBER && field->value >= SIDE_MIN && field->value <= SIDE_MAX;
}

// The side that follows one of these labels, or 0. In "rows: 3 1 2" and "rows: [3" it is a cell.
static int side_after(const Field *label, const char *labels) {
    const Field *side = label + 1;
    if (!label->has_colon || !field_is_among(label, labels) || !is_side(side))
        return 0;
    bool starts_row = side[1].joint == JOINT_NONE && side[1].kind == FIELD_NUMBER;
    return starts_row || count_between(label, side, "[({") > 0 ? 0 : side->value;
}

Size stated_size(Span fields) {
    Size size = ANY_SIZE;
    for (const Field *field = fields.first; field < fields.end; field++) {
        Size whole;
        bool is_short = field->length <= (int)sizeof "10x10";
        if (field->kind == FIELD_GARBLED && is_short &&
            size_read(field_excerpt(field).text, &whole))
            return whole;
        size.width = max_int(size.width, side_after(field, "width cols columns"));
        size.height = max_int(size.height, side_after(field, "height rows"));
    }
    return size;
}

Size stated_by_row(Span row) {
    const Field *end = row.first + span_length(row) - 2;
    for (const Field *width = row.first; width < end && span_numbers(row) == 2; width++)
        if (is_side(width) && field_is_among(width + 1, "x by") && is_side(width + 2))
            return (Size){width->value, width[2].value};
    return ANY_SIZE;
}

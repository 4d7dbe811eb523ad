#include "boxes.h"

#include "fifteen/reader/layout.h"

Boxes boxes_under(const char *line, size_t length) {
    Boxes boxes = {0};
    for (size_t at = 0; at < length; at++) {
        if (line[at] != '+' && line[at] != '-' && line[at] != ' ')
            return (Boxes){0};
        bool is_corner = line[at] == '+' && (at == 0 || line[at - 1] == ' ');
        bool starts_box = is_corner && at + 1 < length && line[at + 1] == '-';
        if (starts_box && boxes.count < BOXES_MAX)
            boxes.items[boxes.count++] = (Box){.start = at};
        if (line[at] != ' ' && boxes.count > 0)
            boxes.items[boxes.count - 1].end = at + 1;
    }
    return boxes.count > 1 ? boxes : (Boxes){0};
}

bool boxes_add_line(Boxes *boxes, const char *line, size_t length) {
    size_t edge = boxes->items[0].start;
    if (boxes->count == 0 || length <= edge || (line[edge] != '+' && line[edge] != '|'))
        return false;
    for (Box *box = boxes->items; box < boxes->items + boxes->count; box++) {
        if (box->lines.length > LAYOUT_BYTES_MAX)
            continue;
        size_t end = box->end < length ? box->end : length;
        if (box->start < end)
            text_add_bytes(&box->lines, line + box->start, end - box->start);
        text_add(&box->lines, "\n");
    }
    return true;
}

#include "progress.h"

#include "fifteen/base/clock.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { DELAY = 500, INTERVAL = 100, BAR_WIDTH = 20 };

Progress progress_begin(void) {
    int64_t now = clock_now();
    return (Progress){.on_terminal = isatty(STDERR_FILENO), .began = now, .next = now + DELAY};
}

bool progress_is_due(const Progress *progress) {
    return progress->on_terminal && clock_now() >= progress->next;
}

void progress_show(Progress *progress, Message line) {
    progress->width = max_int(progress->width, (int)strlen(line.text));
    fprintf(stderr, "\r%-*s\r", progress->width, line.text);
    progress->next = clock_now() + INTERVAL;
}

void progress_clear(Progress *progress) {
    if (progress->width > 0)
        fprintf(stderr, "\r%*s\r", progress->width, "");
    progress->width = 0;
}

Message progress_bar(int percent) {
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < percent * BAR_WIDTH / 100 ? '#' : '.';
    return message("[%s] %d%%", bar, percent);
}

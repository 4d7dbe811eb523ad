#include "fifteen/base/date.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

Message date_write(int64_t seconds) {
    Message date = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){(time_t)seconds}, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return date;
}

Message date_write_local(int64_t seconds) {
    Message date = {""};
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)seconds}, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &parts);
    return date;
}

uint64_t date_number(int64_t seconds) {
    struct tm day = {0};
    gmtime_r(&(time_t){(time_t)seconds}, &day);
    int number = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (uint64_t)number;
}

Message time_write(int64_t milliseconds, int decimals) {
    Message time = message("%" PRId64 ":%02d.%03d", milliseconds / 60000,
                           (int)(milliseconds / 1000 % 60), (int)(milliseconds % 1000));
    time.text[(int)strlen(time.text) - 3 + decimals] = '\0';
    return time;
}

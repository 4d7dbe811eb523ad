// How far the player has got in the lessons. Each lesson has a number that never changes.
#ifndef FIFTEEN_PROGRESS_H
#define FIFTEEN_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

// The guide makes long snakes only once their lesson is done.
enum { LESSON_NUMBERS = 32, LONG_SNAKE_LESSON = 2 };

typedef struct {
    uint32_t done;                 // This has a bit for the number of each lesson that is done.
    uint8_t pages[LESSON_NUMBERS]; // Each lesson opens on this page, counting from 0.
} LessonProgress;

static inline bool progress_is_done(const LessonProgress *progress, int number) {
    return progress->done >> number & 1U;
}

#endif

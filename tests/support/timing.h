// For the benchmarks.
#ifndef TESTS_TIMING_H
#define TESTS_TIMING_H

// On a steady clock.
double milliseconds(void);
// Sorts the samples.
double median(double *samples, int count);
// In megabytes, of a script that is run with the present environment.
double peak_memory(const char *script);

#endif

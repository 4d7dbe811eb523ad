// Sharing a list of tasks among threads.
#ifndef FIFTEEN_PARALLEL_H
#define FIFTEEN_PARALLEL_H

enum { THREADS_MAX = 256 };

// Calls `task` once for each index below `count`, on up to `threads` threads, of which this is one.
// It returns when all are done. If a thread cannot be started, the others do its share.
void parallel_for(int count, int threads, void (*task)(void *context, int index), void *context);

#endif

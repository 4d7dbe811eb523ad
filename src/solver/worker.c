#include "fifteen/solver/worker.h"

#include "fifteen/base/clock.h"
#include "fifteen/solver/guided.h"
#include "fifteen/solver/solver.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

// Milliseconds.
enum { PAR_PATIENCE = 3000, HINT_PATIENCE = 550, ESTIMATE_PATIENCE = 200, ENDLESS = INT32_MAX };

struct Worker {
    pthread_t thread;
    void (*wake)(void);
    Solver solver;
    atomic_uint asked; // counts the questions, and changes under the mutex

    pthread_mutex_t mutex; // for all below
    pthread_cond_t changed;
    Request request;
    Board board;
    bool is_answered;
    Answer answer;
    bool stopping;
};

typedef struct {
    Worker *worker;
    unsigned number;
    Request request;
    Board board;
    int64_t deadline;
    Answer answer;
} Job;

static bool keep_going(void *context, int lower_bound) {
    (void)lower_bound;
    const Job *job = context;
    return job->worker->asked == job->number && clock_now() < job->deadline;
}

static SearchOptions search_for(Job *job, int milliseconds) {
    job->deadline = clock_now() + milliseconds;
    return (SearchOptions){0, keep_going, job};
}

static void publish(Job *job, Quality quality) {
    Worker *worker = job->worker;
    job->answer.quality = quality;
    pthread_mutex_lock(&worker->mutex);
    if (worker->asked == job->number) {
        moves_free(&worker->answer.moves);
        worker->answer = job->answer;
        worker->is_answered = true;
        job->answer.moves = (Moves){0};
    }
    pthread_mutex_unlock(&worker->mutex);
    worker->wake();
}

static SolveStatus seek_shortest(Job *job, int milliseconds) {
    SearchOptions search = search_for(job, milliseconds);
    SolveStatus status =
        solver_shortest(&job->worker->solver, &job->board, &search, &job->answer.moves);
    job->answer.lacks_memory = status == SOLVE_NO_MEMORY;
    if (status == SOLVE_DONE)
        publish(job, QUALITY_SHORTEST);
    return status;
}

static void guide_through(Job *job, int last_stage) {
    Board board = job->board;
    job->answer.moves.count = 0;
    publish(job,
            guided_solve(&board, last_stage, &job->answer.moves) ? QUALITY_GUIDED : QUALITY_NONE);
}

static void give_hint(Job *job) {
    SolveStatus status = seek_shortest(job, HINT_PATIENCE);
    if (status == SOLVE_STOPPED && job->worker->asked == job->number) {
        SearchOptions search = search_for(job, ESTIMATE_PATIENCE);
        if (solver_estimate(&job->worker->solver, &job->board, &search, &job->answer.moves))
            publish(job, QUALITY_UNPROVEN);
        status = seek_shortest(job, ENDLESS);
    }
    if (status != SOLVE_DONE && status != SOLVE_STOPPED)
        guide_through(job, stage_count(job->board.size) - 1);
}

// Building the tables is outside the patience, or a slow machine would never finish them.
static void give_proof(Job *job, int milliseconds) {
    SearchOptions search = search_for(job, ENDLESS);
    solver_prepare(&job->worker->solver, job->board.size, &search);
    if (seek_shortest(job, milliseconds) != SOLVE_DONE)
        publish(job, QUALITY_NONE);
}

static void do_job(Job *job) {
    if (job->request == REQUEST_HINT)
        give_hint(job);
    else if (job->request == REQUEST_STAGE)
        guide_through(job, stage_current(&job->board));
    else if (job->request != REQUEST_NOTHING)
        give_proof(job, job->request == REQUEST_PAR ? PAR_PATIENCE : ENDLESS);
    moves_free(&job->answer.moves);
}

static void *worker_thread(void *argument) {
    Worker *worker = argument;
    for (unsigned done = 0;;) {
        pthread_mutex_lock(&worker->mutex);
        while (worker->asked == done)
            pthread_cond_wait(&worker->changed, &worker->mutex);
        done = worker->asked;
        Job job = {
            .worker = worker, .number = done, .request = worker->request, .board = worker->board};
        bool stopping = worker->stopping;
        pthread_mutex_unlock(&worker->mutex);
        if (stopping)
            return NULL;
        do_job(&job);
    }
}

Worker *worker_start(void (*wake)(void)) {
    Worker *worker = calloc(1, sizeof *worker);
    if (!worker)
        return NULL;
    worker->wake = wake;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (pthread_create(&worker->thread, NULL, worker_thread, worker) == 0)
        return worker;
    free(worker);
    return NULL;
}

// With the mutex held.
static void change_question(Worker *worker, Request request) {
    worker->request = request;
    worker->is_answered = false;
    worker->asked++;
    pthread_cond_signal(&worker->changed);
}

void worker_stop(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    worker->stopping = true;
    change_question(worker, REQUEST_NOTHING);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    solver_free(&worker->solver);
    moves_free(&worker->answer.moves);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

bool worker_consult(Worker *worker, Request request, const Board *board, Answer *answer) {
    pthread_mutex_lock(&worker->mutex);
    if (worker->request != request || !board_equal(&worker->board, board)) {
        worker->board = *board;
        change_question(worker, request);
    }
    bool is_answered = worker->is_answered;
    if (is_answered) {
        *answer = worker->answer;
        answer->moves = (Moves){0};
        if (!moves_append(&answer->moves, &worker->answer.moves))
            answer->quality = QUALITY_NONE;
    }
    pthread_mutex_unlock(&worker->mutex);
    return is_answered;
}

void worker_drop_question(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    if (worker->request != REQUEST_NOTHING)
        change_question(worker, REQUEST_NOTHING);
    pthread_mutex_unlock(&worker->mutex);
}

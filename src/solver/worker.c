#include "fifteen/solver/worker.h"

#include "fifteen/base/clock.h"
#include "fifteen/solver/guided.h"
#include "fifteen/solver/solver.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

// Milliseconds.
enum { PAR_PATIENCE = 3000, HINT_PATIENCE = 550, ESTIMATE_PATIENCE = 200, ENDLESS = INT32_MAX };

struct Analyst {
    pthread_t thread;
    void (*wake)(void);
    Solver solver;
    atomic_uint asked; // counts the questions, and changes under the mutex

    pthread_mutex_t mutex; // for all below
    pthread_cond_t changed;
    Want want;
    Board board;
    bool is_answered;
    Answer answer;
    bool stopping;
};

typedef struct {
    Analyst *analyst;
    unsigned number;
    Want want;
    Board board;
    int64_t deadline;
    Answer answer;
} Job;

static bool keep_going(void *context, int lower_bound) {
    (void)lower_bound;
    const Job *job = context;
    return job->analyst->asked == job->number && system_now() < job->deadline;
}

static Search search_for(Job *job, int milliseconds) {
    job->deadline = system_now() + milliseconds;
    return (Search){0, keep_going, job};
}

static void publish(Job *job, Grade grade) {
    Analyst *analyst = job->analyst;
    job->answer.grade = grade;
    pthread_mutex_lock(&analyst->mutex);
    if (analyst->asked == job->number) {
        moves_free(&analyst->answer.moves);
        analyst->answer = job->answer;
        analyst->is_answered = true;
        job->answer.moves = (Moves){0};
    }
    pthread_mutex_unlock(&analyst->mutex);
    analyst->wake();
}

static Outcome seek_shortest(Job *job, int milliseconds) {
    Search search = search_for(job, milliseconds);
    Outcome outcome =
        solver_shortest(&job->analyst->solver, &job->board, &search, &job->answer.moves);
    job->answer.lacks_memory = outcome == SOLVE_NO_MEMORY;
    if (outcome == SOLVE_DONE)
        publish(job, GRADE_SHORTEST);
    return outcome;
}

static void guide_through(Job *job, int last_stage) {
    Board board = job->board;
    job->answer.moves.count = 0;
    publish(job, guided_solve(&board, last_stage, &job->answer.moves) ? GRADE_GUIDED : GRADE_NONE);
}

static void give_hint(Job *job) {
    Outcome outcome = seek_shortest(job, HINT_PATIENCE);
    if (outcome == SOLVE_STOPPED && job->analyst->asked == job->number) {
        Search search = search_for(job, ESTIMATE_PATIENCE);
        if (solver_estimate(&job->analyst->solver, &job->board, &search, &job->answer.moves))
            publish(job, GRADE_UNPROVEN);
        outcome = seek_shortest(job, ENDLESS);
    }
    if (outcome != SOLVE_DONE && outcome != SOLVE_STOPPED)
        guide_through(job, stage_count(job->board.size) - 1);
}

// Building the tables is outside the patience, or a slow machine would never finish them.
static void give_proof(Job *job, int milliseconds) {
    Search search = search_for(job, ENDLESS);
    solver_prepare(&job->analyst->solver, job->board.size, &search);
    if (seek_shortest(job, milliseconds) != SOLVE_DONE)
        publish(job, GRADE_NONE);
}

static void do_job(Job *job) {
    if (job->want == WANT_HINT)
        give_hint(job);
    else if (job->want == WANT_STAGE)
        guide_through(job, stage_current(&job->board));
    else if (job->want != WANT_NOTHING)
        give_proof(job, job->want == WANT_PAR ? PAR_PATIENCE : ENDLESS);
    moves_free(&job->answer.moves);
}

static void *serve(void *argument) {
    Analyst *analyst = argument;
    for (unsigned done = 0;;) {
        pthread_mutex_lock(&analyst->mutex);
        while (analyst->asked == done)
            pthread_cond_wait(&analyst->changed, &analyst->mutex);
        done = analyst->asked;
        Job job = {
            .analyst = analyst, .number = done, .want = analyst->want, .board = analyst->board};
        bool stopping = analyst->stopping;
        pthread_mutex_unlock(&analyst->mutex);
        if (stopping)
            return NULL;
        do_job(&job);
    }
}

Analyst *analyst_start(void (*wake)(void)) {
    Analyst *analyst = calloc(1, sizeof *analyst);
    if (!analyst)
        return NULL;
    analyst->wake = wake;
    pthread_mutex_init(&analyst->mutex, NULL);
    pthread_cond_init(&analyst->changed, NULL);
    if (pthread_create(&analyst->thread, NULL, serve, analyst) == 0)
        return analyst;
    free(analyst);
    return NULL;
}

// With the mutex held.
static void change_question(Analyst *analyst, Want want) {
    analyst->want = want;
    analyst->is_answered = false;
    analyst->asked++;
    pthread_cond_signal(&analyst->changed);
}

void analyst_stop(Analyst *analyst) {
    pthread_mutex_lock(&analyst->mutex);
    analyst->stopping = true;
    change_question(analyst, WANT_NOTHING);
    pthread_mutex_unlock(&analyst->mutex);
    pthread_join(analyst->thread, NULL);
    solver_free(&analyst->solver);
    moves_free(&analyst->answer.moves);
    pthread_cond_destroy(&analyst->changed);
    pthread_mutex_destroy(&analyst->mutex);
    free(analyst);
}

bool analyst_consult(Analyst *analyst, Want want, const Board *board, Answer *answer) {
    pthread_mutex_lock(&analyst->mutex);
    if (analyst->want != want || !board_equal(&analyst->board, board)) {
        analyst->board = *board;
        change_question(analyst, want);
    }
    bool is_answered = analyst->is_answered;
    if (is_answered) {
        *answer = analyst->answer;
        answer->moves = (Moves){0};
        if (!moves_append(&answer->moves, &analyst->answer.moves))
            answer->grade = GRADE_NONE;
    }
    pthread_mutex_unlock(&analyst->mutex);
    return is_answered;
}

void analyst_drop_question(Analyst *analyst) {
    pthread_mutex_lock(&analyst->mutex);
    if (analyst->want != WANT_NOTHING)
        change_question(analyst, WANT_NOTHING);
    pthread_mutex_unlock(&analyst->mutex);
}

#include "fifteen/solver/worker.h"

#include "fifteen/base/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

struct Worker {
    pthread_t thread;
    void (*wake)(void);
    Solver solver;
    atomic_uint asked; // This counts the questions. It changes only under the mutex.

    pthread_mutex_t mutex; // This guards the fields below.
    pthread_cond_t changed;
    bool has_request;
    Request request;
    bool is_answered;
    Reply reply;
    bool is_stopping;
};

// The thread's copy of a question.
typedef struct {
    Worker *worker;
    unsigned number;
    Request request;
} Task;

static bool is_still_asked(void *context, SolveProgress progress) {
    (void)progress;
    const Task *task = context;
    return task->worker->asked == task->number;
}

// Returns whether a better answer is to follow.
static bool answer_within(Task *task, int64_t time_limit) {
    Worker *worker = task->worker;
    SolveOptions options = {.method = METHOD_AUTOMATIC,
                            .time_limit = time_limit,
                            .waits_for_tables = !task->request.goes_on,
                            .keep_going = is_still_asked,
                            .context = task};
    Reply reply = {0};
    Request *request = &task->request;
    if (request->effort.nodes > 0) {
        reply.is_proven = solver_prove(&request->board, &request->goal, &request->effort, &options,
                                       &reply.solution) == SOLVE_DONE;
        reply.nodes_left = request->effort.nodes;
    } else {
        solver_solve(&worker->solver, &request->board, &request->goal, &options, &reply.solution);
        reply.is_proven = solution_is_shortest(&reply.solution);
    }
    reply.is_final = !task->request.goes_on || !reply.solution.ran_out_of_time;
    pthread_mutex_lock(&worker->mutex);
    bool is_wanted = worker->asked == task->number;
    if (is_wanted) {
        moves_free(&worker->reply.solution.moves);
        worker->reply = reply;
        worker->is_answered = true;
    } else {
        moves_free(&reply.solution.moves);
    }
    pthread_mutex_unlock(&worker->mutex);
    if (is_wanted && worker->wake)
        worker->wake();
    return is_wanted && !reply.is_final;
}

static void *worker_thread(void *argument) {
    Worker *worker = argument;
    for (unsigned done = 0;;) {
        pthread_mutex_lock(&worker->mutex);
        while (worker->asked == done)
            pthread_cond_wait(&worker->changed, &worker->mutex);
        done = worker->asked;
        Task task = {worker, done, worker->request};
        bool has_request = worker->has_request;
        bool is_stopping = worker->is_stopping;
        pthread_mutex_unlock(&worker->mutex);
        if (is_stopping)
            return NULL;
        if (has_request && answer_within(&task, task.request.patience))
            answer_within(&task, NO_TIME_LIMIT);
    }
}

Worker *worker_start(Solver solver, void (*wake)(void)) {
    Worker *worker = memory_allocate(1, sizeof *worker);
    worker->solver = solver;
    worker->wake = wake;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (thread_start(&worker->thread, worker_thread, worker))
        return worker;
    free(worker);
    return NULL;
}

// The caller holds the mutex. `request` may be NULL.
static void change_question(Worker *worker, const Request *request) {
    worker->has_request = request;
    if (request)
        worker->request = *request;
    worker->is_answered = false;
    worker->asked++;
    pthread_cond_signal(&worker->changed);
}

void worker_stop(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    worker->is_stopping = true;
    change_question(worker, NULL);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    solver_free(&worker->solver);
    moves_free(&worker->reply.solution.moves);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

static bool is_same_request(const Request *a, const Request *b) {
    bool has_same_boards = board_equal(&a->board, &b->board) && board_equal(&a->goal, &b->goal);
    bool has_same_time = a->patience == b->patience && a->goes_on == b->goes_on;
    return has_same_boards && has_same_time && a->effort.nodes == b->effort.nodes &&
           a->effort.known_length == b->effort.known_length;
}

bool worker_consult(Worker *worker, const Request *request, Reply *reply) {
    pthread_mutex_lock(&worker->mutex);
    if (!worker->has_request || !is_same_request(&worker->request, request))
        change_question(worker, request);
    bool is_answered = worker->is_answered;
    if (is_answered) {
        *reply = worker->reply;
        reply->solution.moves = (Moves){0};
        moves_append(&reply->solution.moves, &worker->reply.solution.moves);
    }
    pthread_mutex_unlock(&worker->mutex);
    return is_answered;
}

void worker_drop_question(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    if (worker->has_request)
        change_question(worker, NULL);
    pthread_mutex_unlock(&worker->mutex);
}

#include "judging.h"

#include "fifteen/base/clock.h"

#include <sched.h>

enum { POSITIONS_AT_A_TIME = 16 };

// Most positions are easy, and waiting for those is quicker than drawing a frame for each.
static bool consult_briefly(Worker *worker, const Request *request, Reply *reply) {
    for (int64_t until = clock_now() + 1; clock_now() <= until; sched_yield())
        if (worker_consult(worker, request, reply))
            return true;
    return false;
}

bool judging_go_on(Review *review, Worker *worker) {
    for (int i = 0; i < POSITIONS_AT_A_TIME; i++) {
        Request request;
        Reply reply;
        if (!review_next_request(review, &request) || !consult_briefly(worker, &request, &reply))
            return false;
        review_judge(review, &request, &reply);
        moves_free(&reply.solution.moves);
    }
    return true;
}

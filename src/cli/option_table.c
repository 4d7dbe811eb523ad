#include "option_table.h"

#include "fifteen/base/parallel.h"
#include "fifteen/records/puzzle.h"
#include "fifteen/solver/solver.h"

const char *const SOLVABLE_NAMES[SOLVABLES] = {"yes", "no", "mixed"};

#define INTO(member) .member_offset = offsetof(Options, member)
#define NOTHING .type = TAKES_NOTHING
#define A_SIZE(member) .type = TAKES_SIZE, INTO(member)
#define ANY_NUMBER(member) .type = TAKES_ANY_NUMBER, INTO(member)
#define ONE_TO(max, member) .type = TAKES_COUNT, .max_count = (max), INTO(member)
#define SECONDS(member) .type = TAKES_SECONDS, INTO(member)
#define A_PATH(member) .type = TAKES_PATH, INTO(member)
#define A_GOAL(member) .type = TAKES_GOAL, INTO(member)
#define ONE_OF(names, member)                                                                      \
    .type = TAKES_CHOICE, .choices = (names), .choice_count = COUNT_OF(names), INTO(member)

#define ROW(constant, its_name, its_placeholder, takes, its_help)                                  \
    {.name = (its_name), .placeholder = (its_placeholder), .help = (its_help), takes},

const OptionInfo OPTION_INFO[OPTIONS] = {OPTION_LIST(ROW)};

_Static_assert(OPTIONS <= 64, "an OptionSet has a bit for each option");
_Static_assert(sizeof(Method) == sizeof(int), "a choice is stored in an enum as an int");

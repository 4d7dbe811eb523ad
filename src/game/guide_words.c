#include "fifteen/game/guide_words.h"

#include "fifteen/solver/hand_words.h"

Message guide_advice(const Guide *guide, const GoalMap *map, Guidance chosen) {
    if (guide_level(guide, chosen) == GUIDANCE_SILENT)
        return message("It keeps quiet unless you stray. " KEY("hint") " asks for help.");
    return hand_step_advice(map, &guide->step);
}

Message guide_remark_words(const Guide *guide, Guidance chosen, Action go_back) {
    switch (guide_remark(guide, chosen)) {
    case REMARK_MOVED_FINISHED:
        return message(
            BAD("You have moved %d, which was finished.") " " KEY("%s") " goes back %s%s.",
            guide->moved_tile, ACTION_INFO[go_back].name,
            text_count((size_t)(guide->played - guide->intact_at), "move").text,
            guide->played - guide->intact_at > 1 ? " at once" : "");
    case REMARK_NEEDS_MORE:
        return message("This is taking a while. " KEY("more-help") " gives more help.");
    case REMARK_NEEDS_LESS:
        return message(GOOD("That went well.") " " KEY("less-help") " gives less help.");
    default:
        return NO_MESSAGE;
    }
}

Message guide_level_words(Guidance level) {
    static const char *const WORDS[] = {"lists the moves", "gives the aim and the way",
                                        "gives the aim alone",
                                        "keeps quiet until you stray or ask"};
    const char *next = level == GUIDANCE_KEYS ? KEY("less-help") " gives less help"
                                              : KEY("more-help") " gives more help";
    return message("The guide now %s. %s.", WORDS[level], next);
}

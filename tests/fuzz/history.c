// The reader of the history: whatever it accepts is a real solve, and can be summed up.
#include "fuzz.h"

#include "fifteen/store/formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Records records;
    if (size == 0)
        return 0;
    FILE *file = stream_of(data, size);
    history_read(file, &records);
    fclose(file);
    for (int i = 0; i < records.count; i++) {
        const Game *game = &records.solves[i].game;
        Board board = game->start;
        require(moves_play(&game->moves, game->moves.count, &board) > 0 &&
                goal_is_standard(&board));
        Text text = {0};
        stats_write(records_stats(&records, board.size), &text);
        text_free(&text);
    }
    records_free(&records);
    return 0;
}

// The reader of saved games: whatever it accepts can be played, and saved again.
#include "fuzz.h"

#include "fifteen/store/formats.h"

#include <stdio.h>

static bool read_bytes(const void *data, size_t size, Save *save) {
    FILE *file = stream_of(data, size);
    bool is_read = save_read(file, 0, save) == READ_OK;
    fclose(file);
    return is_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Save save;
    if (size == 0 || !read_bytes(data, size, &save))
        return 0;
    while (size % 2 ? game_redo(&save.game, 0) : game_undo(&save.game, 0))
        continue;
    Text text = {0};
    Save again;
    save_write(&save, 0, &text);
    require(read_bytes(text.data, text.length, &again));
    require(board_equal(&again.game.board, &save.game.board) && again.shelved == save.shelved &&
            again.pending.entries.count == save.pending.entries.count);
    save_free(&again);
    save_free(&save);
    text_free(&text);
    return 0;
}

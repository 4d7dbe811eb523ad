// The reader of saved games: whatever it accepts can be played, and saved again.
#include "fuzz.h"

#include "fifteen/store/migrate.h"

#include <stdio.h>

static bool read_bytes(const void *data, size_t size, Save *save) {
    Text text = {0};
    text_add_bytes(&text, data, size);
    Settings chosen = settings_none();
    ReadResult result = save_read(&text, save);
    if (result == READ_OLDER)
        result = migrate_save(&text, 0, &chosen, save);
    text_free(&text);
    return result == READ_OK;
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
    require(board_equal(&again.game.board, &save.game.board) &&
            again.pending.entries.count == save.pending.entries.count);
    save_free(&again);
    save_free(&save);
    text_free(&text);
    return 0;
}

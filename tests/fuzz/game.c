// The reader of saved games: whatever it accepts can be played, and saved again.
#include "fuzz.h"

#include "fifteen/store/formats.h"

static bool read_bytes(const void *data, size_t size, Save *session) {
    FILE *file = stream_of(data, size);
    bool is_read = save_read(file, session) == READ_OK;
    fclose(file);
    return is_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Save session;
    if (size == 0 || !read_bytes(data, size, &session))
        return 0;
    game_restart(&session.game);
    while (game_redo(&session.game, 0))
        continue;
    Text text = {0};
    Save again;
    save_write(&session, 0, &text);
    require(read_bytes(text.data, text.length, &again));
    require(board_equal(&again.game.board, &session.game.board) &&
            again.shelved == session.shelved);
    save_free(&again);
    save_free(&session);
    text_free(&text);
    return 0;
}

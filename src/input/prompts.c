/* Text that names the player's own controls. */
#include "input/state.h"

#include "core/check.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

/* The action whose name stands in braces at the start of `text`, or -1. */
static int action_at(const EggsInput *input, const char *text) {
    for (int action = 0; text[0] == '{' && action < input->action_count; action++) {
        const char *name = input->actions[action].name;
        if (strncmp(text + 1, name, strlen(name)) == 0 && text[strlen(name) + 1] == '}') {
            return action;
        }
    }
    return -1;
}

static EggsControlName control_of(const EggsInput *input, EggsScheme scheme, int action) {
    EggsControlName name = eggs_input_prompt(input, scheme, action);
    bool tries_mouse = !name.text[0] && scheme == EGGS_SCHEME_KEYS_1;
    return tries_mouse ? eggs_input_prompt(input, EGGS_SCHEME_MOUSE, action) : name;
}

bool eggs_input_fill_prompt(const EggsInput *input, EggsScheme scheme, const char *text,
                            char *filled, size_t capacity) {
    EGGS_CHECK(capacity > 0, "there must be room for the text's end");
    filled[0] = '\0';
    for (size_t length = 0; *text; length += strlen(filled + length)) {
        char piece[sizeof(EggsControlName)];
        int action = action_at(input, text);
        if (action >= 0) {
            eggs_text_copy(piece, sizeof piece, control_of(input, scheme, action).text);
            text += strlen(input->actions[action].name) + strlen("{}");
        } else {
            uint32_t character;
            size_t size = eggs_text_decode(text, strnlen(text, sizeof character), &character);
            snprintf(piece, sizeof piece, "%.*s", (int)size, text);
            text += size;
        }
        if (!eggs_text_copy(filled + length, capacity - length, piece)) {
            return false;
        }
    }
    return true;
}

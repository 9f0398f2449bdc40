#include "model/steps.h"

bool eggs_draft_read_with_assimp(EggsDraft *draft, const char *bytes, size_t size) {
    (void)bytes;
    (void)size;
    return eggs_draft_fail(draft, EGGS_ERROR_UNSUPPORTED, "this format is not read yet");
}

/* An MD5 mesh and then, after an @, a clip for it. */
#include "fuzz/draft.h"
#include "md5/md5.h"

static bool read_both(EggsDraft *draft, const char *bytes, size_t size) {
    size_t mesh_size = strcspn(bytes, "@");
    return eggs_draft_read_md5(draft, bytes, mesh_size) &&
           (mesh_size == size || eggs_md5_read_clip(draft, "clip.md5anim", bytes + mesh_size + 1,
                                                    size - mesh_size - 1, draft->error));
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    fuzz_cook(read_both, bytes, size, NULL);
}

#include "sprite/font_notices.h"

#include <hb-ot.h>

enum { MAX_NOTICE_BYTES = 32768 };

void eggs_font_add_notices(const void *file, size_t file_size, uint32_t index,
                           EggsBuffer *licence) {
    static const hb_ot_name_id_t names[] = {HB_OT_NAME_ID_FULL_NAME, HB_OT_NAME_ID_COPYRIGHT,
                                            HB_OT_NAME_ID_LICENSE, HB_OT_NAME_ID_LICENSE_URL};
    hb_blob_t *blob =
        hb_blob_create(file, (unsigned)file_size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, index);
    for (int name = 0; name < EGGS_COUNT(names); name++) {
        char text[MAX_NOTICE_BYTES];
        unsigned size = sizeof text;
        if (hb_ot_name_get_utf8(face, names[name], HB_LANGUAGE_INVALID, &size, text) > 0) {
            eggs_buffer_format(licence, "%s\n", text);
        }
    }
    hb_face_destroy(face);
    hb_blob_destroy(blob);
}

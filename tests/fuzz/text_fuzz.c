/* Any bytes, as text: shaped, wrapped, outlined and rasterised. */
#include "fuzz.h"

#include "eggs/sprite.h"

void fuzz_one(const uint8_t *bytes, size_t size) {
    static EggsBatch *batch;
    batch = batch ? batch : eggs_batch_create(NULL);
    const char *text = fuzz_text(bytes, size);
    EggsTextStyle style = eggs_text_style_defaults();
    style.wrap_width = (float)(size % 7 * 40);
    style.outline = (float)(size % 2);
    eggs_batch_begin(batch, 320, 180);
    eggs_batch_add_text(batch, text, eggs_vec2(0, 0), &style);
    EggsVec2 measured = eggs_batch_measure_text(batch, text, &style);
    FUZZ_REQUIRE(isfinite(measured.x) && measured.y > 0);
}

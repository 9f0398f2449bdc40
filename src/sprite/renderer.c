#include "eggs/sprite/renderer.h"

#include "core/memory.h"
#include "render/hooks.h"
#include "sprite/painter.h"

struct EggsSpriteRenderer {
    EggsRenderer *renderer;
    EggsPainter *painter;
};

static void draw_overlay(void *user, const EggsPassContext *context) {
    EggsSpriteRenderer *sprites = user;
    eggs_painter_paint(sprites->painter, context->width, context->height);
}

EggsSpriteRenderer *eggs_sprite_renderer_create(EggsRenderer *renderer, const EggsBatch *batch,
                                                EggsError *error) {
    EggsPainter *painter = eggs_painter_create(eggs_renderer_gpu(renderer), batch, error);
    if (!painter) {
        return NULL;
    }
    EggsSpriteRenderer *sprites = EGGS_NEW(EggsSpriteRenderer, 1);
    *sprites = (EggsSpriteRenderer){renderer, painter};
    eggs_renderer_add_hook(renderer, EGGS_PASS_OVERLAY, draw_overlay, sprites);
    return sprites;
}

void eggs_sprite_renderer_destroy(EggsSpriteRenderer *sprites) {
    if (sprites) {
        eggs_renderer_remove_hooks(sprites->renderer, sprites);
        eggs_painter_destroy(sprites->painter);
        eggs_free(sprites);
    }
}

#include "outdoors/draw/painter.h"

#include "render/hooks.h"

void *eggs_outdoors_painter_create(EggsRenderer *renderer) {
    return renderer;
}

void eggs_outdoors_painter_destroy(void *user, EggsRenderer *renderer) {
    eggs_renderer_remove_hooks(renderer, user);
}

/* A one-dimensional array in a texture, which is how shaders read long lists without the buffer
 * textures that GLSL ES lacks. table_place in view.glsl finds an entry. Zeroed memory is empty. */
#ifndef EGGS_RENDER_TEXEL_TABLE_H
#define EGGS_RENDER_TEXEL_TABLE_H

#include "gpu/gpu.h"

enum { EGGS_TABLE_WIDTH = 2048 };

typedef struct EggsTexelTable {
    EggsGpuTexture *texture;
    int rows;
} EggsTexelTable;

static inline int eggs_texel_table_rows(int entries) {
    return (entries + EGGS_TABLE_WIDTH - 1) / EGGS_TABLE_WIDTH;
}

/* Makes room, up to the device's limit. True if that took a new texture, which is empty. */
bool eggs_texel_table_reserve(EggsGpu *gpu, EggsTexelTable *table, EggsGpuFormat format,
                              int entries);

/* Reserves, and writes from the start. The format is EGGS_GPU_RGBA8 or one of 16 bytes. */
void eggs_texel_table_write(EggsGpu *gpu, EggsTexelTable *table, EggsGpuFormat format,
                            const void *entries, int count);
void eggs_texel_table_free(EggsGpu *gpu, EggsTexelTable *table);

#endif

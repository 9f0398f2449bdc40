#include "render/texel_table.h"

bool eggs_texel_table_reserve(EggsGpu *gpu, EggsTexelTable *table, EggsGpuFormat format,
                              int entries) {
    int most = eggs_gpu_info(gpu)->max_texture_size;
    int rows = eggs_texel_table_rows(entries > 0 ? entries : 1);
    if (rows <= table->rows || table->rows == most) {
        return false;
    }
    /* Always a power of two: a software renderer compiles every shader again for another kind. */
    while (rows & (rows - 1)) {
        rows += rows & -rows;
    }
    eggs_gpu_texture_destroy(gpu, table->texture);
    table->rows = rows < most ? rows : most;
    table->texture = eggs_gpu_texture_create(
        gpu,
        &(EggsGpuTextureDesc){.width = EGGS_TABLE_WIDTH, .height = table->rows, .format = format});
    return true;
}

void eggs_texel_table_write(EggsGpu *gpu, EggsTexelTable *table, EggsGpuFormat format,
                            const void *entries, int count) {
    eggs_texel_table_reserve(gpu, table, format, count);
    int room = table->rows * EGGS_TABLE_WIDTH;
    count = count < room ? count : room;
    int whole_rows = count / EGGS_TABLE_WIDTH;
    int rest = count % EGGS_TABLE_WIDTH;
    bool narrow = format == EGGS_GPU_RGBA8 || format == EGGS_GPU_R32UI;
    size_t entry_size = narrow ? sizeof(uint32_t) : sizeof(EggsVec4);
    if (whole_rows > 0) {
        eggs_gpu_texture_write(gpu, table->texture,
                               (EggsGpuRect){0, 0, EGGS_TABLE_WIDTH, whole_rows}, entries);
    }
    if (rest > 0) {
        eggs_gpu_texture_write(gpu, table->texture, (EggsGpuRect){0, whole_rows, rest, 1},
                               (const char *)entries + (size_t)(count - rest) * entry_size);
    }
}

void eggs_texel_table_free(EggsGpu *gpu, EggsTexelTable *table) {
    eggs_gpu_texture_destroy(gpu, table->texture);
    *table = (EggsTexelTable){0};
}

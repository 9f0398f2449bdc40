/* A model's clips, sampled into rows for a float texture, so that the GPU poses each instance from
 * two row numbers and a weight.
 *
 * A row is one pose, `row_texels` RGBA texels long. Bone b has the texels 3b to 3b + 2, which are
 * the three rows of its matrix: x' = dot(texel, vec4(position, 1)), and so on. After the bones come
 * the morph weights, four to a texel. Row 0 is the rest pose. */
#ifndef EGGS_ANIM_BAKED_H
#define EGGS_ANIM_BAKED_H

#include "eggs/anim/pose.h"

typedef struct EggsBakedClip {
    int first_row;
    float seconds;
    float rows_per_second;
} EggsBakedClip;

typedef struct EggsBakedClips {
    int row_count, row_texels;
    float *texels;
    int clip_count;
    EggsBakedClip *clips;
} EggsBakedClips;

/* Takes 60 rows a second, or as many as keep all rows within about `most_texels`. */
EggsBakedClips eggs_baked_create(const EggsModel *model, size_t most_texels);
void eggs_baked_free(EggsBakedClips *baked);

/* The length of a row, and a finished pose written as one: for instances with a pose of their own.
 */
int eggs_baked_row_texels(const EggsModel *model);
void eggs_baked_write_row(const EggsPose *pose, float *row);

/* Where a moment lies: mix the rows floor(result) and floor(result) + 1, which always exists, by
 * the fraction. */
static inline float eggs_baked_row(const EggsBakedClips *baked, int clip, float time) {
    if (clip < 0 || clip >= baked->clip_count) {
        return 0;
    }
    const EggsBakedClip *rows = &baked->clips[clip];
    return (float)rows->first_row + eggs_clamp(time, 0, rows->seconds) * rows->rows_per_second;
}

#endif

#include "anim/baked.h"

#include "core/memory.h"

#include <string.h>

enum { TEXEL_FLOATS = 4, BONE_TEXELS = 3 };

static const double best_rows_per_second = 60;

int eggs_baked_row_texels(const EggsModel *model) {
    int texels = model->bone_count * BONE_TEXELS + (model->morph_count + 3) / TEXEL_FLOATS;
    return texels > 0 ? texels : 1;
}

void eggs_baked_write_row(const EggsPose *pose, float *row) {
    for (int bone = 0; bone < pose->bone_count; bone++) {
        for (int texel = 0; texel < BONE_TEXELS; texel++) {
            for (int column = 0; column < TEXEL_FLOATS; column++) {
                *row++ = pose->bones[bone].m[column * 4 + texel];
            }
        }
    }
    for (int i = 0; i < pose->morph_count || i % TEXEL_FLOATS != 0; i++) {
        row[i] = i < pose->morph_count ? pose->morphs[i] : 0;
    }
}

/* Each clip takes its spans between rows, one row to close the last, and one to mix that with. */
static double choose_rate(const EggsModel *model, size_t most_rows) {
    double seconds = 0;
    for (int i = 0; i < model->clip_count; i++) {
        seconds += (double)model->clips[i].seconds;
    }
    double spare_rows = fmax((double)most_rows - 2 - 3.0 * model->clip_count, 0);
    return seconds * best_rows_per_second > spare_rows ? spare_rows / seconds
                                                       : best_rows_per_second;
}

static int count_spans(const EggsClip *clip, double rate) {
    return (int)fmax(round((double)clip->seconds * rate), 1);
}

static void bake_row(EggsBakedClips *baked, int row, const EggsModel *model, EggsPose *pose,
                     int clip, float time) {
    eggs_pose_sample(pose, model, clip, time);
    eggs_pose_finish(pose, model);
    size_t row_floats = (size_t)baked->row_texels * TEXEL_FLOATS;
    eggs_baked_write_row(pose, baked->texels + (size_t)row * row_floats);
}

EggsBakedClips eggs_baked_create(const EggsModel *model, size_t most_texels) {
    EggsBakedClips baked = {.row_count = 2,
                            .row_texels = eggs_baked_row_texels(model),
                            .clip_count = model->clip_count,
                            .clips = EGGS_NEW(EggsBakedClip, model->clip_count)};
    double rate = choose_rate(model, most_texels / (size_t)baked.row_texels);
    for (int i = 0; i < model->clip_count; i++) {
        float seconds = model->clips[i].seconds;
        int spans = count_spans(&model->clips[i], rate);
        float rows_per_second = seconds > 1e-6f ? (float)spans / seconds : 0;
        baked.clips[i] = (EggsBakedClip){baked.row_count, seconds, rows_per_second};
        baked.row_count += spans + 2;
    }
    baked.texels = EGGS_NEW(float, (size_t)baked.row_count *(size_t)baked.row_texels *TEXEL_FLOATS);
    EggsPose *pose = eggs_pose_create(model);
    bake_row(&baked, 0, model, pose, EGGS_CLIP_REST, 0);
    bake_row(&baked, 1, model, pose, EGGS_CLIP_REST, 0);
    for (int i = 0; i < model->clip_count; i++) {
        int spans = count_spans(&model->clips[i], rate);
        for (int row = 0; row < spans + 2; row++) {
            float time = model->clips[i].seconds * ((float)row / (float)spans);
            bake_row(&baked, baked.clips[i].first_row + row, model, pose, i, time);
        }
    }
    eggs_pose_destroy(pose);
    return baked;
}

void eggs_baked_free(EggsBakedClips *baked) {
    eggs_free(baked->texels);
    eggs_free(baked->clips);
    memset(baked, 0, sizeof *baked);
}

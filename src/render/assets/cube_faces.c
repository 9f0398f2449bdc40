/* Cutting a sky's image into the faces of a cube map. Sky images are drawn as seen from inside,
 * and cube maps are left-handed, so shaders look up (x, y, -z): the face +Z lies north. */
#include "render/assets/images.h"

enum { FACES = 6 };

/* Where a face lies in the image, counted in faces. */
typedef struct Cell {
    int column, row;
} Cell;

static bool find_cell(const EggsImage *image, int face, Cell *cell, int *side) {
    static const Cell cross[FACES] = {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}};
    if (image->width == FACES * image->height) {
        *cell = (Cell){face, 0};
        *side = image->height;
    } else if (image->height == FACES * image->width) {
        *cell = (Cell){0, face};
        *side = image->width;
    } else if (3 * image->width == 4 * image->height) {
        *cell = cross[face];
        *side = image->width / 4;
    } else {
        *side = image->width > 4 ? image->width / 4 : 1;
        return false;
    }
    return true;
}

/* The place in a panorama, from 0 to 1, of a place on a face, from -1 to 1. North is its middle. */
static EggsVec2 panorama_place(int face, float s, float t) {
    const EggsVec3 directions[FACES] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t},
                                        {s, -1, -t}, {s, -t, 1},  {-s, -t, -1}};
    EggsVec3 direction = eggs_vec3_normalize(directions[face]);
    return eggs_vec2(0.5f + eggs_atan2(direction.x, direction.z) / EGGS_TAU,
                     eggs_acos(direction.y) / EGGS_PI);
}

static const uint8_t *pixel_at(const EggsImage *image, int x, int y) {
    x = (x + image->width) % image->width;
    y = (int)eggs_clamp((float)y, 0, (float)(image->height - 1));
    return &image->pixels[(size_t)(y * image->width + x) * 4];
}

static void sample_panorama(const EggsImage *image, EggsVec2 place, uint8_t *pixel) {
    float x = place.x * (float)image->width - 0.5f;
    float y = place.y * (float)image->height - 0.5f;
    int left = (int)floorf(x);
    int top = (int)floorf(y);
    const uint8_t *near[] = {pixel_at(image, left, top), pixel_at(image, left + 1, top),
                             pixel_at(image, left, top + 1), pixel_at(image, left + 1, top + 1)};
    for (int channel = 0; channel < 4; channel++) {
        float upper = eggs_lerp(near[0][channel], near[1][channel], x - (float)left);
        float lower = eggs_lerp(near[2][channel], near[3][channel], x - (float)left);
        pixel[channel] = (uint8_t)lrintf(eggs_lerp(upper, lower, y - (float)top));
    }
}

static void fill_face(const EggsImage *image, int face, int side, uint8_t *pixel) {
    Cell cell = {0};
    int cell_side = 0;
    bool has_cells = find_cell(image, face, &cell, &cell_side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++, pixel += 4) {
            if (has_cells) {
                memcpy(pixel,
                       pixel_at(image, cell.column * cell_side + x * cell_side / side,
                                cell.row * cell_side + y * cell_side / side),
                       4);
            } else {
                float s = (float)(2 * x + 1) / (float)side - 1;
                float t = (float)(2 * y + 1) / (float)side - 1;
                sample_panorama(image, panorama_place(face, s, t), pixel);
            }
        }
    }
}

uint8_t *eggs_cube_faces(const EggsImage *image, int most_side, int *side) {
    find_cell(image, 0, &(Cell){0}, side);
    *side = *side < most_side ? *side : most_side;
    size_t face_size = (size_t)*side * (size_t)*side * 4;
    uint8_t *faces = eggs_alloc(FACES, face_size);
    for (int face = 0; face < FACES; face++) {
        fill_face(image, face, *side, faces + (size_t)face * face_size);
    }
    return faces;
}

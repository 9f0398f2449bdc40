#include "core/check.h"
#include "eggs/content/image.h"
#include "eggs/sprite/sprite.h"

EggsPicture eggs_picture_from_image(const EggsContent *content, EggsAsset image) {
    const EggsImage *pixels = eggs_image_get(content, image);
    if (!pixels) {
        return (EggsPicture){0};
    }
    return (EggsPicture){image, {0, 0, (float)pixels->width, (float)pixels->height}};
}

EggsPicture eggs_picture_cell(EggsPicture sheet, int columns, int rows, int index) {
    EGGS_CHECK(columns > 0 && rows > 0 && index >= 0 && index / columns < rows,
               "the sheet has no such cell");
    int row = index / columns;
    sheet.source.width /= (float)columns;
    sheet.source.height /= (float)rows;
    sheet.source.x += sheet.source.width * (float)(index % columns);
    sheet.source.y += sheet.source.height * (float)row;
    return sheet;
}

static int pixel_within(float position, int most) {
    return (int)(eggs_clamp(position, 0, (float)most) + 0.5f);
}

EggsBitMask *eggs_picture_create_mask(const EggsContent *content, EggsPicture picture,
                                      int threshold) {
    const EggsImage *image = eggs_image_get(content, picture.image);
    if (!image) {
        return eggs_bit_mask_create(NULL, 0, 0, 0, threshold);
    }
    int left = pixel_within(picture.source.x, image->width - 1);
    int top = pixel_within(picture.source.y, image->height - 1);
    size_t row_bytes = (size_t)image->width * 4;
    return eggs_bit_mask_create(image->pixels + (size_t)top * row_bytes + (size_t)left * 4,
                                pixel_within(picture.source.width, image->width - left),
                                pixel_within(picture.source.height, image->height - top), row_bytes,
                                threshold);
}

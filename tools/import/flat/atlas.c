/* An atlas is cooked from a folder's images, packed in shelves, tallest first, on as many pages as
 * they need. */
#include "content/cooked_2d.h"
#include "content/kind.h"
#include "flat/data_file.h"

#include <stdlib.h>

enum {
    /* Pictures start on multiples of this, so that their first mipmaps hold them whole. */
    ALIGNMENT = 4,
    PAGE_STEP = 64,
    MAX_PICTURES = 65536,
    MAX_MEGAPIXELS = 128
};

typedef struct AtlasFile {
    const char *folder;
    int page_size;
} AtlasFile;

static const EggsProperty ATLAS_PROPERTIES[] = {
    {EGGS_PROPERTY(AtlasFile, folder, TEXT), "Folder", "",
     "Its images, with subfolders; by default the folder beside it of its own name."},
    {EGGS_PROPERTY(AtlasFile, page_size, INT), "PageSize", "2048", "The longest side of a page.",
     64, 8192},
};
static const EggsTable ATLAS_TABLE = {EGGS_TABLE(AtlasFile, ATLAS_PROPERTIES), "Atlas"};

typedef struct Picture {
    const char *name, *path;
    EggsImage image;
    EggsCookedPicture cooked;
} Picture;

typedef struct Packing {
    EggsImport *job;
    uint32_t page_size;
    EGGS_ARRAY(Picture) pictures;
    size_t pixels;
    uint32_t page_count;
    EggsCookedPage pages[EGGS_ATLAS_MAX_PAGES];
} Packing;

static bool add_picture(Packing *packing, const char *path, const char *name, EggsError *error) {
    EggsImport *job = packing->job;
    EggsBuffer file = {0};
    EggsImage image = {0};
    bool read = eggs_import_read(job, path, &file, error) &&
                eggs_import_decode_image(job, file.bytes, file.size, path, &image, error);
    eggs_buffer_free(&file);
    if (!read) {
        return false;
    }
    EggsCookedPicture cooked = {.width = (uint32_t)image.width, .height = (uint32_t)image.height};
    if (cooked.width > packing->page_size || cooked.height > packing->page_size) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                              "at %d by %d pixels it does not fit a PageSize of %u", image.width,
                              image.height, packing->page_size);
    }
    packing->pixels += (size_t)cooked.width * cooked.height;
    if (packing->pictures.count == MAX_PICTURES || packing->pixels > (size_t)MAX_MEGAPIXELS << 20) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "an atlas holds at most %d pictures and %d megapixels", MAX_PICTURES,
                              MAX_MEGAPIXELS);
    }
    int length = (int)(eggs_path_extension(name) - name);
    EGGS_ARRAY_PUSH(&packing->pictures, {eggs_arena_format(job->arena, "%.*s", length, name),
                                         eggs_arena_copy_text(job->arena, name), image, cooked});
    return true;
}

static EggsPath folder_of(const EggsImport *job, const AtlasFile *file) {
    EggsPath stem = eggs_path_stem(eggs_path_stem(job->source).text);
    const char *name = *file->folder ? file->folder : stem.text;
    return eggs_path_clean(eggs_path_join(eggs_path_folder(job->source).text, name).text);
}

static bool gather(Packing *packing, const char *folder, EggsError *error) {
    EggsFileList files = {0};
    bool gathered = eggs_import_list(packing->job, folder, &files, error);
    for (int index = 0; gathered && index < files.count; index++) {
        const char *path = files.items[index];
        const char *kind = eggs_asset_kind_of(path);
        if (kind && strcmp(kind, "image") == 0) {
            gathered = add_picture(packing, path, path + strlen(folder) + 1, error);
        }
    }
    eggs_file_list_free(&files);
    if (gathered && packing->pictures.count == 0) {
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, folder, 0, "there are no images in it");
        return false;
    }
    return gathered;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Picture *)a)->name, ((const Picture *)b)->name);
}

static int tallest_first(const void *a, const void *b) {
    int difference = ((const Picture *)b)->image.height - ((const Picture *)a)->image.height;
    return difference ? difference : by_name(a, b);
}

static void sort(Packing *packing, int (*order)(const void *, const void *)) {
    qsort(packing->pictures.items, (size_t)packing->pictures.count, sizeof(Picture), order);
}

static uint32_t round_up(uint32_t value, uint32_t step) {
    return (value + step - 1) / step * step;
}

static void grow_side(uint32_t *side, uint32_t end, uint32_t most) {
    uint32_t wanted = round_up(end, PAGE_STEP) < most ? round_up(end, PAGE_STEP) : most;
    *side = wanted > *side ? wanted : *side;
}

static bool place_pictures(Packing *packing, EggsError *error) {
    sort(packing, tallest_first);
    uint32_t x = 0, y = 0, next_y = 0, page = 0;
    for (int index = 0; index < packing->pictures.count; index++) {
        EggsCookedPicture *picture = &packing->pictures.items[index].cooked;
        if (x + picture->width > packing->page_size) {
            x = 0;
            y = next_y;
        }
        if (y + picture->height > packing->page_size) {
            y = 0;
            if (++page == EGGS_ATLAS_MAX_PAGES) {
                return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                                      "the pictures need more than %d pages: raise PageSize",
                                      EGGS_ATLAS_MAX_PAGES);
            }
        }
        *picture = (EggsCookedPicture){0, page, x, y, picture->width, picture->height};
        grow_side(&packing->pages[page].width, x + picture->width, packing->page_size);
        grow_side(&packing->pages[page].height, y + picture->height, packing->page_size);
        next_y = x == 0 ? round_up(y + picture->height + 1, ALIGNMENT) : next_y;
        x = round_up(x + picture->width + 1, ALIGNMENT);
    }
    packing->page_count = page + 1;
    return true;
}

static bool names_differ(Packing *packing, EggsError *error) {
    sort(packing, by_name);
    for (int index = 1; index < packing->pictures.count; index++) {
        const Picture *picture = &packing->pictures.items[index];
        if (by_name(picture - 1, picture) == 0) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "%s and %s would both be named \"%s\"", picture[-1].path,
                                  picture->path, picture->name);
        }
    }
    return true;
}

static void copy_pixels(char *cooked, EggsCookedPage page, const Picture *picture) {
    size_t row_bytes = (size_t)picture->cooked.width * 4;
    for (size_t row = 0; row < picture->cooked.height; row++) {
        size_t pixel = (picture->cooked.y + row) * page.width + picture->cooked.x;
        memcpy(cooked + page.offset + pixel * 4, picture->image.pixels + row * row_bytes,
               row_bytes);
    }
}

static void write_atlas(Packing *packing) {
    EggsImport *job = packing->job;
    size_t count = (size_t)packing->pictures.count;
    eggs_import_append(job, NULL, sizeof(EggsCookedAtlas) + count * sizeof(EggsCookedPicture));
    for (uint32_t index = 0; index < packing->page_count; index++) {
        EggsCookedPage *page = &packing->pages[index];
        page->offset = eggs_import_append(job, NULL, (size_t)page->width * page->height * 4);
    }
    for (size_t index = 0; index < count; index++) {
        Picture *picture = &packing->pictures.items[index];
        picture->cooked.name_offset =
            eggs_import_append(job, picture->name, strlen(picture->name) + 1);
        copy_pixels(job->cooked.bytes, packing->pages[picture->cooked.page], picture);
        ((EggsCookedAtlas *)job->cooked.bytes)->pictures[index] = picture->cooked;
    }
    EggsCookedAtlas *atlas = (EggsCookedAtlas *)job->cooked.bytes;
    atlas->page_count = packing->page_count;
    atlas->picture_count = (uint32_t)count;
    memcpy(atlas->pages, packing->pages, sizeof atlas->pages);
}

bool eggs_import_atlas(EggsImport *job, EggsError *error) {
    AtlasFile file = {0};
    EggsXml *document = eggs_import_data_file(job, &ATLAS_TABLE, &file, error);
    if (!document) {
        return false;
    }
    Packing packing = {job, (uint32_t)file.page_size};
    bool packed = gather(&packing, folder_of(job, &file).text, error) &&
                  place_pictures(&packing, error) && names_differ(&packing, error);
    if (packed) {
        write_atlas(&packing);
    } else {
        eggs_import_blame(job, document->root, "Folder", error);
    }
    EGGS_ARRAY_FREE(&packing.pictures);
    eggs_xml_release(document);
    eggs_record_free(&ATLAS_TABLE, &file);
    return packed;
}

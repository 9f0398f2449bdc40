/* Terrains as files: saved, reloaded, recovered and copied along with their scene. */
#include "content/kind.h"
#include "content/store.h"
#include "core/file.h"
#include "document/ground.h"
#include "document/mirror.h"

static const size_t most_file_bytes = (size_t)1 << 30;

typedef struct Held {
    EggsContent *content;
    EggsAsset asset;
} Held;

/* A change of a whole terrain. */
typedef struct Replacement {
    Held held; /* the document's attachment keeps it loaded */
    EggsTerrain *other;
} Replacement;

static EggsTerrain *terrain_of(const Held *held) {
    return eggs_terrain_get(held->content, held->asset);
}

static void swap_terrain(Document *document, void *data) {
    const Replacement *replacement = data;
    EggsTerrain *terrain = terrain_of(&replacement->held);
    EggsTerrain old = *terrain;
    *terrain = *replacement->other;
    *replacement->other = old;
    terrain->unsaved = true;
    eggs_store_slot(replacement->held.content, replacement->held.asset)->revision++;
    document_restage(document);
}

static void destroy_replacement(void *data) {
    eggs_terrain_free(((Replacement *)data)->other);
    eggs_free(data);
}

/* Takes over `terrain`, as part of the open step. */
static void replace(Document *document, Held held, EggsTerrain *terrain) {
    Replacement *replacement = eggs_copy(&(Replacement){held, terrain}, 1, sizeof *replacement);
    document_record(document, (Change){replacement, swap_terrain, destroy_replacement});
    swap_terrain(document, replacement);
}

static bool is_edited(const void *data) {
    return terrain_of(data)->unsaved;
}

/* One that has not changed gives no bytes, and so its file is left alone. */
static void write_held(const void *data, EggsBuffer *bytes) {
    if (is_edited(data)) {
        eggs_terrain_encode(terrain_of(data), bytes);
    }
}

static void note_saved(void *data) {
    terrain_of(data)->unsaved = false;
}

static bool reload_held(Document *document, void *data, EggsError *error) {
    const Held *held = data;
    const char *path = eggs_asset_path(held->content, held->asset);
    EggsBuffer bytes = {0};
    EggsTerrain *terrain = eggs_file_read(path, most_file_bytes, &bytes, error)
                               ? eggs_terrain_decode(bytes.bytes, bytes.size, path, error)
                               : NULL;
    eggs_buffer_free(&bytes);
    if (terrain) {
        replace(document, *held, terrain);
        note_saved(data);
    }
    return terrain;
}

static void release_held(void *data) {
    Held *held = data;
    eggs_asset_release(held->content, held->asset);
    eggs_free(held);
}

static void hold(Attachment *attachment, EggsContent *content, EggsAsset asset) {
    const Held held = {content, eggs_asset_retain(content, asset)};
    attachment->data = eggs_copy(&held, 1, sizeof held);
    attachment->write = write_held;
    attachment->saved = note_saved;
    attachment->is_edited = is_edited;
    attachment->reload = reload_held;
    attachment->destroy = release_held;
}

static Held *attach(Document *document, EggsAsset asset) {
    EggsContent *content = document->workspace->content;
    Attachment *attachment = document_attachment(document, eggs_asset_path(content, asset));
    if (!attachment->data) {
        hold(attachment, content, asset);
    }
    return attachment->data;
}

void ground_attach(Document *document, EggsAsset asset) {
    attach(document, asset);
}

static bool take_recovered(Document *document, Attachment *attachment, EggsError *error) {
    EggsContent *content = document->workspace->content;
    EggsTerrain *terrain = eggs_terrain_decode(attachment->recovered.bytes,
                                               attachment->recovered.size, attachment->path, error);
    if (!terrain) {
        return false;
    }
    /* If its file does not load, the bytes stay as they are, and saving brings the file back. */
    EggsAsset asset = eggs_terrain_load(content, attachment->path, NULL, NULL);
    if (!asset.generation) {
        eggs_terrain_free(terrain);
        return true;
    }
    hold(attachment, content, asset);
    replace(document, (Held){content, asset}, terrain);
    eggs_asset_release(content, asset);
    eggs_buffer_free(&attachment->recovered);
    return true;
}

bool ground_take_recovered(Document *document, EggsError *error) {
    for (int i = 0; i < document->attachments.count; i++) {
        Attachment *attachment = &document->attachments.items[i];
        const char *kind = eggs_asset_kind_of(attachment->path);
        if (attachment->recovered.size > 0 && kind && strcmp(kind, "terrain") == 0 &&
            !take_recovered(document, attachment, error)) {
            return false;
        }
    }
    return true;
}

/* Beside the scene and named after it, with a number if that is taken. */
static EggsPath free_path(const char *scene) {
    EggsPath path;
    EggsBuffer name = {0};
    int number = 1;
    do {
        eggs_buffer_format(&name, "%s%.0d.terrain", eggs_path_stem(scene).text,
                           number > 1 ? number : 0);
        path = eggs_path_join(eggs_path_folder(scene).text, name.bytes);
        eggs_buffer_free(&name);
        number++;
    } while (eggs_file_info(path.text).exists);
    return path;
}

/* The strokes go with the copy, and the original goes back to what its file holds. */
static bool copy_terrain(Document *document, EggsNode *node, Ground ground, EggsError *error) {
    Held *original = attach(document, ground.asset);
    EggsPath path = free_path(document_path(document));
    EggsBuffer bytes = {0};
    eggs_terrain_encode(ground.terrain, &bytes);
    bool copied = eggs_file_save(path.text, bytes.bytes, bytes.size, error) &&
                  document_set_text(document, node, "Terrain", eggs_path_name(path.text), error);
    eggs_buffer_free(&bytes);
    if (copied && is_edited(original) && !reload_held(document, original, NULL)) {
        note_saved(original);
    }
    return copied;
}

bool ground_copy_terrains(Document *document, EggsError *error) {
    EggsNode *root = document_root(document);
    int mark = document_begin(document, "Copy Terrain");
    bool done = true;
    for (EggsNode *node = root; done && (node = eggs_node_walk(node, root));) {
        Ground ground = ground_of(document, mirror_actor(document->mirror, node));
        done = !ground.terrain || copy_terrain(document, node, ground, error);
    }
    return document_end(document, mark, done);
}

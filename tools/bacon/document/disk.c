/* A document and its file: saving, and what others do to the file meanwhile. */
#include "core/file.h"
#include "core/watch.h"
#include "document/ground.h"
#include "eggs/core/hash.h"
#include "scene/tooling.h"

/* The id of no state, for a document that differs from its file whatever is undone. */
#define NEVER_SAVED UINT64_MAX

static uint64_t hash_file(const char *path) {
    EggsBuffer bytes = {0};
    bool read = eggs_file_read(path, EGGS_XML_MAX_BYTES, &bytes, NULL);
    uint64_t hash = read ? eggs_hash_bytes(EGGS_HASH_START, bytes.bytes, bytes.size) : 0;
    eggs_buffer_free(&bytes);
    return hash;
}

static void note_disk(Document *document, uint64_t stamp, uint64_t hash) {
    document->disk_stamp = stamp;
    document->seen_stamp = stamp;
    document->disk_hash = hash;
    document->conflict = false;
}

EggsScene *document_read_disk(Document *document, const char *path, EggsError *error) {
    const Workspace *workspace = document->workspace;
    uint64_t stamp = eggs_watch_stamp(path);
    EggsBuffer bytes = {0};
    if (!eggs_file_read(path, EGGS_XML_MAX_BYTES, &bytes, error)) {
        return NULL;
    }
    EggsScene *scene =
        eggs_scene_read(workspace->types, path, bytes.bytes, bytes.size, workspace->log, error);
    if (scene) {
        note_disk(document, stamp, eggs_hash_bytes(EGGS_HASH_START, bytes.bytes, bytes.size));
    }
    eggs_buffer_free(&bytes);
    return scene;
}

static bool is_edited(const Attachment *attachment) {
    if (!attachment->data) {
        return attachment->recovered.size > 0;
    }
    return !attachment->is_edited || attachment->is_edited(attachment->data);
}

static bool has_news(const Attachment *attachment) {
    uint64_t stamp = eggs_watch_stamp(attachment->path);
    return stamp != 0 && stamp != attachment->disk_stamp;
}

static void note_attachments(Document *document) {
    for (int i = 0; i < document->attachments.count; i++) {
        Attachment *attachment = &document->attachments.items[i];
        attachment->disk_stamp = eggs_watch_stamp(attachment->path);
    }
}

static bool save_attachment(Attachment *attachment, EggsError *error) {
    EggsBuffer written = {0};
    if (attachment->data) {
        attachment->write(attachment->data, &written);
    }
    const EggsBuffer *bytes = attachment->data ? &written : &attachment->recovered;
    bool saved =
        !bytes->bytes || eggs_file_save(attachment->path, bytes->bytes, bytes->size, error);
    eggs_buffer_free(&written);
    if (saved && attachment->saved) {
        attachment->saved(attachment->data);
    }
    attachment->disk_stamp = saved ? eggs_watch_stamp(attachment->path) : attachment->disk_stamp;
    return saved;
}

/* So that a scene and its terrain are not left one saved and the other not. */
static bool can_save_all(const Document *document, EggsError *error) {
    bool can =
        document->attachments.count == 0 || eggs_file_can_save(document_path(document), error);
    for (int i = 0; i < document->attachments.count && can; i++) {
        const Attachment *attachment = &document->attachments.items[i];
        can = !is_edited(attachment) || eggs_file_can_save(attachment->path, error);
    }
    return can;
}

bool document_save(Document *document, EggsError *error) {
    const char *path = document_path(document);
    if (!can_save_all(document, error)) {
        return false;
    }
    for (int i = 0; i < document->attachments.count; i++) {
        if (!save_attachment(&document->attachments.items[i], error)) {
            return false;
        }
    }
    if (!eggs_scene_save(document->scene, path, error)) {
        return false;
    }
    note_disk(document, eggs_watch_stamp(path), hash_file(path));
    document->saved_id = document_state(document);
    document->untitled = false;
    document_seal(document);
    return true;
}

bool document_save_as(Document *document, const char *path, EggsError *error) {
    if (!eggs_file_can_save(path, error)) {
        return false;
    }
    EggsPath old = eggs_path_from(document_path(document));
    eggs_scene_set_path(document->scene, eggs_path_absolute(path).text);
    bool forks = !document->untitled && strcmp(old.text, document_path(document)) != 0;
    bool saved =
        (!forks || ground_copy_terrains(document, error)) && document_save(document, error);
    if (!saved) {
        eggs_scene_set_path(document->scene, old.text);
    }
    document_restage(document);
    document->revision++;
    return saved;
}

static bool reload_attachments(Document *document, EggsError *error) {
    bool done = true;
    for (int i = 0; i < document->attachments.count && done; i++) {
        const Attachment *attachment = &document->attachments.items[i];
        bool differs = is_edited(attachment) || has_news(attachment);
        done = !attachment->reload || !differs || !eggs_file_info(attachment->path).exists ||
               attachment->reload(document, attachment->data, error);
    }
    return done;
}

bool document_reload(Document *document, EggsError *error) {
    int mark = document_begin(document, "Reload");
    EggsScene *scene = reload_attachments(document, error)
                           ? document_read_disk(document, document_path(document), error)
                           : NULL;
    if (scene) {
        document_replace(document, scene);
    }
    if (!document_end(document, mark, scene)) {
        return false;
    }
    note_attachments(document);
    document->saved_id = document_state(document);
    return true;
}

static bool has_stale_type(const Document *document) {
    const EggsNode *root = document_root(document);
    for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        const EggsNodeType *type =
            eggs_node_types_find(document->workspace->types, node->type->name);
        if (type != (eggs_node_known(node) ? node->type : NULL)) {
            return true;
        }
    }
    return false;
}

void document_take_types(Document *document) {
    const Workspace *workspace = document->workspace;
    EggsArena *arena = eggs_arena_create();
    const char *text =
        has_stale_type(document) ? eggs_scene_write(document->scene, arena, NULL) : NULL;
    EggsScene *scene = text ? eggs_scene_read(workspace->types, document_path(document), text,
                                              strlen(text), workspace->log, NULL)
                            : NULL;
    eggs_arena_destroy(arena);
    if (scene) {
        bool was_saved = !document_modified(document);
        int mark = document_begin(document, "Read the Game's Types");
        document_replace(document, scene);
        document_end(document, mark, true);
        document->saved_id = was_saved ? document_state(document) : document->saved_id;
    }
}

const char *document_would_overwrite(const Document *document) {
    for (int i = 0; i < document->attachments.count; i++) {
        const Attachment *attachment = &document->attachments.items[i];
        if (is_edited(attachment) && has_news(attachment)) {
            return attachment->path;
        }
    }
    const char *path = document_path(document);
    return eggs_file_info(path).exists && hash_file(path) != document->disk_hash ? path : NULL;
}

void document_keep_mine(Document *document) {
    const char *path = document_path(document);
    note_disk(document, eggs_watch_stamp(path), hash_file(path));
    note_attachments(document);
    document->saved_id = NEVER_SAVED;
}

static DiskNews take_change(Document *document, EggsError *error) {
    document->conflict = true;
    if (document_modified(document)) {
        return DISK_CONFLICT;
    }
    return document_reload(document, error) ? DISK_RELOADED : DISK_BROKEN;
}

static DiskNews poll_attachments(Document *document, EggsError *error) {
    for (int i = 0; i < document->attachments.count; i++) {
        Attachment *attachment = &document->attachments.items[i];
        uint64_t stamp = eggs_watch_stamp(attachment->path);
        bool steady = stamp == attachment->seen_stamp;
        attachment->seen_stamp = stamp;
        if (!steady || stamp == attachment->reported_stamp || !has_news(attachment)) {
            continue;
        }
        attachment->reported_stamp = stamp;
        if (is_edited(attachment) || !document_modified(document)) {
            return take_change(document, error);
        }
        /* The edits are elsewhere, and the content reloads this as it does any asset. */
        attachment->disk_stamp = stamp;
    }
    return DISK_SAME;
}

DiskNews document_poll_disk(Document *document, EggsError *error) {
    if (document->untitled || document->depth > 0) {
        return DISK_SAME;
    }
    uint64_t stamp = eggs_watch_stamp(document_path(document));
    bool steady = stamp == document->seen_stamp;
    document->seen_stamp = stamp;
    if (!steady || stamp == document->disk_stamp) {
        return poll_attachments(document, error);
    }
    document->disk_stamp = stamp;
    if (hash_file(document_path(document)) == document->disk_hash) {
        document->conflict = document_would_overwrite(document);
        return DISK_SAME;
    }
    if (stamp == 0) {
        /* The document is now the only copy. */
        document_keep_mine(document);
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, document_path(document), 0,
                       "the file is gone; saving will bring it back");
        return DISK_BROKEN;
    }
    return take_change(document, error);
}

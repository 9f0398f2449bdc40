/* A document and its file: saving, and what others do to the file meanwhile. */
#include "core/file.h"
#include "core/watch.h"
#include "document/document.h"
#include "eggs/core/hash.h"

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

static bool save_attachment(const Attachment *attachment, EggsError *error) {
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
    return saved;
}

bool document_save(Document *document, EggsError *error) {
    const char *path = document_path(document);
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
    bool saved = document_save(document, error);
    if (!saved) {
        eggs_scene_set_path(document->scene, old.text);
    }
    document_restage(document);
    document->revision++;
    return saved;
}

bool document_reload(Document *document, EggsError *error) {
    EggsScene *scene = document_read_disk(document, document_path(document), error);
    if (!scene) {
        return false;
    }
    int mark = document_begin(document, "Reload");
    document_replace(document, scene);
    document_end(document, mark, true);
    document->saved_id = document_state(document);
    return true;
}

bool document_would_overwrite(const Document *document) {
    const char *path = document_path(document);
    return eggs_file_info(path).exists && hash_file(path) != document->disk_hash;
}

void document_keep_mine(Document *document) {
    const char *path = document_path(document);
    note_disk(document, eggs_watch_stamp(path), hash_file(path));
    document->saved_id = NEVER_SAVED;
}

DiskNews document_poll_disk(Document *document, EggsError *error) {
    if (document->untitled || document->depth > 0) {
        return DISK_SAME;
    }
    uint64_t stamp = eggs_watch_stamp(document_path(document));
    bool steady = stamp == document->seen_stamp;
    document->seen_stamp = stamp;
    if (!steady || stamp == document->disk_stamp) {
        return DISK_SAME;
    }
    document->disk_stamp = stamp;
    if (hash_file(document_path(document)) == document->disk_hash) {
        document->conflict = false;
        return DISK_SAME;
    }
    if (stamp == 0) {
        /* The document is now the only copy. */
        document_keep_mine(document);
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, document_path(document), 0,
                       "the file is gone; saving will bring it back");
        return DISK_BROKEN;
    }
    document->conflict = true;
    if (document_modified(document)) {
        return DISK_CONFLICT;
    }
    return document_reload(document, error) ? DISK_RELOADED : DISK_BROKEN;
}

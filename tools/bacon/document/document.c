#include "document/document.h"

#include "content/resolve.h"
#include "document/mirror.h"

static Document *create(Workspace *workspace) {
    Document *document = EGGS_NEW(Document, 1);
    document->workspace = workspace;
    return document;
}

Document *document_open(Workspace *workspace, const char *path, EggsError *error) {
    Document *document = create(workspace);
    document->scene = document_read_disk(document, eggs_path_absolute(path).text, error);
    if (!document->scene) {
        eggs_free(document);
        return NULL;
    }
    document_restage(document);
    return document;
}

Document *document_from_scene(Workspace *workspace, EggsScene *scene) {
    Document *document = create(workspace);
    document->scene = scene;
    document->untitled = true;
    document_restage(document);
    return document;
}

Document *document_untitled(Workspace *workspace) {
    EggsPath path = eggs_path_join(workspace->folder.text, "untitled.xml");
    return document_from_scene(workspace, eggs_scene_create(workspace->types, path.text));
}

void document_close(Document *document) {
    if (!document) {
        return;
    }
    mirror_destroy(document->mirror);
    document_free_history(document);
    for (int i = 0; i < document->attachments.count; i++) {
        Attachment *attachment = &document->attachments.items[i];
        if (attachment->data) {
            attachment->destroy(attachment->data);
        }
        eggs_buffer_free(&attachment->recovered);
        eggs_free(attachment->path);
    }
    eggs_scene_destroy(document->scene);
    EGGS_ARRAY_FREE(&document->attachments);
    EGGS_ARRAY_FREE(&document->selection);
    EGGS_ARRAY_FREE(&document->marks);
    eggs_free(document);
}

const char *document_path(const Document *document) {
    return eggs_scene_path(document->scene);
}

EggsNode *document_root(const Document *document) {
    return eggs_scene_root(document->scene);
}

NodeMarks *document_marks(Document *document, const EggsNode *node) {
    EGGS_ARRAY_RESERVE(&document->marks, node->index + 1);
    return &document->marks.items[node->index];
}

/* A level that is laid out by links, as a preview is, starts with a link to its tileset. */
static void find_tileset(Document *document) {
    const Workspace *workspace = document->workspace;
    const char *path = document_path(document);
    const EggsNode *first = document_root(document)->first_child;
    document->tileset = (EggsTilesetInfo){0};
    document->tileset_path.text[0] = '\0';
    EggsPath linked;
    if (!workspace_find_tileset(workspace, path, &document->tileset_path, &document->tileset) &&
        first && eggs_node_is(first, EGGS_SCENE_NODE) &&
        eggs_resolve(workspace_content_folder(workspace), ((EggsSceneLink *)first->data)->scene,
                     path, &linked, NULL)) {
        workspace_read_tileset(workspace, linked.text, &document->tileset);
    }
}

void document_restage(Document *document) {
    find_tileset(document);
    /* The old one goes last, so that the assets stay loaded. */
    Mirror *old = document->mirror;
    document->mirror = mirror_create(document);
    mirror_destroy(old);
}

bool document_holds(const Document *document, const EggsNode *node) {
    while (node->parent) {
        node = node->parent;
    }
    return node == document_root(document);
}

void document_hide(Document *document, EggsNode *node, bool hidden) {
    document_marks(document, node)->hidden = hidden;
    eggs_actor_set_hidden(document->mirror->stage, mirror_actor(document->mirror, node), hidden);
    document->tree_revision++;
}

void document_lock(Document *document, EggsNode *node, bool locked) {
    document_marks(document, node)->locked = locked;
    document->tree_revision++;
}

bool document_is_hidden(Document *document, const EggsNode *node) {
    while (node && !document_marks(document, node)->hidden) {
        node = node->parent;
    }
    return node;
}

bool document_is_locked(Document *document, const EggsNode *node) {
    while (node && !document_marks(document, node)->locked) {
        node = node->parent;
    }
    return node;
}

Attachment *document_attachment(Document *document, const char *path) {
    for (int i = 0; i < document->attachments.count; i++) {
        if (strcmp(document->attachments.items[i].path, path) == 0) {
            return &document->attachments.items[i];
        }
    }
    Attachment *attachment = EGGS_ARRAY_ADD(&document->attachments);
    attachment->path = eggs_copy_text(path);
    attachment->disk_stamp = eggs_watch_stamp(path);
    return attachment;
}

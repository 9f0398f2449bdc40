#include "document/recovery.h"

#include "core/clock.h"
#include "core/file.h"
#include "document/ground.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define NOTE_FILE "autosave.xml"
#define SCENE_FILE "scene.xml"

static const size_t most_attachment_bytes = (size_t)1 << 30;

typedef struct NotedAttachment {
    const char *path;
    uint64_t disk_stamp;
} NotedAttachment;

/* What lies beside the scene. The bytes of each attachment are in a file named by its place. */
typedef struct Note {
    const char *path;
    bool untitled;
    uint64_t disk_hash;
    EGGS_LIST(NotedAttachment) attachments;
} Note;

static const EggsProperty attachment_properties[] = {
    {EGGS_PROPERTY(NotedAttachment, path, TEXT), "Path", "", "Where it belongs."},
    {EGGS_PROPERTY(NotedAttachment, disk_stamp, SEED), "DiskStamp", "0",
     "Of the file that was being edited."},
};
static const EggsTable attachment_table = {EGGS_TABLE(NotedAttachment, attachment_properties)};

static const EggsProperty note_properties[] = {
    {EGGS_PROPERTY(Note, path, TEXT), "Path", "", "Where the scene belongs."},
    {EGGS_PROPERTY(Note, untitled, BOOL), "Untitled", "false", "Whether it was never saved."},
    {EGGS_PROPERTY(Note, disk_hash, SEED), "DiskHash", "0", "Of the file that was being edited."},
    {EGGS_PROPERTY(Note, attachments, LIST), "Attachment", "", "Files edited with the scene.",
     .table = &attachment_table},
};
static const EggsTable note_table = {EGGS_TABLE(Note, note_properties), "Autosave"};

static EggsPath autosaves_folder(void) {
    return eggs_path_join(eggs_path_user_folder(EGGS_USER_STATE).text, "eggs/bacon/autosaves");
}

static EggsPath numbered(const char *folder, uint64_t number) {
    char name[24];
    snprintf(name, sizeof name, "%" PRIx64, number);
    return eggs_path_join(folder, name);
}

static bool claim(Autosave *autosave, EggsPath folder) {
    int lock = open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) {
        *autosave = (Autosave){folder, lock};
        return true;
    }
    if (lock >= 0) {
        close(lock);
    }
    return false;
}

static bool write_attachment(const Attachment *attachment, const char *path, EggsError *error) {
    EggsBuffer written = {0};
    if (attachment->data) {
        attachment->write(attachment->data, &written);
    }
    const EggsBuffer *bytes = attachment->data ? &written : &attachment->recovered;
    bool saved = eggs_file_save(path, eggs_buffer_text(bytes), bytes->size, error);
    eggs_buffer_free(&written);
    return saved;
}

static bool write_files(const char *folder, const Document *document, EggsError *error) {
    Note note = {.untitled = document->untitled, .disk_hash = document->disk_hash};
    eggs_record_assign_text(&note.path, document_path(document));
    bool saved = eggs_scene_save(document->scene, eggs_path_join(folder, SCENE_FILE).text, error);
    for (int i = 0; i < document->attachments.count && saved; i++) {
        const Attachment *attachment = &document->attachments.items[i];
        NotedAttachment *noted = eggs_list_insert(&attachment_table, &note.attachments, i);
        eggs_record_assign_text(&noted->path, attachment->path);
        noted->disk_stamp = attachment->disk_stamp;
        saved = write_attachment(attachment, numbered(folder, (uint64_t)i).text, error);
    }
    saved =
        saved && eggs_data_save(&note_table, eggs_path_join(folder, NOTE_FILE).text, &note, error);
    eggs_record_free(&note_table, &note);
    return saved;
}

bool autosave_update(Autosave *autosave, Document *document, EggsError *error) {
    if (!document_modified(document)) {
        autosave_discard(autosave);
        return true;
    }
    if (autosave->folder.text[0] && autosave->state == document_state(document)) {
        return true;
    }
    if (!autosave->folder.text[0]) {
        EggsPath folder = numbered(autosaves_folder().text, eggs_clock_entropy());
        if (!eggs_folder_create(folder.text, error)) {
            return false;
        }
        if (!claim(autosave, folder)) {
            return eggs_file_fail(error, folder.text, "lock");
        }
    }
    bool saved = write_files(autosave->folder.text, document, error);
    autosave->state = saved ? document_state(document) : UINT64_MAX;
    return saved;
}

void autosave_abandon(Autosave *autosave) {
    if (autosave->folder.text[0]) {
        close(autosave->lock);
        autosave->folder.text[0] = '\0';
    }
}

void autosave_discard(Autosave *autosave) {
    if (!autosave->folder.text[0]) {
        return;
    }
    EggsFileList files = {0};
    unlink(eggs_path_join(autosave->folder.text, NOTE_FILE).text);
    eggs_folder_list(autosave->folder.text, &files, NULL);
    for (int i = 0; i < files.count; i++) {
        unlink(files.items[i]);
    }
    eggs_file_list_free(&files);
    rmdir(autosave->folder.text);
    autosave_abandon(autosave);
}

/* Empty for a loose folder. */
static EggsPath project_around(const char *folder) {
    EggsProject *project = NULL;
    eggs_project_find(folder, &project, NULL, NULL);
    EggsPath found = eggs_path_from(project ? project->folder : "");
    eggs_project_close(project);
    return found;
}

/* A project below the folder has its own types and content, and offers its own work. */
static bool belongs_to(const char *folder, const char *path) {
    EggsPath project = project_around(eggs_path_folder(path).text);
    return path_inside(folder, path) && !path_inside(folder, project.text);
}

void recovery_find(const char *folder, OrphanList *orphans) {
    EggsFileList files = {0};
    eggs_folder_list(autosaves_folder().text, &files, NULL);
    for (int i = 0; i < files.count; i++) {
        Note note = {0};
        Orphan orphan = {0};
        if (strcmp(eggs_path_name(files.items[i]), NOTE_FILE) == 0 &&
            eggs_data_load(&note_table, files.items[i], &note, NULL, NULL) &&
            belongs_to(folder, note.path) &&
            claim(&orphan.autosave, eggs_path_folder(files.items[i]))) {
            orphan.path = eggs_path_from(note.path);
            orphan.untitled = note.untitled;
            EGGS_ARRAY_PUSH(orphans, orphan);
        }
        eggs_record_free(&note_table, &note);
    }
    eggs_file_list_free(&files);
}

static bool read_attachments(const char *folder, const Note *note, Document *document,
                             EggsError *error) {
    for (int i = 0; i < note->attachments.count; i++) {
        Attachment *attachment = document_attachment(document, note->attachments.items[i].path);
        if (attachment->data) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, attachment->path, 0,
                                  "it is being edited; close its tab, and then recover");
        }
        if (!eggs_file_read(numbered(folder, (uint64_t)i).text, most_attachment_bytes,
                            &attachment->recovered, error)) {
            return false;
        }
        if (attachment->recovered.size == 0) {
            eggs_buffer_free(&attachment->recovered);
        } else {
            attachment->disk_stamp = note->attachments.items[i].disk_stamp;
        }
    }
    return true;
}

bool recovery_apply(const Orphan *orphan, Document *document, EggsError *error) {
    const Workspace *workspace = document->workspace;
    const char *folder = orphan->autosave.folder.text;
    Note note = {0};
    EggsBuffer bytes = {0};
    EggsScene *scene = NULL;
    if (eggs_data_load(&note_table, eggs_path_join(folder, NOTE_FILE).text, &note, NULL, error) &&
        eggs_file_read(eggs_path_join(folder, SCENE_FILE).text, EGGS_XML_MAX_BYTES, &bytes,
                       error) &&
        read_attachments(folder, &note, document, error)) {
        scene = eggs_scene_read(workspace->types, note.path, bytes.bytes, bytes.size,
                                workspace->log, error);
    }
    bool done = scene;
    if (scene) {
        int mark = document_begin(document, "Recover");
        document_replace(document, scene);
        done = ground_take_recovered(document, error);
        document_end(document, mark, true);
        /* If a file has changed since the crash, saving must ask first. */
        document->disk_hash = note.disk_hash;
        document->conflict = !document->untitled && document_would_overwrite(document);
    }
    eggs_buffer_free(&bytes);
    eggs_record_free(&note_table, &note);
    return done;
}

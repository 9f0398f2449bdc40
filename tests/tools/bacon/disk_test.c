#include "core/file.h"
#include "document/recent.h"
#include "document/recovery.h"
#include "rig.h"

#include <sys/stat.h>
#include <unistd.h>

static void rename_box(const Rig *rig, const char *name) {
    selection_set(rig->document, document_root(rig->document)->first_child);
    assert_true(edit_set_property(rig->document, "Name", WHOLE_VALUE, name, NULL));
}

TEST(the_mark_follows_saving_and_undoing) {
    Rig rig = rig_open(RIG_BOX("Name='box'"));
    rename_box(&rig, "crate");
    assert_true(document_modified(rig.document));
    assert_true(document_save(rig.document, NULL));
    assert_false(document_modified(rig.document));
    assert_int_equal(rig_look_at_disk(&rig), DISK_SAME);
    document_undo(rig.document);
    assert_true(document_modified(rig.document));
    document_redo(rig.document);
    assert_false(document_modified(rig.document));
    rig_close(&rig);
}

TEST(a_failed_save_says_why_and_keeps_the_edits) {
    Rig rig = rig_open(RIG_BOX("Name='box'"));
    rename_box(&rig, "crate");
    const char *path = document_path(rig.document);
    EggsError error;
    assert_false(document_save_as(rig.document, test_path("nowhere/room.xml"), &error));
    assert_string_equal(document_path(rig.document), path);
    unlink(path);
    mkdir(path, 0700);
    assert_false(document_save(rig.document, &error));
    assert_contains(error.cause, "directory");
    assert_true(document_modified(rig.document));
    assert_contains(rig_text(&rig), "crate");
    rig_close(&rig);
}

TEST(nodes_that_come_back_after_save_as_still_find_their_files) {
    Rig rig = rig_open(RIG_BOX("Name='a'") RIG_BOX("Name='b'"));
    rename_box(&rig, "c");
    selection_set(rig.document, rig_node(&rig, "b"));
    assert_true(edit_delete(rig.document, NULL));
    assert_true(document_save_as(rig.document, test_path("elsewhere.xml"), NULL));
    document_undo(rig.document);
    document_undo(rig.document);
    assert_string_equal(rig_get(&rig, "a", "Model"), "content/box.obj");
    assert_string_equal(rig_get(&rig, "b", "Model"), "content/box.obj");
    rig_close(&rig);
}

TEST(a_changed_file_is_reloaded_unless_it_is_edited_here_or_broken) {
    Rig rig = rig_open(RIG_BOX("Name='box'"));
    selection_all(rig.document);
    test_write_scene("content/room.xml", RIG_BOX("Name='box' Tags='theirs'"));
    assert_int_equal(rig_look_at_disk(&rig), DISK_RELOADED);
    assert_string_equal(rig_get(&rig, "box", "Tags"), "theirs");
    assert_string_equal(rig_selected(&rig), "box");
    test_write("content/room.xml", "<Scene><oops");
    assert_int_equal(rig_look_at_disk(&rig), DISK_BROKEN);
    rename_box(&rig, "mine");
    test_write_scene("content/room.xml", RIG_BOX("Name='newest'"));
    assert_true(document_would_overwrite(rig.document));
    assert_int_equal(rig_look_at_disk(&rig), DISK_CONFLICT);
    assert_contains(rig_text(&rig), "mine");
    assert_true(document_reload(rig.document, NULL));
    assert_contains(rig_text(&rig), "newest");
    document_undo(rig.document);
    assert_contains(rig_text(&rig), "mine");
    rig_close(&rig);
}

TEST(a_document_whose_file_is_deleted_counts_as_changed) {
    Rig rig = rig_open(RIG_BOX("Name='box'"));
    unlink(document_path(rig.document));
    assert_int_equal(rig_look_at_disk(&rig), DISK_BROKEN);
    assert_true(document_modified(rig.document));
    rig_close(&rig);
}

static void write_text(const void *data, EggsBuffer *bytes) {
    eggs_buffer_append_text(bytes, data);
}

TEST(only_the_autosaves_of_dead_editors_are_recovered) {
    Rig rig = rig_open(RIG_BOX("Name='box'"));
    const char *path = test_path("content/room.xml");
    const char *heights = test_path("content/heights.bin");
    const char *original = test_read(path);
    rename_box(&rig, "crate");
    Attachment *attachment = document_attachment(rig.document, heights);
    *attachment = (Attachment){attachment->path, eggs_copy_text("hills"), write_text, eggs_free};
    Autosave autosave = {0};
    assert_true(autosave_update(&autosave, rig.document, NULL));
    OrphanList orphans = {0};
    recovery_find(rig.workspace->folder.text, &orphans);
    assert_int_equal(orphans.count, 0);

    autosave_abandon(&autosave);
    rig_switch(&rig, document_open(rig.workspace, path, NULL));
    recovery_find(test_path("other"), &orphans);
    assert_int_equal(orphans.count, 0);
    recovery_find(rig.workspace->folder.text, &orphans);
    assert_int_equal(orphans.count, 1);
    assert_true(recovery_apply(orphans.items, rig.document, NULL));
    assert_string_equal(test_read(path), original);
    assert_false(rig.document->conflict);
    assert_true(document_save(rig.document, NULL));
    assert_contains(test_read(path), "crate");
    assert_string_equal(test_read(heights), "hills");
    EggsPath folder = orphans.items[0].autosave.folder;
    autosave_discard(&orphans.items[0].autosave);
    assert_false(eggs_file_info(folder.text).exists);
    EGGS_ARRAY_FREE(&orphans);
    rig_close(&rig);
}

static void store(EggsUserFolder base, const char *name, const char *text) {
    EggsPath path = eggs_path_join(eggs_path_user_folder(base).text, name);
    assert_true(eggs_folder_create(eggs_path_folder(path.text).text, NULL));
    assert_true(eggs_file_save(path.text, text, strlen(text), NULL));
}

TEST(an_autosave_of_version_1_is_recovered_and_knows_that_the_file_has_changed_since) {
    Rig rig = rig_open("");
    store(EGGS_USER_STATE, "eggs/bacon/autosaves/1f/scene.xml",
          "<Scene><ObjectNode Name='old'/></Scene>");
    store(EGGS_USER_STATE, "eggs/bacon/autosaves/1f/autosave.xml",
          eggs_arena_format(test_arena(), "<Autosave Version='1' Path='%s' DiskHash='12'/>",
                            document_path(rig.document)));
    OrphanList orphans = {0};
    recovery_find(rig.workspace->folder.text, &orphans);
    assert_int_equal(orphans.count, 1);
    assert_true(recovery_apply(orphans.items, rig.document, NULL));
    assert_contains(rig_text(&rig), "old");
    assert_true(document_would_overwrite(rig.document));
    autosave_abandon(&orphans.items[0].autosave);
    EGGS_ARRAY_FREE(&orphans);
    rig_close(&rig);
}

TEST(recent_projects_of_version_1_are_listed_latest_first_and_once) {
    store(EGGS_USER_CONFIG, "eggs/bacon/recent.xml",
          "<Recent Version='1'><Project Folder='/a'/><Project Folder='/b'/></Recent>");
    Recent recent = {0};
    recent_load(&recent, "/b");
    recent_load(&recent, NULL);
    assert_int_equal(recent.projects.count, 2);
    assert_string_equal(recent.projects.items[0].folder, "/b");
    recent_free(&recent);
}

TEST(a_projects_open_scenes_are_offered_once) {
    recent_note_scenes("/a", (const char *const[]){"/a/one.xml", "/a/two.xml"}, 2);
    recent_note_scenes("/b", NULL, 0);
    Recent recent = {0};
    recent_load(&recent, "/a");
    assert_int_equal(recent.projects.items[0].scenes.count, 2);
    assert_string_equal(recent.projects.items[0].scenes.items[1].path, "/a/two.xml");
    recent_free(&recent);
    recent_load(&recent, "/a");
    assert_int_equal(recent.projects.items[0].scenes.count, 0);
    recent_free(&recent);
}

TEST(a_folder_above_a_project_leaves_its_autosaves_to_it) {
    Rig rig = rig_open(RIG_BOX("Name='box'"));
    rename_box(&rig, "crate");
    Autosave autosave = {0};
    assert_true(autosave_update(&autosave, rig.document, NULL));
    autosave_abandon(&autosave);
    OrphanList orphans = {0};
    recovery_find(eggs_path_folder(rig.workspace->project->folder).text, &orphans);
    assert_int_equal(orphans.count, 0);
    recovery_find(rig.workspace->project->folder, &orphans);
    assert_int_equal(orphans.count, 1);
    autosave_discard(&orphans.items[0].autosave);
    EGGS_ARRAY_FREE(&orphans);
    rig_close(&rig);
}

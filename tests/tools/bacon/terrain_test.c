/* New Terrain and the brushes, with no window. */
#include "core/file.h"
#include "document/recovery.h"
#include "document/templates.h"
#include "rig.h"
#include "tools/brush.h"

#include <stdio.h>

static Document *create_terrain(const Rig *rig, const char *points, EggsError *error) {
    void *form = EGGS_ARENA_NEW(test_arena(), uint64_t, terrain_template.form->size);
    eggs_record_init(terrain_template.form, form);
    eggs_record_set_text(terrain_template.form, form, "Name", "maps/vale", NULL);
    eggs_record_set_text(terrain_template.form, form, "Points", points, NULL);
    Document *document = terrain_template.create(rig->workspace, form, error);
    eggs_record_free(terrain_template.form, form);
    return document;
}

static Rig open_terrain(const char *points) {
    Rig rig = rig_open("");
    EggsError error;
    Document *document = create_terrain(&rig, points, &error);
    assert_succeeds(document, &error);
    rig_switch(&rig, document);
    return rig;
}

static const EggsTerrain *land(const Rig *rig) {
    return ground_of(rig->document, mirror_actor(rig->document->mirror, rig_node(rig, "land")))
        .terrain;
}

static float height(const Rig *rig, float x, float z) {
    return eggs_heightfield_height(land(rig)->field, eggs_vec2(x, z));
}

static EggsTerrainPaint paint(const Rig *rig, float x, float z) {
    return eggs_terrain_paint_at(land(rig), eggs_vec2(x, z));
}

static uint64_t state_of(const Rig *rig) {
    const EggsTerrain *terrain = land(rig);
    size_t count = (size_t)terrain->lattice.columns * (size_t)terrain->lattice.rows;
    uint64_t hash = eggs_hash_text(EGGS_HASH_START, rig_text(rig));
    hash = eggs_hash_bytes(hash, terrain->lattice.heights, count * sizeof(float));
    return eggs_hash_bytes(hash, terrain->paint, count * sizeof *terrain->paint);
}

static void rest_on(Rig *rig, float x, float z, int tenths) {
    editor_press(rig->editor, BUTTON_LEFT, rig_pointer(rig, x, z));
    for (int i = 0; i < tenths; i++) {
        editor_hold(rig->editor, 0.1f);
    }
    editor_release(rig->editor, BUTTON_LEFT, rig_pointer(rig, x, z));
}

TEST(each_sculpting_brush_does_what_it_says_within_its_radius) {
    Rig rig = open_terrain("65");
    rig_take(&rig, &sculpt_tool);
    rig_click(&rig, BUTTON_LEFT, 0, 0);
    rest_on(&rig, 0, 0, 10);
    float peak = height(&rig, 0, 0);
    assert_near(peak, 3 * 0.5 * 1.2 * (1 + 2 * 0.06), 1e-3);
    assert_near(height(&rig, 3.5f, 0), 0, 0);
    rig.keys.control = true;
    rest_on(&rig, 8, 0, 10);
    assert_near(height(&rig, 8, 0), -3 * 0.5 * 1.2 * 1.06, 1e-3);
    rig.keys = (Pointer){.shift = true};
    rest_on(&rig, 0, 0, 5);
    assert_true(height(&rig, 0, 0) < peak - 0.2f && height(&rig, 0, 0) > 0.5f);
    rig.keys = (Pointer){0};
    rig_option(&rig, "Brush", "flatten");
    float level = height(&rig, 1, 0);
    rest_on(&rig, 1, 0, 20);
    assert_near(height(&rig, 0, 0), level, 0.01);
    assert_near(height(&rig, 2, 0), level, 0.01);
    assert_int_equal(rig.document->done, 5);
    rest_on(&rig, -10, -10, 3);
    assert_int_equal(rig.document->done, 5);
    rig_close(&rig);
}

TEST(each_paint_goes_on_and_comes_off) {
    Rig rig = open_terrain("65");
    uint64_t bare = state_of(&rig);
    rig_take(&rig, &paint_tool);
    rig_option(&rig, "Layer", "6");
    rest_on(&rig, 0, 0, 5);
    assert_contains(rig.editor->message, "no layer 6");
    assert_int_equal(state_of(&rig), bare);
    rig_option(&rig, "Layer", "2");
    rig_option(&rig, "Tint", "1 0 0.2");
    for (int erases = 0; erases < 2; erases++) {
        rig.keys.control = erases;
        static const char *const paints[] = {"texture", "grass", "tint", "blocked"};
        for (int i = 0; i < EGGS_COUNT(paints); i++) {
            rig_option(&rig, "Paint", paints[i]);
            rest_on(&rig, 0, 0, 5);
        }
        const EggsTerrainPaint on = {{[2] = 255}, 255, {255, 0, 51}, EGGS_PASSAGE_BLOCKED};
        EggsTerrainPaint wanted = erases ? paint(&rig, 9, 9) : on;
        EggsTerrainPaint found = paint(&rig, 0, 0);
        assert_memory_equal(&found, &wanted, sizeof found);
    }
    rig_close(&rig);
}

TEST(a_stroke_keeps_only_what_it_touched_and_escape_takes_it_back) {
    Rig rig = open_terrain("513");
    uint64_t before = state_of(&rig);
    rig_take(&rig, &sculpt_tool);
    rig_option(&rig, "Radius", "1");
    editor_press(rig.editor, BUTTON_LEFT, rig_pointer(&rig, -12, -12));
    editor_move(rig.editor, rig_pointer(&rig, 12, 12));
    assert_true(height(&rig, 5, 5) > 0);
    /* Four blocks on the diagonal, and those beside it; the box around the stroke has sixteen. */
    assert_in_range(stroke_size(((const Brush *)rig.editor->state)->stroke), 4 * 256, 10 * 256);
    editor_escape(rig.editor);
    assert_int_equal(state_of(&rig), before);
    assert_false(document_modified(rig.document));
    rig_close(&rig);
}

TEST(scattered_props_keep_apart_and_stay_on_the_ground) {
    Rig rig = open_terrain("65");
    rig_take(&rig, &scatter_tool);
    rig_option(&rig, "Asset", "prop.xml");
    rig_drag(&rig, -15, 0, 8, 0);
    assert_int_equal(rig.document->done, 1);
    rig_take(&rig, &sculpt_tool);
    rig_drag(&rig, -8, 0, 8, 1);
    int count = 0;
    for (const EggsNode *node = rig_node(&rig, "scattered")->first_child; node;
         node = node->next, count++) {
        EggsVec3 position = node->transform.position;
        assert_true(position.x >= -16);
        assert_near(position.y, height(&rig, position.x, position.z), 0.01);
        for (const EggsNode *other = node->next; other; other = other->next) {
            assert_true(eggs_vec3_distance(position, other->transform.position) >= 1.999f);
        }
    }
    assert_in_range(count, 10, 50);
    assert_string_equal(rig_get(&rig, "water", "Position"), "0 -0.5 0");
    rig_take(&rig, &stamp_tool);
    rig_option(&rig, "Asset", "box.obj");
    rig_click(&rig, BUTTON_LEFT, 0, 0);
    assert_near(rig_node(&rig, "box")->transform.position.y, height(&rig, 0, 0), 0.01);
    rig_take(&rig, &scatter_tool);
    rig_option(&rig, "Radius", "40");
    rig.keys.control = true;
    rig_click(&rig, BUTTON_LEFT, 0, 0);
    assert_null(rig_node(&rig, "scattered")->first_child);
    rig_close(&rig);
}

TEST(any_run_of_strokes_undoes_and_redoes_exactly) {
    enum { STROKES = 40 };
    const Tool *const tools[] = {&sculpt_tool, &paint_tool, &scatter_tool};
    Rig rig = open_terrain("50");
    rig_take(&rig, &scatter_tool);
    rig_option(&rig, "Asset", "box.obj");
    EggsRandom random = eggs_random_seed(4, 0);
    uint64_t states[STROKES + 1] = {state_of(&rig)};
    for (int i = 0; i < STROKES; i++) {
        rig_take(&rig, tools[eggs_random_int(&random, 0, 2)]);
        toolbox_cycle_option(rig.toolbox);
        rig.keys.control = eggs_random_chance(&random, 0.25f);
        float ends[4];
        for (int end = 0; end < 4; end++) {
            ends[end] = eggs_random_float(&random, -13, 13);
        }
        rig_drag(&rig, ends[0], ends[1], ends[2], ends[3]);
        states[rig.document->done] = state_of(&rig);
    }
    assert_true(rig.document->done > STROKES / 2);
    while (document_undo(rig.document)) {
        assert_int_equal(state_of(&rig), states[rig.document->done]);
    }
    while (document_redo(rig.document)) {
        assert_int_equal(state_of(&rig), states[rig.document->done]);
    }
    rig_close(&rig);
}

static void reopen(Rig *rig) {
    rig_switch(rig, document_untitled(rig->workspace));
    rig_switch(rig, document_open(rig->workspace, test_path("content/maps/vale.xml"), NULL));
}

TEST(strokes_are_saved_discarded_and_recovered_with_the_scene) {
    Rig rig = open_terrain("65");
    EggsError error;
    assert_null(create_terrain(&rig, "9", &error));
    assert_contains(error.cause, "already");
    rig_take(&rig, &sculpt_tool);
    rig_drag(&rig, -5, 0, 5, 0);
    uint64_t saved = state_of(&rig);
    assert_succeeds(document_save(rig.document, &error), &error);
    rig_drag(&rig, 0, -5, 0, 5);
    uint64_t unsaved = state_of(&rig);
    Autosave autosave = {0};
    assert_succeeds(autosave_update(&autosave, rig.document, &error), &error);
    autosave_abandon(&autosave);
    reopen(&rig);
    assert_int_equal(state_of(&rig), saved);

    OrphanList orphans = {0};
    recovery_find(rig.workspace->folder.text, &orphans);
    assert_int_equal(orphans.count, 1);
    assert_succeeds(recovery_apply(orphans.items, rig.document, &error), &error);
    assert_int_equal(state_of(&rig), unsaved);
    assert_false(rig.document->conflict);
    document_undo(rig.document);
    assert_int_equal(state_of(&rig), saved);
    document_redo(rig.document);
    assert_succeeds(document_save(rig.document, &error), &error);
    reopen(&rig);
    assert_int_equal(state_of(&rig), unsaved);
    autosave_discard(&orphans.items->autosave);
    EGGS_ARRAY_FREE(&orphans);
    rig_close(&rig);
}

/* Another program makes the terrain this many points a side. */
static void overwrite_terrain(int side) {
    EggsTerrainDesc desc = eggs_terrain_defaults();
    desc.columns = side;
    desc.rows = side;
    EggsTerrain *terrain = eggs_terrain_make(&desc, NULL);
    assert_true(eggs_terrain_save(terrain, test_path("content/maps/vale.terrain"), NULL));
    eggs_terrain_free(terrain);
}

TEST(a_terrain_that_changes_on_disk_is_reloaded_or_asked_about) {
    Rig rig = open_terrain("65");
    rig_take(&rig, &sculpt_tool);
    rig_drag(&rig, -5, 0, 5, 0);
    uint64_t mine = state_of(&rig);
    overwrite_terrain(9);
    assert_contains(document_would_overwrite(rig.document), "vale.terrain");
    assert_int_equal(rig_look_at_disk(&rig), DISK_CONFLICT);
    assert_int_equal(rig_look_at_disk(&rig), DISK_SAME);
    assert_int_equal(state_of(&rig), mine);
    assert_true(document_reload(rig.document, NULL));
    assert_int_equal(land(&rig)->lattice.columns, 9);
    assert_false(document_modified(rig.document));
    document_undo(rig.document);
    assert_int_equal(state_of(&rig), mine);
    assert_true(document_save(rig.document, NULL));
    assert_int_equal(rig_look_at_disk(&rig), DISK_SAME);

    overwrite_terrain(17);
    assert_int_equal(rig_look_at_disk(&rig), DISK_RELOADED);
    assert_int_equal(land(&rig)->lattice.columns, 17);
    test_write("content/maps/vale.terrain", "damaged");
    assert_int_equal(rig_look_at_disk(&rig), DISK_BROKEN);
    document_undo(rig.document);
    assert_int_equal(state_of(&rig), mine);
    rig_close(&rig);
}

TEST(save_as_takes_the_strokes_along_and_leaves_the_first_terrain_alone) {
    Rig rig = open_terrain("65");
    uint64_t flat = state_of(&rig);
    rig_take(&rig, &sculpt_tool);
    rig_drag(&rig, -5, 0, 5, 0);
    float peak = height(&rig, 0, 0);
    const char *taken = test_write("content/hills.terrain", "someone else's");
    EggsError error;
    assert_succeeds(document_save_as(rig.document, test_path("content/hills.xml"), &error), &error);
    assert_string_equal(rig_get(&rig, "land", "Terrain"), "hills2.terrain");
    assert_string_equal(test_read(taken), "someone else's");
    assert_true(peak > 0);
    assert_near(height(&rig, 0, 0), peak, 0);
    assert_false(document_modified(rig.document));
    rig_drag(&rig, 0, -5, 0, 5);
    assert_true(document_save(rig.document, NULL));
    reopen(&rig);
    assert_int_equal(state_of(&rig), flat);
    rig_close(&rig);
}

TEST(a_terrain_is_not_saved_without_its_scene) {
    Rig rig = open_terrain("65");
    const char *file = test_path("content/maps/vale.terrain");
    uint64_t stamp = eggs_watch_stamp(file);
    rig_take(&rig, &sculpt_tool);
    rig_drag(&rig, -5, 0, 5, 0);
    remove(document_path(rig.document));
    assert_true(eggs_folder_create(document_path(rig.document), NULL));
    assert_false(document_save(rig.document, NULL));
    assert_int_equal(eggs_watch_stamp(file), stamp);
    rig_close(&rig);
}

TEST(a_wall_is_drawn_on_the_hill_and_undo_first_takes_back_its_last_point) {
    Rig rig = open_terrain("65");
    rig_take(&rig, &sculpt_tool);
    rest_on(&rig, 0, 0, 10);
    rig_take(&rig, &draw_polygon_tool);
    const EggsVec2 clicks[] = {{-1, 0}, {1, 0}, {0, 2}, {5, 5}};
    for (int i = 0; i < EGGS_COUNT(clicks); i++) {
        rig_click(&rig, BUTTON_LEFT, clicks[i].x, clicks[i].y);
    }
    editor_undo(rig.editor);
    editor_enter(rig.editor);
    assert_string_equal(rig_get(&rig, "wall", "Point"), "-1 -1; 1 -1; 0 1");
    assert_true(height(&rig, 0, 2) > 0.1f);
    assert_near(rig_node(&rig, "wall")->transform.position.y, height(&rig, 0, 2), 1e-3);
    editor_undo(rig.editor);
    assert_int_equal(rig.document->done, 1);
    rig_close(&rig);
}

#include "eggs/level.h"
#include "support/test.h"

static EggsNodeTypes *make_types(void) {
    EggsNodeTypes *types = eggs_node_types_create();
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_TILESET_NODE;
    type.table = &eggs_tileset_info_table;
    assert_non_null(eggs_node_types_add(types, &type, NULL));
    type.name = EGGS_TILE_INFO_NODE;
    type.table = &eggs_tile_info_table;
    assert_non_null(eggs_node_types_add(types, &type, NULL));
    return types;
}

static void write_tile(const char *name, const char *attributes) {
    test_write(eggs_arena_format(test_arena(), "tilesets/lab/%s.xml", name),
               eggs_arena_format(test_arena(), "<Scene>\n<TileInfoNode Name='info' %s/></Scene>",
                                 attributes));
}

static const char *write_tileset(void) {
    write_tile("a/deep/end", "");
    write_tile("common", "Type='hallway' Weight='3'");
    write_tile("rare", "Type='hallway'");
    write_tile("never", "Type='hallway' Weight='0'");
    write_tile("corner", "Type='corner' FloorTextureSize='2' FloorTextureOffset='1 0.5'");
    write_tile("tee", "Type='tee' Camera='true' CameraPosition='0 9 3'");
    write_tile("crossing", "Type='crossing'");
    write_tile("start", "Role='start'");
    write_tile("vault", "Role='Vault'");
    return test_write("tilesets/lab.xml", "<Scene><TilesetNode Name='lab' TileSize='12'/></Scene>");
}

/* Carries each exit of the unturned scene into the world, where it must meet a neighbour. */
static void check_fits(const EggsLevel *level, const EggsTile *tile, EggsTileType type,
                       int rotation) {
    EggsMat4 matrix = eggs_tile_matrix(tile, rotation, 12);
    EggsMat4 turned =
        eggs_mat4_from_heading(eggs_mat4_position(matrix), (float)rotation * EGGS_DEGREES, 1);
    assert_int_equal(type, tile->type);
    for (int side = 0; side < 4; side++) {
        EggsVec3 beyond =
            eggs_vec3_from_plane(eggs_vec2_scale(eggs_side_direction((EggsSide)side), 7), 0);
        EggsVec3 point = eggs_mat4_point(matrix, beyond);
        assert_near(eggs_vec3_distance(point, eggs_mat4_point(turned, beyond)), 0, 1e-3);
        int other = eggs_level_find_under(level, 12, eggs_vec3_to_plane(point));
        bool joined = other >= 0 && (other == tile->neighbors[0] || other == tile->neighbors[1] ||
                                     other == tile->neighbors[2] || other == tile->neighbors[3]);
        assert_int_equal(joined, eggs_tile_exits(type, 0) >> side & 1);
    }
}

TEST(places_get_fitting_tiles_by_role_and_weight) {
    EggsNodeTypes *types = make_types();
    test_write("tilesets/lab/prop.xml", "<Scene/>");
    test_write("tilesets/lab/notes.txt", "not a scene");
    test_write("tilesets/lab/sparks.effect.xml", "<Effect/>");
    test_write("tilesets/lab/typo.xml", "<Scen/>");
    EggsError error;
    EggsTileset *tileset = eggs_tileset_load(types, write_tileset(), NULL, test_log(), &error);
    assert_succeeds(tileset, &error);
    assert_contains(test_log_text(), "this scene has no TileInfoNode");
    assert_contains(test_log_text(), "typo.xml:1:");
    assert_null(strstr(test_log_text(), "sparks"));
    assert_int_equal(eggs_tileset_scene_count(tileset), 9);
    assert_string_equal(eggs_tileset_scene(tileset, 0)->name, "a/deep/end");
    assert_near(eggs_tileset_info(tileset).tile_size, 12, 0);
    assert_int_equal(eggs_tileset_check(tileset, test_log()), 0);

    enum { TILES = 5000 };
    EggsLevelDesc desc = eggs_level_defaults();
    desc.tiles = TILES;
    desc.deviation = 0;
    EggsLevel *level = eggs_level_generate(&desc, NULL);
    EggsTileChoice *choices = EGGS_ARENA_NEW(test_arena(), EggsTileChoice, TILES);
    const char **roles = EGGS_ARENA_NEW(test_arena(), const char *, TILES);
    roles[eggs_level_point(level, 2)] = "vault";
    assert_succeeds(eggs_tileset_choose(tileset, level, 1, roles, choices, &error), &error);
    int hallways = 0;
    int common = 0;
    for (int i = 0; i < TILES; i++) {
        const EggsTileScene *scene = eggs_tileset_scene(tileset, choices[i].scene);
        check_fits(level, eggs_level_tile(level, i), scene->info->type, choices[i].rotation);
        assert_int_equal(strcmp(scene->name, "start") == 0, i == eggs_level_start(level));
        assert_int_equal(strcmp(scene->name, "vault") == 0, i == eggs_level_point(level, 2));
        assert_string_not_equal(scene->name, "never");
        hallways += scene->info->type == EGGS_TILE_HALLWAY;
        common += strcmp(scene->name, "common") == 0;
    }
    assert_near((double)common / hallways, 0.73, 0.05);

    roles[eggs_level_exit(level)] = "lift";
    assert_false(eggs_tileset_choose(tileset, level, 1, roles, choices, &error));
    assert_contains(error.cause, "no end tile with the Role 'lift'");
    assert_contains(error.file, "lab.xml");
    eggs_level_destroy(level);
    eggs_tileset_destroy(tileset);
    eggs_node_types_destroy(types);
}

static void check_refused(const EggsNodeTypes *types, const char *path, const char *message) {
    EggsError error;
    char text[2048];
    assert_null(eggs_tileset_load(types, path, NULL, test_log(), &error));
    assert_contains(eggs_error_text(&error, text, sizeof text), message);
}

TEST(faulty_tilesets_say_what_is_wrong) {
    EggsNodeTypes *types = make_types();
    check_refused(types, test_write("a.xml", "<Scene/>"), "a.xml: this is not a tileset");
    check_refused(types, test_write("b.xml", "<Scene><TilesetNode Name='b'/></Scene>"),
                  "b, which does not exist");
    check_refused(types,
                  test_write("c.xml", "<Scene>\n<TilesetNode Name='c' TileSize='3'/></Scene>"),
                  "c.xml:2: ExitWidth is more than TileSize");
    const char *path = write_tileset();
    write_tile("crossing", "Type='plus'");
    check_refused(types, path, "crossing.xml:2: ");
    write_tile("crossing", "Type='crossing' Weight='0'");
    EggsTileset *tileset = eggs_tileset_load(types, path, NULL, test_log(), NULL);
    assert_int_equal(eggs_tileset_check(tileset, test_log()), 1);
    assert_contains(test_log_text(), "no crossing tile");
    eggs_tileset_destroy(tileset);
    eggs_node_types_destroy(types);
}

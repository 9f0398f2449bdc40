/* A tower defence: robots walk round the towers that the mouse builds. towers/content/main.lua is
 * the same game in Lua. */
#include <eggs/eggs.h>

enum { BUILD };
enum { WALL = 1, ROBOT = 2 }; /* layers */
enum { WAVES = 6, CALM_TICKS = 480, SPAWN_TICKS = 30, RELOAD_TICKS = 24 };
enum { COST = 25, BOUNTY = 5 };
enum { MOST_TOWERS = 128, MOST_ROBOTS = 4 + 4 * WAVES };

/* In metres, and metres a second. */
static const float plot_size = 2, range = 5, shot_speed = 18, home_reach = 1;
static const float chest_height = 0.8f, muzzle_height = 2;
static const EggsColor blue = {0.3f, 0.7f, 1, 1};

/* A shot lands before its tower has reloaded, so each has one at most. */
typedef struct Tower {
    EggsVec2 position;
    int reload;
    EggsVec3 shot;
    EggsBody target; /* zero while no shot flies */
} Tower;

/* It has no padding and no pointers, so it is hashed as bytes. */
typedef struct Defence {
    int money, lives;
    int wave, waiting, countdown;
    int health[MOST_ROBOTS]; /* by a body's index: robots are the only bodies */
    Tower towers[MOST_TOWERS];
    int tower_count;
} Defence;

typedef struct Yard {
    EggsApp *app;
    EggsStage *stage;
    EggsCrowd *crowd;
    EggsNavGrid *grid;
    EggsHorde *robots;
    EggsActor camera;
    EggsVec2 gate, home;
    Defence defence;

    /* Worked out afresh in each tick. */
    EggsVec2 plot;
    bool can_build, shows_menu;
} Yard;

static EggsScreenDesc yard_screen(void);

static int toughness(int wave) {
    return 1 + wave;
}

static EggsActor place(Yard *yard, const char *file, EggsVec2 position, EggsError *error) {
    EggsPlaceDesc desc = eggs_place_defaults();
    desc.file = file;
    desc.transform.position = eggs_vec3_from_plane(position, 0);
    EggsActor root = eggs_stage_place(yard->stage, &desc, error);
    eggs_nav_update_walls(yard->grid, yard->crowd, WALL);
    return root;
}

static EggsVec2 spot(const Yard *yard, EggsActor root, const char *name) {
    EggsActor actor = eggs_actor_find(yard->stage, root, name);
    return eggs_vec3_to_plane(eggs_actor_position(yard->stage, actor));
}

static bool open_yard(EggsScreen *screen, void *state, EggsError *error) {
    Yard *yard = state;
    yard->app = eggs_screen_app(screen);
    yard->stage = eggs_screen_stage(screen);
    yard->crowd = eggs_stage_crowd(yard->stage);
    yard->defence = (Defence){.money = 4 * COST, .lives = 10, .countdown = CALM_TICKS};

    EggsNavGridDesc grid = eggs_nav_grid_defaults();
    grid.bounds = (EggsBox2){{-16, -8}, {16, 8}};
    grid.cell_size = 0.5f;
    grid.radii[0] = 0.4f;
    yard->grid = eggs_nav_grid_create(&grid, error);
    EggsActor root = yard->grid ? place(yard, "yard.xml", eggs_vec2(0, 0), error) : (EggsActor){0};
    if (!root.generation) {
        return false;
    }
    yard->camera = eggs_actor_find(yard->stage, root, "camera");
    yard->gate = spot(yard, root, "gate");
    yard->home = spot(yard, root, "home");

    EggsHordeDesc robots = eggs_horde_defaults();
    robots.model = "robot.gltf";
    robots.clip = "walk";
    robots.grid = yard->grid;
    robots.body.radius = grid.radii[0];
    robots.body.layer = ROBOT;
    yard->robots = eggs_horde_create(yard->stage, &robots, error);
    return yard->robots;
}

static void close_yard(EggsScreen *screen, void *state) {
    (void)screen;
    eggs_nav_grid_destroy(((Yard *)state)->grid);
}

static void choose_plot(Yard *yard, const EggsUi *menu, const EggsInputFrame *input) {
    yard->plot = eggs_vec2(floorf(input->world_pointer.x / plot_size + 0.5f) * plot_size,
                           floorf(input->world_pointer.y / plot_size + 0.5f) * plot_size);
    EggsCrowdFilter solid = eggs_crowd_filter_defaults();
    solid.mask = WALL | ROBOT;
    yard->can_build =
        yard->defence.money >= COST && yard->defence.tower_count < MOST_TOWERS &&
        !(yard->shows_menu && eggs_ui_covers(menu, input->pointer)) &&
        eggs_nav_connected(yard->grid, 0, yard->gate, yard->plot) &&
        eggs_crowd_overlap_circle(yard->crowd, yard->plot, 0.45f * plot_size, &solid, NULL, 0) == 0;
}

/* A tower that would shut the last way is taken down again. */
static void build(Yard *yard) {
    EggsError error;
    EggsActor tower = place(yard, "tower.xml", yard->plot, &error);
    if (!tower.generation) {
        eggs_app_fail(yard->app, &error);
    } else if (eggs_nav_connected(yard->grid, 0, yard->gate, yard->home)) {
        yard->defence.towers[yard->defence.tower_count++].position = yard->plot;
        yard->defence.money -= COST;
        eggs_sound_play(eggs_app_audio(yard->app), "build");
    } else {
        eggs_actor_destroy(yard->stage, tower);
        eggs_nav_update_walls(yard->grid, yard->crowd, WALL);
    }
}

static bool is_calm(const Yard *yard) {
    return yard->defence.waiting == 0 && eggs_horde_count(yard->robots) == 0;
}

static bool asks_for_wave(EggsScreen *screen, const EggsInputFrame *input) {
    EggsPanel panel = eggs_panel_defaults();
    panel.anchor = EGGS_ANCHOR_BOTTOM;
    panel.inset.y = 16;
    panel.width = 300;
    panel.framed = false;
    bool asks = eggs_ui_button(eggs_kit_begin_menu(screen, input, &panel), "Send the next wave");
    eggs_kit_end_menu(screen);
    return asks;
}

static void send_robots(Yard *yard, EggsScreen *screen, const EggsInputFrame *input) {
    Defence *defence = &yard->defence;
    yard->shows_menu = is_calm(yard);
    if (yard->shows_menu && (asks_for_wave(screen, input) || --defence->countdown == 0)) {
        defence->wave++;
        defence->countdown = CALM_TICKS;
        defence->waiting = 4 + 4 * defence->wave;
    } else if (defence->waiting > 0 && eggs_stage_ticks(yard->stage) % SPAWN_TICKS == 0) {
        defence->waiting--;
        EggsBody robot = eggs_horde_add(yard->robots, yard->gate, NULL);
        defence->health[robot.index] = toughness(defence->wave);
    }
    eggs_horde_hunt(yard->robots, &yard->home, 1);
}

static void fire(Yard *yard, Tower *tower) {
    if (tower->reload > 0 && --tower->reload > 0) {
        return;
    }
    tower->target = eggs_horde_nearest(yard->robots, tower->position, range);
    if (tower->target.generation) {
        tower->reload = RELOAD_TICKS;
        tower->shot = eggs_vec3_from_plane(tower->position, muzzle_height);
        eggs_sound_play(eggs_app_audio(yard->app), "shot");
    }
}

static void hit(Yard *yard, EggsBody robot, EggsVec3 position) {
    if (--yard->defence.health[robot.index] == 0) {
        eggs_crowd_remove(yard->crowd, robot);
        yard->defence.money += BOUNTY;
        EggsEffects *effects = eggs_stage_effects(yard->stage);
        EggsEmission sparks = eggs_emission_defaults();
        sparks.effect = eggs_effects_load(effects, "sparks", NULL, NULL);
        sparks.position = position;
        eggs_effects_emit(effects, &sparks);
    }
}

/* Returns whether the shot is still flying. */
static bool fly(Yard *yard, Tower *tower) {
    if (!eggs_crowd_has(yard->crowd, tower->target)) {
        return false;
    }
    const float step = shot_speed * EGGS_TICK_SECONDS;
    EggsVec3 chest =
        eggs_vec3_from_plane(eggs_crowd_position(yard->crowd, tower->target), chest_height);
    bool lands = eggs_vec3_distance(tower->shot, chest) <= step;
    tower->shot = eggs_vec3_approach(tower->shot, chest, step);
    if (lands) {
        hit(yard, tower->target, chest);
    }
    return !lands;
}

static void quit_if_asked(EggsApp *app, void *user, int quits) {
    (void)user;
    if (quits) {
        eggs_app_quit(app);
    }
}

static void quit_or_play_again(EggsApp *app, void *user, int quits) {
    EggsScreenDesc again = yard_screen();
    eggs_screen_switch(app, &again);
    quit_if_asked(app, user, quits);
}

static void finish(EggsApp *app, bool won) {
    eggs_app_finish(app, won ? EGGS_WON : EGGS_LOST);
    if (!eggs_app_skips_menus(app)) {
        eggs_kit_ask(app, won ? "You won." : "You lost.", "Quit", "Play again", quit_or_play_again,
                     NULL);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Yard *yard = state;
    Defence *defence = &yard->defence;
    if (defence->lives == 0 || (defence->wave == WAVES && is_calm(yard))) {
        finish(yard->app, defence->lives > 0);
        return;
    }
    send_robots(yard, screen, input);
    choose_plot(yard, eggs_screen_ui(screen), input);
    if (eggs_action_pressed(input, 0, BUILD) && yard->can_build) {
        build(yard);
    }
    for (Tower *tower = defence->towers; tower < defence->towers + defence->tower_count; tower++) {
        fire(yard, tower);
        tower->target = fly(yard, tower) ? tower->target : (EggsBody){0};
    }
    if (eggs_crowd_remove(yard->crowd, eggs_horde_nearest(yard->robots, yard->home, home_reach))) {
        defence->lives--;
        eggs_sound_play(eggs_app_audio(yard->app), "breach");
    }
    eggs_kit_pause_if_asked(yard->app, input, quit_if_asked, NULL);
}

static void draw_marks(const Yard *yard, EggsDrawList *list) {
    if (yard->can_build) {
        EggsLineStyle line = eggs_line_style_defaults();
        eggs_draw_circle(list, eggs_vec3_from_plane(yard->plot, 0.05f), plot_size / 2, &line);
        line.ink.color = blue;
        eggs_draw_circle(list, eggs_vec3_from_plane(yard->plot, 0.05f), range, &line);
    }
    EggsBillboard shot = eggs_billboard_defaults();
    shot.ink = (EggsInk){.stamp = EGGS_STAMP_GLOW, EGGS_INK_ADD, blue, .brightness = 4};
    shot.size = eggs_vec2(0.6f, 0.6f);
    for (int i = 0; i < yard->defence.tower_count; i++) {
        if (yard->defence.towers[i].target.generation) {
            shot.position = yard->defence.towers[i].shot;
            eggs_draw_billboard(list, &shot);
        }
    }
}

static void draw_health(const Yard *yard, const EggsUi *ui, const EggsDrawing *drawing) {
    EggsView view = eggs_view_defaults();
    eggs_actor_view(yard->stage, yard->camera, drawing->alpha, &view);
    for (int i = 0; i < eggs_crowd_body_count(yard->crowd); i++) {
        EggsBody robot = eggs_crowd_body_at(yard->crowd, i);
        EggsVec2 feet;
        EggsVec2 head;
        eggs_crowd_positions_between(yard->crowd, &robot, 1, drawing->alpha, &feet);
        if (eggs_batch_project(drawing->batch, &view, eggs_vec3_from_plane(feet, 2), &head)) {
            float share =
                (float)yard->defence.health[robot.index] / (float)toughness(yard->defence.wave);
            eggs_ui_draw_bar(ui, drawing->batch, (EggsRect){head.x - 16, head.y - 8, 32, 8}, share,
                             eggs_color(1, 0.4f, 0.3f, 1));
        }
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const Yard *yard = state;
    draw_marks(yard, drawing->list);
    draw_health(yard, eggs_screen_ui(screen), drawing);
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = 28;
    style.bold = true;
    style.align = EGGS_ALIGN_CENTER;
    const char *status = eggs_arena_format(
        eggs_app_scratch(yard->app), "Wave %d of %d     Lives %d     Money %d     A tower costs %d",
        yard->defence.wave, WAVES, yard->defence.lives, yard->defence.money, COST);
    eggs_batch_add_text(drawing->batch, status, eggs_vec2(640, 20), &style);
    if (yard->shows_menu) {
        eggs_ui_draw(eggs_screen_ui(screen), drawing->batch);
    }
}

/* Builds walls across the yard, each with its gap at the other end from the last. */
static void bot(EggsScreen *screen, void *state, EggsInputFrame *input) {
    (void)screen;
    const Yard *yard = state;
    int wall = yard->defence.tower_count / 6;
    int along = yard->defence.tower_count % 6;
    EggsVec2 plot = {(float)(3 * wall - 3), (float)(wall % 2 == 0 ? 2 - along : along - 2)};
    eggs_pointer_set(input, input->pointer, eggs_vec2_scale(plot, plot_size));
    eggs_action_set(input, 0, BUILD, (float)(eggs_stage_ticks(yard->stage) % 2));
}

static uint64_t hash(EggsScreen *screen, void *state, uint64_t so_far) {
    (void)screen;
    return eggs_hash_bytes(so_far, &((const Yard *)state)->defence, sizeof(Defence));
}

static EggsScreenDesc yard_screen(void) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = "yard";
    screen.state_size = sizeof(Yard);
    screen.open = open_yard;
    screen.close = close_yard;
    screen.tick = tick;
    screen.draw = draw;
    screen.bot = bot;
    screen.hash = hash;
    return screen;
}

static bool start(EggsApp *app, EggsError *error) {
    return eggs_kit_start(app, NULL, error) &&
           eggs_audio_load_cues(eggs_app_audio(app), "sounds.xml", error);
}

int main(int argc, char **argv) {
    static const EggsAction actions[] = {[BUILD] = {"build", .mouse = "MouseLeft"}};
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-towers";
    app.summary = "Click to build towers, and keep the robots from the green ring.";
    app.project = "towers";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.start = start;
    app.screen = yard_screen();
    return eggs_app_main(&app, argc, argv);
}

/* Every effect node, in a scene; and an explosion that shakes the camera. Space sets off another.
 */
#include <eggs/eggs.h>

static const EggsAction actions[] = {{"Explode", .keys_1 = "Space"}};

typedef struct Room {
    EggsActor camera, comet;
    EggsAsset explosion;
    EggsShake shake;
} Room;

static bool open_room(EggsScreen *screen, void *state, EggsError *error) {
    Room *room = state;
    EggsStage *stage = eggs_screen_stage(screen);
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "effects_room.xml";
    EggsActor scene = eggs_stage_place(stage, &place, error);
    room->camera = eggs_actor_find(stage, scene, "camera");
    room->comet = eggs_actor_find(stage, scene, "comet");
    room->explosion = eggs_effects_load(eggs_stage_effects(stage), "explosion", NULL, error);
    room->shake = eggs_shake_defaults();
    eggs_effects_set_wind(eggs_stage_effects(stage), eggs_vec2(0.3f, 0));
    return scene.generation;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Room *room = state;
    EggsStage *stage = eggs_screen_stage(screen);
    int64_t ticks = eggs_stage_ticks(stage);
    EggsVec2 around = eggs_heading_direction(0.08f * (float)(ticks % 100000));
    EggsVec3 comet = {4.6f + 1.6f * around.x, 1 + 0.4f * around.x, 1.5f + 1.6f * around.y};
    eggs_actor_set_position(stage, room->comet, comet, NULL);
    if (ticks % 240 == 60 || eggs_action_pressed(input, 0, 0)) {
        EggsEmission emission = eggs_emission_defaults();
        emission.effect = room->explosion;
        emission.position = eggs_vec3(1, 0, -0.5f);
        eggs_effects_emit(eggs_stage_effects(stage), &emission);
        eggs_shake_add(&room->shake, 0.8f);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    Room *room = state;
    EggsView view;
    eggs_actor_view(eggs_screen_stage(screen), room->camera, drawing->alpha, &view);
    eggs_shake_update(&room->shake, drawing->seconds);
    view = eggs_shake_apply(&room->shake, &view);
    eggs_draw_view(drawing->list, &view);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-effects";
    app.project = "examples";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = sizeof(Room);
    app.screen.open = open_room;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}

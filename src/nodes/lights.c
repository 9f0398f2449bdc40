/* PointLightNode, SpotLightNode and DirectionalLightNode. */
#include "nodes/types.h"

/* Lights flicker in this many different ways, so that neighbours are not in step. */
enum { FLICKER_PATTERNS = 1024 };

#define COLOR_PROPERTY                                                                             \
    { EGGS_PROPERTY(EggsLight, color, COLOR), "Color", "1 1 1", "Its colour." }

#define RADIUS_PROPERTY                                                                            \
    {                                                                                              \
        EGGS_PROPERTY(EggsLight, radius, FLOAT), "Radius", "5",                                    \
            "It fades evenly to nothing at this distance, whatever its scale.", .low = 0,          \
                                                                                .high = 100000     \
    }

/* clang-format off */
#define STRENGTH_PROPERTIES                                                                        \
    {EGGS_PROPERTY(EggsLight, intensity, FLOAT), "Intensity", "1",                                 \
     "At 1 it shows a white surface that it touches as white.", .low = 0, .high = 100000},         \
    {EGGS_PROPERTY(EggsLight, flicker, FLOAT), "Flicker", "0",                                     \
     "The share by which it dims at random.", .low = 0, .high = 1},                                \
    {EGGS_PROPERTY(EggsLight, pulse, FLOAT), "Pulse", "0",                                         \
     "The share by which it dims in a wave.", .low = 0, .high = 1},                                \
    {EGGS_PROPERTY(EggsLight, flicker_rate, FLOAT), "FlickerRate", "12",                           \
     "Flickers a second.", .low = 0, .high = 1000},                                                \
    {EGGS_PROPERTY(EggsLight, pulse_rate, FLOAT), "PulseRate", "1",                                \
     "Pulses a second.", .low = 0, .high = 1000},                                                  \
    {EGGS_PROPERTY(EggsLight, phase, FLOAT), "Phase", "0",                                         \
     "How far through a pulse it starts.", .low = 0, .high = 1},                                   \
    {EGGS_PROPERTY(EggsLight, casts_shadows, BOOL), "CastsShadows", "false",                       \
     "Whether models cast its shadow, if the quality has shadow maps to spare."}
/* clang-format on */

#define BLOCKERS_PROPERTY                                                                          \
    {                                                                                              \
        EGGS_PROPERTY(EggsLight, ignores_blockers, BOOL), "IgnoresBlockers", "false",              \
            "Whether it shines through walls."                                                     \
    }

static const EggsProperty point_properties[] = {COLOR_PROPERTY, RADIUS_PROPERTY,
                                                STRENGTH_PROPERTIES, BLOCKERS_PROPERTY};

static const EggsProperty spot_properties[] = {
    COLOR_PROPERTY,
    RADIUS_PROPERTY,
    {EGGS_PROPERTY(EggsLight, cone_angle, ANGLE), "Angle", "30", "From its axis to its edge.",
     .low = 0.1, .high = 180},
    {EGGS_PROPERTY(EggsLight, cone_blur, FLOAT), "Blur", "0.25",
     "The share of that angle over which it fades.", .low = 0, .high = 1},
    STRENGTH_PROPERTIES,
    BLOCKERS_PROPERTY};

static const EggsProperty directional_properties[] = {COLOR_PROPERTY, STRENGTH_PROPERTIES};

static const EggsTable tables[] = {
    [EGGS_LIGHT_POINT] = {EGGS_TABLE(EggsLight, point_properties)},
    [EGGS_LIGHT_SPOT] = {EGGS_TABLE(EggsLight, spot_properties)},
    [EGGS_LIGHT_DIRECTIONAL] = {EGGS_TABLE(EggsLight, directional_properties)}};

static bool fit_bounds(const EggsHookCall *call, EggsError *error) {
    (void)error;
    return eggs_hook_set_reach(call, ((const EggsLight *)call->data)->radius);
}

static bool change(const EggsHookCall *call) {
    return fit_bounds(call, NULL);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    EggsLight light = *(const EggsLight *)call->data;
    light.from_defaults = eggs_light_defaults().from_defaults;
    light.kind = (EggsLightKind)(call->node->type->table - tables);
    light.position = eggs_mat4_position(call->matrix);
    light.direction = eggs_mat4_direction(call->matrix, eggs_vec3(0, 0, -1));
    light.phase += (float)(call->actor.index % FLICKER_PATTERNS);
    eggs_draw_light(list, &light);
}

static EggsNodeType light_type(EggsLightKind kind, const char *name, const char *help) {
    static const EggsNodeHooks lamp_hooks = {
        .change = change, .wake = fit_bounds, .move = fit_bounds, .draw = draw};
    static const EggsNodeHooks sun_hooks = {.draw = draw};
    EggsNodeType type = eggs_node_type_defaults();
    type.name = name;
    type.help = help;
    type.table = &tables[kind];
    type.icon = "light";
    type.hooks = kind == EGGS_LIGHT_DIRECTIONAL ? &sun_hooks : &lamp_hooks;
    return type;
}

EggsNodeType eggs_point_light_node_type(void) {
    return light_type(EGGS_LIGHT_POINT, "PointLightNode",
                      "Shines in every direction. A scene may have thousands.");
}

EggsNodeType eggs_spot_light_node_type(void) {
    return light_type(EGGS_LIGHT_SPOT, "SpotLightNode", "Shines in a cone along its own -Z.");
}

EggsNodeType eggs_directional_light_node_type(void) {
    return light_type(EGGS_LIGHT_DIRECTIONAL, "DirectionalLightNode",
                      "A sun, which shines along its own -Z. Four count, and one casts shadows.");
}

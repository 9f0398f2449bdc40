// Tufts of BLADES blades, which fan out so that they show from above. They are lit at their points.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec3 light;
#ifdef BLENDED
VARYING vec2 on_blade; // across from -1 to 1, and along from 0 to 1
#endif

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec4 in_normal; // w: the ground's mottle
layout(location = 2) in vec4 in_root;   // w: the size
layout(location = 3) in vec4 in_tint;
layout(location = 4) in vec2 in_seeds;

uniform vec3 origin;
uniform vec4 grass_color; // w: the wetness
uniform vec2 wind;
uniform vec3 form; // the height, the width of a blade, and the distance at which it is gone
uniform vec3 viewpoint; // from which that is measured
uniform vec4 flood;
uniform float flood_level;

const float TAU = 6.2831853;

// From 0 to 1. The rates are whole turns in the hour after which time wraps.
float gust(vec2 place) {
    vec3 phases = vec3(dot(place, vec2(0.045, 0.02)), dot(place, vec2(0.09, -0.11)),
                       dot(place, vec2(-0.23, 0.31)));
    vec3 waves = sin(TAU * fract(phases - seconds * vec3(0.21, 0.43, 0.77)));
    return 0.5 + dot(waves, vec3(0.27, 0.15, 0.08));
}

// Away from the balls that the view keeps in sight, which are its players.
vec2 parting(vec3 root) {
    vec2 push = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 away = root - focuses[i].xyz;
        float apart = length(away.xz) + 1e-3;
        float reach = focuses[i].w + 1e-6;
        push += away.xz / apart * (max(1.0 - apart / reach, 0.0) * step(abs(away.y), 2.0 * reach));
    }
    return push * 1.5;
}

void main() {
    int point = gl_VertexID % BLADE_POINTS;
    float blade = float(gl_VertexID / BLADE_POINTS % BLADES);
    bool is_tip = point == BLADE_POINTS - 1;
    float along = is_tip ? 1.0 : float(point >> 1) * 0.55;
    float across = is_tip ? 0.0 : float(point & 1) * 2.0 - 1.0;
    vec3 dice = fract(in_seeds.y * vec3(71.3, 113.7, 191.1) + blade * vec3(0.618, 0.755, 0.414));

    vec3 root = in_position + origin;
    float left = clamp((1.0 - distance(in_position, viewpoint) / form.z) * 4.0, 0.0, 1.0);
    float snow = 0.0;
#ifdef SNOW
    snow = snow_share(root.y, in_normal.y, 0.4 + 0.45 * in_normal.w);
    snow *= clamp(root.xz, flood.xy, flood.zw) == root.xz ? step(flood_level, root.y) : 1.0;
#endif
    float size = form.x * in_root.w * (1.4 + 0.35 * in_normal.w) * left * (1.0 - 0.55 * snow);
    float heading = TAU * (in_seeds.x + (blade + 0.7 * dice.x) / float(BLADES));
    vec2 outward = vec2(cos(heading), sin(heading));
    float blown = gust(root.xz);
    vec2 sway = wind * inversesqrt(dot(wind, wind) + 16.0) * (blown * 1.5 - 0.1);
    vec2 lean = outward * (0.2 + 0.65 * dice.y) + sway + parting(root);
    vec3 shoot = vec3(lean.x * along, 1.0, lean.y * along);
    shoot *= along * (0.7 + 0.45 * dice.z) * inversesqrt(dot(shoot, shoot));
    vec2 foot = outward * (0.08 + 0.22 * dice.x) +
                vec2(-outward.y, outward.x) * (across * 0.058 * form.y * (1.0 - 0.25 * along));
    float slope = dot(foot, in_normal.xz) / max(in_normal.y, 0.3);
    vec3 position = root + (vec3(foot.x, -slope, foot.y) + shoot) * size;
    gl_Position = clip_from_world * vec4(position, 1.0);

    vec3 tip = grass_color.rgb * in_tint.rgb * in_tint.rgb;
    vec3 base = mix(in_root.rgb * in_root.rgb, 0.5 * tip, 0.6) * 0.7;
    tip *= (0.72 + 0.3 * dice.z + 0.25 * blown) * vec3(0.85 + 0.3 * fract(in_seeds.x * 37.0), 1.0, 1.0);
#if BLADE_POINTS == 3
    // Most of a lone triangle lies near its root, so it needs more light to stand out.
    base *= 1.25;
    tip *= 1.45;
#endif
    vec3 color = mix(base, tip, along) * (1.0 + vec3(0.3, 0.2, 0.1) * in_normal.w);
    color *= 1.0 - 0.25 * grass_color.w;
    color = mix(color, SNOW_COLOR, snow * (1.0 - 0.55 * along));
    vec3 normal = normalize(in_normal.xyz + vec3(lean.x, 0.0, lean.y) * (0.35 * along));
    Surface s = Surface(position, normal, color, 1.0, vec3(0.05 * along), 12.0, vec3(0.0));
    vec2 pixel = (gl_Position.xy / max(gl_Position.w, 1e-4) * 0.5 + 0.5) * view_size.xy;
    light = add_fog(shade_at(s, pixel), position);
#ifdef BLENDED
    on_blade = vec2(across, along);
#endif
}
#else
void main() {
    float alpha = 1.0;
#ifdef BLENDED
    alpha = clamp((1.15 - abs(on_blade.x)) * 2.5, 0.0, 1.0) * clamp(0.2 + on_blade.y * 5.0, 0.0, 1.0);
#endif
    result = vec4(max(light, 0.0), alpha);
}
#endif

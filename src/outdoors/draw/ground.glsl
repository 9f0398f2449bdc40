// One node of a terrain, which blends LAYERS layers by the weights at its points.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec3 world_position;
VARYING vec4 world_normal; // w: the mottle
VARYING vec4 turf;         // the colour between tufts, times its share, and that share
#if LAYERS > 1
VARYING vec4 weights;
#endif
#if LAYERS > 4
VARYING vec4 more_weights;
#endif

uniform vec3 origin;

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec4 in_normal;
layout(location = 2) in vec4 in_weights;
layout(location = 3) in vec4 in_more_weights;
layout(location = 4) in vec4 in_turf;
uniform vec4 grass_color; // w: 0 if there is no grass

void main() {
    world_position = in_position + origin;
    world_normal = in_normal;
    turf = vec4(0.4 * grass_color.rgb * linear_from_srgb(in_turf.rgb), 1.0) *
           (0.6 * in_turf.a * grass_color.w);
#if LAYERS > 1
    weights = in_weights;
#endif
#if LAYERS > 4
    more_weights = in_more_weights;
#endif
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}
#else
uniform sampler2DArray colors, bumps;
uniform float wetness;
uniform vec4 flood;
uniform float flood_level;

// For each: its tint; then its place in the textures, repeats a metre, specular and shininess.
uniform vec4 layers[2 * LAYERS];

struct Mixture {
    vec4 color; // w: how high it stands
    vec4 finish; // the slope of the bumps, the specular and the shininess
    float weight;
};

void add_layer(inout Mixture sum, vec4 tint, vec4 terms, float weight) {
    vec3 place = vec3((world_position.xz - origin.xz) * terms.y, terms.x);
    vec4 color = texture(colors, place);
    vec4 finish = vec4(0.0, 0.0, terms.zw);
#ifdef BUMPS
    vec4 bump = texture(bumps, place);
    finish.xyz = vec3(bump.xy * 2.0 - 1.0, terms.z * bump.a);
#endif
#if LAYERS > 1
    // What stands high shows through first, so that an edge follows stones and blades.
    weight *= 0.3 + color.a;
    weight *= weight * weight;
#endif
    sum.color += vec4(color.rgb * color.rgb * tint.rgb, color.a) * weight;
    sum.finish += finish * weight;
    sum.weight += weight;
}

// Weights are cubed, so a hundredth is nothing, and so is a wrong mipmap where the branch divides.
#define ADD_LAYER(i, weight) if (MATTERS(weight > 0.01)) add_layer(sum, layers[2 * i], layers[2 * i + 1], weight)

void main() {
    Mixture sum = Mixture(vec4(0.0), vec4(0.0), 1e-9);
#if LAYERS == 1
    ADD_LAYER(0, 1.0);
#else
    ADD_LAYER(0, weights.x);
    ADD_LAYER(1, weights.y);
#endif
#if LAYERS > 2
    ADD_LAYER(2, weights.z);
#endif
#if LAYERS > 3
    ADD_LAYER(3, weights.w);
#endif
#if LAYERS > 4
    ADD_LAYER(4, more_weights.x);
    ADD_LAYER(5, more_weights.y);
#endif
#if LAYERS > 6
    ADD_LAYER(6, more_weights.z);
    ADD_LAYER(7, more_weights.w);
#endif
    vec4 color = sum.color / sum.weight;
    vec4 finish = sum.finish / sum.weight;
    color.rgb = color.rgb * (1.0 - turf.a) + turf.rgb * (0.5 + color.a);
    color.rgb *= (1.0 + vec3(0.24, 0.18, 0.1) * world_normal.w) * (1.0 - 0.3 * wetness);
    finish.zw += vec2(0.1, 40.0) * wetness;
#ifdef SNOW
    float hollow = clamp(0.62 - 0.35 * color.a + 0.45 * world_normal.w, 0.0, 1.0);
    float snow = snow_share(world_position.y, world_normal.y, hollow);
    bool flooded = clamp(world_position.xz, flood.xy, flood.zw) == world_position.xz;
    snow *= flooded ? clamp((world_position.y - flood_level) * 8.0 + 1.0, 0.0, 1.0) : 1.0;
    color.rgb = mix(color.rgb, SNOW_COLOR * (0.92 + 0.12 * color.a), snow);
    finish.xy *= 1.0 - 0.6 * snow;
#endif
    vec3 normal = world_normal.xyz;
#ifdef BUMPS
    normal += finish.x * vec3(normal.y, -normal.x, 0.0) + finish.y * vec3(0.0, normal.z, -normal.y);
#endif
    write_surface(Surface(world_position, normalize(normal), color.rgb, 1.0, vec3(finish.z),
                          max(finish.w, 1.0), vec3(0.0)));
}
#endif

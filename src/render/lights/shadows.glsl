// The lights that are not binned, and shadows of both kinds. The block mirrors EggsLightingBlock.

layout(std140) uniform Lighting {
    vec4 ambient;
    vec4 tiling; // tiles a pixel, tiles in a row, the empty list, the height of the highest lamp
    vec4 sun_directions[4]; // toward each; the first's w is the width of a texel of its map
    vec4 sun_colors[4];
    vec4 shadow_terms;      // a texel's share of a map, the softness, the count of mapped_lamps,
                            // and the number of the first spot light
    uvec4 mapped_entries[16]; // x: as in lamp_lists
    vec4 mapped_lamps[16];  // the first map, 1 if there are six, and a texel's width at a metre
    mat4 shadow_matrices[16];
};

// Walls. Each lamp has a row of 256 directions; docs/rendering.md explains what a texel holds.
uniform usampler2D horizons;

float past_horizon(vec3 from_lamp, int direction, int row) {
    uvec4 horizon = texelFetch(horizons, ivec2(direction & 255, row), 0);
    float beyond = dot(from_lamp.xz, uintBitsToFloat(horizon.xy));
    bool behind_main = beyond > 1.0 && from_lamp.y < uintBitsToFloat(horizon.z) * beyond;
    float reach = length(from_lamp.xz);
    bool behind_near = reach * 256.0 > float(int(horizon.w & 0xffffu)) &&
                       from_lamp.y * 1024.0 < float(int(horizon.w) >> 16) * reach;
    return behind_main || behind_near ? 0.0 : 1.0;
}

float unblocked(vec3 from_lamp, int row) {
    // Not the angle, but as good for ordering directions, and far cheaper.
    float across = from_lamp.x / (abs(from_lamp.x) + abs(from_lamp.z) + 1e-9);
    float direction = (from_lamp.z >= 0.0 ? 1.0 - across : 3.0 + across) * 64.0;
#ifdef SOFT_BLOCKERS
    direction += 255.5;
    return mix(past_horizon(from_lamp, int(direction), row),
               past_horizon(from_lamp, int(direction) + 1, row), fract(direction));
#else
    return past_horizon(from_lamp, int(direction), row);
#endif
}

#if defined(SUN_SHADOW) || defined(LAMP_SHADOWS)
#ifdef FILTER_EXPONENTIAL
uniform sampler2DArray shadow_maps;
#else
uniform sampler2DArrayShadow shadow_maps;

// A tap beside the point is compared with the depth that the point's own plane has there.
float shadow_tap(vec3 place, vec2 slope, float map, vec2 texels) {
    vec2 aside = texels * shadow_terms.x * shadow_terms.y;
    float depth = min(place.z + min(dot(slope, aside), 0.0), 1.0);
    // The maps have one level, so no derivative matters; given ones cost a GPU several times more.
    return texture(shadow_maps, vec4(place.xy + aside, map, depth));
}
#endif

// shadow_blur.glsl has the same two numbers.
const float SHADOW_EXPONENT = 80.0;
const float LAMP_NEAR_SHARE = 0.01;

float filter_shadow(vec3 place, vec2 slope, float map, bool perspective) {
    float sum = 0.0;
#if defined(FILTER_EXPONENTIAL)
    float depth = place.z;
    depth = perspective ? LAMP_NEAR_SHARE / (1.0 - depth * (1.0 - LAMP_NEAR_SHARE)) : depth;
    sum = textureLod(shadow_maps, vec3(place.xy, map), 0.0).r * exp(-SHADOW_EXPONENT * depth);
    // Cubing darkens what lies close behind its caster, which this filter leaves too light.
    sum = min(sum, 1.0);
    return sum * sum * sum;
#elif defined(FILTER_GRID)
    for (int i = 0; i < 16; i++) {
        sum += shadow_tap(place, slope, map, vec2(i & 3, i >> 2) - 1.5);
    }
    return sum / 16.0;
#elif defined(FILTER_POISSON)
    const vec2 disc[8] = vec2[8](vec2(0.15, 0.42), vec2(-0.52, -0.48), vec2(0.92, -0.58),
                                 vec2(1.48, 0.55), vec2(0.34, 1.56), vec2(-1.08, 1.02),
                                 vec2(-1.52, -0.82), vec2(0.23, -1.67));
    for (int i = 0; i < 8; i++) {
        sum += shadow_tap(place, slope, map, disc[i]);
    }
    return sum / 8.0;
#else
    return shadow_tap(place, slope, map, vec2(0.0));
#endif
}

// The point is lifted off its surface by as far as one tap reaches, so that a surface cannot shadow
// itself: there is no acne, and no bias to tune.
vec3 lift_for_shadow(vec3 position, vec3 normal, vec3 toward_light, float texel) {
#ifdef FILTER_EXPONENTIAL
    float reach = 1.5 + shadow_terms.y;
#else
    float reach = 1.5;
#endif
    float facing = clamp(dot(normal, toward_light), 0.0, 1.0);
    return position + (normal * reach * sqrt(1.0 - facing * facing) + toward_light) * texel;
}

vec3 map_place(mat4 matrix, vec3 position) {
    vec4 clip = matrix * vec4(position, 1.0);
    return clip.xyz / max(clip.w, 1e-6) * 0.5 + 0.5;
}

// How the depth of a surface changes across the map, from two short steps along it.
vec2 map_slope(mat4 matrix, vec3 position, vec3 normal, float step) {
    vec3 along = normalize(cross(normal, abs(normal.x) < 0.7 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    vec3 place = map_place(matrix, position);
    vec3 plane = cross(map_place(matrix, position + along * step) - place,
                       map_place(matrix, position + cross(normal, along) * step) - place);
    return abs(plane.z) > 1e-12 ? -plane.xy / plane.z : vec2(0.0);
}

float sun_shadow(vec3 position, vec3 normal) {
    float texel = sun_directions[0].w;
    position = lift_for_shadow(position, normal, sun_directions[0].xyz, texel);
    // The sun's map is a cube, so its matrix turns normals as it does directions.
    vec3 place = (shadow_matrices[0] * vec4(position, 1.0)).xyz * 0.5 + 0.5;
    vec3 plane = mat3(shadow_matrices[0]) * normal;
    vec2 slope = abs(plane.z) > 1e-12 ? -plane.xy / plane.z : vec2(0.0);
    float outside = smoothstep(0.48, 0.5, max(max(abs(place.x - 0.5), abs(place.y - 0.5)), place.z - 0.5));
    return mix(filter_shadow(clamp(place, 0.0, 1.0), slope, 0.0, false), 1.0, outside);
}

int cube_face(vec3 direction) {
    vec3 size = abs(direction);
    if (size.x >= size.y && size.x >= size.z) {
        return direction.x > 0.0 ? 0 : 1;
    }
    if (size.y >= size.z) {
        return direction.y > 0.0 ? 2 : 3;
    }
    return direction.z > 0.0 ? 4 : 5;
}

float lamp_shadow(vec4 mapping, vec3 lamp, vec3 position, vec3 normal) {
    float away = max(distance(lamp, position), 1e-6);
    position = lift_for_shadow(position, normal, (lamp - position) / away, mapping.z * away);
    int map = int(mapping.x) + int(mapping.y) * cube_face(position - lamp);
    mat4 matrix = shadow_matrices[map];
    vec2 slope = map_slope(matrix, position, normal, 4.0 * mapping.z * away);
    return filter_shadow(clamp(map_place(matrix, position), 0.0, 1.0), slope, float(map), true);
}
#endif

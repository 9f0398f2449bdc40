// The one lighting function, for the deferred path, the forward path and higher floors.

struct Surface {
    vec3 position; // in the world
    vec3 normal;   // of length 1
    vec3 color;    // this and the rest in linear light
    float alpha;
    vec3 specular;
    float shininess;
    vec3 glow;
};

// Well inside what the picture's half floats hold.
const float MOST_LIGHT = 4096.0;

// Two texels a lamp: the one of lamp_texel.h, and its cone.
uniform usampler2D lamp_data;

// For each tile, where its list starts; then the lists. An entry has a lamp's number, its row of
// horizons and, if it is the last, the top bit. The list of a tile with no lamp has a black one.
const uint LAMP_NUMBER = 0x1ffffu;
const uint LAST_LAMP = 0x80000000u;

#ifdef SOFTWARE
// They are read as colours, which a software renderer does twice as fast as whole numbers.
uniform sampler2D lamp_lists;

uint lamp_entry(int index) {
    uvec4 bytes = uvec4(ivec4(texelFetch(lamp_lists, table_place(index), 0) * 255.0 + 0.5));
    return bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24;
}
#else
uniform usampler2D lamp_lists;

uint lamp_entry(int index) {
    return texelFetch(lamp_lists, table_place(index), 0).r;
}
#endif

struct Gathered {
    vec3 diffuse, highlight;
    vec3 lift; // for each metre from a lamp
};

// What arrives from one light.
struct Beam {
    vec3 toward_light, light;
};

// The cosine between the normal and each of two halfways, of any length, to a power. Its logarithm
// comes from a series in the squares, which saves a root, and is within 2% down to a cosine of 0.3.
vec2 blinn_phong(vec3 normal, vec3 first, vec3 second, float power) {
    vec2 along = max(vec2(dot(normal, first), dot(normal, second)), 0.0);
    vec2 whole = vec2(dot(first, first), dot(second, second)) + 1e-12;
    vec2 t = min((along * along - whole) / (along * along + whole), 0.0);
    vec2 squared = t * t;
    vec2 fourth = squared * squared;
    return exp2((power * 1.442695 * t) * ((1.0 + 0.3333 * squared) + fourth * (0.2 + 0.6 * fourth)));
}

void gather_two(inout Gathered sum, Surface s, vec3 toward, Beam first, Beam second) {
    first.light *= max(dot(s.normal, first.toward_light), 0.0);
    second.light *= max(dot(s.normal, second.toward_light), 0.0);
    sum.diffuse += first.light + second.light;
    vec2 shine = blinn_phong(s.normal, toward + first.toward_light, toward + second.toward_light,
                             s.shininess);
    sum.highlight += first.light * shine.x + second.light * shine.y;
}

void gather(inout Gathered sum, Surface s, vec3 toward, Beam beam) {
    vec3 light = beam.light * max(dot(s.normal, beam.toward_light), 0.0);
    vec3 halfway = toward + beam.toward_light;
    sum.diffuse += light;
    sum.highlight += light * blinn_phong(s.normal, halfway, halfway, s.shininess).x;
}

uvec4 lamp_texel(uint entry, int texel) {
    return texelFetch(lamp_data, table_place(2 * int(entry & LAMP_NUMBER) + texel), 0);
}

// Its position, and 1 / radius.
vec4 lamp_ball(uvec4 texel) {
    uint code = (texel.x & 31u) | (texel.y & 31u) << 5 | (texel.z & 31u) << 10;
    return uintBitsToFloat(uvec4(texel.xyz, (code + (110u << 10)) << 13));
}

vec3 lamp_color(uvec4 texel) {
    vec3 root = vec3(ivec3(uvec3(texel.w, texel.w >> 9, texel.w >> 18) & 511u));
    root *= uintBitsToFloat(((texel.w >> 27) + 102u) << 23);
    return root * root;
}

// Returns false, on a GPU, if nothing arrives.
bool find_beam(Surface s, vec3 lift, uint entry, uvec4 texel, out Beam beam) {
    vec4 ball = lamp_ball(texel);
    vec3 offset = ball.xyz - s.position;
    float squared = dot(offset, offset) + 1e-12;
    float nearness = inversesqrt(squared);
    float away = squared * nearness;
    // A lamp that touches the surface faces it.
    beam.toward_light = (offset + s.normal * 1e-6) * nearness;
    float share = max(1.0 - away * ball.w, 0.0);
#ifndef SOFTWARE
    if (share * dot(s.normal, beam.toward_light) <= 0.0) {
        return false;
    }
#endif
#ifdef SPOTS
    if (MATTERS((entry & LAMP_NUMBER) >= uint(shadow_terms.w))) {
        vec4 cone = uintBitsToFloat(lamp_texel(entry, 1));
        float inside = clamp(dot(beam.toward_light, cone.xyz) + cone.w, 0.0, 1.0);
        share *= inside * inside * (3.0 - 2.0 * inside);
    }
#endif
#ifdef BLOCKERS
    int row = int(entry >> 17 & 0x3fffu);
    if (MATTERS(row != 0)) {
        share *= unblocked(lift * away + vec3(0.0, 0.01, 0.0) - offset, row);
    }
#endif
    beam.light = lamp_color(texel) * share;
    return true;
}

void gather_lamp(inout Gathered sum, Surface s, vec3 toward, uint entry, float share) {
    Beam beam;
    if (find_beam(s, sum.lift, entry, lamp_texel(entry, 0), beam)) {
        gather(sum, s, toward, Beam(beam.toward_light, beam.light * share));
    }
}

// The tests come last because a software renderer runs a loop's body even after one has failed.
void gather_list(inout Gathered sum, Surface s, vec3 toward, int next) {
    uint entry;
#ifdef SOFTWARE
    // A lamp is one long chain of steps that wait on each other, so two cost little more than one.
    do {
        uint first = lamp_entry(next++);
        entry = lamp_entry(next++);
        entry = first < LAST_LAMP && first != 0u ? entry : 0u;
        uvec4 first_texel = lamp_texel(first, 0);
        uvec4 second_texel = lamp_texel(entry, 0);
        Beam first_beam, second_beam;
        find_beam(s, sum.lift, first, first_texel, first_beam);
        find_beam(s, sum.lift, entry, second_texel, second_beam);
        gather_two(sum, s, toward, first_beam, second_beam);
    } while (entry < LAST_LAMP && entry != 0u);
#else
    do {
        entry = lamp_entry(next++);
        if (MATTERS(entry != 0u)) {
            gather_lamp(sum, s, toward, entry, 1.0);
        }
    } while (entry < LAST_LAMP && entry != 0u);
#endif
}

int first_lamp_entry(vec2 pixel) {
    ivec2 tile = ivec2(pixel * tiling.x);
    return int(lamp_entry(tile.y * int(tiling.y) + tile.x));
}

// The light that leaves a surface `toward` the camera, before fog. `pixel` is where it shows.
vec3 shade_toward(Surface s, vec3 toward, vec2 pixel) {
    // A wall is lifted by the width of a direction of horizons, so that its own joints cast nothing
    // on it. A floor is not, or its bumps would peep into the wall beside them.
    vec3 lift = s.normal * vec3(1.0, 0.0, 1.0) * (abs(s.normal.y) < 0.5 ? 0.03 : 0.0);
    Gathered sum = Gathered(ambient.rgb, vec3(0.0), lift);
#ifdef SUN
    vec3 sunlight = sun_colors[0].rgb;
#ifdef SUN_SHADOW
    if (MATTERS(dot(s.normal, sun_directions[0].xyz) > 0.0)) {
        sunlight *= sun_shadow(s.position, s.normal);
    }
#endif
    gather(sum, s, toward, Beam(sun_directions[0].xyz, sunlight));
#endif
#ifdef MORE_SUNS
    for (int i = 1; i < 4; i++) {
        gather(sum, s, toward, Beam(sun_directions[i].xyz, sun_colors[i].rgb));
    }
#endif
#ifdef LAMPS
    // The tops of walls fill much of a top-down view, and no lamp below can light them.
    bool above_all = s.normal.y > 0.9999 && s.position.y > tiling.w + 0.01;
    gather_list(sum, s, toward, above_all ? int(tiling.z) : first_lamp_entry(pixel));
#endif
#ifdef LAMP_SHADOWS
    for (int i = 0; i < int(shadow_terms.z); i++) {
        uint lamp = mapped_entries[i].x;
        vec4 ball = lamp_ball(lamp_texel(lamp, 0));
        if (distance(ball.xyz, s.position) * ball.w < 1.0) {
            float lit = lamp_shadow(mapped_lamps[i], ball.xyz, s.position, s.normal);
            gather_lamp(sum, s, toward, lamp, lit);
        }
    }
#endif
    return clamp(s.color * sum.diffuse + s.specular * sum.highlight + s.glow, 0.0, MOST_LIGHT);
}

// For the vertex stage, where the pixel may lie outside the view.
vec3 shade_at(Surface s, vec2 pixel) {
    return shade_toward(s, toward_eye(s.position), clamp(pixel, vec2(0.0), view_size.xy - 0.5));
}

#ifdef FRAGMENT
vec3 shade(Surface s) {
    return shade_toward(s, toward_eye(s.position), gl_FragCoord.xy);
}
#endif

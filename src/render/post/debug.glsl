// The debug views. `kind` is an EggsDebugView, or 0 if there is nothing to show.
#ifdef FRAGMENT
uniform sampler2D shown;
uniform sampler2DArray shown_maps;
uniform int kind;

const int COLOR = 1, SPECULAR = 2, NORMAL = 3, GLOW = 4, DEPTH = 5, LIGHT_COUNT = 6, OCCLUSION = 7,
          BLOOM_BUFFER = 8, SHADOW_MAP = 9;

float lamps_in_tile() {
    int next = first_lamp_entry(uv * view_size.xy);
    float count = 0.0;
    uint entry;
    do {
        entry = lamp_entry(next++);
        count += float((entry & ~LAST_LAMP) != 0u);
    } while (entry < LAST_LAMP && entry != 0u);
    return count;
}

// Black for none, then blue at 4, green at 8, red at 16 and white at 32.
vec3 heat(float count) {
    vec3 color = mix(vec3(0.0), vec3(0.0, 0.0, 1.0), min(count / 4.0, 1.0));
    color = mix(color, vec3(0.0, 1.0, 0.0), clamp(count / 4.0 - 1.0, 0.0, 1.0));
    color = mix(color, vec3(1.0, 0.0, 0.0), clamp(count / 8.0 - 1.0, 0.0, 1.0));
    return mix(color, vec3(1.0), clamp(count / 16.0 - 1.0, 0.0, 1.0));
}

vec3 debug_color() {
    vec4 stored = textureLod(shown, uv, 0.0);
    // The G-buffer is never cleared.
    bool solid = textureLod(scene_depth, uv, 0.0).r < 1.0;
    switch (kind <= DEPTH && !solid ? 0 : kind) {
    case COLOR:
    case SPECULAR:
        return srgb_from_linear(unpack_color(stored));
    case NORMAL:
        return unpack_normal(stored) * 0.5 + 0.5;
    case GLOW:
        return srgb_from_linear(unpack_glow(stored));
    case BLOOM_BUFFER:
        return srgb_from_linear(stored.rgb);
    case DEPTH:
        return vec3(exp2(-distance_at(uv) / 16.0));
    case LIGHT_COUNT:
        return heat(lamps_in_tile());
    case OCCLUSION:
        return stored.rrr;
    case SHADOW_MAP:
        return textureLod(shown_maps, vec3(uv, 0.0), 0.0).rrr;
    default:
        return vec3(0.0);
    }
}

void main() {
    result = vec4(debug_color(), 1.0);
}
#endif

// Where a surface goes: nowhere for a shadow map, into the G-buffer, or lit into the picture.

const vec3 SNOW_COLOR = vec3(0.74, 0.79, 0.88);

// From 0 to 1. `hollow`, from 0 to 1, is where it lies first.
float snow_share(float height, float upward, float hollow) {
    float cover = snow_terms.x * clamp((height - snow_terms.y) * 0.4, 0.0, 1.0);
    float holds = clamp(upward * 2.2 - 0.9, 0.0, 1.0);
    return clamp((cover * holds * 1.3 - 1.05 + hollow) * 5.0, 0.0, 1.0);
}

// What is animated shakes it off, and a shader that defines OWN_SNOW lays it itself.
Surface under_snow(Surface s) {
#if defined(SNOW) && !defined(BONE) && !defined(OWN_SNOW)
    vec3 waves = abs(fract(s.position.xzx * vec3(0.83, 0.71, 1.9) + s.position.zyz * 0.57) - 0.5);
    float share = snow_share(s.position.y, s.normal.y, 0.2 + 0.5 * (waves.x + waves.y + waves.z));
    s.color = mix(s.color, SNOW_COLOR, share);
#endif
    return s;
}

#ifdef FRAGMENT
#if defined(TO_DEPTH)
void write_surface(Surface s) {
}
#elif defined(TO_GBUFFER)
layout(location = 0) out vec4 gbuffer_color;
layout(location = 1) out vec4 gbuffer_normal;
layout(location = 2) out vec4 gbuffer_specular;
layout(location = 3) out vec4 gbuffer_glow;

void write_surface(Surface s) {
    s = under_snow(s);
    gbuffer_color = pack_color(vec4(s.color, s.specular.g));
    gbuffer_normal = vec4(pack_normal(s.normal), log2(s.shininess) / 10.0);
    gbuffer_specular = pack_color(vec4(s.specular, 1.0));
    gbuffer_glow = pack_glow(s.glow);
}
#else
layout(location = 0) out vec4 result;

void write_surface(Surface s) {
    result = vec4(add_fog(shade(under_snow(s)), s.position), s.alpha);
}
#endif
#endif

// Exposure, bloom, tone mapping and the sRGB curve.
#ifdef FRAGMENT
uniform sampler2D picture, bloom;
uniform float exposure;

vec3 map_tone(vec3 color) {
#if defined(TONE_SOFT)
    // Above the knee the strongest channel eases toward 1, and the colour pales as it does.
    const float KNEE = 0.6;
    float peak = max(max(color.r, color.g), max(color.b, KNEE));
    float eased = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(eased), color * (eased / peak), 1.0 / (0.2 * (peak - eased) + 1.0));
#elif defined(TONE_FILMIC)
    // An S-curve through middle grey, 0.18.
    vec3 steeper = color * (color + 0.06);
    return steeper / (steeper + 0.32 * color + 0.1392);
#else
    return color;
#endif
}

void main() {
    vec3 color = texelFetch(picture, ivec2(uv * view_size.xy), 0).rgb * exposure;
#ifdef BLOOM
    color += textureLod(bloom, uv, 0.0).rgb;
#endif
    result = vec4(srgb_from_linear(map_tone(max(color, 0.0))), 1.0);
}
#endif

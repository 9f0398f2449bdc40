// The steps of bloom and lens flare; bloom.c gives their order.
#ifdef FRAGMENT
uniform sampler2D source;
uniform vec3 terms;

vec3 tap(vec2 place) {
    return textureLod(source, place, 0.0).rgb;
}

// The mean of four filtered taps, `texels` from the middle along each diagonal.
vec3 square(vec2 place, float texels) {
    vec2 reach = texels / vec2(textureSize(source, 0));
    return (tap(place + reach) + tap(place - reach) + tap(place + vec2(reach.x, -reach.y)) +
            tap(place + vec2(-reach.x, reach.y))) * 0.25;
}

#if defined(EXTRACT)
// One stray highlight must not flood the view.
const float MOST_GLOW = 24.0;

// terms: the threshold, the saturation and the exposure.
void main() {
    vec3 color = tap(uv) * terms.z;
    float peak = max(color.r, max(color.g, color.b));
    color *= clamp(peak - terms.x, 0.0, MOST_GLOW) / max(peak, 1e-4);
    result = vec4(max(mix(vec3(brightness(color)), color, terms.y), 0.0), 1.0);
}
#elif defined(SHRINK)
void main() {
    result = vec4(square(uv, 0.85), 1.0);
}
#elif defined(SPREAD)
// terms: the share of the source to add, and the share of the target to take away.
void main() {
    result = vec4(square(uv, 0.6) * terms.x, terms.y);
}
#else
// Ghosts of the bright things, on the line through the middle of the view. terms.x: the strength.
vec3 ghost(float scale, vec3 tint) {
    vec2 place = (uv - 0.5) * scale + 0.5;
    float inside = 1.0 - smoothstep(0.35, 0.5, max(abs(place.x - 0.5), abs(place.y - 0.5)));
    return square(place, 0.75) * tint * inside;
}

void main() {
    vec3 sum = ghost(-1.0, vec3(0.5, 0.7, 1.0)) + ghost(-2.2, vec3(0.5, 1.0, 0.6)) +
               ghost(-0.6, vec3(0.5, 0.25, 0.45)) + ghost(2.6, vec3(1.0, 0.7, 0.4));
    result = vec4(sum * 0.05 * terms.x, 1.0);
}
#endif
#endif

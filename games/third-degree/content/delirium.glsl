// Darkens the corners, and pulls the colours apart as the mind goes.
// parameter0.x is the bar, and parameter0.y the red of its warning.
vec3 post(vec2 place) {
    vec2 outward = place - 0.5;
    float edge = dot(outward, outward);
    vec2 split = outward * edge * 0.03 * smoothstep(0.55, 1.0, parameter0.x);
    vec3 color = vec3(color_at(place - split).r, color_at(place).g, color_at(place - 2.0 * split).b);
    return color * (1.0 - 1.3 * edge) + vec3(0.3, 0.0, 0.0) * edge * edge * 3.0 * parameter0.y;
}

// The sun's warning. As parameter0.x goes from 0 to 1, the picture wavers and its edges redden.
vec3 post(vec2 place) {
    float edge = smoothstep(0.15, 0.75, length(place - 0.5));
    vec2 waver = sin(place.yx * vec2(46.0, 34.0) - seconds * vec2(9.0, 7.0));
    vec3 color = color_at(place + waver * parameter0.x * (0.002 + 0.006 * edge));
    return mix(color, vec3(1.0, 0.16, 0.02), edge * edge * parameter0.x * 0.55);
}

// Copies a finished picture to the output, at whatever size, smoothing its edges if asked.
#ifdef FRAGMENT
uniform sampler2D picture;

vec3 tap(vec2 pixels) {
    return textureLod(picture, uv + pixels * view_size.zw, 0.0).rgb;
}

#ifdef EDGE_FILTER
// Finds which way an edge runs from the four corners of the pixel, and blurs along it alone.
void main() {
    vec3 center = tap(vec2(0.0));
    vec4 corners = vec4(brightness(tap(vec2(-0.5, -0.5))), brightness(tap(vec2(0.5, -0.5))),
                        brightness(tap(vec2(-0.5, 0.5))), brightness(tap(vec2(0.5, 0.5))));
    float low = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), brightness(center));
    float high = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), brightness(center));
    result = vec4(center, 1.0);
    if (high - low > max(0.04, 0.15 * high)) {
        vec2 along = vec2(dot(corners, vec4(1.0, 1.0, -1.0, -1.0)),
                          dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)));
        // The nearer an edge is to an axis, the longer its steps are.
        along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.06 * high), -4.0, 4.0);
        vec3 narrow = (tap(along / 6.0) + tap(-along / 6.0)) * 0.5;
        vec3 wide = narrow * 0.5 + (tap(along / 2.0) + tap(-along / 2.0)) * 0.25;
        bool strayed = brightness(wide) < low || brightness(wide) > high;
        result.rgb = strayed ? narrow : wide;
    }
}
#else
void main() {
    result = texture(picture, uv);
}
#endif
#endif

// A post pass: darkens the corners by parameter0.x.
vec3 post(vec2 place) {
    return color_at(place) * (1.0 - parameter0.x * smoothstep(0.3, 0.75, length(place - 0.5)));
}

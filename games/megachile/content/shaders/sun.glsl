// A boiling surface, white hot in the middle and red at the limb.
float boil(vec3 place) {
    place += 0.7 * sin(place.yzx * 1.3 + seconds * 0.7);
    return abs(dot(sin(place), cos(place.zxy)));
}

void surface(inout Surface s) {
    vec3 place = normalize(s.position);
    float heat = 0.55 * boil(place * 5.0) + 0.3 * boil(place * 13.0 + 2.0);
    float facing = max(dot(place, toward_eye(s.position)), 0.0);
    heat = clamp(heat * 0.75 + facing * 0.5 - 0.2, 0.0, 1.0);
    s.color = s.specular = vec3(0.0);
    s.glow = mix(vec3(1.0, 0.1, 0.005), vec3(2.6, 1.05, 0.16), heat * heat);
}

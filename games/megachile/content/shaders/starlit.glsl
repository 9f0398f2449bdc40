// Keeps shapes readable on night sides, where ambient light alone would leave them flat.
// parameter0.x drains the colour, from 0 to 1, as Pluto dies. parameter0.y adds light to what matters.
void surface(inout Surface s) {
    float grey = dot(s.color, vec3(0.3, 0.55, 0.15));
    s.color = mix(s.color, grey * vec3(0.5, 0.5, 0.58), parameter0.x);
    float facing = max(dot(s.normal, toward_eye(s.position)), 0.0);
    // The sun is at the origin.
    float night = smoothstep(-0.5, 0.1, dot(s.normal, normalize(s.position)));
    s.glow += s.color * vec3(0.27, 0.28, 0.36) * facing * facing * (0.35 + 0.65 * night);
    s.glow += s.color * vec3(1.0, 0.93, 0.85) * parameter0.y * facing;
}

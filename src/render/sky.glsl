// The sky, wherever nothing solid was drawn.
#ifdef FRAGMENT
uniform samplerCube sky;
uniform float intensity;

void main() {
    // An orthographic view would see one point of it, so it is given a right angle.
    vec2 spread = vec2(eye_right.w, eye_up.w) / mix(eye_up.w, 1.0, eye.w);
    vec2 across = (uv * 2.0 - 1.0) * spread;
    vec3 ray = normalize(eye_forward.xyz + eye_right.xyz * across.x + eye_up.xyz * across.y);
    vec3 color = texture(sky, ray * vec3(1.0, 1.0, -1.0)).rgb * intensity;
#ifdef FOG
    // Fog would hide all of something so far, so it veils only the horizon.
    float clear = smoothstep(0.0, min(0.03 + 2.5 * fog_color.w, 1.5), ray.y);
    color = mix(fog_color.rgb, color, clear);
#endif
    result = vec4(color, 1.0);
}
#endif

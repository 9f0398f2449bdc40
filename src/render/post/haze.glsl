// Heat haze. A pixel is shifted by as much hot air as lies in front of it.
#ifdef FRAGMENT
uniform sampler2D picture;
uniform int haze_count;
uniform vec4 balls[16];
uniform float strengths[16];

// Ripples that rise, in radii of the ball.
vec2 ripple(vec2 place) {
    float rising = place.y * 11.0 - seconds * 7.0;
    return vec2(sin(rising + 1.7 * sin(place.x * 6.0 + seconds * 2.0)),
                0.6 * sin(rising * 1.37 + place.x * 9.0));
}

void main() {
    float ahead = distance_at(uv);
    vec2 shift = vec2(0.0);
    float nearest_air = 1e30;
    for (int i = 0; i < haze_count; i++) {
        float radius = balls[i].w;
        float ball_ahead = max(dot(balls[i].xyz - eye.xyz, eye_forward.xyz), 0.5 * radius);
        vec3 aside = (world_from_view(uv, ball_ahead) - balls[i].xyz) / radius;
        float thickness = max(1.0 - dot(aside, aside), 0.0);
        float in_front = clamp((ahead - ball_ahead) / radius + 0.5, 0.0, 1.0);
        vec2 metres = ripple(vec2(dot(aside, eye_right.xyz), dot(aside, eye_up.xyz))) *
                      (0.04 * radius * strengths[i] * thickness * thickness * in_front);
        shift += metres * 0.5 / (vec2(eye_right.w, eye_up.w) * mix(1.0, ball_ahead, eye.w));
        if (thickness > 0.0) {
            nearest_air = min(nearest_air, ball_ahead - 0.5 * radius);
        }
    }
    // What stands before the hot air must not be dragged into it, or its edge would show twice.
    // The picture is filtered, so all four texels of the tap are tested.
    vec2 place = uv + shift;
    vec2 half_pixel = 0.5 * view_size.zw;
    float nearest = min(min(distance_at(place + half_pixel), distance_at(place - half_pixel)),
                        min(distance_at(place + vec2(half_pixel.x, -half_pixel.y)),
                            distance_at(place + vec2(-half_pixel.x, half_pixel.y))));
    result = textureLod(picture, nearest < nearest_air ? uv : place, 0.0);
}
#endif

// A pass over every pixel of the viewport, drawn as one triangle on the far plane.
#ifdef VERTEX
out vec2 uv;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
#else
in vec2 uv;
layout(location = 0) out vec4 result;

float brightness(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// Metres ahead of the camera of what shows at a place in the view.
float distance_at(vec2 place) {
    return distance_from_depth(textureLod(scene_depth, place, 0.0).r);
}
#endif

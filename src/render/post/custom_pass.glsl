// What a game's own post pass is put after.
#ifdef FRAGMENT
uniform sampler2D picture;
uniform vec4 parameters[2];
#define parameter0 parameters[0]
#define parameter1 parameters[1]

vec3 color_at(vec2 place) {
    return textureLod(picture, place, 0.0).rgb;
}

vec3 post(vec2 place);

void main() {
    result = vec4(max(post(uv), 0.0), 1.0);
}
#endif

// Writes one texel of one instance's pose, mixed from the rows of its baked clips.
#ifdef FRAGMENT
uniform sampler2D clips;
uniform sampler2D requests; // a row of one clip, a row of another, and the other's weight
uniform int first_row, first_request, last_slot, pose_length;

vec4 between_rows(float row, int texel) {
    int first = int(row) * pose_length + texel;
    return mix(texelFetch(clips, table_place(first), 0),
               texelFetch(clips, table_place(first + pose_length), 0), fract(row));
}

void main() {
    int index = (int(gl_FragCoord.y) - first_row) * TABLE_WIDTH + int(gl_FragCoord.x);
    int slot = index / pose_length;
    int texel = index - slot * pose_length;
    vec4 request = texelFetch(requests, table_place(first_request + min(slot, last_slot)), 0);
    result = mix(between_rows(request.x, texel), between_rows(request.y, texel), request.z);
}
#endif

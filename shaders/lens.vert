#version 450
// One triangle over the whole view.

layout(location = 0) out vec2 place;  // -1 to 1 across the view, and down it

void main() {
    place = vec2(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1);
    gl_Position = vec4(place, 0, 1);
}

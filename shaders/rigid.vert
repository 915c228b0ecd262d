#version 450
// A model in its bind pose. Static models draw many instances at once.

#include "model.glsl"

void main() {
    emitVertex(instances[gl_InstanceIndex].placement);
}

#version 450
// A model in its bind pose. Static models draw many instances at once.

#include "model.glsl"

void main() {
    instance = picks[gl_InstanceIndex];
    mat3x4 placement = instances[instance].placement;
    emitVertex(placement, offsetOf(placement));
    if (!tracksMotion) return;
    placement = instances[earlierOf(instance)].placement;
    emitMotion(placement, offsetOf(placement));
}

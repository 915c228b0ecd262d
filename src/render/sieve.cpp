#include "render/sieve.h"

namespace oiw::render {
namespace {

constexpr uint32_t trianglesPerCommand = 1024;  // shaders/sieve.comp has the same
// Fewer cost less to draw than to fetch a command for.
constexpr uint32_t leastSiftedTriangles = 48;

void siftDraw(Draw& draw, DrawList& list) {
    const uint32_t triangles = draw.count / 3;
    const uint64_t total = uint64_t{triangles} * draw.instanceCount;
    const uint64_t commands =
        uint64_t{(triangles + trianglesPerCommand - 1) / trianglesPerCommand} * draw.instanceCount;
    if (draw.technique->sifting == 0 || triangles < leastSiftedTriangles ||
        list.siftedCommands + commands > mostSiftedCommands ||
        list.siftedTriangles + total > mostSiftedTriangles)
        return;
    const Mesh& mesh = *draw.mesh;
    draw.firstCommand = list.siftedCommands;
    draw.commandCount = static_cast<uint32_t>(commands);
    list.siftedDraws.push_back(
        {.sphere = mesh.sphere,
         .vertices = mesh.address,
         .weights = mesh.address + mesh.weightsOffset,
         .indices = mesh.address + mesh.indicesOffset + VkDeviceSize{draw.first} * sizeof(uint32_t),
         .triangleCount = triangles,
         .flags = draw.technique->sifting | (draw.firstPerson ? SiftedDraw::firstPerson : 0),
         .firstPick = draw.firstPick,
         .firstCommand = draw.firstCommand,
         .firstTriangle = list.siftedTriangles});
    list.siftedCommands += draw.commandCount;
    list.siftedTriangles += static_cast<uint32_t>(total);
}

}  // namespace

void planSifting(Shot& shot, DrawList& list) {
    Sifting& sifting = shot.sifting;
    sifting.firstDraw = static_cast<uint32_t>(list.siftedDraws.size());
    sifting.firstCommand = list.siftedCommands;
    for (const DrawRun& run : {shot.depth, shot.moving, shot.opaque}) {
        for (Draw& draw : list.draws(run)) siftDraw(draw, list);
    }
    sifting.drawCount = static_cast<uint32_t>(list.siftedDraws.size()) - sifting.firstDraw;
    sifting.commandCount = list.siftedCommands - sifting.firstCommand;
}

}  // namespace oiw::render

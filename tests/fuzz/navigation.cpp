#include "nav/graph.h"
#include "nav/mesh_file.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        oiw::nav::Graph graph;
        const oiw::nav::MeshParts parts = oiw::nav::readMeshParts({data, size}, "fuzz");
        for (const oiw::nav::Tile& tile : parts.tiles) graph.add(tile);
        graph.findIslands(std::array{oiw::Vec3{0}});
        graph.followPassages(parts.passages);
        graph.network = oiw::nav::Network{graph};
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

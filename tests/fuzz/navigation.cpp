#include "nav/graph.h"
#include "nav/mesh_file.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        oiw::nav::Graph graph;
        for (const oiw::nav::Tile& tile : oiw::nav::readTiles({data, size}, "fuzz")) graph.add(tile);
        graph.findIslands(std::array{oiw::Vec3{0}});
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    return 0;
}

// What routes are searched in: each polygon that can be reached is a node, and its edges lead to its
// neighbours and through its passages.
#pragma once

#include <span>
#include <vector>

#include "nav/passage.h"

namespace oiw::nav {

struct Graph;

class Network {
public:
    static constexpr uint32_t none = UINT32_MAX;

    struct Node {
        uint32_t polygon = 0;
        uint32_t island = 0;
        uint32_t firstEdge = 0;
        uint32_t edgeCount = 0;
        Vec3 centre{0};
        float radius = 0;
        bool low = false;  // one must crouch
    };

    struct Edge {
        uint32_t to = 0;
        uint32_t passage = none;     // an index into Graph::passages
        std::array<Vec3, 2> ends{};  // of the shared side, or of the passage
    };

    Network() = default;
    explicit Network(const Graph& graph);

    std::span<const Edge> edgesOf(const Node& node) const {
        return std::span{edges}.subspan(node.firstEdge, node.edgeCount);
    }
    bool leads(uint32_t fromNode, uint32_t toNode) const {
        return leads_[nodes[fromNode].island * islandCount_ + nodes[toNode].island];
    }

    std::vector<Node> nodes;  // in the order of Graph::nodeOf
    std::vector<Edge> edges;

private:
    void addSides(const Graph& graph, const Node& node);
    void joinIslands();

    size_t islandCount_ = 0;
    std::vector<bool> leads_;  // from each island to each
};

}  // namespace oiw::nav

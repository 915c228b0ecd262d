#include "nav/network.h"

#include "nav/graph.h"

namespace oiw::nav {

Network::Network(const Graph& graph) : islandCount_{graph.islands.size()} {
    for (size_t island = 0; island < islandCount_; ++island) {
        for (const dtPolyRef polygon : graph.islands[island].polygons)
            nodes.push_back({.polygon = polygon, .island = static_cast<uint32_t>(island)});
    }
    std::vector<std::vector<Edge>> leaving(nodes.size());
    for (size_t index = 0; index < graph.passages.size(); ++index) {
        const auto& [passage, from, to] = graph.passages[index];
        leaving[graph.nodeOf(from)].push_back(
            {graph.nodeOf(to), static_cast<uint32_t>(index), {passage.from, passage.to}});
    }
    for (size_t index = 0; index < nodes.size(); ++index) {
        Node& node = nodes[index];
        PolygonCorners room{};
        const std::span<const Vec3> corners = graph.cornersOf(node.polygon, room);
        for (const Vec3 corner : corners) node.centre += corner / static_cast<float>(corners.size());
        for (const Vec3 corner : corners)
            node.radius = std::max(node.radius, glm::distance(corner, node.centre));
        node.low = graph.isLow(node.polygon);
        node.firstEdge = static_cast<uint32_t>(edges.size());
        addSides(graph, node);
        edges.insert(edges.end(), leaving[index].begin(), leaving[index].end());
        node.edgeCount = static_cast<uint32_t>(edges.size()) - node.firstEdge;
    }
    joinIslands();
}

void Network::addSides(const Graph& graph, const Node& node) {
    PolygonCorners room{};
    const std::span<const Vec3> corners = graph.cornersOf(node.polygon, room);
    const dtMeshTile* tile = nullptr;
    const dtPoly* shape = nullptr;
    graph.detour.getTileAndPolyByRefUnsafe(node.polygon, &tile, &shape);
    for (uint32_t index = shape->firstLink; index != DT_NULL_LINK; index = tile->links[index].next) {
        const dtLink& link = tile->links[index];
        if (!graph.isReached(link.ref)) continue;
        const Vec3 first = corners[link.edge];
        const Vec3 second = corners[(link.edge + 1U) % corners.size()];
        // Between tiles, two polygons may share only part of a side.
        const Vec2 span = link.side == 0xFF ? Vec2{0, 1} : Vec2{link.bmin, link.bmax} / 255.0F;
        edges.push_back({graph.nodeOf(link.ref),
                         none,
                         {glm::mix(first, second, span.x), glm::mix(first, second, span.y)}});
    }
}

void Network::joinIslands() {
    std::vector<std::vector<uint32_t>> next(islandCount_);
    for (const Node& node : nodes) {
        for (const Edge& edge : edgesOf(node)) {
            if (nodes[edge.to].island != node.island) next[node.island].push_back(nodes[edge.to].island);
        }
    }
    leads_.assign(islandCount_ * islandCount_, false);
    std::vector<size_t> open;
    for (size_t from = 0; from < islandCount_; ++from) {
        for (open = {from}; !open.empty();) {
            const size_t island = open.back();
            open.pop_back();
            if (leads_[from * islandCount_ + island]) continue;
            leads_[from * islandCount_ + island] = true;
            open.insert(open.end(), next[island].begin(), next[island].end());
        }
    }
}

}  // namespace oiw::nav

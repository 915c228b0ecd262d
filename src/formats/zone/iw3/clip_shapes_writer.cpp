// The clip map's brushes and triangles.
#include <algorithm>
#include <map>
#include <numeric>

#include "base/convex.h"
#include "formats/zone/iw3/map.h"

namespace oiw::formats::zone::iw3 {
namespace {

constexpr size_t partitionSize = 16;
constexpr float leastWalkableRise = 0.7F;  // of the normal

// For each side, the sides that it shares its edges with, clockwise. The box comes first: -x +x -y +y -z +z.
std::vector<std::vector<uint8_t>> neighbouringSides(const assets::ClipMap& map, const assets::Brush& brush) {
    std::vector<base::Plane> planes;
    for (int axis = 0; axis < 3; ++axis) {
        base::Point normal{0};
        normal[axis] = 1;
        planes.push_back({-normal, -brush.bounds.mins[axis]});
        planes.push_back({normal, brush.bounds.maxs[axis]});
    }
    for (const assets::BrushSide& side : std::span{map.sides}.subspan(brush.firstSide, brush.sideCount))
        planes.push_back({base::Point{side.normal}, side.distance});

    std::vector<std::vector<uint8_t>> neighbours(planes.size());
    const size_t numberable = std::min<size_t>(planes.size(), 256);
    for (size_t side = 0; side < numberable; ++side) {
        const base::Winding face = base::faceOf(planes, side);
        for (size_t edge = 0; edge < face.size(); ++edge) {
            const base::Point middle = (face[edge] + face[(edge + 1) % face.size()]) / 2.0;
            size_t nearest = side == 0 ? 1 : 0;
            for (size_t other = 0; other < numberable; ++other) {
                if (other != side && planes[other].heightOf(middle) > planes[nearest].heightOf(middle))
                    nearest = other;
            }
            neighbours[side].push_back(static_cast<uint8_t>(nearest));
        }
    }
    return neighbours;
}

// Gives the brush's edges.
std::vector<uint8_t> writeClipBrush(const assets::ClipMap& map, const assets::Brush& brush,
                                    const Draft& sides, const Draft& out) {
    writeBounds(brush.bounds, out);
    out.set("contents", brush.contents);
    out.set("sideCount", brush.sideCount);
    if (brush.sideCount != 0) out.pointAt("sides", sides[brush.firstSide]);

    std::vector<uint8_t> edges;
    const auto neighbours = neighbouringSides(map, brush);
    for (uint32_t side = 0; side < neighbours.size(); ++side) {
        if (side < 6) {
            const uint32_t slot = side % 2 * 3 + side / 2;
            out.set("axialMaterials", brush.boxMaterials[side % 2][side / 2], slot);
            out.set("firstAxialEdges", edges.size(), slot);
            out.set("axialEdgeCounts", neighbours[side].size(), slot);
        } else {
            sides[brush.firstSide + side - 6].set("firstEdge", edges.size());
            sides[brush.firstSide + side - 6].set("edgeCount", neighbours[side].size());
        }
        edges.insert(edges.end(), neighbours[side].begin(), neighbours[side].end());
    }
    return edges;
}

// An open edge, as an upright wall: its normal and distance, and the edge's height along it.
struct ClipBorder {
    Vec3 line;
    float baseHeight;
    float slope;
    float start;
    float length;
};

class ClipTriangleWriter {
public:
    explicit ClipTriangleWriter(const assets::ClipMap& map) : map_{map} {
        if (map.vertices.size() > 65536)
            base::fail("its terrain and curves have {} vertices, limit 65536", map.vertices.size());
        for (uint32_t model = 0; model < map.models.size(); ++model) addModel(model);
    }

    std::vector<ClipPartition> write(const Draft& draft) {
        draft.set("vertexCount", map_.vertices.size());
        draft.setArray("vertices", map_.vertices);
        draft.set("triangleCount", indices_.size() / 3);
        draft.setArray("indices", indices_);
        walkable_.resize((indices_.size() + 31) / 32 * 4);
        draft.setArray("walkableEdges", walkable_);
        draft.set("borderCount", borders_.size());
        const Draft borders = draft.setArray("borders", borders_);

        draft.set("partitionCount", partitions_.size());
        const Draft partitions = draft.allocate("partitions", partitions_.size());
        for (size_t index = 0; index < partitions_.size(); ++index) {
            const auto [firstTriangle, firstBorder] = starts_[index];
            const size_t borderCount = starts_[index + 1].second - firstBorder;
            partitions[index].set("firstTriangle", firstTriangle);
            partitions[index].set("triangleCount", starts_[index + 1].first - firstTriangle);
            partitions[index].set("borderCount", borderCount);
            if (borderCount != 0) partitions[index].pointAt("borders", borders[firstBorder]);
        }
        return std::move(partitions_);
    }

private:
    void addModel(uint32_t model) {
        std::map<uint32_t, std::vector<uint32_t>> byMaterial;
        boxes_.clear();
        edges_.clear();
        for (const assets::ClipTriangle& triangle : map_.models[model].triangles) {
            byMaterial[triangle.material].push_back(static_cast<uint32_t>(boxes_.size()));
            Bounds& box = boxes_.emplace_back();
            for (size_t corner = 0; corner < 3; ++corner) {
                box.add(map_.vertices[triangle.vertices[corner]]);
                edges_.emplace_back(triangle.vertices[corner], triangle.vertices[(corner + 1) % 3]);
            }
        }
        std::sort(edges_.begin(), edges_.end());
        for (auto& [material, triangles] : byMaterial)
            divide(triangles, {.material = material, .model = model});
    }

    void divide(std::span<uint32_t> triangles, ClipPartition partition) {
        if (triangles.size() > partitionSize) {
            sortAlongLongestSide(triangles, boxes_);
            divide(triangles.first(triangles.size() / 2), partition);
            divide(triangles.subspan(triangles.size() / 2), partition);
            return;
        }
        for (const uint32_t triangle : triangles) {
            partition.bounds.add(boxes_[triangle]);
            addTriangle(map_.models[partition.model].triangles[triangle].vertices);
        }
        partitions_.push_back(partition);
        starts_.emplace_back(indices_.size() / 3, borders_.size());
    }

    void addTriangle(const std::array<uint32_t, 3>& corners) {
        const auto at = [&](size_t corner) { return map_.vertices[corners[corner % 3]]; };
        const Vec3 normal = normalizeOrZero(glm::cross(at(2) - at(0), at(1) - at(0)));
        for (size_t corner = 0; corner < 3; ++corner) {
            walkable_.resize(indices_.size() / 8 + 1);
            if (normal.z >= leastWalkableRise)
                walkable_.back() |= static_cast<uint8_t>(1 << indices_.size() % 8);
            indices_.push_back(static_cast<uint16_t>(corners[corner]));
            const std::pair twin{corners[(corner + 1) % 3], corners[corner]};
            if (!std::binary_search(edges_.begin(), edges_.end(), twin))
                addBorder(at(corner), at(corner + 1));
        }
    }

    void addBorder(Vec3 from, Vec3 to) {
        const float length = glm::length(Vec2{to - from});
        if (length < 0.01F) return;
        const Vec2 along = Vec2{to - from} / length;
        const Vec2 normal{-along.y, along.x};
        borders_.push_back({.line = {normal, glm::dot(normal, Vec2{from})},
                            .baseHeight = from.z,
                            .slope = (to.z - from.z) / length,
                            .start = glm::dot(along, Vec2{from}),
                            .length = length});
    }

    const assets::ClipMap& map_;
    std::vector<Bounds> boxes_;                         // of the present model's triangles
    std::vector<std::pair<uint32_t, uint32_t>> edges_;  // the same, sorted
    std::vector<uint16_t> indices_;
    std::vector<uint8_t> walkable_;
    std::vector<ClipBorder> borders_;
    std::vector<ClipPartition> partitions_;
    std::vector<std::pair<size_t, size_t>> starts_{{0, 0}};  // each partition's first triangle and border
};

}  // namespace

Draft writeClipBrushes(const assets::ClipMap& map, size_t planeRoom, const Draft& draft) {
    draft.set("planeCount", map.sides.size() + planeRoom);
    const Draft planes = draft.allocate("planes", map.sides.size() + planeRoom);
    draft.set("sideCount", map.sides.size());
    const Draft sides = draft.allocate("sides", map.sides.size());
    for (size_t index = 0; index < map.sides.size(); ++index) {
        writePlane(map.sides[index].normal, map.sides[index].distance, planes[index]);
        sides[index].pointAt("plane", planes[index]);
        sides[index].set("material", map.sides[index].material);
    }

    draft.set("brushCount", map.brushes.size());
    const Draft brushes = draft.allocate("brushes", map.brushes.size());
    std::vector<uint8_t> edges;
    std::vector<size_t> firstEdges;
    for (size_t index = 0; index < map.brushes.size(); ++index) {
        firstEdges.push_back(edges.size());
        const std::vector<uint8_t> own = writeClipBrush(map, map.brushes[index], sides, brushes[index]);
        edges.insert(edges.end(), own.begin(), own.end());
    }
    draft.set("edgeCount", edges.size());
    const Draft writtenEdges = draft.setArray("edges", edges);
    for (size_t index = 0; index < map.brushes.size() && firstEdges[index] < edges.size(); ++index)
        brushes[index].pointAt("edges", writtenEdges[firstEdges[index]]);
    return planes[map.sides.size()];
}

std::vector<ClipPartition> writeClipTriangles(const assets::ClipMap& map, const Draft& draft) {
    return ClipTriangleWriter{map}.write(draft);
}

}  // namespace oiw::formats::zone::iw3

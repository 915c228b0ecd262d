// Blobs: tapered capsules melted into one skin, for hands and faces. The capsules define a signed
// distance, and "surface nets" turn its zero level into quads: a point in each grid cell that the surface
// crosses, and a quad across each grid edge that it crosses.
#include <algorithm>
#include <cmath>

#include "pack/models/shapes.h"

namespace oiw::pack {
namespace {

struct Capsule {
    Vec3 from{0};
    Vec3 to{0};
    Vec2 radius{0};   // at each end
    float blend = 0;  // inches over which it melts into the capsules before it
    Influences influences;

    float distanceTo(Vec3 point) const {
        const Vec3 axis = to - from;
        const float t = glm::clamp(glm::dot(point - from, axis) / (glm::dot(axis, axis) + 1e-9F), 0.0F, 1.0F);
        return glm::distance(point, from + axis * t) - glm::mix(radius.x, radius.y, t);
    }
};

using Capsules = std::vector<Capsule>;

Capsules readCapsules(const Statement& blob, const ShapeContext& context) {
    expectChildren(blob, "capsule", 1);
    Capsules capsules;
    for (const Statement& line : blob.children) {
        Fields fields{line};
        Transform frame;
        Influences influences = context.influences;
        if (const auto name = fields.name("in")) {
            const uint8_t bone = context.skeleton->find(*name, line);
            frame = context.frame.inverse() * context.skeleton->bindPose(bone).transform();
            influences = Influences::of(bone);
        }
        capsules.push_back({frame.apply(fields.vector("from")), frame.apply(fields.vector("to")),
                            fields.extent("radius", 2), fields.number("blend", 0.02F, 0.001F),
                            context.skeleton->influences(fields, influences)});
        fields.finish();
    }
    return capsules;
}

float blobDistance(const Capsules& capsules, Vec3 point) {
    float nearest = 1e6F;
    for (const Capsule& capsule : capsules) {
        const float distance = capsule.distanceTo(point);
        const float overlap = std::max(capsule.blend - std::abs(distance - nearest), 0.0F);
        nearest = std::min(nearest, distance) - overlap * overlap / (4 * capsule.blend);
    }
    return nearest;
}

// Each capsule pulls by its nearness. At a joint two are equally near, so the skin bends smoothly there.
Influences blobInfluences(const Capsules& capsules, Vec3 point) {
    constexpr float falloffInRadii = 0.18F;
    constexpr float faintest = 0.08F;
    float nearest = 1e6F;
    for (const Capsule& capsule : capsules) nearest = std::min(nearest, capsule.distanceTo(point));
    Influences sum;
    for (const Capsule& capsule : capsules) {
        const float pull =
            std::exp((nearest - capsule.distanceTo(point)) / (capsule.radius.x * falloffInRadii));
        for (size_t slot = 0; slot < sum.bones.size(); ++slot) {
            sum.add(capsule.influences.bones[slot], capsule.influences.weights[slot] * (pull - faintest));
        }
    }
    const float total = sum.weights[0] + sum.weights[1] + sum.weights[2] + sum.weights[3];
    for (float& weight : sum.weights) weight /= std::max(total, 1e-9F);
    return sum;
}

MeshPoint surfacePointNear(const Capsules& capsules, Vec3 position, float cell) {
    Vec3 normal{0};
    for (int attempt = 0; attempt < 2; ++attempt) {
        Vec3 gradient{0};
        float distance = 0;
        for (const Vec3 corner : {Vec3{1, 1, 1}, Vec3{1, -1, -1}, Vec3{-1, 1, -1}, Vec3{-1, -1, 1}}) {
            const float sample = blobDistance(capsules, position + corner * cell * 0.2F);
            gradient += corner * sample;
            distance += sample / 4;
        }
        normal = normalizeOrZero(gradient);
        position -= normal * distance;
    }
    return {position, blobInfluences(capsules, position), normal};
}

struct BlobGrid {
    Vec3 origin{0};
    float cell = 0;
    glm::ivec3 size{0};
    std::vector<uint8_t> inside;  // for each node, x fastest

    size_t indexOf(glm::ivec3 node) const {
        return (static_cast<size_t>(node.z) * size.y + node.y) * size.x + node.x;
    }
};

BlobGrid sampleGrid(const Capsules& capsules, float cell, const Statement& blob) {
    Bounds bounds;
    for (const Capsule& capsule : capsules) {
        const float reach = std::max(capsule.radius.x, capsule.radius.y) + capsule.blend + 2 * cell;
        bounds.add(
            Bounds{glm::min(capsule.from, capsule.to) - reach, glm::max(capsule.from, capsule.to) + reach});
    }
    constexpr float mostNodes = 4e6F;
    const Vec3 nodes = bounds.size() / cell + 2.0F;
    if (nodes.x * nodes.y * nodes.z > mostNodes)
        blob.fail(fmt::format("the blob needs over {} cells", mostNodes));

    BlobGrid grid{bounds.mins, cell, nodes, {}};
    grid.inside.resize(grid.indexOf({0, 0, grid.size.z}));
    // The outermost nodes stay outside, so the skin is always closed.
    for (int z = 1; z + 1 < grid.size.z; ++z) {
        for (int y = 1; y + 1 < grid.size.y; ++y) {
            for (int x = 1; x + 1 < grid.size.x; ++x) {
                const float distance = blobDistance(capsules, grid.origin + Vec3{x, y, z} * cell);
                grid.inside[grid.indexOf({x, y, z})] = distance < 0 ? 1 : 0;
                if (distance > 0) x += static_cast<int>(distance * 0.7F / cell);  // that far is surely empty
            }
        }
    }
    return grid;
}

Mesh surfaceNet(const Capsules& capsules, const BlobGrid& grid) {
    Mesh mesh;
    constexpr uint32_t none = ~0U;
    std::vector<uint32_t> pointOfCell(grid.inside.size(), none);
    const auto pointIn = [&](glm::ivec3 cell) {
        uint32_t& point = pointOfCell[grid.indexOf(cell)];
        if (point == none) {
            point = static_cast<uint32_t>(mesh.points.size());
            mesh.points.push_back(
                surfacePointNear(capsules, grid.origin + (Vec3{cell} + 0.5F) * grid.cell, grid.cell));
        }
        return point;
    };
    const std::array<glm::ivec3, 3> steps{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const auto closeOpenSides = [&](glm::ivec3 node) {
        for (size_t axis = 0; axis < 3; ++axis) {
            const glm::ivec3 u = steps[(axis + 1) % 3];
            const glm::ivec3 v = steps[(axis + 2) % 3];
            const glm::ivec3 below = node - steps[axis];
            if (grid.inside[grid.indexOf(node + steps[axis])] == 0) {
                const std::array quad{pointIn(node - u - v), pointIn(node - v), pointIn(node),
                                      pointIn(node - u)};
                mesh.addQuad(quad[0], quad[1], quad[2], quad[3]);
            }
            if (grid.inside[grid.indexOf(below)] == 0) {
                const std::array quad{pointIn(below - u - v), pointIn(below - u), pointIn(below),
                                      pointIn(below - v)};
                mesh.addQuad(quad[0], quad[1], quad[2], quad[3]);
            }
        }
    };
    for (int z = 0; z < grid.size.z; ++z) {
        for (int y = 0; y < grid.size.y; ++y) {
            for (int x = 0; x < grid.size.x; ++x) {
                if (grid.inside[grid.indexOf({x, y, z})] != 0) closeOpenSides({x, y, z});
            }
        }
    }
    return mesh;
}

}  // namespace

Mesh makeBlob(Fields& fields, const ShapeContext& context) {
    const float cell = fields.extent("cell", 1).x;
    const Capsules capsules = readCapsules(fields.statement(), context);
    Mesh mesh = surfaceNet(capsules, sampleGrid(capsules, cell, fields.statement()));
    mesh.tidy();
    return simplified(mesh, fields.number("error", cell / 8, 0));
}

}  // namespace oiw::pack

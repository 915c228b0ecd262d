// Shapes that fill an ellipsoid: solid balls, and clouds of leaves.
#include <cmath>

#include "base/random.h"
#include "pack/models/shapes.h"

namespace oiw::pack {
namespace {

Vec3 randomDirection(base::Random& random) {
    const float z = random.between(-1, 1);
    const float yaw = random.between(0, 360);
    return {Vec2{cosDegrees(yaw), sinDegrees(yaw)} * std::sqrt(1 - z * z), z};
}

// Six grids, from -1 to 1. Points on the cube's edges come out equal bit for bit, so they can be merged.
Mesh gridCube(uint32_t divisions) {
    Mesh mesh;
    const auto coordinate = [&](uint32_t step) {
        return static_cast<float>(step * 2) / static_cast<float>(divisions) - 1;
    };
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const int flip = face % 2;
        for (uint32_t row = 0; row <= divisions; ++row) {
            for (uint32_t column = 0; column <= divisions; ++column) {
                Vec3 position{flip == 0 ? 1.0F : -1.0F};
                position[(axis + 1 + flip) % 3] = coordinate(column);
                position[(axis + 2 - flip) % 3] = coordinate(row);
                const auto at = static_cast<uint32_t>(mesh.points.size());
                mesh.points.push_back({position});
                if (row > 0 && column > 0) mesh.addQuad(at - divisions - 2, at - divisions - 1, at, at - 1);
            }
        }
    }
    return mesh;
}

}  // namespace

Vec3 ontoRoundedCube(Vec3 direction, float exponent) {
    const Vec3 size = glm::abs(direction);
    const float sum = std::pow(size.x, exponent) + std::pow(size.y, exponent) + std::pow(size.z, exponent);
    return direction / std::pow(sum, 1 / exponent);
}

Mesh makeBall(Fields& fields, const ShapeContext& context) {
    const Vec3 radius = fields.extent("radius", 3);
    const float squareness = fields.number("square", 2, 1, 16);
    const std::vector<float> lumps = fields.numbers("lumps", 2, 2);
    Mesh mesh = gridCube(static_cast<uint32_t>(fields.count("divisions", 3, 1, 32)));
    mesh.crease = 75;
    for (MeshPoint& point : mesh.points) {
        point.influences = context.influences;
        point.position = ontoRoundedCube(point.position, squareness) * radius;
        if (lumps.empty()) continue;
        const Vec3 place =
            point.position / std::max(lumps[1], 0.01F) + static_cast<float>(context.seed) * 3.17F;
        const float height = shapeNoise(place) + 0.4F * shapeNoise(place * 2.3F);
        point.position += normalizeOrZero(point.position / (radius * radius)) * height * lumps[0];
        point.shade = glm::clamp(0.9F + 0.2F * height, 0.0F, 1.0F);
    }
    return mesh;
}

Mesh makeFoliage(Fields& fields, const ShapeContext& context) {
    const Vec3 radius = fields.extent("radius", 3);
    const float cardSize = fields.extent("size", 1).x;
    const int cards = fields.count("cards", 24, 1, 1024);
    base::Random random{context.seed};
    Mesh mesh{.mapping = Mapping::Cards};
    for (int card = 0; card < cards; ++card) {
        const Vec3 outward = randomDirection(random);
        const float depth = random.between(0.45F, 1);
        const Vec3 facing = normalizeOrZero(outward + randomDirection(random) * 0.8F);
        const Vec3 across = normalizeOrZero(glm::cross(facing, randomDirection(random)));
        const Axes axes{across, glm::cross(facing, across), facing};
        const float size = cardSize * random.between(0.8F, 1.2F);
        const float shade = random.between(0.85F, 1) * (0.55F + 0.3F * depth + 0.15F * outward.z);
        const auto first = static_cast<uint32_t>(mesh.points.size());
        for (const Vec2 uv : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
            const Vec3 position = outward * radius * depth + axes.toWorld({(uv - 0.5F) * size, 0});
            // Lit as the whole cloud is, a card does not show as a flat sheet.
            const Vec3 normal = normalizeOrZero(position / radius + Vec3{0, 0, 0.6F});
            mesh.points.push_back({position, context.influences, normal, uv, shade});
        }
        mesh.addQuad(first, first + 1, first + 2, first + 3);
    }
    return mesh;
}

}  // namespace oiw::pack

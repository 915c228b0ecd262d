// Lofts: a skin over a row of rings. Limbs, straps, stocks and tree trunks are all lofts.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "pack/models/shapes.h"
#include "pack/models/spline.h"

namespace oiw::pack {
namespace {

struct LoftRing {
    Vec3 centre{0};
    Vec2 radius{0};
    Influences influences;
    float along = 0;  // inches from the first ring
};

std::vector<LoftRing> readRings(const Statement& loft, const ShapeContext& context) {
    expectChildren(loft, "ring", 2);
    std::vector<LoftRing> rings;
    for (const Statement& line : loft.children) {
        Fields fields{line};
        LoftRing ring{fields.vector("at"), fields.extent("radius", 2),
                      context.skeleton->influences(fields, context.influences)};
        fields.finish();
        if (!rings.empty()) ring.along = rings.back().along + glm::distance(rings.back().centre, ring.centre);
        rings.push_back(ring);
    }
    return rings;
}

std::vector<LoftRing> withRingsBetween(const std::vector<LoftRing>& rings, int steps) {
    std::vector<LoftRing> result;
    for (size_t i = 0; i + 1 < rings.size(); ++i) {
        const LoftRing& a = rings[i == 0 ? 0 : i - 1];
        const LoftRing& b = rings[i];
        const LoftRing& c = rings[i + 1];
        const LoftRing& d = rings[std::min(i + 2, rings.size() - 1)];
        const std::array places{a.along, b.along, c.along, d.along};
        for (int step = 0; step < steps; ++step) {
            const float fraction = static_cast<float>(step) / static_cast<float>(steps);
            const float along = glm::mix(b.along, c.along, fraction);
            result.push_back({splineAt(places, std::array{a.centre, b.centre, c.centre, d.centre}, along),
                              splineAt(places, std::array{a.radius, b.radius, c.radius, d.radius}, along),
                              b.influences.mixedWith(c.influences, fraction), along});
        }
    }
    result.push_back(rings.back());
    return result;
}

// From -1 in a crease to about 1 on a ridge. Cloth folds run round a limb, slanting, and are rounded on
// top and sharp at the bottom: hence noise that is stretched, sheared and rectified.
float foldHeight(Vec2 around, float along, uint32_t seed) {
    const float slant = around.y * 0.6F * sinDegrees(along * 70) + around.x * 0.3F;
    const float noise =
        shapeNoise({around * 0.75F + 0.37F, along + slant + static_cast<float>(seed) * 7.31F});
    return std::min(std::abs(noise) * 4.5F, 2.0F) - 1;
}

}  // namespace

Mesh makeLoft(Fields& fields, const ShapeContext& context) {
    const auto sides = static_cast<uint32_t>(fields.count("sides", 12, 3, 64));
    const float squareness = fields.number("square", 2, 1, 16);
    const Vec3 fixedDirection = normalizeOrZero(fields.vector("along"));
    const Vec3 sideHint = fields.vector("side", {0, 1, 0});
    const std::vector<float> folds = fields.numbers("folds", 2, 2);
    const std::vector<LoftRing> rings =
        withRingsBetween(readRings(fields.statement(), context), fields.count("steps", 1, 1, 16));

    Mesh mesh{.mapping = Mapping::Wrapped, .crease = 65};
    for (size_t i = 0; i < rings.size(); ++i) {
        const LoftRing& ring = rings[i];
        const Vec3 path = rings[std::min(i + 1, rings.size() - 1)].centre - rings[i == 0 ? 0 : i - 1].centre;
        const Vec3 forward = fixedDirection == Vec3{0} ? normalizeOrZero(path) : fixedDirection;
        const Vec3 up = normalizeOrZero(glm::cross(forward, sideHint));
        if (up == Vec3{0}) fields.statement().fail("the loft runs along its own 'side'");
        const Vec3 side = glm::cross(up, forward);
        mesh.girth +=
            (ring.radius.x + ring.radius.y) * std::numbers::pi_v<float> / static_cast<float>(rings.size());

        for (uint32_t index = 0; index < sides; ++index) {
            // Half a step round, so that four sides make a flat strap rather than a diamond.
            const float around = (static_cast<float>(index) + 0.5F) / static_cast<float>(sides);
            const Vec2 circle{cosDegrees(around * 360), sinDegrees(around * 360)};
            Vec2 offset = Vec2{ontoRoundedCube({circle, 0}, squareness)} * ring.radius;
            float shade = 1;
            if (!folds.empty()) {
                const float height = foldHeight(circle, ring.along / std::max(folds[1], 0.01F), context.seed);
                offset += circle * height * folds[0] * 0.5F;
                shade = 0.9F + 0.1F * height;
            }
            mesh.points.push_back({.position = ring.centre + side * offset.x + up * offset.y,
                                   .influences = ring.influences,
                                   .uv{around, ring.along},
                                   .shade = shade});
        }
    }
    mesh.joinRings(sides);
    mesh.capRings(sides);
    return mesh;
}

}  // namespace oiw::pack

// Boxes, extrusions and lathed shapes.
#include <algorithm>
#include <numbers>
#include <numeric>

#include "pack/models/shapes.h"

namespace oiw::pack {
namespace {

using Contour = std::vector<Vec2>;

float turnOf(Vec2 a, Vec2 b, Vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

Vec2 directionOf(Vec2 vector) {
    return normalizeOrZero({vector, 0});
}

struct OutlineCorner {
    Vec2 position;
    float rounding = 0;
};

std::vector<OutlineCorner> readCorners(const Statement& shape, size_t fewest) {
    constexpr size_t mostCorners = 256;
    expectChildren(shape, "points", 1);
    std::vector<OutlineCorner> corners;
    for (const Statement& line : shape.children) {
        Fields fields{line};
        const std::vector<float> values = fields.leadingNumbers(2, mostCorners * 2);
        if (values.size() % 2 != 0) line.fail("'points' takes pairs of numbers");
        const float rounding = shape.keyword == "extrude" ? fields.number("round", 0, 0) : 0;
        fields.finish();
        for (size_t i = 0; i < values.size(); i += 2)
            corners.push_back({{values[i], values[i + 1]}, rounding});
    }
    if (corners.size() < fewest || corners.size() > mostCorners) {
        shape.fail(fmt::format("'{}' takes {} to {} points", shape.keyword, fewest, mostCorners));
    }
    return corners;
}

// Anticlockwise, with each rounded corner cut into three segments of a parabola.
Contour roundedOutline(const std::vector<OutlineCorner>& corners, float bevel) {
    Contour outline;
    float area = 0;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 at = corners[i].position;
        const Vec2 before = corners[(i + corners.size() - 1) % corners.size()].position;
        const Vec2 after = corners[(i + 1) % corners.size()].position;
        area += turnOf(Vec2{0}, at, after);
        if (corners[i].rounding <= 0) {
            outline.push_back(at);
            continue;
        }
        // A curve tighter than the bevel would turn inside out on the flat face.
        const float reach = std::max(corners[i].rounding, bevel * 1.5F);
        const auto towards = [&](Vec2 other) {
            return at + directionOf(other - at) * std::min(reach, glm::distance(at, other) * 0.48F);
        };
        for (const float t : {0.0F, 1.0F / 3, 2.0F / 3, 1.0F}) {
            outline.push_back(glm::mix(glm::mix(towards(before), at, t), glm::mix(at, towards(after), t), t));
        }
    }
    if (area < 0) std::ranges::reverse(outline);
    return outline;
}

Contour insetOutline(const Contour& outline, float distance) {
    Contour inset;
    for (size_t i = 0; i < outline.size(); ++i) {
        const Vec2 in = directionOf(outline[i] - outline[(i + outline.size() - 1) % outline.size()]);
        const Vec2 out = directionOf(outline[(i + 1) % outline.size()] - outline[i]);
        const Vec2 mitre = (in + out) / std::max(1 + glm::dot(in, out), 0.3F);
        inset.push_back(outline[i] + Vec2{-mitre.y, mitre.x} * distance);
    }
    return inset;
}

// Ear clipping. The ear with the shortest cut goes first, which avoids most slivers.
std::vector<Triangle> fillOutline(const Contour& outline, const Statement& shape) {
    std::vector<uint32_t> left(outline.size());
    std::iota(left.begin(), left.end(), 0);
    const auto earAt = [&](size_t i) {
        return Triangle{left[(i + left.size() - 1) % left.size()], left[i], left[(i + 1) % left.size()]};
    };
    const auto isEar = [&](const Triangle& ear) {
        const Vec2 a = outline[ear[0]];
        const Vec2 b = outline[ear[1]];
        const Vec2 c = outline[ear[2]];
        return turnOf(a, b, c) >= -1e-7F && std::ranges::none_of(left, [&](uint32_t other) {
                   const Vec2 p = outline[other];
                   return turnOf(a, b, p) > 0 && turnOf(b, c, p) > 0 && turnOf(c, a, p) >= 0 &&
                          other != ear[0] && other != ear[2];
               });
    };
    std::vector<Triangle> triangles;
    while (left.size() >= 3) {
        size_t best = left.size();
        float shortest = std::numeric_limits<float>::max();
        for (size_t i = 0; i < left.size(); ++i) {
            const Triangle ear = earAt(i);
            const float cut = glm::distance(outline[ear[0]], outline[ear[2]]);
            if (cut < shortest && isEar(ear)) {
                best = i;
                shortest = cut;
            }
        }
        if (best == left.size()) shape.fail("the outline crosses itself");
        triangles.push_back(earAt(best));
        left.erase(left.begin() + static_cast<ptrdiff_t>(best));
    }
    return triangles;
}

// Sweeps an outline in the xz plane along y. The two faces have the outline `face`.
Mesh sweptOutline(const Contour& rim, const Contour& face, float width, float bevel,
                  const ShapeContext& context) {
    Mesh mesh;
    const auto addRing = [&](const Contour& ring, float y) {
        for (const Vec2 point : ring) mesh.points.push_back({{point.x, y, point.y}, context.influences});
    };
    addRing(face, -width / 2);
    addRing(rim, bevel - width / 2);
    addRing(rim, width / 2 - bevel);
    addRing(face, width / 2);
    mesh.joinRings(static_cast<uint32_t>(rim.size()));
    return mesh;
}

}  // namespace

void expectChildren(const Statement& shape, std::string_view keyword, size_t fewest) {
    constexpr size_t most = 256;
    for (const Statement& child : shape.children) {
        if (child.keyword != keyword)
            child.fail(fmt::format("'{}' cannot hold '{}'", shape.keyword, child.keyword));
    }
    if (shape.children.size() < fewest || shape.children.size() > most) {
        shape.fail(fmt::format("'{}' holds {} to {} of '{}'", shape.keyword, fewest, most, keyword));
    }
}

Mesh makeBox(Fields& fields, const ShapeContext& context) {
    const Vec3 half = fields.extent("size", 3) / 2.0F;
    const float bevel = fields.number("bevel", 0, 0, std::min({half.x, half.y, half.z}));
    const float x = half.x - bevel;
    const float z = half.z - bevel;
    const Contour rim{{half.x, -z}, {half.x, z},   {x, half.z},   {-x, half.z},
                      {-half.x, z}, {-half.x, -z}, {-x, -half.z}, {x, -half.z}};
    const Contour face{{x, -z}, {x, z}, {x, z}, {-x, z}, {-x, z}, {-x, -z}, {-x, -z}, {x, -z}};
    Mesh mesh = sweptOutline(rim, face, half.y * 2, bevel, context);
    mesh.capRings(static_cast<uint32_t>(rim.size()));
    mesh.crease = 58;  // the triangles at the corners lean 55 degrees from the faces
    return mesh;
}

Mesh makeExtrusion(Fields& fields, const ShapeContext& context) {
    const float width = fields.extent("width", 1).x;
    const float bevel = fields.number("bevel", 0, 0, width / 2);
    const Contour rim = roundedOutline(readCorners(fields.statement(), 3), bevel);
    Mesh mesh = sweptOutline(rim, insetOutline(rim, bevel), width, bevel, context);
    const auto back = static_cast<uint32_t>(mesh.points.size() - rim.size());
    for (const auto& [a, b, c] : fillOutline(rim, fields.statement())) {
        mesh.triangles.push_back({a, c, b});
        mesh.triangles.push_back({back + a, back + b, back + c});
    }
    return mesh;
}

Mesh makeLathe(Fields& fields, const ShapeContext& context) {
    const auto sides = static_cast<uint32_t>(fields.count("sides", 12, 3, 64));
    Mesh mesh{.mapping = Mapping::Wrapped, .crease = std::max(50.0F, 400.0F / static_cast<float>(sides))};
    for (const OutlineCorner& corner : readCorners(fields.statement(), 2)) {
        const float x = corner.position.x;
        const float radius = corner.position.y;
        mesh.girth = std::max(mesh.girth, radius * 2 * std::numbers::pi_v<float>);
        for (uint32_t side = 0; side < sides; ++side) {
            const float around = static_cast<float>(side) / static_cast<float>(sides);
            mesh.points.push_back(
                {.position{x, radius * cosDegrees(around * 360), radius * sinDegrees(around * 360)},
                 .influences = context.influences,
                 .uv{around, x}});
        }
    }
    mesh.joinRings(sides);
    if (!fields.flag("open")) mesh.capRings(sides);
    return mesh;
}

}  // namespace oiw::pack

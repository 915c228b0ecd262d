#include "pack/models/icons.h"

#include <algorithm>
#include <bit>

#include "pack/materials.h"
#include "pack/models/fields.h"
#include "pack/paint/encode.h"

namespace oiw::pack {
namespace {

constexpr int iconSamples = 2;  // each way, for each texel
constexpr float nothingThere = 1e9F;

struct IconCorner {
    Vec3 position;  // across, down and away
    float light = 0;
};

std::vector<IconCorner> cornersInView(const assets::Model& model, Fields& fields) {
    const Vec3 from = fields.vector("from", {0, 90, 0});
    const Axes view = toAxes({from.x, from.y, from.z});
    const std::optional<std::string> only = fields.name("only");
    fields.flag("hide");
    const std::vector<std::string> hidden = fields.remaining();
    std::vector<IconCorner> corners;
    for (const assets::ModelSurface& surface : model.lods.front().surfaces) {
        const std::string& bone = model.bones[surface.rigidRuns.empty() ? 0 : surface.rigidRuns[0].bone].name;
        if (bone != only.value_or(bone) || std::ranges::count(hidden, bone) != 0) continue;
        for (const uint16_t index : surface.indices) {
            const assets::ModelVertex vertex = surface.vertices[index];
            const Vec3 seen = view.toLocal(vertex.position);
            const Vec3 normal = view.toLocal(assets::unpackVector(vertex.normal));
            const float tone = 0.55F + 0.85F * std::min(static_cast<float>(vertex.colour[1]) / 255, 0.6F);
            corners.push_back(
                {{-seen.y, -seen.z, seen.x}, tone * (0.66F - 0.24F * normal.x + 0.26F * normal.z)});
        }
    }
    if (corners.empty()) fields.statement().fail("the icon shows nothing");
    return corners;
}

void fitCorners(std::vector<IconCorner>& corners, Size size) {
    Bounds bounds;
    for (const IconCorner& corner : corners) bounds.add(corner.position);
    const Vec2 picture{size.width, size.height};
    const Vec2 scales = (picture - picture.y / 8) / glm::max(Vec2{bounds.size()}, 0.01F);
    for (IconCorner& corner : corners) {
        corner.position =
            (corner.position - bounds.centre()) * std::min(scales.x, scales.y) + Vec3{picture / 2.0F, 0};
    }
}

void drawIconTriangle(std::span<const IconCorner> three, Plane& depth, Plane& light) {
    const auto edge = [](Vec3 from, Vec3 to, Vec2 at) {
        return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
    };
    const Vec3 a = three[0].position;
    const Vec3 b = three[1].position;
    const Vec3 c = three[2].position;
    const float area = edge(a, b, c);
    if (std::abs(area) < 1e-6F) return;
    const glm::ivec2 first{glm::min(a, glm::min(b, c))};
    const glm::ivec2 last{glm::max(a, glm::max(b, c))};
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Vec2 at = Vec2{x, y} + 0.5F;
            const Vec3 shares = Vec3{edge(b, c, at), edge(c, a, at), edge(a, b, at)} / area;
            const float away = glm::dot(shares, {a.z, b.z, c.z});
            if (std::min({shares.x, shares.y, shares.z}) < 0 || away >= depth.row(y)[x]) continue;
            depth.row(y)[x] = away;
            light.row(y)[x] = glm::dot(shares, {three[0].light, three[1].light, three[2].light});
        }
    }
}

// Light, with a dark rim that sets it off from any background.
RgbaPlanes paintIcon(std::vector<IconCorner> corners, Size size, Vec3 tint) {
    const Size fine{size.width * iconSamples, size.height * iconSamples};
    fitCorners(corners, fine);
    Plane depth = Plane::filled(fine, nothingThere);
    Plane light = Plane::filled(fine, 0);
    for (size_t first = 0; first < corners.size(); first += 3)
        drawIconTriangle(std::span{corners}.subspan(first, 3), depth, light);

    const Plane cover = halve(mapPlanes([](float away) { return away < nothingThere ? 1.0F : 0.0F; }, depth));
    const Plane alpha = mapPlanes([](float inside, float near) { return std::max(inside, near * 0.7F); },
                                  cover, blur(cover, 1));
    const Plane grey = mapPlanes([](float lit, float shown) { return clampTo(lit / (shown + 1e-3F), 0, 1); },
                                 halve(light), alpha);
    const auto channel = [&](float share) { return mapPlanes([=](float lit) { return lit * share; }, grey); };
    return {channel(tint.x), channel(tint.y), channel(tint.z), alpha};
}

}  // namespace

void addIcon(const Statement& icon, assets::Bundle& bundle) {
    Fields fields{icon, 2};
    const auto model = std::ranges::find(bundle.models, icon.word(1), &assets::Model::name);
    if (model == bundle.models.end()) icon.fail(fmt::format("there is no model '{}'", icon.word(1)));
    if (std::ranges::count(bundle.materials, icon.word(0), &assets::Material::name) != 0)
        icon.fail("there is already an icon of this name");
    const Vec3 sides = fields.extent("size", 2);
    for (const float side : {sides.x, sides.y}) {
        if (side < 16 || side > 512 || !std::has_single_bit(static_cast<unsigned>(side)))
            icon.fail("a side must be a power of two from 16 to 512");
    }
    if (sides.x < sides.y) icon.fail("an icon cannot be higher than it is wide");
    const Vec3 tint = glm::clamp(fields.vector("tint", Vec3{1}), 0.0F, 1.0F);
    const RgbaPlanes picture = paintIcon(cornersInView(*model, fields),
                                         {static_cast<int>(sides.x), static_cast<int>(sides.y)}, tint);

    assets::Material material = fontMaterial(icon.word(0));
    material.colourMap.image = "oiw_" + material.name;
    bundle.images.push_back({material.colourMap.image, encodeWithMips(picture, assets::PixelFormat::Dxt5)});
    bundle.materials.push_back(std::move(material));
}

}  // namespace oiw::pack

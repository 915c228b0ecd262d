// Physics presets, what bullets and physics see of a model, and a map's models that collide or come loose.
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {
namespace {

void exchangeBounds(const Exchange& io, Bounds& bounds) {
    io.value("mins", bounds.mins);
    io.value("maxs", bounds.maxs);
}

void exchangeHitSurface(const Exchange& io, assets::HitSurface& surface) {
    io.value("bone", surface.bone);
    exchangeBounds(io, surface.bounds);
    io.value("contents", surface.contents);
    io.value("surfaceFlags", surface.surfaceFlags);
    io.bulk("triangles", surface.triangles);
    io.derived("triangleCount", surface.triangles.size());
}

void exchangeShape(const Exchange& io, assets::PhysicsShape& shape) {
    io.value("type", shape.type);
    io.value("axes", shape.placement.axes);
    io.value("offset", shape.placement.origin);
    io.value("halfLengths", shape.halfLengths);
    const auto brush = io.pointee("brush", !shape.brush.empty());
    if (!brush) return;
    exchangeBounds(*brush, shape.brush);
    brush->list("sides", "sideCount", shape.brushSides, [](const Exchange& side, Vec4& plane) {
        const Exchange stored = side.child("plane");
        Vec3 normal{plane};
        stored.value("normal", normal);
        stored.value("distance", plane.w);
        plane = {normal, plane.w};
    });
}

// A bone that cannot be hit has a radius of zero.
void exchangeHitBox(const Exchange& io, Bounds& box) {
    float radiusSquared = box.empty() ? 0 : glm::dot(box.size(), box.size()) / 4;
    io.value("radiusSquared", radiusSquared);
    if (radiusSquared == 0) return;
    exchangeBounds(io, box);
    io.derived("centre", box.centre());
}

void exchangeHitLocations(const Exchange& io, std::vector<assets::Bone>& bones) {
    std::vector<uint8_t> locations;
    locations.reserve(bones.size());
    for (const assets::Bone& bone : bones) locations.push_back(bone.hitLocation);
    base::Bytes stored{std::move(locations)};
    io.bulk("hitLocations", stored);
    for (size_t bone = 0; bone < stored.size(); ++bone) {
        if (stored[bone] >= assets::hitLocationCount) base::fail("there is no hit location {}", stored[bone]);
        bones[bone].hitLocation = stored[bone];
    }
}

void exchangeClutter(const Exchange& io, assets::Clutter& clutter) {
    constexpr int loose = 1;
    constexpr int destructible = 2;
    int type = clutter.isDestructible ? destructible : loose;
    io.value("type", type);
    clutter.isDestructible = type == destructible;
    io.text("model", clutter.model);
    io.value("brushModel", clutter.brushModel);
    io.value("origin", clutter.origin);
    io.value("rotation", clutter.rotation);
    io.value("health", clutter.health);
    io.value("contents", clutter.contents);
    io.text("physicsPreset", clutter.physicsPreset);
    io.value("mass", clutter.mass);
    io.text("destroyEffect", clutter.destroyEffect);
    if (const auto pieces = io.pointee("pieces", !clutter.pieces.empty())) {
        pieces->list("pieces", "count", clutter.pieces, [](const Exchange& element, auto& piece) {
            element.text("model", piece.first);
            element.value("offset", piece.second);
        });
    }
}

}  // namespace

void exchange(const Exchange& io, assets::PhysicsPreset& preset) {
    io.value("type", preset.type);
    io.value("mass", preset.mass);
    io.value("bounce", preset.bounce);
    io.value("friction", preset.friction);
    io.value("bulletForceScale", preset.bulletForceScale);
    io.value("explosiveForceScale", preset.explosiveForceScale);
    io.text("soundPrefix", preset.soundPrefix);
    io.value("piecesSpread", preset.piecesSpread);
    io.value("piecesUpwardSpeed", preset.piecesUpwardSpeed);
    io.value("cylinder", preset.isCylinder);
}

void exchangePhysics(const Exchange& io, assets::Model& model) {
    io.value("contents", model.contents);
    io.list("collisionSurfaces", "collisionSurfaceCount", model.hitSurfaces, exchangeHitSurface);
    if (io.isReading())
        std::erase_if(model.hitSurfaces, [](const auto& surface) { return surface.bone < 0; });
    io.text("physicsPreset", model.physicsPreset);
    if (const auto shapes = io.pointee("physicsShapes", !model.physicsShapes.empty())) {
        shapes->list("shapes", "count", model.physicsShapes, exchangeShape);
        shapes->value("mass", model.mass);
    }
    auto bone = model.bones.begin();
    for (const Exchange& box : io.elements("boneBounds", model.bones.size()))
        exchangeHitBox(box, (bone++)->hitBox);
    exchangeHitLocations(io, model.bones);
}

void exchangePlacedModels(const Exchange& io, assets::ClipMap& map) {
    io.list("staticModels", "staticModelCount", map.solidModels,
            [](const Exchange& element, assets::SolidModel& solid) {
                element.text("model", solid.model);
                element.value("origin", solid.origin);
                element.value("inverseScaledAxes", solid.inverseAxes);
                exchangeBounds(element, solid.bounds);
            });

    std::array<std::vector<assets::Clutter>, 2> kinds;  // models, then brushes
    for (assets::Clutter& clutter : map.clutter)
        kinds[clutter.brushModel == 0 ? 0 : 1].push_back(std::move(clutter));
    map.clutter.clear();
    for (uint32_t kind = 0; kind < kinds.size(); ++kind) {
        size_t count = kinds[kind].size();
        io.value("dynamicCounts", count, kind);
        const std::vector<Exchange> structs =
            io.elements(kind == 0 ? "dynamicModels" : "dynamicBrushes", count);
        kinds[kind].resize(structs.size());
        for (size_t index = 0; index < structs.size(); ++index)
            exchangeClutter(structs[index], map.clutter.emplace_back(std::move(kinds[kind][index])));
    }
}

}  // namespace oiw::formats::zone::iw3

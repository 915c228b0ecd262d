#include "scene/fx/surfaces.h"

#include <map>

#include "assets/stand_ins.h"
#include "scene/fx/emitter.h"

namespace oiw::scene {
namespace {

constexpr uint32_t trianglesInPiece = 16;
constexpr size_t mostPieces = 1 << 20;
// How many triangles one mark may look at, which keeps a thicket of detailed models from costing a frame.
constexpr int64_t mostLookedAt = 12'000;

// Not the sky, water, leaves, fences or the map's own decals.
bool takesMarks(const assets::Library& library, const assets::MapMaterial& wanted) {
    const assets::Material material = assets::resolveMaterial(library, wanted).material;
    const assets::RenderState& state = material.state;
    const bool isSolid = !state.blends() && state.alphaTest == assets::AlphaTest::None;
    return (material.shading == assets::Shading::Lit || material.shading == assets::Shading::Unlit) &&
           (wanted.surfaceFlags & assets::surface_flags::noMarks) == 0 && state.polygonOffset == 0 &&
           (isSolid || material.surfaceType == assets::SurfaceType::Glass);
}

Bounds boxOf(const std::array<Vec3, 3>& corners) {
    return {glm::min(glm::min(corners[0], corners[1]), corners[2]),
            glm::max(glm::max(corners[0], corners[1]), corners[2])};
}

}  // namespace

MarkableSurfaces::MarkableSurfaces(const assets::Library& library, const assets::GfxWorld& world)
    : world_{world} {
    std::vector<collision::BoxTree::Item> items;
    if (!world.brushModels.empty()) addWorld(library, items);
    addModels(library, items);
    std::erase_if(
        items, [](const auto& item) { return !isInReach(item.bounds.mins) || !isInReach(item.bounds.maxs); });
    tree_ = collision::BoxTree{std::move(items)};
}

std::array<Vec3, 3> MarkableSurfaces::cornersOf(const Piece& piece, uint32_t triangle) const {
    const auto corner = [&](uint32_t index) {
        return piece.ofModel != nullptr
                   ? piece.ofModel->vertices[piece.ofModel->indices[index]].position
                   : world_.vertices[piece.firstVertex + world_.indices[piece.firstIndex + index]].position;
    };
    return {corner(triangle * 3), corner(triangle * 3 + 1), corner(triangle * 3 + 2)};
}

Bounds MarkableSurfaces::boundsOf(const Piece& piece, uint32_t firstTriangle) const {
    Bounds bounds;
    const uint32_t end = std::min(firstTriangle + trianglesInPiece, piece.triangleCount);
    for (uint32_t triangle = firstTriangle; triangle < end; ++triangle)
        bounds.add(boxOf(cornersOf(piece, triangle)));
    return bounds;
}

MarkableSurfaces::Piece MarkableSurfaces::pieceOf(const assets::ModelSurface& surface) {
    const Piece piece{.ofModel = &surface,
                      .triangleCount = static_cast<uint32_t>(surface.indices.size() / 3),
                      .firstBox = static_cast<uint32_t>(modelBoxes_.size())};
    for (uint32_t first = 0; first < piece.triangleCount; first += trianglesInPiece)
        modelBoxes_.push_back(boundsOf(piece, first));
    return piece;
}

void MarkableSurfaces::addWorld(const assets::Library& library,
                                std::vector<collision::BoxTree::Item>& items) {
    std::vector<std::optional<bool>> markable(world_.materials.size());
    const assets::BrushModel& model = world_.brushModels.front();
    for (const auto& surface : std::span{world_.surfaces}.subspan(model.firstSurface, model.surfaceCount)) {
        std::optional<bool>& takes = markable[surface.material];
        if (!takes) takes = takesMarks(library, world_.materials[surface.material]);
        for (uint32_t first = 0; *takes && first < surface.triangleCount; first += trianglesInPiece) {
            const Piece piece{.firstVertex = surface.firstVertex,
                              .firstIndex = surface.firstIndex + first * 3,
                              .triangleCount = std::min(trianglesInPiece, surface.triangleCount - first)};
            items.push_back({boundsOf(piece, 0), 1, static_cast<uint32_t>(pieces_.size())});
            pieces_.push_back(piece);
        }
    }
}

void MarkableSurfaces::addModels(const assets::Library& library,
                                 std::vector<collision::BoxTree::Item>& items) {
    struct Kind {
        Bounds bounds;
        std::vector<Piece> surfaces;
    };
    std::map<std::string_view, Kind> kinds;
    for (const assets::StaticModel& placed : world_.staticModels) {
        const auto [entry, isNew] = kinds.try_emplace(placed.model);
        Kind& kind = entry->second;
        const assets::Model* model = isNew ? assets::resolveModel(library, placed.model) : nullptr;
        if (model != nullptr && !model->lods.empty()) {
            kind.bounds = model->bounds;
            for (const assets::ModelSurface& surface : model->lods.front().surfaces) {
                if (takesMarks(library, {surface.material})) kind.surfaces.push_back(pieceOf(surface));
            }
        }
        if (placed.scale <= 0 || pieces_.size() > mostPieces) continue;
        const Axes& axes = placed.placement.axes;
        const Vec3 centre = placed.placement.apply(kind.bounds.centre() * placed.scale);
        const Vec3 half = Axes{glm::abs(axes.forward), glm::abs(axes.left), glm::abs(axes.up)}.toWorld(
            kind.bounds.size() * (placed.scale / 2));
        for (const Piece& surface : kind.surfaces) {
            items.push_back({{centre - half, centre + half}, 1, static_cast<uint32_t>(pieces_.size())});
            pieces_.emplace_back(surface).placed = &placed;
        }
    }
}

void MarkableSurfaces::gather(Vec3 centre, float radius, std::vector<Triangle>& found) const {
    int64_t allowance = mostLookedAt;
    tree_.sweep({.centre = centre, .halfSize = Vec3{radius}, .mask = 1}, [&](uint32_t id) {
        const Piece& piece = pieces_[id];
        const assets::StaticModel* placed = piece.placed;
        if (placed != nullptr && piece.triangleCount > allowance) return 1.0F;
        allowance -= piece.triangleCount;
        const Vec3 middle =
            placed != nullptr ? placed->placement.inverse().apply(centre) / placed->scale : centre;
        const float half = placed != nullptr ? radius / placed->scale : radius;
        const Bounds box{middle - half, middle + half};
        for (uint32_t triangle = 0; triangle < piece.triangleCount; ++triangle) {
            if (placed != nullptr && triangle % trianglesInPiece == 0 &&
                !modelBoxes_[piece.firstBox + triangle / trianglesInPiece].overlaps(box)) {
                triangle += trianglesInPiece - 1;
                continue;
            }
            std::array<Vec3, 3> corners = cornersOf(piece, triangle);
            if (!boxOf(corners).overlaps(box)) continue;
            if (found.size() == found.capacity()) return -1.0F;
            for (Vec3& corner : corners)
                corner = placed != nullptr ? placed->placement.apply(corner * placed->scale) : corner;
            found.push_back({corners, placed != nullptr});
        }
        return allowance > -mostLookedAt ? 1.0F : -1.0F;
    });
}

}  // namespace oiw::scene

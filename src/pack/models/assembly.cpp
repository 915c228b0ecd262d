#include "pack/models/assembly.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <meshoptimizer.h>

#include "pack/models/occlusion.h"
#include "pack/models/shading.h"

namespace oiw::pack {
namespace {

struct IndexedCorners {
    std::vector<Corner> vertices;
    std::vector<uint32_t> indices;
};

// Merges equal corners, and orders triangles and vertices for the GPU's caches.
IndexedCorners indexCorners(const std::vector<Corner>& corners) {
    IndexedCorners result{{}, std::vector<uint32_t>(corners.size())};
    auto& [vertices, indices] = result;
    vertices.resize(meshopt_generateVertexRemap(indices.data(), nullptr, indices.size(), corners.data(),
                                                corners.size(), sizeof(Corner)));
    meshopt_remapVertexBuffer(vertices.data(), corners.data(), corners.size(), sizeof(Corner),
                              indices.data());
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(), vertices.data(),
                                vertices.size(), sizeof(Corner));
    return result;
}

// The directions in which u and v grow.
struct TextureAxes {
    Vec3 u{0};
    Vec3 v{0};
};

std::vector<TextureAxes> textureAxesOf(const IndexedCorners& mesh) {
    std::vector<TextureAxes> axes(mesh.vertices.size());
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const Corner& a = mesh.vertices[mesh.indices[first]];
        const Corner& b = mesh.vertices[mesh.indices[first + 1]];
        const Corner& c = mesh.vertices[mesh.indices[first + 2]];
        const Vec2 toB = b.uv - a.uv;
        const Vec2 toC = c.uv - a.uv;
        const float sign = toB.x * toC.y < toB.y * toC.x ? -1 : 1;
        for (size_t i = first; i < first + 3; ++i) {
            axes[mesh.indices[i]].u +=
                ((b.position - a.position) * toC.y - (c.position - a.position) * toB.y) * sign;
            axes[mesh.indices[i]].v +=
                ((c.position - a.position) * toB.x - (b.position - a.position) * toC.x) * sign;
        }
    }
    return axes;
}

assets::ModelVertex packCorner(const Corner& corner, const TextureAxes& axes, float brightness) {
    const auto across = [&](Vec3 direction) {
        return normalizeOrZero(
            glm::cross(corner.normal, glm::cross(normalizeOrZero(direction), corner.normal)));
    };
    Vec3 tangent = across(axes.u);
    if (tangent == Vec3{0})
        tangent = across(std::abs(corner.normal.z) < 0.7F ? Vec3{0, 0, 1} : Vec3{1, 0, 0});
    const glm::vec<3, uint8_t> colour = glm::clamp(corner.colour * brightness, 0.0F, 1.0F) * 255.0F + 0.5F;
    return {.position = corner.position,
            .binormalSign = glm::dot(glm::cross(corner.normal, tangent), axes.v) < 0 ? -1.0F : 1.0F,
            .colour{colour.z, colour.y, colour.x, 255},
            .uv = assets::packUv(corner.uv),
            .normal = assets::packVector(corner.normal),
            .tangent = assets::packVector(tangent)};
}

assets::VertexWeights packInfluences(const Influences& influences) {
    const auto& weights = influences.weights;
    const float total = weights[0] + weights[1] + weights[2] + weights[3];
    assets::VertexWeights packed{{influences.bones[0], 0, 0, 0}};
    for (size_t slot = 1; slot < weights.size() && weights[slot] > total / 256; ++slot) {
        packed.bones[slot] = influences.bones[slot];
        packed.weights[slot] = static_cast<uint16_t>(weights[slot] / total * 65535);
        packed.weights[0] = static_cast<uint16_t>(packed.weights[0] - packed.weights[slot]);
    }
    return packed;
}

assets::ModelSurface packSurface(const IndexedCorners& mesh, const Occlusion& occlusion, float strength) {
    assets::ModelSurface surface;
    const std::vector<TextureAxes> axes = textureAxesOf(mesh);
    std::vector<assets::ModelVertex> vertices;
    for (const Corner& corner : mesh.vertices) {
        const float brightness = 1 - strength * (1 - occlusion.openness(corner.position, corner.normal));
        vertices.push_back(packCorner(corner, axes[vertices.size()], brightness));
        surface.weights.push_back(packInfluences(corner.influences));
    }
    std::vector<uint16_t> indices;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        for (const size_t clockwise : {0, 2, 1})
            indices.push_back(static_cast<uint16_t>(mesh.indices[first + clockwise]));
    }

    const uint8_t bone = surface.weights.front().bones[0];
    const auto followsOnlyThat = [&](const assets::VertexWeights& w) {
        return w.bones[0] == bone && w.weights[1] == 0;
    };
    if (std::ranges::all_of(surface.weights, followsOnlyThat)) {
        surface.weights.clear();
        surface.rigidRuns = {
            {bone, static_cast<uint16_t>(vertices.size()), 0, static_cast<uint16_t>(indices.size() / 3)}};
    }
    surface.vertices = base::Bulk{std::move(vertices)};
    surface.indices = base::Bulk{std::move(indices)};
    return surface;
}

// The bone that all of a mesh follows, if there is one.
std::optional<uint8_t> soleBoneOf(const Mesh& mesh) {
    const uint8_t bone = mesh.points.front().influences.bones[0];
    const auto follows = [&](const MeshPoint& point) { return point.influences == Influences::of(bone); };
    return std::ranges::all_of(mesh.points, follows) ? std::optional{bone} : std::nullopt;
}

// The occlusion of each bone that stands apart, and of all the rest together.
class Shadows {
public:
    explicit Shadows(const ModelDraft& draft) : apart_{&draft.apart} {
        std::map<int, std::vector<Mesh>> groups;
        for (const Mesh& mesh : draft.meshes)
            groups[groupOf(mesh.points.front().influences.bones[0])].push_back(mesh);
        for (const auto& [group, meshes] : groups) occlusions_.try_emplace(group, meshes, draft.onGround);
    }

    const Occlusion& on(uint8_t bone) const { return occlusions_.at(groupOf(bone)); }

private:
    int groupOf(uint8_t bone) const { return std::ranges::count(*apart_, bone) != 0 ? bone : -1; }

    const std::vector<uint8_t>* apart_;
    std::map<int, Occlusion> occlusions_;
};

// One for each material. A model without a bending mesh has one for each bone too, as the retail game hides
// a bone by leaving out its surfaces.
std::vector<assets::ModelSurface> surfacesOf(const ModelDraft& draft, float error, float spacing,
                                             const Shadows& shadows, const Statement& source) {
    const bool rigid =
        std::ranges::all_of(draft.meshes, [](const Mesh& mesh) { return soleBoneOf(mesh).has_value(); });
    if (!rigid && !draft.apart.empty()) source.fail("a model that bends cannot have a bone 'apart'");
    std::map<std::pair<std::string, uint8_t>, std::vector<Corner>> groups;
    for (const Mesh& mesh : draft.meshes) {
        const uint8_t bone = rigid ? mesh.points.front().influences.bones[0] : 0;
        shadeMesh(simplified(mesh, error), spacing, groups[{mesh.paint.material, bone}]);
    }
    std::vector<assets::ModelSurface> surfaces;
    for (const auto& [group, corners] : groups) {
        if (corners.empty()) continue;
        const IndexedCorners indexed = indexCorners(corners);
        if (std::max(corners.size() / 3, indexed.vertices.size()) > maxSurfaceTriangles) {
            source.fail(
                fmt::format("'{}' has over {} triangles or vertices", group.first, maxSurfaceTriangles));
        }
        surfaces.push_back(packSurface(indexed, shadows.on(group.second), draft.occlusion));
        surfaces.back().material = group.first;
    }
    return surfaces;
}

}  // namespace

assets::Model assembleModel(const ModelDraft& draft, const Statement& source) {
    assets::Model model = draft.base.value_or(assets::Model{});
    model.name = source.word(0);
    model.bones = draft.bones;
    if (draft.meshes.empty()) {
        if (!draft.base) source.fail("the model has no shapes");
        return model;
    }
    for (const Mesh& mesh : draft.meshes) {
        model.bounds.add(mesh.bounds());
        for (const MeshPoint& point : mesh.points)
            model.radius = std::max(model.radius, glm::length(point.position));
    }

    const std::vector<DetailLevel> levels = draft.levels.empty() ? std::vector{DetailLevel{}} : draft.levels;
    if (draft.base && model.lods.size() != levels.size())
        source.fail("it must have as many levels of detail as the model that it is made from");
    model.lods.resize(levels.size());
    const Shadows shadows{draft};
    for (size_t level = 0; level < levels.size(); ++level) {
        const auto [error, distance] = levels[level];
        const float spacing = level == 0 ? draft.vertexSpacing : std::numeric_limits<float>::max();
        assets::ModelLod& lod = model.lods[level];
        lod.distance = distance;
        std::ranges::move(surfacesOf(draft, error, spacing, shadows, source),
                          std::back_inserter(lod.surfaces));
        if (lod.surfaces.empty()) source.fail(fmt::format("nothing is left at an error of {}", error));
    }
    return model;
}

}  // namespace oiw::pack

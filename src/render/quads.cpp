#include "render/quads.h"

#include "base/text.h"

namespace oiw::render {
namespace {

// Lit quads that are this near to each other share a look-up in the light grid.
constexpr float lightStepInches = 8;
// A scorch on a detailed model is hundreds of triangles, and they must not crowd each other out of the memory
// of look-ups. The grid's own points are twice as far apart as this.
constexpr float shapeLightStepInches = 16;

// Without a call into the maths library: a float this large has no fraction.
Vec3 nearestMultiple(Vec3 point, float step) {
    constexpr float shift = 0x1.8p23F;
    return (point * (1 / step) + shift - shift) * step;
}

// A triangle is a quad whose last corner repeats the third. Tints stop at 1, so its colour has the rest.
QuadData triangleOf(std::span<const ShapeVertex, 3> vertices, Vec3 camera) {
    QuadData quad{.colour = glm::max(glm::max(vertices[0].colour, vertices[1].colour),
                                     glm::max(vertices[2].colour, 1e-6F))};
    for (int corner = 0; corner < 4; ++corner) {
        const ShapeVertex& vertex = vertices[std::min(corner, 2)];
        quad.corners[corner] = {vertex.position - camera, vertex.uv.x};
        quad.v[corner] = vertex.uv.y;
        // Most marks have one colour all over.
        if (vertex.colour != quad.colour) quad.tints[corner] = packColour(vertex.colour / quad.colour);
    }
    return quad;
}

}  // namespace

Quads::Quads(Materials& materials, BakedLight& light) : materials_{materials}, light_{light} {
    add(materials.white());  // MaterialHandle::White
}

std::optional<MaterialHandle> Quads::find(std::string_view name) const {
    const auto known = handles_.find(base::toLower(name));
    return known != handles_.end() ? std::optional{known->second} : std::nullopt;
}

MaterialHandle Quads::material(std::string_view name) {
    if (const auto known = find(name)) return *known;
    return handles_[base::toLower(name)] = add(materials_.resolve({.name = std::string{name}}));
}

MaterialHandle Quads::add(const GpuMaterial& material) {
    techniques_.push_back({materials_.technique(material, Geometry::SceneQuad, DirectLight::Sun),
                           materials_.technique(material, Geometry::HudQuad, DirectLight::None),
                           materials_.reticleTechnique(material)});
    return static_cast<MaterialHandle>(techniques_.size() - 1);
}

const Quads::Techniques& Quads::techniques(MaterialHandle handle) const {
    OIW_ASSERT(static_cast<size_t>(handle) < techniques_.size());
    return techniques_[static_cast<size_t>(handle)];
}

void Quads::addSprites(DrawList& list, const Viewpoint& viewpoint, const View& view,
                       std::span<const LightData> lights, bool withFirstPerson) {
    const Vec3 camera = viewpoint.origin;
    const auto isSeen = [&](const Technique& technique, const Bounds& bounds, bool firstPerson) {
        return technique.material->isDrawn() &&
               (firstPerson ? withFirstPerson : viewpoint.frustum.mayShow(bounds));
    };
    for (const Sprite& sprite : view.sprites) {
        const Technique& technique = techniques(sprite.material).sprite;
        const auto& [a, b, c, d] = sprite.corners;
        const Bounds bounds{glm::min(glm::min(a, b), glm::min(c, d)),
                            glm::max(glm::max(a, b), glm::max(c, d))};
        if (!isSeen(technique, bounds, sprite.firstPerson)) continue;
        QuadData quad = quadOf({a - camera, b - camera, c - camera, d - camera}, sprite.uvMin, sprite.uvMax);
        quad.colour = sprite.colour;
        if (technique.lit) illuminate(quad, camera, lights, lightStepInches);
        list.addQuad(technique, quad, sprite.firstPerson);
    }
    for (const Shape& shape : view.shapes) {
        OIW_ASSERT(size_t{shape.firstVertex} + shape.vertexCount <= view.shapeVertices.size());
        const Technique& technique = techniques(shape.material).sprite;
        auto vertices = std::span{view.shapeVertices}.subspan(shape.firstVertex, shape.vertexCount);
        Bounds bounds;
        for (const ShapeVertex& vertex : vertices) bounds.add(vertex.position);
        if (!isSeen(technique, bounds, shape.firstPerson)) continue;
        for (; vertices.size() >= 3; vertices = vertices.subspan(3)) {
            QuadData quad = triangleOf(vertices.first<3>(), camera);
            if (technique.lit) illuminate(quad, camera, lights, shapeLightStepInches);
            list.addQuad(technique, quad, shape.firstPerson);
        }
    }
}

// As a matte surface, on the side that the camera sees.
void Quads::illuminate(QuadData& quad, Vec3 camera, std::span<const LightData> lights, float step) {
    const Vec3 middle{(quad.corners[0] + quad.corners[2]) * 0.5F};
    Vec3 normal = normalizeOrZero(
        glm::cross(Vec3{quad.corners[2] - quad.corners[0]}, Vec3{quad.corners[3] - quad.corners[1]}));
    if (glm::dot(normal, middle) > 0) normal = -normal;
    const InstanceLight& grid =
        light_.remembered(nearestMultiple(camera + middle + normal * (step / 2), step));

    Vec3 light{0};
    for (int axis = 0; axis < 3; ++axis)
        light += Vec3{grid.ambient[axis * 2 + (normal[axis] < 0 ? 1 : 0)]} * (normal[axis] * normal[axis]);
    // Smoke is no flat thing, and takes a flash from behind as well.
    for (const LightData& point : lights) {
        const Vec3 inRadii = (Vec3{point.place} - middle) * point.place.w;
        if (const float squared = glm::dot(inRadii, inRadii); squared < 1)
            light += Vec3{point.colour} * (0.7F * (1 - std::sqrt(squared)));
    }
    const assets::Sun& sun = light_.sun();
    quad.sunlight = {Vec3{quad.colour} * sun.colour * std::max(glm::dot(normal, sun.direction), 0.0F),
                     grid.sunVisibility};
    quad.colour *= Vec4{light, 1};
}

void Quads::addOverlay(DrawList& list, const OverlayQuad& source) const {
    const Technique& technique = techniques(source.material).overlay;
    const auto& [a, b, c, d] = source.corners;
    QuadData quad = quadOf({Vec3{a, 0}, Vec3{b, 0}, Vec3{c, 0}, Vec3{d, 0}}, source.uvMin, source.uvMax);
    quad.colour = source.colour;
    if (technique.material->isDrawn()) list.addQuad(technique, quad, false);
}

}  // namespace oiw::render

#include "compiled.h"

#include "mapc/usermap.h"

namespace oiw::test {
namespace {

// As a GPU filters it.
Vec4 filtered(const assets::Pixels& image, Vec2 uv) {
    const Vec2 place = uv * Vec2{image.width, image.height} - 0.5F;
    const size_t pixelSize = image.format == assets::PixelFormat::Bgra8 ? 4 : 1;
    Vec4 sum{0};
    for (const Vec2 step : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 weights = 1.0F - glm::abs(glm::floor(place) + step - place);
        const glm::uvec2 pixel =
            glm::clamp(glm::floor(place) + step, Vec2{0}, Vec2{image.width - 1, image.height - 1});
        const uint8_t* bytes =
            &image.surfaces[0].bytes()[(size_t{pixel.y} * image.width + pixel.x) * pixelSize];
        sum += (pixelSize == 4 ? Vec4{bytes[2], bytes[1], bytes[0], bytes[3]} : Vec4{Vec3{0}, bytes[0]}) *
               weights.x * weights.y;
    }
    return sum / 255.0F;
}

}  // namespace

const assets::Library& basePack() {
    static base::Jobs jobs;
    static const install::Content content{{.install = std::nullopt}, jobs};
    return content.library();
}

Compiled::Compiled(const base::Path& source, bool isDraft) {
    const mapc::Options options{.isDraft = isDraft,
                                .warn = [this](const std::string& line) { warnings.push_back(line); }};
    const base::Path zone = mapc::writeUsermap(mapc::compileMap(source, basePack(), options), folder.path());
    content_.emplace(install::ContentRequest{.map = zone.string(), .install = std::nullopt}, jobs_);
}

DrawnWorld::DrawnWorld(const install::Content& content) : world_{content.world()} {
    for (const assets::Lightmap& lightmap : world_.lightmaps) {
        const auto pixels = [&](const std::string& name) {
            return content.library().pixels(name).value_or(assets::Pixels{});
        };
        lightmaps_.push_back({pixels(lightmap.primary), pixels(lightmap.secondary)});
    }
    for (const assets::Entity& entity : content.entities().entities) {
        if (!entity.is("worldspawn") && !entity.brushModel()) continue;
        const assets::BrushModel& model = world_.brushModels[entity.brushModel().value_or(0)];
        for (const assets::WorldSurface& surface :
             std::span{world_.surfaces}.subspan(model.firstSurface, model.surfaceCount)) {
            for (size_t first = 0;
                 first < size_t{3} * surface.triangleCount && surface.lightmap != assets::noLightmap;
                 first += 3) {
                Triangle triangle{.surface = &surface};
                for (size_t i = 0; i < 3; ++i) {
                    triangle.corners[i] =
                        world_.vertices[surface.firstVertex + world_.indices[surface.firstIndex + first + i]];
                    triangle.corners[i].position += entity.origin();
                }
                const auto& [a, b, c] = triangle.corners;
                const Vec3 across = glm::cross(c.position - a.position, b.position - a.position);
                triangle.normal = normalizeOrZero(across);
                triangle.area = glm::length(across) / 2;
                triangles_.push_back(triangle);
            }
        }
    }
}

float DrawnWorld::area() const {
    double sum = 0;
    for (const Triangle& triangle : triangles_) sum += triangle.area;
    return static_cast<float>(sum);
}

std::optional<SurfacePoint> DrawnWorld::at(Vec3 position, Vec3 normal) const {
    for (const Triangle& triangle : triangles_) {
        if (glm::dot(triangle.normal, normal) < 0.99F ||
            std::abs(glm::dot(position - triangle.corners[0].position, triangle.normal)) > 0.1F)
            continue;
        Vec3 weights{0};
        for (int i = 0; i < 3; ++i) {
            const Vec3 next = triangle.corners[(i + 1) % 3].position - position;
            const Vec3 last = triangle.corners[(i + 2) % 3].position - position;
            weights[i] = glm::dot(glm::cross(last, next), triangle.normal) / (2 * triangle.area);
        }
        if (weights.x > -1e-4F && weights.y > -1e-4F && weights.z > -1e-4F) return on(triangle, weights);
    }
    return std::nullopt;
}

SurfacePoint DrawnWorld::on(const Triangle& triangle, Vec3 weights) const {
    SurfacePoint point{.primaryLight = triangle.surface->primaryLight,
                       .material = world_.materials[triangle.surface->material].name};
    Vec2 lightmapUv{0};
    for (int i = 0; i < 3; ++i) {
        point.normal += assets::unpackVector(triangle.corners[i].normal) * weights[i];
        point.uv += triangle.corners[i].uv * weights[i];
        lightmapUv += triangle.corners[i].lightmapUv * weights[i];
    }
    const auto& [primary, secondary] = lightmaps_[triangle.surface->lightmap];
    const Vec4 upper = filtered(secondary, {lightmapUv.x, lightmapUv.y / 2});
    const Vec4 lower = filtered(secondary, {lightmapUv.x, lightmapUv.y / 2 + 0.5F});
    point.baked =
        Vec3{upper} +
        Vec3{lower} * glm::normalize(Vec3{upper.a * 4.08F - 2.08F, lower.a * 4.0645F - 2.0645F, 1}).z;
    point.visibility = filtered(primary, lightmapUv).a;
    return point;
}

}  // namespace oiw::test

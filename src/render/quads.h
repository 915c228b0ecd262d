// The flat things of a frame: sprites, shapes and the overlay. Each becomes one or more QuadData.
#pragma once

#include <deque>
#include <unordered_map>

#include "render/baked_light.h"
#include "render/draw_list.h"
#include "render/frame.h"

namespace oiw::render {

// White. `uvMin` is at the first corner and `uvMax` at the third.
inline QuadData quadOf(const std::array<Vec3, 4>& corners, Vec2 uvMin = Vec2{0}, Vec2 uvMax = Vec2{1}) {
    return {.corners = {Vec4{corners[0], uvMin.x}, Vec4{corners[1], uvMax.x}, Vec4{corners[2], uvMax.x},
                        Vec4{corners[3], uvMin.x}},
            .v = {uvMin.y, uvMin.y, uvMax.y, uvMax.y}};
}

class Quads {
public:
    struct Techniques {
        Technique sprite;
        Technique overlay;
        Technique reticle;
    };

    Quads(Materials& materials, BakedLight& light);

    std::optional<MaterialHandle> find(std::string_view name) const;
    MaterialHandle material(std::string_view name);
    // They stay in place.
    const Techniques& techniques(MaterialHandle handle) const;

    // `lights` are those that the camera at the viewpoint has.
    void addSprites(DrawList& list, const Viewpoint& viewpoint, const View& view,
                    std::span<const LightData> lights, bool withFirstPerson);
    void addOverlay(DrawList& list, const OverlayQuad& source) const;

private:
    MaterialHandle add(const GpuMaterial& material);
    void illuminate(QuadData& quad, Vec3 camera, std::span<const LightData> lights, float step);

    Materials& materials_;
    BakedLight& light_;
    std::deque<Techniques> techniques_;  // by MaterialHandle
    std::unordered_map<std::string, MaterialHandle> handles_;
};

}  // namespace oiw::render

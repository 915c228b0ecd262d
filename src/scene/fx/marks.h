// Bullet holes, scorches and blood: decals cut to the surfaces under them. They stay until newer ones of
// their kind need the room, so that gunfire does not wipe the scorches.
#pragma once

#include "render/frame.h"
#include "scene/fx/surfaces.h"

namespace oiw::scene {

struct Decal {
    Transform placement;  // forward is out of the surface
    float radius = 0;     // half its side, and how far it reaches before and behind
    Vec4 colour{1};
    std::pair<Vec2, Vec2> cell{Vec2{0}, Vec2{1}};
    render::MaterialHandle onWorld{};
    render::MaterialHandle onModels{};
};

class Marks {
public:
    // Of each kind.
    static constexpr size_t maxMarks = 512;
    static constexpr size_t maxVertices = 18432;

    // Both must outlive it.
    Marks(const assets::Library& library, const assets::GfxWorld& world);

    void add(const Decal& decal);
    void clear() {
        for (Kind& kind : kinds_) kind.marks.clear();
    }
    void draw(render::View& view);

private:
    struct Mark {
        Vec3 centre{0};
        float radius = 0;
        render::MaterialHandle material{};
        uint32_t firstVertex = 0;
        uint32_t vertexCount = 0;
    };

    struct Kind {
        std::vector<Mark> marks;                    // oldest first
        std::vector<render::ShapeVertex> vertices;  // a ring
    };

    void cut(const Decal& decal, const std::array<Vec3, 3>& triangle);
    void keep(const Decal& decal, render::MaterialHandle material);

    MarkableSurfaces surfaces_;
    std::vector<MarkableSurfaces::Triangle> near_;
    std::vector<render::ShapeVertex> cut_;
    std::array<Kind, 2> kinds_;  // the broad ones, and those that lie on top of them
    std::vector<uint64_t> shown_;
};

}  // namespace oiw::scene
